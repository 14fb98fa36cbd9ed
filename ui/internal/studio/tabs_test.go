package studio

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gridwright/model"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/pack"
)

func (d *desk) wantTabs(want string) {
	d.t.Helper()
	d.settle()
	var names []string
	for _, t := range d.Tabs() {
		name := t.File.Name()
		if t == d.Tab() {
			name = "[" + name + "]"
		}
		names = append(names, name)
	}
	same(d.t, "the tabs", strings.Join(names, " "), want)
}

// twoEditedRooms has unsaved work in room.sok and in other.sok.
func twoEditedRooms(t *testing.T) (d *desk, first, second string) {
	d, first = editedRoom(t)
	second = write(t, "other.sok", room)
	d.Open(second)
	d.settle()
	d.stroke(at(4, 1), at(3, 1))
	return d, first, second
}

func TestEachFileOpensInItsOwnTabOnce(t *testing.T) {
	d, a := newDesk(t, storekeeper("@$.")), write(t, "a.sok", room)
	d.Open(a, write(t, "bad.txt", "1,1\n2,x\n"), write(t, "b.json", "[[0,0,0],[0,0,0],[0,0,0]]"))
	d.wantTabs("a.sok [b.json]")
	d.wantAsked("Could not read bad.txt")
	d.Open(filepath.Join(filepath.Dir(a), ".", "a.sok"))
	d.wantTabs("[a.sok] b.json")
}

func TestDismissingWhichPuzzleSkipsOnlyThatFile(t *testing.T) {
	d := newDesk(t, storekeeper("@$."))
	d.Open(write(t, "bits.txt", "0,0\n1,0\n"), write(t, "a.sok", room))
	d.settle()
	if len(d.questions) != 1 || d.questions[0].Title != "Which puzzle is this?" {
		t.Fatalf("asked %+v", d.questions)
	}
	d.questions[0].Dismissed()
	d.wantTabs("[a.sok]")
}

func TestOpeningAFileAgainReadsWhatHasChangedButKeepsUnsavedWork(t *testing.T) {
	d, path := editedRoom(t)
	if err := os.WriteFile(path, []byte("#####\n#@$.#\n#####\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	d.Open(path)
	d.wantTabs("[room.sok]")
	d.wantBoard("###### #@-$.# ######")
	d.Tab().Undo()
	d.Open(path)
	d.wantTabs("[room.sok]")
	d.wantBoard("##### #@$.# #####")
}

func TestEachTabHasItsOwnUndo(t *testing.T) {
	d, _, _ := twoEditedRooms(t)
	d.ShowNext(1)
	d.Tab().Undo()
	d.wantBoard("###### #@$-.# ######")
	d.ShowNext(-1)
	d.wantBoard("###### #@$.-# ######")
}

func TestClosingATabAsksAboutItsWork(t *testing.T) {
	d, first, second := twoEditedRooms(t)
	d.CloseTab(d.Tabs()[0])
	d.wantTabs("[room.sok] other.sok")
	d.answer("Save")
	d.CloseTab(d.Tab())
	d.answer("Don’t save")
	d.wantTabs("[Untitled]")
	same(t, "the first file changed", read(t, first) != room, true)
	same(t, "the second file", read(t, second), room)
	same(t, "recovery files", len(d.recoveryFiles()), 0)
}

func TestQuittingAsksAboutEachUnsavedTab(t *testing.T) {
	d, _, _ := twoEditedRooms(t)
	quit := false
	d.Quit(func() { quit = true })
	d.wantAsked("Save the changes to room.sok?")
	d.answer("Don’t save")
	d.wantAsked("Save the changes to other.sok?")
	same(t, "quit before the last answer", quit, false)
	d.answer("Save")
	same(t, "quit", quit, true)
}

func TestTheNextStartReopensTheTabsAndRecoversEach(t *testing.T) {
	d, _, _ := twoEditedRooms(t)
	d.ShowNext(1)
	if err := d.Close(); err != nil {
		t.Fatal(err)
	}
	next := newDeskIn(t, d.folder, storekeeper("@$."))
	next.ReopenTabs()
	next.wantTabs("[room.sok] other.sok")
	next.OfferRecovery()
	next.answer("Recover")
	same(t, "tabs", len(next.Tabs()), 2)
	for i, want := range []string{"###### #@-$.# ######", "###### #@$.-# ######"} {
		next.Show(next.Tabs()[i])
		next.wantBoard(want)
	}
	same(t, "recovery files", len(next.recoveryFiles()), 2)
}

func TestLevelsAreSentAndPastedBetweenTabs(t *testing.T) {
	d := newDesk(t, storekeeper("@$."), robot("@@-."), storekeeper("@$-."))
	d.Tab().Pack.SetInfo(model.Info{Author: "Us"})
	d.Tab().Pack.Chosen.Toggle(2)
	d.Send(nil)
	d.wantTabs("[Test] Untitled")
	d.Tab().Pack.Chosen.Select(0)
	d.Tab().Pack.Chosen.ExtendTo(1)
	d.Copy()
	d.ShowNext(1)
	d.Paste()
	d.answer("Add duplicates")
	d.wantLevels("@$. @$-. [@$.] [@@-.]")
	for _, level := range d.collection().Levels {
		same(t, "the author", level.Info.Author, "Us")
	}
}

func TestOnTheUntouchedSamplesTheModeSelectorGoesToASample(t *testing.T) {
	d := newDesk(t, storekeeper("@$."))
	d.OpenSamples()
	d.SetMode(model.FallingBytes)
	d.wantHeadline("22 steps")
	same(t, "modified", d.Tab().File.Modified(), false)
	d.stroke(at(0, 1))
	index := d.Tab().Pack.Current()
	d.SetMode(model.Robot)
	same(t, "the level, once it has been edited", d.Tab().Pack.Current(), index)
	same(t, "its mode", d.Tab().Mode(), model.Robot)
}

func TestAnExportOutlivesItsTab(t *testing.T) {
	d, path := newDesk(t, storekeeper("##### #@$.# #####")), filepath.Join(t.TempDir(), "out.xsb")
	d.Tab().Export.Levels(d.Tab().Pack.All(), pack.StoredSolutions)
	d.request.Chosen(path, 0)
	d.CloseTab(d.Tab())
	d.settle()
	same(t, "the export holds the level", strings.Contains(read(t, path), "#@$.#"), true)
}

func TestAnExportHoldsUpQuitting(t *testing.T) {
	d, release := newDesk(t, storekeeper("@$.")), make(chan struct{})
	d.Exports.Start(jobs.Light, func(context.Context, jobs.Share) func() {
		<-release
		return func() {}
	})
	d.Quit(func() { t.Error("it quit unasked") })
	close(release)
	d.wantAsked("An export is still being written")
}
