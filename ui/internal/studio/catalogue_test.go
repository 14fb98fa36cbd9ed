package studio

import (
	"slices"
	"testing"

	"gridwright/ui/internal/render"
)

func (d *desk) rows() []Row {
	rows := make([]Row, d.Catalogue.Rows())
	for range 2 {
		for i := range rows {
			rows[i] = d.Catalogue.Row(i)
		}
		d.settle()
	}
	return rows
}

func TestRowsInSightGetAVerdictAndAPicture(t *testing.T) {
	d := newDesk(t, storekeeper("@$."), storekeeper("@.$"), storekeeper("@$"), storekeeper(". $ @"))
	d.Catalogue.SetThumbnails(render.Light(), 20)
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
	d.Catalogue.SetFilter("UNSOLV")
	same(t, "rows", d.Catalogue.Rows(), 1)
	d.Catalogue.SelectBy(1)
	same(t, "the current level", d.Catalogue.Current(), 2)
}

func TestAVerdictFollowsItsLevelThroughTheList(t *testing.T) {
	d := newDesk(t, storekeeper("@$."), storekeeper("@$-."))
	d.Catalogue.MoveTo(1)
	same(t, "the first row", d.rows()[0].Summary, "2 pushes")
	d.Catalogue.Delete()
	d.wantHeadline("2 pushes")
	d.Undo()
	d.Undo()
	same(t, "the first row again", d.rows()[0].Summary, "1 push")
}

func TestSolveAllThenStoreAll(t *testing.T) {
	d := newDesk(t, storekeeper("@$."), storekeeper("@.$"), dayEighteen())
	d.Catalogue.SolveAll()
	d.settle()
	same(t, "the notice", d.Notice(), "Done: 2 of 3 levels solved.")
	d.Catalogue.StoreAll()
	same(t, "moves stored", len(d.document.Level(2).Solutions[0].Moves), 22)
	d.Undo()
	same(t, "modified after one undo", d.Files.Modified(), false)
}

func TestSolveAllShowsProgressAndStops(t *testing.T) {
	d := newDesk(t, storekeeper("@$."), crowded())
	d.Catalogue.SolveAll()
	task, _ := d.Tasks.Latest()
	same(t, "done and total", [2]int{task.Done, task.Total}, [2]int{1, 2})
	d.Stop()
	d.settle()
	same(t, "the notice", d.Notice(), "Stopped: 1 of 2 levels solved.")
}
