package studio

import (
	"image/gif"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gridwright/model"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/pack"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/watch"
)

const room = "######\n#@$ .#\n######\n"

func write(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func read(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// editedRoom opens a file, and moves its box one cell on.
func editedRoom(t *testing.T) (*desk, string) {
	d, path := newDesk(t, storekeeper("@$.")), write(t, "room.sok", room)
	d.Open(path)
	d.settle()
	d.stroke(at(2, 1), at(3, 1))
	return d, path
}

func (d *desk) wantAsked(title string) {
	d.t.Helper()
	d.settle()
	if len(d.questions) == 0 || d.questions[len(d.questions)-1].Title != title {
		d.t.Fatalf("asked %+v, want %q", d.questions, title)
	}
}

func (d *desk) recoveryFiles() []string {
	files, _ := filepath.Glob(filepath.Join(d.folder, "recovery", "*.json"))
	return files
}

func TestSaveKeepsTheFilesFormat(t *testing.T) {
	d, path := editedRoom(t)
	d.Tab().File.Save()
	d.settle()
	same(t, "the file", read(t, path), "######\n#@ $.#\n######\n")
	same(t, "the state", d.Tab().File.State(), "saved")
}

func TestABadFileLeavesTheDocumentAlone(t *testing.T) {
	d, _ := editedRoom(t)
	d.Open(write(t, "bad.txt", "1,1\n2,x\n"))
	d.wantAsked("Could not read bad.txt")
	if !strings.Contains(d.questions[0].Text, "line 2, column 3") {
		t.Errorf("the message is %q", d.questions[0].Text)
	}
	d.wantBoard("###### #@-$.# ######")
}

func TestAFailedSaveKeepsTheOldFileAndTheWork(t *testing.T) {
	d, path := editedRoom(t)
	if err := os.Chmod(path, 0o400); err != nil {
		t.Fatal(err)
	}
	quit := false
	d.Quit(func() { quit = true })
	d.answer("Save")
	d.wantAsked("Could not save")
	same(t, "the file", read(t, path), room)
	same(t, "modified", d.Tab().File.Modified(), true)
	same(t, "quit", quit, false)
}

func TestAFileChangedOnDiskIsNotOverwrittenUnasked(t *testing.T) {
	d, path := editedRoom(t)
	if err := os.WriteFile(path, []byte("theirs"), 0o600); err != nil {
		t.Fatal(err)
	}
	d.Tab().File.Save()
	d.wantAsked("room.sok has changed on disk")
	same(t, "the file", read(t, path), "theirs")
	d.answer("Overwrite")
	same(t, "modified", d.Tab().File.Modified(), false)
}

func TestAFormatThatWouldLoseSomethingOffersSaveAs(t *testing.T) {
	d, path := editedRoom(t)
	d.Tab().Editor.SetMode(model.Robot)
	d.Tab().File.Save()
	d.answer("Save As…")
	d.choose(strings.TrimSuffix(path, ".sok"))
	same(t, "the old file", read(t, path), room)
	same(t, "the name", d.Tab().File.Name(), "room.gridwright")
}

func TestSaveAsAsksBeforeReplacing(t *testing.T) {
	d, _ := editedRoom(t)
	other := write(t, "other.sok", "precious")
	d.Tab().File.SaveAs()
	d.choose(other)
	d.wantAsked("Replace other.sok?")
	same(t, "the other file", read(t, other), "precious")
	d.answer("Choose another name")
	same(t, "the folder", d.request.Folder, filepath.Dir(other))
}

func TestExportOffersAWallAndLeavesTheDocument(t *testing.T) {
	d, path := newDesk(t, storekeeper("@$.")), filepath.Join(t.TempDir(), "out.xsb")
	d.Tab().Export.Levels(d.Tab().Pack.All(), pack.StoredSolutions)
	d.choose(path)
	d.answer("Add walls")
	same(t, "the export", read(t, path), "#####\n#@$.#\n#####\n")
	d.wantBoard("@$.")
}

func TestExportDoesNotSuggestTheDocumentsOwnFile(t *testing.T) {
	d, _ := editedRoom(t)
	d.Tab().Export.Levels(d.Tab().Pack.All(), pack.StoredSolutions)
	same(t, "the name", d.request.Name, "room-export.sok")
}

func TestExportAnimation(t *testing.T) {
	d, path := newDesk(t, storekeeper("@$.")), filepath.Join(t.TempDir(), "out.gif")
	d.exportAnimation(watch.Route, render.GIFOptions{})
	d.choose(path)
	if animation, err := gif.DecodeAll(strings.NewReader(read(t, path))); err != nil || len(animation.Image) < 2 {
		t.Errorf("no animation: %v", err)
	}
}

func TestWorkIsRecoveredOnlyOnceItsCopyIsGone(t *testing.T) {
	d, path := editedRoom(t)
	d.Until(func() bool { return len(d.recoveryFiles()) == 1 && !d.Scope.Busy() })
	next := newDeskIn(t, d.folder, storekeeper("@$."))
	next.OfferRecovery()
	next.settle()
	same(t, "questions while the first copy runs", len(next.questions), 0)

	if err := d.Close(); err != nil {
		t.Fatal(err)
	}
	next.OfferRecovery()
	next.answer("Recover")
	next.wantBoard("###### #@-$.# ######")
	same(t, "the user's file", read(t, path), room)
	next.Tab().File.Save()
	next.answer("Overwrite")
	left, _ := os.ReadDir(filepath.Join(d.folder, "recovery"))
	same(t, "recovery files after saving", len(left), 0)
}

func TestClosingKeepsWorkUnlessItWasGivenUp(t *testing.T) {
	for giveUp, questions := range map[bool]int{false: 1, true: 0} {
		d, _ := editedRoom(t)
		if giveUp {
			d.Quit(func() {})
			d.answer("Don’t save")
		}
		if err := d.Close(); err != nil {
			t.Fatal(err)
		}
		next := newDeskIn(t, d.folder, storekeeper("@$."))
		next.OfferRecovery()
		next.settle()
		same(t, "offers of recovery", len(next.questions), questions)
	}
}

func TestSettingsAndRecentFilesAreRemembered(t *testing.T) {
	d, path := editedRoom(t)
	d.Settings.Live = false
	d.Settings.Show(settings.Walk, false)
	if err := d.Close(); err != nil {
		t.Fatal(err)
	}
	next := newDeskIn(t, d.folder, storekeeper("@$."))
	same(t, "live", next.Settings.Live, false)
	same(t, "the walk", next.Settings.Overlays[settings.Walk], false)
	same(t, "the latest file", next.Settings.Recent[0], path)
	same(t, "the folder", next.Settings.StartFolder(), filepath.Dir(path))
}

func TestSourceCodeRoundABoardIsNotOverwrittenUnasked(t *testing.T) {
	const source = "def test():\n    board = [[0,0,0],[0,0,0],[0,0,0]]\n    assert solution(board) == 3\n"
	d, path := newDesk(t, storekeeper("@$.")), write(t, "test.py", source)
	d.Open(path)
	d.settle()
	d.Tab().File.Save()
	d.wantAsked("test.py holds more than its levels")
	same(t, "the file", read(t, path), source)
}
