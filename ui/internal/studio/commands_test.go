package studio

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gridwright/ui/internal/cli"
	"gridwright/ui/internal/studio/pack"
)

// These tests run the same files through the commands and the studio, and compare what they say and write.

const (
	corridor     = "#######\n#@ $ .#\n#######\n"
	annotated    = "Collection: Mine\nAuthor: Zoë\n\nOne\n\n" + room + "A week of notes.\n\nSolution by hand\nRlrR\n\nTwo\n\n" + corridor
	withBadLevel = room + "\nSpoiled\n\n#####\n#@x.#\n#####\n\n" + corridor
)

// command runs one, and returns its exit status and what it says on standard error.
func command(t *testing.T, args ...string) (status int, said string) {
	var errs strings.Builder
	return cli.Run(t.Context(), args, cli.Env{Stdout: io.Discard, Stderr: &errs}), errs.String()
}

// agreeToAll gives the last choice of each question, which goes ahead. It returns what the questions
// say that the command would also say: the sentences on losses, and what a file would lose.
func (d *desk) agreeToAll() (said []string) {
	for d.settle(); len(d.questions) > 0; {
		question := d.questions[len(d.questions)-1]
		for line := range strings.Lines(question.Text) {
			if _, lost, found := strings.Cut(line, " would lose "); found && strings.HasPrefix(question.Title, "Replace") {
				said = append(said, "would lose "+strings.TrimSuffix(lost, ".")+":")
			} else if strings.Contains(question.Title, " cannot hold ") || strings.Contains(question.Title, " would change ") {
				said = append(said, strings.Trim(line, "• \n"))
			}
		}
		d.answer(question.Choices[len(question.Choices)-1].Label)
	}
	return said
}

func TestExportAndConvertAgree(t *testing.T) {
	for _, test := range []struct {
		name, in, out, occupant string
		refused                 bool
	}{
		{"a new file", annotated, "out.sok", "", false},
		{"our own format", annotated, "out.gridwright", "", false},
		{"another encoding", japanese, "out.xsb", "", false},
		{"a bad level", withBadLevel, "out.sok", "", false},
		{"a second extension", room, "out.xml", "", false},
		{"a byte list", "5,4\n4,2\n6,6\n", "out.csv", "", false},
		{"a file that loses nothing", annotated, "out.sok", room, false},
		{"a file with more in it", room + "\n" + corridor, "out.sok", annotated, true},
		{"a file with comments", room, "out.sok", ":: precious\n" + room, true},
		{"an essay", room, "out.txt", "Not a level at all.\n", true},
		{"a format that holds less", annotated, "out.slc", "", true},
		{"a format that changes the puzzle", "#####\n#+$ #\n#   #\n#####\n", "out.json", "", true},
		{"both", annotated, "out.slc", corridor + "\n" + room, true},
	} {
		t.Run(test.name, func(t *testing.T) {
			d, in := opened(t, "in.txt", test.in)
			ours, theirs := write(t, test.out, test.occupant), write(t, test.out, test.occupant)
			_, said := command(t, "convert", in, theirs)
			d.Tab().Export.Levels(d.Tab().Pack.All(), pack.StoredSolutions)
			d.choose(ours)
			same(t, "the command refuses", strings.Contains(said, "was not written"), test.refused)
			same(t, "the studio asks", len(d.questions) > 0, test.refused)
			same(t, "the file, with no answer given", read(t, ours), read(t, theirs))

			asked := d.agreeToAll()
			same(t, "the studio names a loss", len(asked) > 0, test.refused)
			for _, sentence := range asked {
				if !strings.Contains(said, sentence) {
					t.Errorf("the studio says %q, but the command says %q", sentence, said)
				}
			}
			command(t, "convert", in, theirs, "--force")
			same(t, "the file, once all is agreed to", read(t, ours), read(t, theirs))
			same(t, "it was written", read(t, ours) != test.occupant, true)
		})
	}
}

func TestStoreAllAndSolveAgree(t *testing.T) {
	for _, test := range []struct {
		name, file, text string
		refused          bool
	}{
		{"notes and solutions", "pack.sok", annotated, false},
		{"comments, an encoding and a saved game", "pack.sok", japanese, false},
		{"a solution in lower case", "pack.sok", room + "\nSolution\nrr\n\n" + corridor, false},
		{"a bad level", "pack.sok", withBadLevel, false},
		{"source code", "test.py", `precious = ["######", "#@$ .#", "######"]`, true},
		{"a format with no solutions", "grid.json", `["S.B.T"]`, true},
	} {
		t.Run(test.name, func(t *testing.T) {
			d, ours := opened(t, test.file, test.text)
			theirs := write(t, test.file, test.text)
			command(t, "solve", theirs, "--save", theirs)
			d.Tab().Pack.Batch.Solve(d.Tab().Pack.All())
			d.settle()
			d.Tab().Pack.Batch.StoreAll()
			d.save()
			same(t, "the command refuses", read(t, theirs) == test.text, test.refused)
			same(t, "the studio asks", len(d.questions) > 0, test.refused)
			same(t, "the file, with no answer given", read(t, ours), read(t, theirs))

			d.agreeToAll()
			command(t, "solve", theirs, "--save", theirs, "--force")
			same(t, "the file, once all is agreed to", read(t, ours), read(t, theirs))
		})
	}
}

func TestAFolderIsSavedAsItIsConverted(t *testing.T) {
	folder := filepath.Dir(write(t, "a.sok", annotated))
	if err := os.WriteFile(filepath.Join(folder, "b.sok"), []byte("Collection: Theirs\nCopyright: free with credit\n\n"+corridor+"\n"+room), 0o600); err != nil {
		t.Fatal(err)
	}
	d, ours, theirs := newDesk(t, storekeeper("@$.")), write(t, "all.sok", ""), write(t, "all.sok", "")
	d.Open(folder)
	d.settle()
	d.save()
	d.choose(ours)
	status, said := command(t, "convert", folder, theirs)
	if status != 0 || !strings.Contains(read(t, theirs), "free with credit") {
		t.Errorf("status %d: %s", status, said)
	}
	same(t, "the file", read(t, ours), read(t, theirs))
}
