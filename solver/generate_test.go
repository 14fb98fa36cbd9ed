package solver_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver"
)

func generate(tb testing.TB, recipe solver.Recipe) (made []solver.Candidate) {
	tb.Helper()
	if err := solver.Generate(tb.Context(), recipe, func(c solver.Candidate) { made = append(made, c) }); err != nil {
		tb.Fatal(err)
	}
	return made
}

func samePuzzles(a, b []solver.Candidate) bool {
	return slices.EqualFunc(a, b, func(a, b solver.Candidate) bool { return a.Puzzle.Equal(b.Puzzle) })
}

func TestTheKeeperDoesNotHideALoneTarget(t *testing.T) {
	for _, c := range generate(t, solver.Recipe{Mode: model.Storekeeper, Size: model.Size{Width: 7, Height: 7}, Count: 8, Seed: 5}) {
		if slices.Contains(c.Puzzle.Grid.Cells(), model.Player|model.Goal) {
			t.Errorf("got %s", modeltest.Draw(c.Puzzle.Grid))
		}
	}
}

func TestGeneratedLevelsMeetTheRecipeWhateverTheThreads(t *testing.T) {
	for _, recipe := range []solver.Recipe{
		{Mode: model.Storekeeper, Size: model.Size{Width: 8, Height: 7}, Boxes: 1, Count: 3, MinCost: 8},
		{Mode: model.Storekeeper, Size: model.Size{Width: 7, Height: 6}, Boxes: 2, Count: 2, MinCost: 7},
		{Mode: model.Robot, Size: model.Size{Width: 6, Height: 5}, Count: 3, MinCost: 11},
		{Mode: model.FallingBytes, Size: model.Size{Width: 7, Height: 6}, Count: 3, MinCost: 15},
	} {
		made, seen := generate(t, recipe), map[model.Fingerprint]bool{}
		for _, c := range made {
			p := c.Puzzle
			seen[p.Fingerprint()] = true
			wantCost(t, c.Result, solve(p).Cost)
			if p.Mode != recipe.Mode || p.Size() != recipe.Size || len(p.Grid.Find(model.Box)) != recipe.Boxes ||
				c.Result.Cost < recipe.MinCost || p.Problems() != nil || p.Mode == model.Storekeeper && !p.Enclosed() {
				t.Errorf("%+v: got %s at cost %d", recipe, modeltest.Draw(p.Grid), c.Result.Cost)
			}
		}
		if len(made) != recipe.Count || len(seen) != recipe.Count {
			t.Errorf("%+v: got %d levels, %d distinct", recipe, len(made), len(seen))
		}
		recipe.Threads = 3
		if !samePuzzles(made, generate(t, recipe)) {
			t.Errorf("%+v: the threads changed the levels", recipe)
		}
		recipe.Seed = 1
		if samePuzzles(made, generate(t, recipe)) {
			t.Errorf("%+v: the seed changed nothing", recipe)
		}
	}
}

