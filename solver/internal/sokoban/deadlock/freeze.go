// Package deadlock proves that positions have no solution, and that pushes can wait.
// All of it is about pushing: a search that pulls has no use for it.
package deadlock

import (
	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
)

// FreezeDetector finds the boxes that can never move again in a solution.
//
// A box is held along an axis by a wall on either side, by dead cells on both, or by a frozen
// box on either. The frozen boxes are the largest set in which each is held along both axes:
// none of them can be the first to move.
//
//	#####
//	 $$      each holds the other across, and the wall holds both down
type FreezeDetector struct {
	board        *board.Board
	across, down board.Set // where the board alone holds a box
	frozen       board.Set
}

// NewFreezeDetector returns a detector, given the cells from which a box can reach a target.
func NewFreezeDetector(b *board.Board, live board.Set) *FreezeDetector {
	f := &FreezeDetector{board: b}
	b.NewSets(&f.across, &f.down, &f.frozen)
	held := func(first, step int) uint64 {
		return ^(b.Floor.Window(first-step) & b.Floor.Window(first+step) & (live.Window(first-step) | live.Window(first+step)))
	}
	for k := range f.frozen {
		f.across[k], f.down[k] = held(k<<6, 1), held(k<<6, b.Steps[model.Down])
	}
	return f
}

// Frozen returns the frozen boxes. The set is good until the detector's next use.
func (f *FreezeDetector) Frozen(boxes board.Set) board.Set {
	frozen := f.frozen
	copy(frozen, boxes)
	for thawed := true; thawed; {
		thawed = false
		for k, word := range frozen {
			if word == 0 {
				continue
			}
			across, down := f.board.Flanked(frozen, k)
			if held := word & (f.across[k] | across) & (f.down[k] | down); held != word {
				frozen[k], thawed = held, true
			}
		}
	}
	return frozen
}

// Dead reports whether the box that has just come to a cell freezes some box off target.
func (f *FreezeDetector) Dead(boxes board.Set, cell int) bool {
	row := f.board.Steps[model.Down]
	return (f.across.Has(cell) || boxes.Has(cell-1) || boxes.Has(cell+1)) &&
		(f.down.Has(cell) || boxes.Has(cell-row) || boxes.Has(cell+row)) &&
		!f.Frozen(boxes).Within(f.board.Goals)
}

// DeadAfter is [FreezeDetector.Dead] for a move that has not been made.
func (f *FreezeDetector) DeadAfter(boxes board.Set, from, to int) bool {
	boxes.Move(from, to)
	kills := f.Dead(boxes, to)
	boxes.Move(to, from)
	return kills
}
