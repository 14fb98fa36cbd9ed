package solver_test

import (
	"slices"
	"strings"
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver"
)

// dayEighteen is the puzzle's own example.
func dayEighteen() model.Puzzle {
	return falling("@------ "+strings.Repeat("- ", 5)+"------.",
		"5,4 4,2 4,5 3,0 2,1 6,3 2,4 1,5 0,6 3,3 2,6 5,1 1,2 5,5 2,5 6,5 1,4 0,4 6,4 1,1 6,1 1,0 0,5 1,6 2,0", 12, 0)
}

func TestCheckClassicNamesTheBrokenConstraint(t *testing.T) {
	robot := func(board string) model.Puzzle { return modeltest.Parse(model.Robot, board) }
	bytes := func(change func(*model.Puzzle)) model.Puzzle {
		p := dayEighteen()
		change(&p)
		return p
	}
	adding := func(list string) model.Puzzle {
		return bytes(func(p *model.Puzzle) { p.Bytes = slices.Concat(p.Bytes, modeltest.Bytes(list)) })
	}
	on := func(board string) model.Puzzle {
		return bytes(func(p *model.Puzzle) { p.Grid = modeltest.Parse(p.Mode, board).Grid })
	}
	for _, c := range []struct {
		puzzle model.Puzzle
		want   string // empty for a legal input
	}{
		{storekeeper("@$."), ""},
		{storekeeper("$@."), ""},
		{storekeeper("@$." + strings.Repeat("-", 17)), ""},
		{storekeeper("@$." + strings.Repeat("-", 18)), "at most 20×20"},
		{storekeeper("@$.$."), "2 boxes"},
		{storekeeper("@$.#."), "2 targets"},
		{storekeeper("+$-"), "a cell to itself"},
		{storekeeper("@*"), "a cell to itself"},
		{storekeeper("-$."), "no keeper"},

		{robot("@@-## ---#- -#-## ##--# ----."), ""},
		{robot("@@-- - - ---."), "square of side 5 to 100"},
		{robot("@@--- - - - - ----."), "square of side 5 to 100"},
		{robot("@ @ - - ----."), "lying in the top left"},
		{robot("@@ - - - ---.-"), "bottom right"},
		{robot("@@ - ##### - ----."), "a way to the goal"},

		{dayEighteen(), ""},
		{on("@ - - - - - - -------."), "7×7 or 71×71"},
		{on("-@ - - - - - ------."), "top left"},
		{on("@ - - - - - -----.-"), "bottom right"},
		{on("@-----# - - - - - ------."), "fixed walls"},
		{bytes(func(p *model.Puzzle) { p.Rate = 1 }), "no race"},
		{bytes(func(p *model.Puzzle) { p.Fallen = 13 }), "are 13, and must be 12"},
		{bytes(func(p *model.Puzzle) { p.Bytes = p.Bytes[:20] }), "must block"},
		{bytes(func(p *model.Puzzle) { p.Bytes = modeltest.Bytes("1,0 0,1 6,0") }), "a way to the exit"},
		{bytes(func(p *model.Puzzle) { p.Bytes = modeltest.Bytes("1,0 0,1") }), "last row or column"},
		{adding("6,6"), "byte 26 lands on the start or the exit"},
		{adding("4,2"), "byte 26 lands on an earlier one"},
	} {
		err := solver.CheckClassic(c.puzzle)
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", modeltest.Draw(c.puzzle.Grid), err, c.want)
		}
	}
}

func TestClassicBoardHasWhatTheProblemFixes(t *testing.T) {
	for mode, want := range map[model.Mode]string{
		model.Storekeeper:  "---",
		model.Robot:        "@@--- ----- ----- ----- ----.",
		model.FallingBytes: modeltest.Draw(dayEighteen().Grid),
	} {
		smallest, largest := solver.ClassicSizes(mode)
		if p, err := solver.ClassicBoard(mode, smallest); err != nil || modeltest.Draw(p.Grid) != want {
			t.Errorf("%v: got %s, %v", mode, modeltest.Draw(p.Grid), err)
		}
		if _, err := solver.ClassicBoard(mode, model.Size{Width: largest.Width + 1, Height: largest.Height + 1}); err == nil {
			t.Errorf("%v allows a board larger than its largest", mode)
		}
	}
}
