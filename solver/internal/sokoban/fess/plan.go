package fess

import (
	"slices"

	"gridwright/solver/internal/sokoban/board"
)

// plan is the guide that fills the targets in a set order. A step may park a box on any cell.
//
//	######
//	#13       a position has come as far as the last stage
//	#24  $    whose cells all hold boxes
//	######
type plan struct {
	stages []board.Set // the cells that hold a box after each step; the first is empty
	strays strayCounter
	wastes []int // still to come, by the steps left; nil unless it was made by waste

	// For the boxes of the last lift.
	others    board.Set
	reached   int
	completes []int32 // by cell: the later stage, if any, that one more box there would complete
	marked    []int
}

// newPlan reverses the best path of a backward search. Boxes that it failed to take off the board
// come first, in any order. Stray boxes are noticed so many steps ahead, or by [demand] if that
// is 0. It returns nil if the worker has to stop.
func newPlan(s *search, notice int) *plan {
	sd := s.direction
	p := &plan{completes: make([]int32, sd.Cells)}
	sources := []board.Set{nil} // by stage: where its new box, if any, can come from
	stage := sd.NewSet()
	for box := range s.states.Boxes(s.best).All() {
		p.stages, sources = append(p.stages, slices.Clone(stage)), append(sources, nil)
		stage.Add(box)
	}
	for _, state := range slices.Backward(s.path(s.best)) {
		p.stages = append(p.stages, slices.Clone(s.states.Boxes(state)))
		var cells board.Set
		if s.states.At(state).move.leaves {
			cells = sd.NewSet()
			for _, dest := range s.carryAgain(state, sd.Floor) {
				cells.Add(dest.Cell)
			}
		}
		sources = append(sources, cells)
		if !s.worker.Spend(20 * sd.Cells) {
			return nil
		}
	}
	sources = sources[:len(p.stages)]
	if s.plansByWaste() {
		p.wastes = s.wastesOnPath()
	}
	if notice == 0 && sd.Count <= mostDemand {
		p.strays = newDemand(sd.Board, p.stages, sources)
	} else {
		p.strays = newOutOfPlan(sd.Board, p.stages, sources, max(notice, 1))
	}
	return p
}

func (p *plan) lift(others board.Set) {
	for _, cell := range p.marked {
		p.completes[cell] = 0
	}
	p.marked, p.others = p.marked[:0], others
	for p.reached = len(p.stages) - 1; ; p.reached-- {
		cell, missing := p.stages[p.reached].Missing(others)
		if missing == 0 {
			break
		}
		if missing == 1 && p.completes[cell] == 0 {
			p.completes[cell] = int32(p.reached)
			p.marked = append(p.marked, cell)
		}
	}
	p.strays.lift(others, p.reached)
}

func (p *plan) with(cell int) (unpacked, stray int) {
	last := len(p.stages) - 1
	if stage := int(p.completes[cell]); stage != 0 {
		return last - stage, p.strays.at(p.others, stage)
	}
	return last - p.reached, p.strays.with(cell)
}

// strayCounter counts the boxes that a plan will have no use for where they are.
type strayCounter interface {
	// at counts among boxes, at a stage.
	at(boxes board.Set, stage int) int
	// lift prepares for with, which counts among the others and one more box on a cell.
	lift(others board.Set, stage int)
	with(cell int) int
}
