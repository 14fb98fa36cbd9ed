package studio

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gridwright/model"
	"gridwright/ui/internal/studio/edit"
	"gridwright/ui/internal/studio/files"
)

// The manual's first page gives these answers.
func TestEachBlankLevelIsALegalInput(t *testing.T) {
	d := newDesk(t, storekeeper("@$."))
	for mode, want := range []string{model.Storekeeper: "2 pushes", model.Robot: "17 seconds", model.FallingBytes: "16 steps"} {
		d.NewTab(model.Mode(mode))
		d.wantHeadline(want)
		if text, legal := files.LegalInput(d.Tab().Puzzle()); !legal {
			t.Error(text)
		}
	}
	d.Tab().Editor.SetRace(true)
	d.wantUnsolvable()
	same(t, "the error", d.Tab().Editor.SetFallen(0), nil)
	d.wantHeadline("16 steps")
}

func TestTheModeSelectorReplacesOnlyAnUntouchedBlank(t *testing.T) {
	d := newDesk(t, storekeeper("@$."))
	d.NewTab(model.Storekeeper)
	d.SetMode(model.Robot)
	same(t, "it is the Robot's blank", d.Tab().Puzzle().Equal(edit.Blank(model.Robot)), true)
	same(t, "the tab is untouched", d.Tab().File.Untouched(), true)

	d.stroke(at(4, 4))
	d.SetMode(model.FallingBytes)
	same(t, "the wall that was drawn", d.Tab().Puzzle().Grid.At(at(4, 4)), model.Wall)
}

func TestOnlyAnUnusualByteListGetsANotice(t *testing.T) {
	var example []string
	for _, b := range dayEighteen().Bytes {
		example = append(example, b.Point().String())
	}
	for text, want := range map[string]bool{strings.Join(example, "\n"): false, "1,1\n2,3\n": true} {
		d, path := newDesk(t, storekeeper("@$.")), filepath.Join(t.TempDir(), "input.txt")
		same(t, "the error", os.WriteFile(path, []byte(text), 0o600), nil)
		d.Open(path)
		d.settle()
		same(t, "the mode", d.Tab().Mode(), model.FallingBytes)
		same(t, "there is a notice", len(d.Tab().File.Remarks()) > 0, want)
	}
}
