// Package clearing proves a lower bound on pushes by solving an easier puzzle, in which a box
// vanishes as soon as it has a clear run to a target.
//
// The prices of the first matching give each box a height, such that a solution costs the
// matching's bound plus, at least, its waste: what its pushes fall short of lowering a box by one
// each. Taking a box away never adds waste, so the least waste that clears the board is a bound
// too, and Dijkstra's method finds it. Where the boxes start in a tangle and end in a room that
// is easy to fill, that is the exact cost, and it is found without trying every order of filling.
// The waste in pushes off a target is found apart, by pulling: see room.go.
//
//	########
//	#  #   #
//	#@ $$ ..    neither has a clear run until one is pushed aside, which wastes 2
//	#      #
package clearing

import (
	"slices"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
	"gridwright/solver/internal/sokoban/deadlock"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/store"
)

const (
	corralEffort = 100
	roomWork     = 30 * race.Millisecond
)

// step is a push that waits its turn.
type step struct {
	state int32
	push  board.Push
}

type search struct {
	worker    *race.Worker
	direction board.SearchDirection
	live      board.Set
	heights   []int
	carrier   *board.Carrier
	freezes   *deadlock.FreezeDetector
	piCorrals *deadlock.PICorrals
	corrals   *deadlock.Corrals

	seen  *store.Table[struct{}]
	queue []store.List[step] // by waste

	at      *board.Position
	movable board.Set
	pushes  []board.Push
}

// Prove raises the race's bound until the easier puzzle is solved, or the worker has to stop.
func Prove(w *race.Worker) {
	sd := w.Board.Forward()
	if sd.Unsolvable {
		return
	}
	estimator := bound.NewEstimator(w, sd)
	if estimator == nil {
		return
	}
	least, alive := estimator.Estimate(sd.Boxes, nil, sd.Keeper)
	if !alive {
		return
	}
	live := estimator.Open.Live
	s := &search{
		worker: w, direction: sd, live: live, heights: estimator.Heights(), carrier: sd.NewCarrier(),
		freezes: deadlock.NewFreezeDetector(sd.Board, live), piCorrals: deadlock.NewPICorrals(sd.Board, live),
		corrals: deadlock.NewCorrals(w, live, corralEffort),
		seen:    store.NewTable[struct{}](w), at: sd.NewPosition(), movable: sd.NewSet(),
	}
	s.carrier.Heights = s.heights
	inRoom := roomWaste(w, s.heights, roomWork)
	w.Prove(least + inRoom + inRoom&1)
	copy(s.at.Boxes, sd.Boxes)
	sd.Place(s.at, sd.Keeper)
	if !s.enter(0, 0) {
		return
	}
	for waste := 0; waste < len(s.queue); waste++ { //nolint:intrange // The queue grows as it is read.
		// The number of pushes has the parity of the matching's bound.
		w.Prove(least + inRoom + waste + (inRoom+waste)&1)
		for s.queue[waste].Len() > 0 {
			next := s.queue[waste].Pop()
			copy(s.at.Boxes, s.seen.Boxes(int(next.state)))
			sd.Play(s.at, next.push)
			if !s.enter(waste, sd.Board.To(next.push)) {
				return
			}
		}
		s.queue[waste].Free(w)
	}
	w.Prove(race.Unreachable)
}

// enter clears what it can from s.at and queues the pushes from there. It reports whether to go on.
func (s *search) enter(waste, moved int) bool {
	sd, at := s.direction, s.at
	state, added := s.seen.Add(at.Boxes, at.Reach.First())
	if !added {
		return s.worker.Spend(100 + 25*sd.Words())
	}
	if !s.worker.Visit(at.Boxes) {
		return false
	}
	if moved != 0 && s.corrals.Dead(at, moved) {
		return s.worker.Spend(0)
	}
	if s.clear() {
		if state, added = s.seen.Add(at.Boxes, at.Reach.First()); !added {
			return s.worker.Spend(0)
		}
	}
	if at.Boxes.Empty() {
		return false
	}
	s.pushes = sd.AppendMoves(s.pushes[:0], at, s.piCorrals.BoxesToPush(at, false), s.live)
	for _, push := range s.pushes {
		from, to, side := int(push.From), sd.Board.To(push), sd.Side(push.Dir)
		rise := s.heights[sd.StanceAt(to, side)] - s.heights[sd.StanceAt(from, side)]
		if rise >= bound.Unbounded/2 || s.freezes.DeadAfter(at.Boxes, from, to) {
			continue
		}
		total := waste + 1 + rise
		for total >= len(s.queue) {
			s.queue = append(s.queue, store.List[step]{})
		}
		s.queue[total].Push(s.worker, step{state: int32(state), push: push})
	}
	return s.worker.Spend(300 + 100*sd.Words() + 30*len(s.pushes))
}

// clear takes away the boxes that are on a target or can get to one without waste, and reports
// whether there were any.
func (s *search) clear() bool {
	sd, at := s.direction, s.at
	before := at.Boxes.Count()
	at.Boxes.Subtract(at.Boxes, sd.Goals)
	for left := before + 1; left > at.Boxes.Count(); {
		left = at.Boxes.Count()
		sd.Place(at, at.Keeper)
		clear(s.movable)
		s.pushes = sd.AppendMoves(s.pushes[:0], at, at.Boxes, s.live)
		for _, push := range s.pushes {
			side := sd.Side(push.Dir)
			if s.heights[sd.StanceAt(sd.Board.To(push), side)] < s.heights[sd.StanceAt(int(push.From), side)] {
				s.movable.Add(int(push.From))
			}
		}
		for box := range s.movable.All() {
			at.Boxes.Remove(box)
			destinations := s.carrier.Carry(at.Boxes, at.Reach, s.live, box)
			if slices.ContainsFunc(destinations, func(dest board.Destination) bool { return sd.Goals.Has(dest.Cell) }) {
				sd.Place(at, at.Keeper)
			} else {
				at.Boxes.Add(box)
			}
			if !s.worker.Spend(20*left + 40*len(destinations)) {
				return false
			}
		}
	}
	return at.Boxes.Count() < before
}
