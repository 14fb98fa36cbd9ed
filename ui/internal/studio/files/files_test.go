package files_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gridwright/model"
	"gridwright/ui/internal/studio/pack"
	"gridwright/ui/internal/studio/tab/tabtest"
)

const room = "###### #@$.-# #----# ######"

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestTheNameAndTheStateFollowEditsAndSaves(t *testing.T) {
	tab, path := tabtest.Open(t, model.Storekeeper, room), filepath.Join(t.TempDir(), "room.sok")
	state := func() string { return tab.File.Name() + ", " + tab.File.State() }
	tabtest.Same(t, "at first", state(), "Untitled, not saved to a file")
	tab.Click(4, 2)
	tabtest.Same(t, "after a stroke", state(), "Untitled, unsaved changes")
	tab.File.Save()
	tab.ChoosePath(path)
	tabtest.Same(t, "after saving", state(), "room.sok, saved")
	tabtest.Same(t, "the file has the stroke", strings.Contains(read(t, path), "#   ##"), true)
	tab.Undo()
	tabtest.Same(t, "after undo", state(), "room.sok, unsaved changes")
}

func TestLeavingWaitsUntilTheWorkIsSavedOrGivenUp(t *testing.T) {
	tab, left := tabtest.Open(t, model.Storekeeper, room), 0
	tab.Click(4, 2)
	tab.File.Leave(func() { left++ })
	tab.Reply("Don’t save")
	tabtest.Same(t, "times left, with the work given up", left, 1)

	tab.File.Leave(func() { left++ })
	tab.Reply("Save")
	tabtest.Same(t, "times left, before a path is chosen", left, 1)
	tab.ChoosePath(filepath.Join(t.TempDir(), "room.sok"))
	tabtest.Same(t, "times left, once it is saved", left, 2)
}

func TestAnExportIsACopyAndNoSave(t *testing.T) {
	tab, path := tabtest.Open(t, model.Storekeeper, room), filepath.Join(t.TempDir(), "copy.sok")
	tab.Click(4, 2)
	tab.Export.Levels([]int{0}, pack.BestSolutions)
	tab.ChoosePath(path)
	tabtest.Same(t, "the copy has the solution", strings.Contains(read(t, path), "\nR\n"), true)
	tabtest.Same(t, "the document", tab.File.Name()+", "+tab.File.State(), "Untitled, unsaved changes")
}

func TestOnlyLegalLevelsBecomeTestCases(t *testing.T) {
	tab, folder := tabtest.Open(t, model.Storekeeper, "@$. -$.", "@$-."), filepath.Join(t.TempDir(), "cases")
	tab.Export.Cases(tab.Pack.All())
	tab.Settle()
	tabtest.Same(t, "the question names the level left out", strings.Contains(tab.Question.Text, "Level 1"), true)
	tab.Reply("Export 1 case")
	tab.ChoosePath(folder)
	tabtest.Same(t, "the case's answer", read(t, filepath.Join(folder, "01.out")), "2\n")
}

func TestARecoveryFileIsLeftOnlyForUnsavedWorkThatIsKept(t *testing.T) {
	for _, test := range []struct {
		edited, kept bool
		want         int
	}{{true, true, 1}, {true, false, 0}, {false, true, 0}} {
		tab := tabtest.Open(t, model.Storekeeper, room)
		if test.edited {
			tab.Click(4, 2)
		}
		if err := tab.Recovery.Close(test.kept); err != nil {
			t.Fatal(err)
		}
		if left, _ := filepath.Glob(filepath.Join(tab.Services.RecoveryFolder, "*.json")); len(left) != test.want {
			t.Errorf("%+v leaves %v", test, left)
		}
	}
}
