package sokoban

import (
	"cmp"
	"math"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
	"gridwright/solver/internal/sokoban/deadlock"
	"gridwright/solver/internal/sokoban/race"
)

// Stuck returns, in reading order, boxes that cannot all reach targets, from the first of the
// quick tests that finds any. The grid is that of a valid puzzle with no decoration.
func Stuck(grid model.Grid) []model.Point {
	if !Fits(grid) {
		return slices.DeleteFunc(board.Immovable(grid), func(at model.Point) bool { return grid.At(at).Has(model.Goal) })
	}
	b := board.New(grid)
	stuck := slices.Clone(b.Stranded)
	if b.Count == b.Goals.Count() && b.Count > 0 {
		race.New(b, race.Config{Memory: math.MaxInt64}).Run(func(w *race.Worker) {
			for _, cell := range stuckCells(w) {
				stuck = append(stuck, b.Point(cell))
			}
		})
	} else if len(stuck) == 0 {
		// A target is shut off, so the boxes are too many for those that are left.
		for cell := range b.Boxes.All() {
			if !b.Goals.Has(cell) {
				stuck = append(stuck, b.Point(cell))
			}
		}
	}
	slices.SortFunc(stuck, func(p, q model.Point) int { return cmp.Or(p.Y-q.Y, p.X-q.X) })
	return stuck
}

func stuckCells(w *race.Worker) []int {
	b := w.Board
	estimator := bound.NewEstimator(w, b.Forward())
	live := estimator.Open.Live
	frozen := deadlock.NewFreezeDetector(b, live).Frozen(b.Boxes)
	var cells []int
	for box := range b.Boxes.All() {
		if !live.Has(box) || frozen.Has(box) && !b.Goals.Has(box) {
			cells = append(cells, box)
		}
	}
	if cells != nil {
		return cells
	}
	if _, matched := estimator.Estimate(b.Boxes, frozen, b.Keeper); matched {
		return nil
	}
	return estimator.Unmatched(b.Boxes, b.Keeper)
}
