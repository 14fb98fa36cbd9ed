package fess

import (
	"slices"

	"gridwright/solver/internal/sokoban/board"
)

// outOfPlan knows the cells that a plan is about to cut off. A box on one is astray, and should be
// moved while it still can.
//
//	########
//	# $ 1 2      once target 1 is filled, the left box
//	####  $      can reach no other
type outOfPlan struct {
	useless      []board.Set // by stage
	stage, count int         // of the last lift
}

// newOutOfPlan takes a cell for useless when it can feed no step that is at least notice ahead,
// and not the last either.
func newOutOfPlan(b *board.Board, stages, sources []board.Set, notice int) *outOfPlan {
	useful := make([]board.Set, len(stages)) // by stage: the cells that feed it or a later one
	last, later := 0, b.NewSet()
	for k := len(stages) - 1; k >= 0; k-- {
		if sources[k] != nil {
			later.Union(later, sources[k])
			last = max(last, k)
		}
		useful[k] = slices.Clone(later)
	}
	o := &outOfPlan{}
	for k, filled := range stages {
		useless := b.NewSet()
		useless.Subtract(b.Floor, useful[min(k+notice, last)])
		useless.Subtract(useless, filled)
		o.useless = append(o.useless, useless)
	}
	return o
}

func (o *outOfPlan) at(boxes board.Set, stage int) int { return boxes.Shared(o.useless[stage]) }

func (o *outOfPlan) lift(others board.Set, stage int) { o.stage, o.count = stage, o.at(others, stage) }

func (o *outOfPlan) with(cell int) int {
	if o.useless[o.stage].Has(cell) {
		return o.count + 1
	}
	return o.count
}
