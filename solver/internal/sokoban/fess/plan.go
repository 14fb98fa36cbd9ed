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
	strays []board.Set // by stage; see [outOfPlan]

	// For the boxes of the last lift.
	others    board.Set
	reached   int
	astray    int
	completes []int32 // by cell: the later stage, if any, that one more box there would complete
	marked    []int
}

// newPlan reverses the best path of a backward search. Boxes that it failed to take off the board
// come first, in any order. It returns nil if the worker has to stop.
func newPlan(s *search, notice int) *plan {
	c := s.course
	p := &plan{completes: make([]int32, c.Cells)}
	stage := c.NewSet()
	for box := range s.states.Boxes(s.best).All() {
		p.stages = append(p.stages, slices.Clone(stage))
		stage.Add(box)
	}
	out := outOfPlan{lastUse: make([]int, c.Cells)}
	for _, state := range slices.Backward(s.path(s.best)) {
		p.stages = append(p.stages, slices.Clone(s.states.Boxes(state)))
		if s.states.At(state).move.leaves {
			out.feed(len(p.stages), s.carryAgain(state, c.Floor))
		}
		if !s.worker.Spend(20 * c.Cells) {
			return nil
		}
	}
	for k, stage := range p.stages {
		p.strays = append(p.strays, out.cells(c.Board, k+notice, stage))
		if !s.worker.Spend(c.Cells) {
			return nil
		}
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
	p.astray = others.Shared(p.strays[p.reached])
}

func (p *plan) with(cell int) (unpacked, stray int) {
	stage, stray := p.reached, p.astray
	if p.completes[cell] != 0 {
		stage = int(p.completes[cell])
		stray = p.others.Shared(p.strays[stage])
	}
	if p.strays[stage].Has(cell) {
		stray++
	}
	return len(p.stages) - 1 - stage, stray
}
