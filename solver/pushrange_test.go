package solver_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver"
)

// plainPushRange tries every step of the keeper, with every place of the box.
func plainPushRange(grid model.Grid, keeper, box model.Point) []bool {
	free := func(at model.Point) bool {
		return grid.Size().Contains(at) && (at == box || !grid.At(at).Has(model.Wall|model.Box))
	}
	cells, seen := make([]bool, grid.Size().Area()), map[[2]model.Point]bool{}
	var visit func(keeper, box model.Point)
	visit = func(keeper, box model.Point) {
		if seen[[2]model.Point{keeper, box}] || !free(keeper) || !free(box) {
			return
		}
		seen[[2]model.Point{keeper, box}], cells[grid.Size().Index(box)] = true, true
		for d := range model.Directions {
			if next := keeper.Step(d); next == box {
				visit(next, box.Step(d))
			} else {
				visit(next, box)
			}
		}
	}
	visit(keeper, box)
	return cells
}

func TestPushRangeAgreesWithTryingEveryMove(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := model.Size{Width: rapid.IntRange(2, 7).Draw(t, "width"), Height: rapid.IntRange(1, 7).Draw(t, "height")}
		cell := rapid.SampledFrom([]model.Cell{model.Floor, model.Floor, model.Floor, model.Floor, model.Goal, model.Wall, model.Box})
		cells := rapid.SliceOfN(cell, size.Area(), size.Area()).Draw(t, "cells")
		places := rapid.SliceOfNDistinct(rapid.IntRange(0, size.Area()-1), 2, 2, rapid.ID).Draw(t, "places")
		cells[places[0]], cells[places[1]] = model.Player, model.Box
		p, box := model.Puzzle{Mode: model.Storekeeper, Grid: model.NewGrid(size, cells)}, size.Point(places[1])
		if got, want := solver.PushRange(t.Context(), p, box), plainPushRange(p.Grid, size.Point(places[0]), box); !slices.Equal(got, want) {
			t.Fatalf("the box at %v of\n%s\nreaches %v, want %v", box, modeltest.Draw(p.Grid), got, want)
		}
	})
}

func TestPushRangeNeedsABoxAndAKeeper(t *testing.T) {
	for board, box := range map[string]model.Point{"@$-": {X: 2}, "@$--": {X: 9}, "-$-": {X: 1}, "@$-@": {X: 1}} {
		if got := solver.PushRange(t.Context(), modeltest.Parse(model.Storekeeper, board), box); got != nil {
			t.Errorf("%s at %v gives %v", board, box, got)
		}
	}
}
