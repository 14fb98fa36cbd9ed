package fess

import "gridwright/solver/internal/sokoban/board"

// outOfPlan knows the cells that a plan is about to cut off. A box on one is astray, and should be
// moved while it still can.
//
//	########
//	# $ 1 2      once target 1 is filled, the left box
//	####  $      can reach no other
type outOfPlan struct {
	lastUse []int // by cell: the last step that a box there can make
	last    int   // the last step that needs another box
}

// feed records the cells from which a box can make a step. Steps come in order.
func (o *outOfPlan) feed(step int, from []board.Stop) {
	o.last = step
	for _, stop := range from {
		o.lastUse[stop.Cell] = step
	}
}

// cells returns the floor, but for the cells that are meant to be filled, that is of no use for
// the given step or any later one.
func (o *outOfPlan) cells(b *board.Board, step int, filled board.Set) board.Set {
	useless := b.NewSet()
	for cell := range b.Floor.All() {
		if o.lastUse[cell] < min(step, o.last) && !filled.Has(cell) {
			useless.Add(cell)
		}
	}
	return useless
}
