// Package fewestmoves proves the fewest moves by Dijkstra's method from both ends at once.
//
// The bound on pushes says little about moves, most of which are walking, so A* has to search
// nearly every position that is fewer moves from the start than the solution is long. Two searches
// that each go half as deep see far fewer.
//
// A layout is the boxes and the keeper's region. An arrival is a push or a pull into a layout,
// with the keeper's exact cell and the moves so far. An arrival is dropped if an earlier one from
// the same end can walk to its cell as soon. Arrivals from both ends, and the walk between their
// cells, make a solution.
//
// Say that every push that ends less than a moves from the start has been made, and every pull
// that ends less than b moves from the targets. A solution that has not been found has a push that
// is neither, and that is counted in both a and b. So it takes at least a + b - 1 moves.
package fewestmoves

import (
	"slices"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
	"gridwright/solver/internal/sokoban/deadlock"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/store"
)

// layout is what each end knows of a layout.
type layout struct {
	ends [2]visits
	dead bool // no solution passes through it
}

type visits struct {
	latest int32 // arrival; 0 for none
	left   int32 // pushes to the other end, at least
	costs  int32 // where the costs of its steps begin, in [search.costs]
}

// step is a push or a pull from an arrival.
type step struct {
	from int32 // 0 at the start of a search
	move board.Push
}

type arrival struct {
	step
	layout  int32
	earlier int32 // the one before it in the layout, from the same end
	cost    int32
	keeper  uint16
}

// side is the search from one end.
type side struct {
	index     int
	direction board.SearchDirection
	estimator *bound.Estimator
	learner   *deadlock.Learner

	queue   []store.List[step] // by the moves up to and with the step
	cost    int                // the lowest that has any steps
	waiting int                // steps in the queue
}

type search struct {
	worker   *race.Worker
	layouts  *store.Table[layout]
	arrivals store.List[arrival]
	costs    store.List[int32] // the least at which each step has been queued; 0 if it is dead
	freezes  *deadlock.FreezeDetector
	walker   *board.Walker
	at       *board.Position
	moves    []board.Push
}

// Prove searches until the fewest moves are proved, or the worker has to stop.
func Prove(w *race.Worker) {
	b := w.Board
	switch {
	case b.Unsolvable:
		w.Prove(race.Unreachable)
		return
	case b.Boxes.Within(b.Goals):
		w.Offer(nil)
		return
	}
	forward, backward := newSide(w, 0, b.Forward()), newSide(w, 1, b.Backward())
	if forward == nil || backward == nil {
		return
	}
	s := &search{
		worker: w, layouts: store.NewTable[layout](w), walker: b.NewWalker(), at: b.NewPosition(),
		freezes: deadlock.NewFreezeDetector(b, forward.estimator.Open.Live),
	}
	s.arrivals.Push(w, arrival{}) // so that 0 can stand for none
	lastCells := b.NewSet()       // the last push leaves the keeper beside a target
	b.Touching(lastCells, b.Floor, b.Goals)
	lastCells.Subtract(lastCells, b.Goals)
	if !s.begin(forward, b.Keeper) {
		return
	}
	for cell := range lastCells.All() {
		if !s.begin(backward, cell) {
			return
		}
	}
	for forward.waiting > 0 && backward.waiting > 0 {
		w.Prove(forward.lowest(w) + backward.lowest(w) - 1)
		smaller := forward
		if backward.queue[backward.cost].Len() < forward.queue[forward.cost].Len() {
			smaller = backward
		}
		if !s.finishCost(smaller) {
			return
		}
	}
	w.Prove(race.Unreachable)
}

// newSide returns nil if the worker has to stop.
func newSide(w *race.Worker, index int, sd board.SearchDirection) *side {
	d := &side{index: index, direction: sd, estimator: bound.NewEstimator(w, sd)}
	if d.estimator == nil {
		return nil
	}
	if d.learner = deadlock.NewLearner(w, sd, d.estimator.Open.Live); d.learner == nil {
		return nil
	}
	return d
}

// lowest moves on to the lowest cost that has steps waiting, and returns it. There must be one.
func (d *side) lowest(w *race.Worker) int {
	for ; d.queue[d.cost].Len() == 0; d.cost++ {
		d.queue[d.cost].Free(w)
	}
	return d.cost
}

// begin enters a side's first layout with the keeper on a cell, and reports whether to go on.
func (s *search) begin(d *side, keeper int) bool {
	copy(s.at.Boxes, d.direction.From)
	d.direction.Place(s.at, keeper)
	return s.arrive(d, step{}, 0)
}

