package studio

import (
	"slices"
	"strings"
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/tab"
)

func (d *desk) rows() []tab.Row {
	rows := make([]tab.Row, d.Tab().List.Rows())
	for range 2 {
		for i := range rows {
			rows[i] = d.Tab().List.Row(i)
		}
		d.settle()
	}
	return rows
}

func TestRowsInSightGetAVerdictAndAPicture(t *testing.T) {
	d := newDesk(t, storekeeper("@$."), storekeeper("@.$"), storekeeper("@$"), storekeeper(". $ @"))
	d.Tab().List.SetThumbnails(render.Light(), 20)
	var summaries []string
	for _, row := range d.rows() {
		summaries = append(summaries, row.Summary)
		same(t, "has a thumbnail", row.Thumbnail != nil, true)
	}
	if want := []string{"1 push", "unsolvable", "draft", "1 push"}; !slices.Equal(summaries, want) {
		t.Errorf("got %q, want %q", summaries, want)
	}
	same(t, "the turned copy repeats", d.rows()[3].Repeats, "Level 1")
}

func TestTheFilterMatchesVerdictsAndPagingKeepsToIt(t *testing.T) {
	d := newDesk(t, storekeeper("@$."), storekeeper("@$-."), storekeeper("@.$"))
	d.rows()
	d.Tab().List.SetFilter("UNSOLV")
	same(t, "rows", d.Tab().List.Rows(), 1)
	d.Tab().List.SelectBy(1, false)
	same(t, "the current level", d.Tab().List.Current(), 2)
}

func TestAVerdictFollowsItsLevelThroughTheList(t *testing.T) {
	d := newDesk(t, storekeeper("@$."), storekeeper("@$-."))
	d.Tab().List.MoveTo(1)
	same(t, "the first row", d.rows()[0].Summary, "2 pushes")
	d.Tab().List.Delete()
	d.wantHeadline("2 pushes")
	d.Tab().Undo()
	d.Tab().Undo()
	same(t, "the first row again", d.rows()[0].Summary, "1 push")
}

func TestSolveAllThenStoreAll(t *testing.T) {
	d := newDesk(t, storekeeper("@$."), storekeeper("@.$"), dayEighteen())
	d.Tab().List.SolveAll()
	d.settle()
	same(t, "the notice", d.Bus.Notice(), "Done: 2 of 3 levels solved.")
	d.Tab().List.StoreAll()
	same(t, "moves stored", len(d.Tab().List.Level(2).Solutions[0].Moves), 22)
	d.Tab().Undo()
	same(t, "modified after one undo", d.Tab().File.Modified(), false)
}

func TestSolveAllShowsProgressAndStops(t *testing.T) {
	d := newDesk(t, storekeeper("@$."), crowded())
	d.Tab().List.SolveAll()
	task, _ := d.Scope.LatestTask()
	same(t, "done and total", [2]int{task.Done, task.Total}, [2]int{1, 2})
	d.Tab().Stop()
	d.settle()
	same(t, "the notice", d.Bus.Notice(), "Stopped: 1 of 2 levels solved.")
}

// wantLevels checks the boards of all the levels. Those that are chosen are in brackets.
func (d *desk) wantLevels(want string) {
	d.t.Helper()
	d.settle()
	var boards []string
	for index, level := range d.collection().Levels {
		board := modeltest.Draw(level.Puzzle.Grid)
		if slices.Contains(d.Tab().List.Chosen(), index) {
			board = "[" + board + "]"
		}
		boards = append(boards, board)
	}
	same(d.t, "the levels", strings.Join(boards, " "), want)
}

func fiveLevels(t *testing.T) (*desk, *tab.List) {
	d := newDesk(t, storekeeper("#"), storekeeper("$"), storekeeper("."), storekeeper("*"), storekeeper("@"))
	return d, d.Tab().List
}

func TestChoosingLevelsByShiftAndCtrl(t *testing.T) {
	d, list := fiveLevels(t)
	list.Select(2)
	list.ChooseTo(4)
	d.wantLevels("# $ [.] [*] [@]")
	list.ChooseTo(1)
	d.wantLevels("# [$] [.] * @")
	list.ToggleChosen(4)
	list.ToggleChosen(1)
	d.wantLevels("# $ [.] * [@]")
	list.ChooseOthers()
	d.wantLevels("[#] [$] . [*] @")
}

func TestEachEditOfSeveralLevelsIsOneUndoStep(t *testing.T) {
	for want, do := range map[string]func(*tab.List){
		"# [.] @":           (*tab.List).Delete,
		"# $ . * [$] [*] @": (*tab.List).Duplicate,
		"[$] [*] # . @":     func(l *tab.List) { l.MoveBy(-1) },
		"# . @ [$] [*]":     func(l *tab.List) { l.MoveBy(1) },
		"# . [$] [*] @":     func(l *tab.List) { l.MoveTo(2) },
		"# [$] . [*] @":     func(l *tab.List) { l.SetAuthor("Us") },
	} {
		d, list := fiveLevels(t)
		list.Select(1)
		list.ToggleChosen(3)
		do(list)
		d.wantLevels(want)
		same(t, "modified", d.Tab().File.Modified(), true)
		d.Tab().Undo()
		same(t, "modified after one undo", d.Tab().File.Modified(), false)
	}
}

func TestRenumberingFillsInThePattern(t *testing.T) {
	d, list := fiveLevels(t)
	d.Tab().Editor.TypeInfo(model.Info{Title: "Café #1"})
	list.ToggleChosen(4)
	list.Renumber("##. *", 9)
	var titles []string
	for _, level := range d.collection().Levels {
		titles = append(titles, level.Info.Title)
	}
	same(t, "the titles", strings.Join(titles, "|"), "09. Café #1||||10.")
}
