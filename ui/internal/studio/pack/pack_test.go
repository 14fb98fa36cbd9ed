package pack_test

import (
	"fmt"
	"strings"
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/ui/internal/studio/pack"
	"gridwright/ui/internal/studio/tab/tabtest"
)

// lettered opens a pack whose levels are titled A, B, C and so on. The first takes the most pushes.
func lettered(t *testing.T, count int) *tabtest.Tab {
	var levels []model.Level
	for i := range count {
		board := "@$" + strings.Repeat("-", count-1-i) + "."
		levels = append(levels, model.Level{Info: model.Info{Title: string(rune('A' + i))}, Puzzle: modeltest.Parse(model.Storekeeper, board)})
	}
	return tabtest.OpenLevels(t, levels...)
}

// titles lists the rows, with the chosen ones in brackets.
func titles(p *pack.Pack) (text string) {
	for row := range p.Rows.Len() {
		if index := p.Rows.Index(row); p.Chosen.Has(index) {
			text += "[" + p.Name(index) + "]"
		} else {
			text += p.Name(index)
		}
	}
	return text
}

func TestEditsActOnTheChosenLevelsAndUndoInOneStep(t *testing.T) {
	for _, test := range []struct {
		name string
		edit func(*pack.Edits)
		want string
	}{
		{"move up", func(e *pack.Edits) { e.MoveBy(-1) }, "[B][D]ACE"},
		{"move down", func(e *pack.Edits) { e.MoveBy(1) }, "ACE[B][D]"},
		{"move between", func(e *pack.Edits) { e.MoveTo(2) }, "AC[B][D]E"},
		{"delete", (*pack.Edits).Delete, "A[C]E"},
		{"duplicate", (*pack.Edits).Duplicate, "ABCD[Copy of B][Copy of D]E"},
		{"renumber", func(e *pack.Edits) { e.Renumber("##*", 9) }, "A[09B]C[10D]E"},
	} {
		tab := lettered(t, 5)
		tab.Pack.Chosen.Select(1)
		tab.Pack.Chosen.Toggle(3)
		test.edit(tab.Pack.Edit)
		tabtest.Same(t, test.name, titles(tab.Pack), test.want)
		tab.Undo()
		tabtest.Same(t, "undoing "+test.name, strings.NewReplacer("[", "", "]", "").Replace(titles(tab.Pack)), "ABCDE")
	}
}

func TestARangeFollowsTheTablesOrder(t *testing.T) {
	p := lettered(t, 4).Pack
	p.Table.SortBy(pack.TitleColumn)
	p.Table.SortBy(pack.TitleColumn)
	p.Chosen.Select(3)
	p.Chosen.ExtendTo(1)
	tabtest.Same(t, "the range", titles(p), "[D][C][B]A")
	p.Edit.MoveBy(1)
	tabtest.Same(t, "after a move, which a sorted table refuses", titles(p), "[D][C][B]A")
	p.Chosen.Invert()
	tabtest.Same(t, "the others", titles(p), "DCB[A]")
}

func TestTheTableSolvesEveryLevelAndItsOrderCanBeKept(t *testing.T) {
	tab := lettered(t, 3)
	tab.Pack.Table.SetOpen(true)
	tab.Settle()
	tab.Pack.Table.SortBy(pack.CostColumn)
	tabtest.Same(t, "the first level, while only the table is sorted", tab.Pack.Name(0), "A")
	tab.Pack.Table.KeepOrder()
	tabtest.Same(t, "the first level", tab.Pack.Name(0), "C")
	tabtest.Same(t, "the last one's pushes", tab.Pack.Table.Cells(2)[pack.CostColumn], "3")
}

func TestEachKeptCopyHasItsOwnTitleAndIsWhatIsCompared(t *testing.T) {
	p := lettered(t, 2).Pack
	p.Edit.KeepCopy()
	p.Edit.KeepCopy()
	tabtest.Same(t, "the pack", titles(p), "[A]A, version 2A, version 1B")
	tabtest.Same(t, "the pair", p.Chosen.Pair(), [2]int{0, 1})
}

func TestTheListStaysUnfoldedOnceThereHasBeenASecondLevel(t *testing.T) {
	tab := lettered(t, 1)
	tabtest.Same(t, "folded at first", tab.Pack.Folded, true)
	tab.Pack.Edit.Add()
	tab.Undo()
	tabtest.Same(t, "folded after an undo", tab.Pack.Folded, false)
}

func TestAnExportTakesTheSolutionsThatAreAskedFor(t *testing.T) {
	tab := tabtest.OpenLevels(t, model.Level{
		Puzzle:    modeltest.Parse(model.Storekeeper, "-@$."),
		Solutions: []model.Solution{{Moves: modeltest.Moves("lrR")}},
	})
	for choice, want := range map[pack.SolutionChoice]string{pack.StoredSolutions: "[lrR]", pack.BestSolutions: "[R]", pack.NoSolutions: "[]"} {
		var got []model.Moves
		for _, solution := range tab.Pack.Collect([]int{0}, choice).Levels[0].Solutions {
			got = append(got, solution.Moves)
		}
		tabtest.Same(t, "the solutions", fmt.Sprint(got), want)
	}
}

func TestAComparisonMarksEachLevelsBlockingByte(t *testing.T) {
	level := func(bytes string) model.Level {
		p := modeltest.Parse(model.FallingBytes, "@- -.")
		p.Bytes = modeltest.Bytes(bytes)
		return model.Level{Puzzle: p}
	}
	tab := tabtest.OpenLevels(t, level("1,0 0,1"), level("0,1 1,0"))
	comparison := tab.Pack.Compare([2]int{0, 1})
	tab.Settle()
	for side, want := range []model.Point{{X: 0, Y: 1}, {X: 1, Y: 0}} {
		if cut := comparison.Sides()[side].Scene.Cut; cut == nil || cut.At != want {
			t.Errorf("side %d has the mark %+v, want it at %v", side, cut, want)
		}
	}
}