func TestAnImpossibleRecipeEndsWithAMessage(t *testing.T) {
	size := func(width, height int) model.Size { return model.Size{Width: width, Height: height} }
	for want, recipe := range map[string]solver.Recipe{
		"no mode 7":                {Mode: 7, Size: size(5, 5)},
		"from 1 to 2048":           {Size: size(5, 0)},
		"cannot be negative":       {Size: size(5, 5), Count: -1},
		"no room to push 8 boxes":  {Size: size(5, 5), Boxes: 8},
		"needs a square board":     {Size: size(5, 6), Symmetry: model.RotateClockwise},
		"has one box, not 2":       {Size: size(6, 6), Boxes: 2, Aim: solver.Aim{Classic: true}},
		"no room for the robot":    {Mode: model.Robot, Size: size(2, 1)},
		"takes 9 steps":            {Mode: model.FallingBytes, Size: size(3, 3), MinCost: 9},
		"no further than 4 steps":  {Mode: model.FallingBytes, Size: size(3, 3), MinCost: 8},
		"1 of 2 levels: the rest ": {Size: size(5, 3), Count: 2},
	} {
		if err := solver.Generate(t.Context(), recipe, func(solver.Candidate) {}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestGenerateStopsWhenAsked(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	made := 0
	err := solver.Generate(ctx, solver.Recipe{Size: model.Size{Width: 7, Height: 7}, Count: 1000, Threads: 2}, func(solver.Candidate) {
		made++
		stop()
	})
	if !errors.Is(err, context.Canceled) || made != 1 {
		t.Errorf("got %d levels and %v", made, err)
	}
}

func TestHarderRaisesTheCostAndChangesOnlyTheSelection(t *testing.T) {
	area := model.Rect{Origin: model.Point{X: 2, Y: -1}, Size: model.Size{Width: 3, Height: 9}}
	for _, p := range []model.Puzzle{
		storekeeper("####### #-----# #@$--.# #-----# #-----# #######"),
		storekeeper("####### #-----# #@$--.# #--$.-# #-----# #######"),
		modeltest.Parse(model.Robot, "@@----- ------- ------- ------."),
		falling("@------ ------- ------- ------.", "1,1 5,0 3,3 5,2", 2, 0),
	} {
		cost := solve(p).Cost
		outside := func(p model.Puzzle) (cells []model.Cell, bytes []model.Byte) {
			for i, cell := range p.Grid.Cells() {
				if !area.Contains(p.Size().Point(i)) {
					cells = append(cells, cell)
				}
			}
			return cells, slices.DeleteFunc(slices.Clone(p.Bytes), func(b model.Byte) bool { return area.Contains(b.Point()) })
		}
		wantCells, wantBytes := outside(p)
		err := solver.Harder(t.Context(), p, area, 1, func(c solver.Candidate) {
			wantCost(t, c.Result, solve(c.Puzzle).Cost)
			cells, bytes := outside(c.Puzzle)
			if c.Result.Cost <= cost || !slices.Equal(cells, wantCells) || !slices.Equal(bytes, wantBytes) {
				t.Errorf("after cost %d: got %s %v at %d", cost, modeltest.Draw(c.Puzzle.Grid), c.Puzzle.Bytes, c.Result.Cost)
			}
			cost = c.Result.Cost
		})
		if err != nil {
			t.Errorf("%s: %v", modeltest.Draw(p.Grid), err)
		}
	}
}

func TestHarderSaysWhyItCannot(t *testing.T) {
	offBoard := model.Rect{Origin: model.Point{X: 9}, Size: model.Size{Width: 1, Height: 1}}
	for want, c := range map[string]struct {
		board string
		area  model.Rect
	}{
		"found no change":  {board: "@$."},
		"must be solvable": {board: "@.$"},
		"1 box, 0 targets": {board: "@$-"},
		"off the board":    {board: "@$.", area: offBoard},
	} {
		err := solver.Harder(t.Context(), storekeeper(c.board), c.area, 1, func(solver.Candidate) { t.Error("got a candidate") })
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestGeneratedLevelsMeetTheirAims(t *testing.T) {
	square := func(side int) model.Size { return model.Size{Width: side, Height: side} }
	for _, recipe := range []solver.Recipe{
		{Size: square(7), Boxes: 2, Symmetry: model.FlipHorizontal, Aim: solver.Aim{Tidy: true}},
		{Size: square(7), Symmetry: model.RotateClockwise},
		{Size: square(6), Boxes: 2, Aim: solver.Aim{SingleSolution: true, Difficulty: true}},
		{Size: square(7), Aim: solver.Aim{Classic: true, Tidy: true}},
		{Mode: model.Robot, Size: square(6), Symmetry: model.FlipHorizontal | model.FlipVertical, Aim: solver.Aim{Classic: true, Tidy: true}},
		{Mode: model.Robot, Size: square(5), Aim: solver.Aim{SingleSolution: true}},
		{Mode: model.FallingBytes, Size: square(7), Aim: solver.Aim{Classic: true, SingleSolution: true}},
	} {
		c := generate(t, recipe)[0]
		p, aim := c.Puzzle, recipe.Aim
		wantCost(t, c.Result, solve(p).Cost)
		if !slices.Equal(p.Grid.Find(model.Wall), p.Transformed(recipe.Symmetry).Grid.Find(model.Wall)) ||
			aim.Classic && solver.CheckClassic(p) != nil || aim.SingleSolution && solutions(t, p) != 1 {
			t.Errorf("%+v: got %s", recipe, modeltest.Draw(p.Grid))
		}
	}
}

func TestATidyLevelHasNoSpareFloor(t *testing.T) {
	for _, c := range generate(t, solver.Recipe{Size: model.Size{Width: 8, Height: 8}, Count: 3, Aim: solver.Aim{Tidy: true}}) {
		if spare := solver.Analyse(t.Context(), c.Puzzle, solver.AnalysisOptions{}).SpareFloor; len(spare) > 0 {
			t.Errorf("%s: %v is spare", modeltest.Draw(c.Puzzle.Grid), spare)
		}
	}
}

func TestGenerateAndHardenKeepToTheirMemory(t *testing.T) {
	none := func(solver.Candidate) { t.Error("got a candidate from a search with no memory") }
	if err := solver.Generate(t.Context(), solver.Recipe{Size: model.Size{Width: 6, Height: 6}, Memory: 1}, none); err == nil {
		t.Error("Generate gave no error")
	}
	if err := solver.Harden(t.Context(), storekeeper(twoBoxRoom), solver.HardenOptions{Memory: 1}, none); err == nil {
		t.Error("Harden gave no error")
	}
}
