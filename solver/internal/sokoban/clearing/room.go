package clearing

import (
	"slices"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
	"gridwright/solver/internal/sokoban/deadlock"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/store"
)

// room finds the least waste in pushes from certain cells, which include the targets, as when a box has
// to be parked deep in a room and brought back. The main search counts no such push, so the two add up.
//
// It pulls the boxes off the targets. Only a pull onto one of the cells has a cost, and a box vanishes as
// soon as it has a run to a starting cell that costs nothing.
type room struct {
	worker    *race.Worker
	direction board.SearchDirection
	heights   []int
	depths    []int // the heights upside down, for the carrier
	carrier   *board.Carrier
	learner   *deadlock.Learner

	cells board.Set
	seen  *store.Table[struct{}]
	queue []store.List[step] // by waste

	at                     *board.Position
	live, outside, movable board.Set
	pulls                  []board.Push
}

// newRoom returns nil if the worker has to stop.
func newRoom(w *race.Worker, heights []int) *room {
	sd := w.Board.Backward()
	distances := bound.Open(w, sd)
	if distances == nil {
		return nil
	}
	r := &room{
		worker: w, direction: sd, heights: heights, carrier: sd.NewCarrier(), live: distances.Live,
		learner: deadlock.NewLearner(w, sd, distances.Live), at: sd.NewPosition(),
	}
	if r.learner == nil {
		return nil
	}
	for _, height := range heights {
		r.depths = append(r.depths, -height)
	}
	sd.NewSets(&r.outside, &r.movable)
	return r
}

// waste makes the room these cells, and returns what it can prove of its waste with so much work.
// It also reports whether there was work to spare.
func (r *room) waste(cells board.Set, work int64) (waste int, exact bool) {
	w, sd := r.worker, r.direction
	end := w.Spent() + work
	r.cells, r.seen = cells, store.NewTable[struct{}](w)
	defer r.free()
	r.outside.Subtract(r.live, cells)
	for _, keeper := range sd.Keepers() {
		copy(r.at.Boxes, sd.From)
		sd.Place(r.at, keeper)
		if !r.enter(0) || w.Spent() > end {
			return 0, w.Spent() <= end
		}
	}
	for ; waste < len(r.queue); waste++ {
		for r.queue[waste].Len() > 0 {
			next := r.queue[waste].Pop()
			copy(r.at.Boxes, r.seen.Boxes(int(next.parent)))
			sd.Play(r.at, next.push)
			if !r.enter(waste) || w.Spent() > end {
				return waste, w.Spent() <= end
			}
		}
	}
	return waste, true
}

func (r *room) free() {
	r.seen.Free()
	for i := range r.queue {
		r.queue[i].Free(r.worker)
	}
	r.queue = nil
}

// enter clears what it can from r.at and queues the pulls from there. It reports whether to go on.
func (r *room) enter(waste int) bool {
	sd, at := r.direction, r.at
	if r.learner.Dead(at) {
		return r.worker.Spend(0)
	}
	r.clear()
	if at.Boxes.Empty() || !r.worker.Spend(200+50*sd.Words()) {
		return false
	}
	state, added := r.seen.Add(at.Boxes, at.Reach.First())
	if !added {
		return true
	}
	r.pulls = sd.AppendMoves(r.pulls[:0], at, at.Boxes, r.live)
	for _, pull := range r.pulls {
		total, from, to := waste, int(pull.From), sd.Board.To(pull)
		if r.cells.Has(to) {
			total += 1 + r.heights[sd.StanceAt(from, pull.Dir)] - r.heights[sd.StanceAt(to, pull.Dir)]
		}
		for total >= len(r.queue) {
			r.queue = append(r.queue, store.List[step]{})
		}
		r.queue[total].Push(r.worker, step{parent: int32(state), push: pull})
	}
	return r.worker.Visit(at.Boxes)
}

// clear takes away the boxes that are on a starting cell or can get to one at no cost.
func (r *room) clear() {
	sd, at := r.direction, r.at
	at.Boxes.Subtract(at.Boxes, sd.To)
	for cleared := true; cleared; {
		cleared = false
		sd.Place(at, at.Keeper)
		sd.Movable(r.movable, at, r.live)
		for box := range r.movable.All() {
			at.Boxes.Remove(box)
			if r.canLeave(box, r.depths, r.live) || r.canLeave(box, nil, r.outside) {
				sd.Place(at, at.Keeper)
				cleared = true
			} else {
				at.Boxes.Add(box)
			}
			if !r.worker.Spend(0) {
				return
			}
		}
	}
}

// canLeave reports whether a box that has been lifted can be carried to a starting cell, over
// certain cells, and without waste if depths are given.
func (r *room) canLeave(box int, depths []int, over board.Set) bool {
	r.carrier.Heights = depths
	destinations := r.carrier.Carry(r.at.Boxes, r.at.Reach, over, box)
	r.worker.Spend(20*r.direction.Count + 40*len(destinations))
	return slices.ContainsFunc(destinations, func(d board.Destination) bool { return r.direction.To.Has(d.Cell) })
}
