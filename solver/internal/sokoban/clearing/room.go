package clearing

import (
	"slices"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
	"gridwright/solver/internal/sokoban/deadlock"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/store"
)

// room finds the least waste in pushes that take a box off a target, as when one has to be parked
// deep in a room and brought back. The main search counts no such push, so the two add up.
//
// It pulls the boxes off the targets. Only a pull onto a target has a cost, and a box vanishes as
// soon as it has a run to a starting cell that costs nothing.
type room struct {
	worker    *race.Worker
	direction board.SearchDirection
	heights   []int
	depths    []int // the heights upside down, for the carrier
	carrier   *board.Carrier
	learner   *deadlock.Learner

	seen  *store.Table[struct{}]
	queue []store.List[step] // by waste

	at                     *board.Position
	live, outside, movable board.Set
	pulls                  []board.Push
}

// roomWaste returns what it can prove of that waste with so much work.
func roomWaste(w *race.Worker, heights []int, work int64) int {
	sd, end := w.Board.Backward(), w.Spent()+work
	distances := bound.Open(w, sd)
	if distances == nil {
		return 0
	}
	r := &room{
		worker: w, direction: sd, heights: heights, carrier: sd.NewCarrier(), live: distances.Live,
		learner: deadlock.NewLearner(w, sd, distances.Live), seen: store.NewTable[struct{}](w), at: sd.NewPosition(),
	}
	defer r.free()
	if r.learner == nil {
		return 0
	}
	for _, height := range heights {
		r.depths = append(r.depths, -height)
	}
	sd.NewSets(&r.outside, &r.movable)
	r.outside.Subtract(r.live, sd.Goals)
	for _, keeper := range sd.Keepers() {
		copy(r.at.Boxes, sd.From)
		if sd.Place(r.at, keeper); !r.enter(0) || w.Spent() > end {
			return 0
		}
	}
	waste := 0
	for ; waste < len(r.queue); waste++ {
		for r.queue[waste].Len() > 0 {
			next := r.queue[waste].Pop()
			copy(r.at.Boxes, r.seen.Boxes(int(next.parent)))
			if sd.Play(r.at, next.push); !r.enter(waste) || w.Spent() > end {
				return waste
			}
		}
	}
	return waste
}

func (r *room) free() {
	r.seen.Free()
	for i := range r.queue {
		r.queue[i].Free(r.worker)
	}
}

// enter clears what it can from r.at and queues the pulls from there. It reports whether to go on.
func (r *room) enter(waste int) bool {
	sd, at := r.direction, r.at
	if r.learner.Dead(at) {
		return r.worker.Spend(0)
	}
	if r.clear(); at.Boxes.Empty() || !r.worker.Spend(200+50*sd.Words()) {
		return false
	}
	state, added := r.seen.Add(at.Boxes, at.Reach.First())
	if !added {
		return true
	}
	r.pulls = sd.AppendMoves(r.pulls[:0], at, at.Boxes, r.live)
	for _, pull := range r.pulls {
		total, from, to := waste, int(pull.From), sd.Board.To(pull)
		if sd.Goals.Has(to) {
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
			if at.Boxes.Remove(box); r.canLeave(box, r.depths, r.live) || r.canLeave(box, nil, r.outside) {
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
