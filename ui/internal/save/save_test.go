package save_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/ui/internal/save"
)

const (
	short = "######\n#@$ .#\n######\n"
	long  = "#######\n#@ $ .#\n#######\n"
)

func put(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func read(t *testing.T, path string) levels.File {
	t.Helper()
	file, err := levels.ReadFile(path, levels.ReadOptions{KeepUnreadable: true})
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func plan(t *testing.T, target save.Target, c model.Collection) save.Plan {
	t.Helper()
	p, err := target.Plan(c)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestWhatAFileWouldLose(t *testing.T) {
	for _, test := range []struct{ name, old, next, want string }{
		{"nothing there", " \n", short, ""},
		{"the same text", "Not a level.\n", "Not a level.\n", ""},
		{"an essay", "Not a level.\n", short, "all that it holds"},
		{"another spelling", short, "6#|#@$-.#|6#\n", ""},
		{"more of everything", short, "Collection: Mine\n\nOne\n\n" + short + "A note.\n\nSolution\nRR\n\n" + long, ""},
		{"another board", short, long, "1 level"},
		{"a mirror image", short, "######\n#. $@#\n######\n", "1 level"},
		{"a repeated board", short + "\n" + short, short, "1 level"},
		{"the order", short + "\n" + long, long + "\n" + short, "the order of its levels"},
		{"the pack's title", "Collection: Mine\n\n" + short, short, "its title"},
		{"a title", "One\n\n" + short, "Two\n\n" + short, "the title of 1 level"},
		{"an author", short + "Author: Zoë\n", short, "the author of 1 level"},
		{"a note", short + "Mind the wall.\nAnd the box.\n", short + "Mind the wall.\n", "the notes of 1 level"},
		{"a key", short + "Difficulty: easy\n", short + "Difficulty: hard\n", "the other keys of 1 level"},
		{"a solution", short + "\nSolution\nRlrR\n", short + "\nSolution\nRR\n", "the stored solutions or games of 1 level"},
		{"a solution's name", short + "\nSolution by hand\nRR\n", short + "\nSolution\nRR\n", "the stored solutions or games of 1 level"},
		{"a solution's letter case", short + "\nSolution\nrr\n", short + "\nSolution\nRR\n", ""},
		{"a saved game", short + "\nSaveGame\nRR\n", short + "\nSolution\nRR\n", "the stored solutions or games of 1 level"},
		{"a bookmark", short + "Bookmark: Door (R)\n", short, "the bookmarks of 1 level"},
		{"a lock", short + "Locked cells: 1,1 3,1\n", short + "Locked cells: 1,1 2,1\n", "the locks of 1 level"},
		{"a comment", ":: precious\n" + short, short, "its comments or other text"},
		{"a comment that stays", ":: precious\n" + short, ":: precious\n" + short + "\n" + long, ""},
		{"source code", `grid = ["######", "#@$ .#", "######"]`, short, "its comments or other text"},
		{"an assumed encoding", "Caf\xe9\n\n" + short, "Café\n\n" + short, "its encoding, which was only assumed"},
		{"the last byte", "1,2\n3,4\n6,6\n", "1,2\n3,4\n6,6\n5,5\n", "1 level"},
	} {
		if got := strings.Join(save.Replaced(put(t, "old.txt", test.old), []byte(test.next)), "; "); got != test.want {
			t.Errorf("%s: loses %q, want %q", test.name, got, test.want)
		}
	}
}

func TestAFileSavedOverItselfLosesOnlyWhatWasNotRead(t *testing.T) {
	for _, test := range []struct {
		name, text string
		format     levels.Format
		replaced   int
		dropsCode  bool
	}{
		{"comments, in its format", ":: precious\n" + short + "\n" + long, levels.SokobanText, 0, false},
		{"comments, in another", ":: precious\n" + short + "\n" + long, levels.Gridwright, 1, false},
		{"source code", `grid = ["######", "#@$ .#", "######"]`, levels.SokobanText, 0, true},
	} {
		path := put(t, "pack.txt", test.text)
		file := read(t, path)
		file.Collection.Levels = file.Collection.Levels[:1]
		first := plan(t, save.Target{Path: path, Format: test.format, Source: file.Source, Stamp: file.Stamp}, file.Collection)
		if len(first.Replaced) != test.replaced || first.DropsCode != test.dropsCode || first.Changed {
			t.Errorf("%s: loses %q, code %v, changed %v", test.name, first.Replaced, first.DropsCode, first.Changed)
		}
		target, err := first.Write()
		if again := plan(t, target, file.Collection); err != nil || len(again.Replaced) > 0 || again.DropsCode || again.Changed {
			t.Errorf("%s: the next save loses %q, code %v, changed %v: %v", test.name, again.Replaced, again.DropsCode, again.Changed, err)
		}
	}
}

func TestAFileThatChangesAfterThePlanIsNotWritten(t *testing.T) {
	c := read(t, put(t, "pack.sok", short)).Collection
	for _, path := range []string{put(t, "old.sok", short), filepath.Join(t.TempDir(), "new.sok")} {
		p := plan(t, save.Target{Path: path, Format: levels.SokobanText}, c)
		if err := os.WriteFile(path, []byte(long), 0o600); err != nil {
			t.Fatal(err)
		}
		_, err := p.Write()
		if got, _ := os.ReadFile(path); !errors.Is(err, save.ErrChanged) || string(got) != long {
			t.Errorf("the file holds %q: %v", got, err)
		}
		if !plan(t, p.Accepted(), c).Changed {
			t.Error("a later plan does not see the change")
		}
	}
}

func TestWorkBesideItsTargetIsWholeAndReplacesNothing(t *testing.T) {
	path := put(t, "pack.slc", "")
	solved := read(t, put(t, "solved.sok", short+"\nSolution\nRR\n")).Collection
	for _, want := range []string{"pack-new.gridwright", "pack-new-2.gridwright"} {
		p, err := save.Target{Path: path, Format: levels.SokobanXML}.Beside("new", solved)
		if err != nil || filepath.Base(p.Path) != want || !read(t, p.Path).Collection.Levels[0].Equal(solved.Levels[0]) {
			t.Errorf("wrote %s, want %s: %v", p.Path, want, err)
		}
	}
}

func TestAnUnreadableLevelIsKeptAsTextInEveryFormatOfPacks(t *testing.T) {
	c := read(t, put(t, "pack.sok", short+"\nSpoiled\n\n#####\n#@x.#\n#####\nAuthor: Zoë\n\nSolution\nrrRR\n\n"+long)).Collection
	for _, format := range []levels.Format{levels.Gridwright, levels.SokobanText, levels.SokobanXML} {
		p := plan(t, save.Target{Format: format}, c)
		for _, text := range []string{"#@x.#", "Spoiled", "Zoë", "rrRR"} {
			if !strings.Contains(string(p.Data), text) || len(p.Losses) > 0 {
				t.Errorf("%v loses %q, or lacks %q:\n%s", format, p.Losses, text, p.Data)
			}
		}
	}
}

func TestAPlanSaysHowAByteListWouldOpenAgain(t *testing.T) {
	c := read(t, put(t, "list.txt", strings.Repeat("3,3\n", 12)+"6,6\n")).Collection
	c.Levels[0].Puzzle.Fallen = 13
	p := plan(t, save.Target{Format: levels.ByteList}, c)
	if !slices.Contains(p.Losses, "It would open again with 12 bytes fallen, not 13.") {
		t.Errorf("the losses are %q", p.Losses)
	}
	if got := p.Effects(t.Context()); !slices.Equal(got, []string{"Its answer would change from no solution to 12 steps."}) {
		t.Errorf("the effects are %q", got)
	}
}

func TestASolutionIsStoredOnce(t *testing.T) {
	for stored, want := range map[string]bool{"Solution\nRR": false, "Solution\nrr": false, "Solution\nRlrR": true, "SaveGame\nRR": true} {
		level := read(t, put(t, "pack.sok", short+"\n"+stored+"\n")).Collection.Levels[0]
		if got, added := save.WithSolution(level, modeltest.Moves("RR")); added != want || (len(got.Solutions) == 2) != want {
			t.Errorf("beside %q: added is %v, and there are %d", stored, added, len(got.Solutions))
		}
	}
}
