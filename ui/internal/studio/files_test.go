package studio

import (
	"context"
	"image/gif"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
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
	d.Files.Open(path)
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

func TestSaveKeepsTheFilesFormat(t *testing.T) {
	d, path := editedRoom(t)
	d.Files.Save()
	d.settle()
	same(t, "the file", read(t, path), "######\n#@ $.#\n######\n")
	same(t, "the state", d.Files.State(), "saved")
}

func TestABadFileLeavesTheDocumentAlone(t *testing.T) {
	d, _ := editedRoom(t)
	d.Files.Open(write(t, "bad.txt", "1,1\n2,x\n"))
	d.wantAsked("Could not read bad.txt")
	if !strings.Contains(d.questions[0].Text, "line 2, column 3") {
		t.Errorf("the message is %q", d.questions[0].Text)
	}
	d.wantBoard("###### #@-$.# ######")
}

func TestUnsavedWorkIsSavedBeforeItIsDropped(t *testing.T) {
	d, path := editedRoom(t)
	d.Files.New()
	d.answer("Save")
	same(t, "the file changed", read(t, path) != room, true)
	same(t, "the new document", d.Files.Name(), "Untitled")
}

func TestAFailedSaveKeepsTheOldFileAndTheWork(t *testing.T) {
	d, path := editedRoom(t)
	if err := os.Chmod(path, 0o400); err != nil {
		t.Fatal(err)
	}
	quit := false
	d.Files.Quit(func() { quit = true })
	d.answer("Save")
	d.wantAsked("Could not save")
	same(t, "the file", read(t, path), room)
	same(t, "modified", d.Files.Modified(), true)
	same(t, "quit", quit, false)
}

func TestAFileChangedOnDiskIsNotOverwrittenUnasked(t *testing.T) {
	d, path := editedRoom(t)
	if err := os.WriteFile(path, []byte("theirs"), 0o600); err != nil {
		t.Fatal(err)
	}
	d.Files.Save()
	d.wantAsked("room.sok has changed on disk")
	same(t, "the file", read(t, path), "theirs")
	d.answer("Overwrite")
	same(t, "modified", d.Files.Modified(), false)
}

func TestAFormatThatWouldLoseSomethingOffersSaveAs(t *testing.T) {
	d, path := editedRoom(t)
	d.Editor.SetMode(model.Robot)
	d.Files.Save()
	d.answer("Save As…")
	d.choose(strings.TrimSuffix(path, ".sok"))
	same(t, "the old file", read(t, path), room)
	same(t, "the name", d.Files.Name(), "room.gridwright")
}

func TestSaveAsAsksBeforeReplacing(t *testing.T) {
	d, _ := editedRoom(t)
	other := write(t, "other.sok", "precious")
	d.Files.SaveAs()
	d.choose(other)
	d.wantAsked("Replace other.sok?")
	same(t, "the other file", read(t, other), "precious")
}

func TestExportOffersAWallAndLeavesTheDocument(t *testing.T) {
	d, path := newDesk(t, storekeeper("@$.")), filepath.Join(t.TempDir(), "out.xsb")
	d.Files.Export()
	d.choose(path)
	d.answer("Add walls")
	same(t, "the export", read(t, path), "#####\n#@$.#\n#####\n")
	d.wantBoard("@$.")
}

func TestExportDoesNotSuggestTheDocumentsOwnFile(t *testing.T) {
	d, _ := editedRoom(t)
	d.Files.Export()
	same(t, "the name", d.request.Name, "room-export.sok")
}

func TestExportAnimation(t *testing.T) {
	d, path := newDesk(t, storekeeper("@$.")), filepath.Join(t.TempDir(), "out.gif")
	d.Files.ExportAnimation(render.Light())
	d.choose(path)
	if animation, err := gif.DecodeAll(strings.NewReader(read(t, path))); err != nil || len(animation.Image) < 2 {
		t.Errorf("no animation: %v", err)
	}
}

func TestSeveralFilesAreGathered(t *testing.T) {
	d := newDesk(t, storekeeper("@$."))
	d.Files.Open(write(t, "a.sok", room), write(t, "b.json", "[[0,0,0],[0,0,0],[0,0,0]]"))
	d.settle()
	same(t, "the second title", d.Catalogue.Row(1).Title, "b")
	same(t, "the state", d.Files.State(), "not saved to a file")
}

func TestWorkIsRecoveredOnlyOnceItsCopyIsGone(t *testing.T) {
	d, path := editedRoom(t)
	d.Until(func() bool { return d.recovery.kept && !d.recovery.job.active() })
	next := newDeskIn(t, d.folder, storekeeper("@$."))
	next.Files.OfferRecovery()
	next.settle()
	same(t, "questions while the first copy runs", len(next.questions), 0)

	// Dying lets go of the lock and does nothing else.
	if err := d.recovery.store.Close(); err != nil {
		t.Fatal(err)
	}
	next.Files.OfferRecovery()
	next.answer("Recover")
	next.wantBoard("###### #@-$.# ######")
	same(t, "the user's file", read(t, path), room)
	next.Files.Save()
	next.answer("Overwrite")
	left, _ := os.ReadDir(filepath.Join(d.folder, "recovery"))
	same(t, "recovery files after saving", len(left), 0)
}

func TestClosingKeepsWorkUnlessItWasGivenUp(t *testing.T) {
	for giveUp, questions := range map[bool]int{false: 1, true: 0} {
		d, _ := editedRoom(t)
		if giveUp {
			d.Files.Quit(func() {})
			d.answer("Don’t save")
		}
		if err := d.Close(); err != nil {
			t.Fatal(err)
		}
		next := newDeskIn(t, d.folder, storekeeper("@$."))
		next.Files.OfferRecovery()
		next.settle()
		same(t, "offers of recovery", len(next.questions), questions)
	}
}

func TestSettingsAndRecentFilesAreRemembered(t *testing.T) {
	d, path := editedRoom(t)
	d.SetLive(false)
	d.Show(Walk, false)
	if err := d.Close(); err != nil {
		t.Fatal(err)
	}
	next := newDeskIn(t, d.folder, storekeeper("@$."))
	same(t, "live", next.Settings().Live, false)
	same(t, "the walk", next.Shows(Walk), false)
	same(t, "the latest file", next.Settings().Recent[0], path)
	same(t, "the folder", next.Files.folder(), filepath.Dir(path))
}

func TestSettingsOfTheFirstReleaseOpenWhole(t *testing.T) {
	want := Settings{
		Goal: solver.FewestMoves, RowColumn: true, Recent: []string{"/levels/rooms.sok"}, Folder: "/levels",
		Overlays: map[Overlay]bool{Trail: true, Walk: false, Barrier: true, Upcoming: true, WhatIf: true},
		Layout:   Layout{Width: 1000, Height: 640, HideLevels: true, Theme: DarkTheme},
	}
	if diff := cmp.Diff(want, loadSettings(filepath.Join("testdata", "version-1")).Settings); diff != "" {
		t.Error(diff)
	}
}

func FuzzSettings(f *testing.F) {
	f.Add(`{"overlays":null,"goal":"any"}`)
	f.Add(`{"layout":{"width":-1e30,"height":1e30}}`)
	f.Fuzz(func(t *testing.T, text string) {
		s := parseSettings([]byte(text))
		if s.Overlays == nil || s.Layout.Width <= 0 || s.Layout.Height > largestWindow {
			t.Errorf("unusable settings: %+v", s)
		}
	})
}

func TestReopeningAndSavingShowsWhatWasSaved(t *testing.T) {
	d, path := editedRoom(t)
	d.Files.Open(path)
	d.answer("Save")
	d.wantBoard("###### #@-$.# ######")
}

func TestAnExportOutlivesItsDocumentAndHoldsUpQuitting(t *testing.T) {
	d, path, release := newDesk(t, storekeeper("@$.")), filepath.Join(t.TempDir(), "slow.gif"), make(chan struct{})
	d.Files.writeCopy(path, func(context.Context, func(int, int)) ([]byte, string, error) {
		<-release
		return []byte("whole"), "", nil
	})
	d.Files.New()
	d.Files.Quit(func() { t.Error("it quit unasked") })
	close(release)
	d.wantAsked("An export is still being written")
	same(t, "the export", read(t, path), "whole")
}

func TestRecoveredWorkIsNeverWithoutAFile(t *testing.T) {
	first, _ := editedRoom(t)
	if err := first.Close(); err != nil {
		t.Fatal(err)
	}
	d := newDeskIn(t, first.folder, storekeeper("@$.-"))
	d.stroke(at(3, 0))
	d.recovery.update()
	d.Files.OfferRecovery()
	d.answer("Recover")
	d.answer("Don’t save")
	kept, _ := filepath.Glob(filepath.Join(d.folder, "recovery", "*.json"))
	if len(kept) != 1 || !strings.Contains(read(t, kept[0]), "room.sok") {
		t.Errorf("the recovery files are %v", kept)
	}
}

func TestSourceCodeRoundABoardIsNotOverwrittenUnasked(t *testing.T) {
	const source = "def test():\n    board = [[0,0,0],[0,0,0],[0,0,0]]\n    assert solution(board) == 3\n"
	d, path := newDesk(t, storekeeper("@$.")), write(t, "test.py", source)
	d.Files.Open(path)
	d.settle()
	d.Files.Save()
	d.wantAsked("test.py holds more than its levels")
	same(t, "the file", read(t, path), source)
}