// finishCost takes all of a side's steps of the lowest cost, and reports whether to go on.
func (s *search) finishCost(d *side) bool {
	for d.queue[d.cost].Len() > 0 {
		next := d.queue[d.cost].Pop()
		d.waiting--
		copy(s.at.Boxes, s.layouts.Boxes(int(s.arrivals.At(int(next.from)).layout)))
		d.direction.Play(s.at, next.move)
		if !s.arrive(d, next, d.cost) {
			return false
		}
	}
	return true
}

// arrive enters s.at, and queues its steps unless it is of no use. It reports whether to go on.
func (s *search) arrive(d *side, by step, cost int) bool {
	w, at := s.worker, s.at
	w.Spend(200 + 40*len(at.Boxes))
	index, _ := s.layouts.Add(at.Boxes, at.Reach.First())
	here := s.layouts.At(index)
	own := &here.ends[d.index]
	if here.dead || s.hasArrival(own.latest, at.Keeper) {
		return w.Spend(0)
	}
	if own.latest == 0 {
		left, alive := d.estimator.Estimate(at.Boxes, nil, at.Keeper)
		own.left, here.dead = int32(left), !alive || d.learner.Dead(at)
		w.Spend(40 * d.direction.Count)
	}
	if here.dead || cost+int(own.left) >= w.Cost() {
		return w.Spend(0)
	}
	s.walker.Measure(at.Open, at.Keeper, 0)
	w.Spend(10 * at.Reach.Count())
	if _, soonest := s.nearest(own.latest); soonest <= cost {
		return w.Spend(0)
	}
	if !w.Visit(at.Boxes) {
		return false
	}
	s.listMoves(d, own)
	s.arrivals.Push(w, arrival{step: by, layout: int32(index), earlier: own.latest, cost: int32(cost), keeper: uint16(at.Keeper)})
	own.latest = int32(s.arrivals.Len() - 1)
	if other, rest := s.nearest(here.ends[1-d.index].latest); other != 0 && cost+rest < w.Cost() {
		w.Offer(d.direction.Solution(append(s.path(own.latest), d.direction.Reversed(s.path(other))...)))
	}
	s.expand(d, *own, cost)
	return w.Spend(100 + 40*len(s.moves))
}

// hasArrival reports whether an arrival, or one before it, left the keeper on a cell.
func (s *search) hasArrival(latest int32, keeper int) bool {
	for ; latest != 0; latest = s.arrivals.At(int(latest)).earlier {
		if int(s.arrivals.At(int(latest)).keeper) == keeper {
			return true
		}
	}
	return false
}

// nearest returns, of an arrival and those before it, the one that can walk to the keeper's
// present cell after the fewest moves in all, and those moves.
func (s *search) nearest(latest int32) (best int32, moves int) {
	moves = race.Unreachable
	for latest != 0 {
		a := s.arrivals.At(int(latest))
		if total := int(a.cost) + s.walker.Steps(int(a.keeper)); total < moves {
			best, moves = latest, total
		}
		latest = a.earlier
	}
	return best, moves
}

// listMoves lists the steps from s.at, in the same order each time. At the first arrival in a
// layout it gives each a cost, and marks those that are dead.
func (s *search) listMoves(d *side, own *visits) {
	sd, at := d.direction, s.at
	s.moves = sd.AppendMoves(s.moves[:0], at, at.Boxes, d.estimator.Open.Live)
	if own.latest != 0 {
		return
	}
	own.costs = int32(s.costs.Len())
	for _, move := range s.moves {
		cost := int32(race.Unreachable)
		if !sd.Pull && s.freezes.DeadAfter(at.Boxes, int(move.From), sd.Board.To(move)) || d.learner.KnownAfter(at.Boxes, move) {
			cost = 0
		}
		s.costs.Push(s.worker, cost)
	}
}

// expand queues the steps that the latest arrival can make sooner than the earlier ones.
func (s *search) expand(d *side, own visits, cost int) {
	sd := d.direction
	for i, move := range s.moves {
		total := cost + s.walker.Steps(int(move.From)+sd.Steps[sd.Side(move.Dir)]) + 1
		least := s.costs.At(int(own.costs) + i)
		if total >= int(*least) || total+int(own.left)-1 >= s.worker.Cost() {
			continue
		}
		*least = int32(total)
		for total >= len(d.queue) {
			d.queue = append(d.queue, store.List[step]{})
		}
		d.queue[total].Push(s.worker, step{from: own.latest, move: move})
		d.waiting++
	}
}

// path returns the pushes, or pulls, that led to an arrival.
func (s *search) path(number int32) []board.Push {
	var moves []board.Push
	for a := s.arrivals.At(int(number)); a.from != 0; a = s.arrivals.At(int(a.from)) {
		moves = append(moves, a.move)
	}
	slices.Reverse(moves)
	return moves
}
