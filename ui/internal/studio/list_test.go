package studio

import (
	"slices"
	"strings"
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/pack"
)

func (d *desk) rows() []pack.Row {
	rows := make([]pack.Row, d.Tab().Pack.Rows.Len())
	for range 2 {
		for i := range rows {
			rows[i] = d.Tab().Pack.ShowRow(i)
		}
		d.settle()
	}
	return rows
}

func TestRowsInSightGetAVerdictAndAPicture(t *testing.T) {
	d := newDesk(t, storekeeper("@$."), storekeeper("@.$"), storekeeper("@$"), storekeeper(". $ @"))
	d.Tab().Pack.Thumbnails.SetLook(render.Light(), 20)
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
	d.Tab().Pack.Rows.SetFilter("UNSOLV")
	same(t, "rows", d.Tab().Pack.Rows.Len(), 1)
	d.Tab().Pack.Chosen.SelectBy(1, false)
	same(t, "the current level", d.Tab().Pack.Current(), 2)
}

func TestAVerdictFollowsItsLevelThroughTheList(t *testing.T) {
	d := newDesk(t, storekeeper("@$."), storekeeper("@$-."))
	d.Tab().Pack.Edit.MoveTo(1)
	same(t, "the first row", d.rows()[0].Summary, "2 pushes")
	d.Tab().Pack.Edit.Delete()
	d.wantHeadline("2 pushes")
	d.Tab().Undo()
	d.Tab().Undo()
	same(t, "the first row again", d.rows()[0].Summary, "1 push")
}

func TestSolveAllThenStoreAll(t *testing.T) {
	d := newDesk(t, storekeeper("@$."), storekeeper("@.$"), dayEighteen())
	d.Tab().Pack.Batch.Solve(d.Tab().Pack.All())
	d.settle()
	same(t, "the notice", d.Bus.Notice(), "Done: 2 of 3 levels solved.")
	d.Tab().Pack.Batch.StoreAll()
	same(t, "moves stored", len(d.Tab().Pack.Level(2).Solutions[0].Moves), 22)
	d.Tab().Undo()
	same(t, "modified after one undo", d.Tab().File.Modified(), false)
}

func TestSolveAllShowsProgressAndStops(t *testing.T) {
	d := newDesk(t, storekeeper("@$."), crowded())
	d.Tab().Pack.Batch.Solve(d.Tab().Pack.All())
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
		if slices.Contains(d.Tab().Pack.Chosen.Indexes(), index) {
			board = "[" + board + "]"
		}
		boards = append(boards, board)
	}
	same(d.t, "the levels", strings.Join(boards, " "), want)
}

func fiveLevels(t *testing.T) (*desk, *pack.Pack) {
	d := newDesk(t, storekeeper("#"), storekeeper("$"), storekeeper("."), storekeeper("*"), storekeeper("@"))
	return d, d.Tab().Pack
}

func TestChoosingLevelsByShiftAndCtrl(t *testing.T) {
	d, list := fiveLevels(t)
	list.Chosen.Select(2)
	list.Chosen.ExtendTo(4)
	d.wantLevels("# $ [.] [*] [@]")
	list.Chosen.ExtendTo(1)
	d.wantLevels("# [$] [.] * @")
	list.Chosen.Toggle(4)
	list.Chosen.Toggle(1)
	d.wantLevels("# $ [.] * [@]")
	list.Chosen.Invert()
	d.wantLevels("[#] [$] . [*] @")
}

func TestEachEditOfSeveralLevelsIsOneUndoStep(t *testing.T) {
	for want, do := range map[string]func(*pack.Pack){
		"# [.] @":           func(l *pack.Pack) { l.Edit.Delete() },
		"# $ . * [$] [*] @": func(l *pack.Pack) { l.Edit.Duplicate() },
		"[$] [*] # . @":     func(l *pack.Pack) { l.Edit.MoveBy(-1) },
		"# . @ [$] [*]":     func(l *pack.Pack) { l.Edit.MoveBy(1) },
		"# . [$] [*] @":     func(l *pack.Pack) { l.Edit.MoveTo(2) },
		"# [$] . [*] @":     func(l *pack.Pack) { l.Edit.SetAuthor("Us") },
	} {
		d, list := fiveLevels(t)
		list.Chosen.Select(1)
		list.Chosen.Toggle(3)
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
	list.Chosen.Toggle(4)
	list.Edit.Renumber("##. *", 9)
	var titles []string
	for _, level := range d.collection().Levels {
		titles = append(titles, level.Info.Title)
	}
	same(t, "the titles", strings.Join(titles, "|"), "09. Café #1||||10.")
}
