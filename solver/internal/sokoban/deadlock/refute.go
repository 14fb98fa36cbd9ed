package deadlock

import (
	"slices"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
	"gridwright/solver/internal/sokoban/race"
)

// Refutation is a proof that a puzzle has no solution.
type Refutation struct {
	// Targets says that Cells are targets that can never all be filled, whichever boxes are
	// brought. Otherwise they are boxes that can never all reach targets, whatever the rest do.
	Targets bool
	Cells   board.Set

	refuter *refuter
	work    int64 // that the proof took
}

// Refute looks for an easier puzzle that has no solution, with up to about so much work. It
// returns nil if it finds none, which proves nothing.
//
// In an easier puzzle a box vanishes as soon as it can be carried to a number of different ends.
// The more that takes, the nearer the puzzle is to the real one, and the longer it takes to search.
// Pushing finds a tangle of boxes that cannot be undone, and pulling a room that cannot be filled.
func Refute(w *race.Worker, work int64, directions ...board.SearchDirection) *Refutation {
	if w.Board.Unsolvable {
		return nil // its boxes and targets may not even be equal in number
	}
	end := w.Spent() + work
	var refuters []*refuter
	for _, sd := range directions {
		r := newRefuter(w, sd)
		if r == nil {
			return nil
		}
		refuters = append(refuters, r)
	}
	for step := int64(race.Millisecond); len(refuters) > 0 && w.Spend(0) && w.Spent() < end; step *= 2 {
		for _, r := range refuters {
			if r.climb(min(step, end-w.Spent())) {
				return &Refutation{Targets: r.direction.Pull, Cells: slices.Clone(r.direction.From), refuter: r, work: step}
			}
		}
		refuters = slices.DeleteFunc(refuters, func(r *refuter) bool { return r.ends > w.Board.Count })
	}
	return nil
}

// Narrow drops the cells that the proof can do without, with up to about so much work.
func (r *Refutation) Narrow(work int64) {
	w := r.refuter.worker
	end := w.Spent() + work
	for cell := range slices.Clone(r.Cells).All() {
		if !w.Spend(0) || w.Spent() > end {
			return
		}
		r.Cells.Remove(cell)
		if r.refuter.proveAll(r.Cells, r.work) != dead {
			r.Cells.Add(cell)
		}
	}
}

// refuter tries harder and harder puzzles in one direction.
type refuter struct {
	*prover
	ends    int // that a box must be able to reach, to vanish
	carrier *board.Carrier

	movable, reached board.Set
}

func newRefuter(w *race.Worker, sd board.SearchDirection) *refuter {
	distances := bound.Open(w, sd)
	if distances == nil {
		return nil
	}
	r := &refuter{prover: newProver(w, sd, distances.Live), ends: 1, carrier: sd.NewCarrier()}
	if r.prover == nil {
		return nil
	}
	sd.NewSets(&r.movable, &r.reached)
	r.simplify = r.dropCarriedBoxes
	return r
}

// climb goes on to harder puzzles until one is dead, which it reports, or takes too much work.
func (r *refuter) climb(work int64) bool {
	for ; r.ends <= r.direction.Count; r.ends *= 2 {
		if v := r.proveAll(r.direction.From, work); v != easy {
			return v == dead
		}
	}
	return false
}

// proveAll judges some of the first position's boxes, with the keeper in each region that it may begin in.
func (r *refuter) proveAll(boxes board.Set, work int64) verdict {
	sd := r.direction
	sd.From = boxes
	end := r.worker.Spent() + work
	for _, keeper := range sd.Keepers() {
		if v := r.prove(boxes, keeper, end-r.worker.Spent()); v != dead {
			return v
		}
	}
	return dead
}

// dropCarriedBoxes takes away the boxes that can be carried to enough ends, until there are none.
func (r *refuter) dropCarriedBoxes(p *board.Position) {
	sd := r.direction
	for dropped := true; dropped; {
		dropped = false
		sd.Movable(r.movable, p, r.live)
		for box := range r.movable.All() {
			p.Boxes.Remove(box)
			destinations := r.carrier.Carry(p.Boxes, p.Reach, r.live, box)
			clear(r.reached)
			for _, d := range destinations[1:] {
				r.reached.Add(d.Cell)
			}
			if r.reached.Shared(sd.To) >= r.ends {
				sd.Place(p, p.Keeper)
				dropped = true
			} else {
				p.Boxes.Add(box)
			}
			if !r.worker.Spend(50*len(r.reached) + 30*p.Boxes.Count() + 50*len(destinations)) {
				return
			}
		}
	}
}
