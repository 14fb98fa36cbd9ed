// Package clearing proves a lower bound on pushes by solving an easier puzzle, in which a box
// vanishes as soon as it has a clear run to a target.
//
// The prices of the first matching give each box a height, such that a solution costs the
// matching's bound plus, at least, its waste: what its pushes fall short of lowering a box by one
// each. Taking a box away never adds waste, so the least waste that clears the board is a bound
// too, and Dijkstra's method finds it. Where the boxes start in a tangle and end in a room that
// is easy to fill, that is the exact cost, and it is found without trying every order of filling.
// A position is skipped if one with only some of its boxes came before it: see subsets.go.
// The waste in pushes from a target, or from a wider room round the targets, is found apart, by
// pulling: see room.go and widen.go.
//
//	########
//	#  #   #
//	#@ $$ ..    neither has a clear run until one is pushed aside, which wastes 2
//	#      #
package clearing

import (
	"math"
	"slices"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
	"gridwright/solver/internal/sokoban/deadlock"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/store"
)

const roomWork = 30 * race.Millisecond

// step is a push from a state.
type step struct {
	parent int32 // -1 at the start
	push   board.Push
}

// node is how the search came to a state.
type node struct {
	step
	waste int32
}

type search struct {
	worker    *race.Worker
	direction board.SearchDirection
	live      board.Set
	least     int // the matching bound
	room      *room
	heights   []int
	carrier   *board.Carrier
	freezes   *deadlock.FreezeDetector
	piCorrals *deadlock.PICorrals
	learner   *deadlock.Learner

	seen     *store.Table[node]
	expanded *subsets
	steps    *store.Queues[step]
	queues   []store.Queue // by waste; in each, the fewest boxes go first
	solution Outline

	at      *board.Position
	movable board.Set
	pushes  []board.Push
}

// Prove raises the race's bound until the easier puzzle is solved, and returns that solution. It
// returns nil if there is none, or if the worker has to stop.
func Prove(w *race.Worker) Outline {
	s := newSearch(w)
	if s == nil {
		return nil
	}
	s.run(w.Board.Goals, roomWork, math.MaxInt64)
	return s.solution
}

// newSearch returns nil if the worker has to stop, or if the puzzle plainly has no solution.
func newSearch(w *race.Worker) *search {
	sd := w.Board.Forward()
	if sd.Unsolvable {
		return nil
	}
	estimator := bound.NewEstimator(w, sd)
	if estimator == nil {
		return nil
	}
	least, alive := estimator.Estimate(sd.Boxes, nil, sd.Keeper)
	live := estimator.Open.Live
	learner := deadlock.NewLearner(w, sd, live)
	if !alive || learner == nil {
		return nil
	}
	s := &search{
		worker: w, direction: sd, live: live, least: least, heights: estimator.Heights(), carrier: sd.NewCarrier(), learner: learner,
		freezes: deadlock.NewFreezeDetector(sd.Board, live), piCorrals: deadlock.NewPICorrals(sd.Board, live),
		at: sd.NewPosition(), movable: sd.NewSet(),
	}
	s.carrier.Heights = s.heights
	if s.room = newRoom(w, s.heights); s.room == nil {
		return nil
	}
	return s
}

// run proves what it can with a room of certain cells, which include the targets, and so much work
// inside and outside it. It returns the waste that it has proved.
func (s *search) run(room board.Set, workInside, workOutside int64) int {
	w, sd := s.worker, s.direction
	inside := s.room.waste(room, workInside)
	// The number of pushes has the parity of the matching bound.
	prove := func(waste int) { w.Prove(s.least + waste + waste&1) }
	prove(inside)
	s.seen, s.expanded, s.steps = store.NewTable[node](w), newSubsets(w), store.NewQueues[step](w)
	defer s.free()
	began := w.Spent()
	copy(s.at.Boxes, sd.Boxes)
	sd.Place(s.at, sd.Keeper)
	if !s.enter(node{step: step{parent: -1}}) {
		return inside
	}
	for waste := 0; waste < len(s.queues); waste++ { //nolint:intrange // The queues grow as they are read.
		for prove(inside + waste); s.queues[waste].Len() > 0; {
			next := s.steps.Pop(&s.queues[waste])
			copy(s.at.Boxes, s.seen.Boxes(int(next.parent)))
			sd.Play(s.at, next.push)
			if !s.enter(node{step: next, waste: int32(waste)}) || w.Spent()-began > workOutside {
				return inside + waste
			}
		}
	}
	w.Prove(race.Unreachable)
	return race.Unreachable
}

func (s *search) free() {
	s.seen.Free()
	s.expanded.free()
	s.steps.Free()
	s.queues = nil
}

// enter clears what it can from s.at and queues the pushes from there. It reports whether to go on.
func (s *search) enter(n node) bool {
	w, at := s.worker, s.at
	state, added := s.seen.Add(at.Boxes, at.Reach.First())
	w.Spend(100 + 25*len(at.Boxes))
	if !added {
		return w.Spend(0)
	}
	if !w.Visit(at.Boxes) {
		return false
	}
	if s.expanded.hasEasier(at) || s.learner.Dead(at) {
		return w.Spend(0)
	}
	if s.clear() {
		if state, added = s.seen.Add(at.Boxes, at.Reach.First()); !added || s.expanded.hasEasier(at) {
			return w.Spend(0)
		}
	}
	*s.seen.At(state) = n
	if at.Boxes.Empty() {
		s.solution = s.outline(state)
		return false
	}
	s.expanded.add(at)
	s.expand(state, int(n.waste))
	return w.Spend(0)
}

func (s *search) expand(state, waste int) {
	sd, at := s.direction, s.at
	s.pushes = sd.AppendMoves(s.pushes[:0], at, s.piCorrals.BoxesToPush(at, false), s.live)
	s.worker.Spend(300 + 100*sd.Words() + 30*len(s.pushes) + s.piCorrals.Work())
	for _, push := range s.pushes {
		from, to, side := int(push.From), sd.Board.To(push), sd.Side(push.Dir)
		rise := s.heights[sd.StanceAt(to, side)] - s.heights[sd.StanceAt(from, side)]
		if rise >= bound.Unbounded/2 || s.freezes.DeadAfter(at.Boxes, from, to) || s.learner.KnownAfter(at.Boxes, push) {
			continue
		}
		total := waste + 1 + rise
		for total >= len(s.queues) {
			s.queues = append(s.queues, store.Queue{})
		}
		s.steps.Push(&s.queues[total], at.Boxes.Count(), step{parent: int32(state), push: push})
	}
}

// clear takes away the boxes that are in the room or can get there without waste, and reports
// whether there were any.
func (s *search) clear() bool {
	sd, at := s.direction, s.at
	before := at.Boxes.Count()
	at.Boxes.Subtract(at.Boxes, s.room.cells)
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
			if slices.ContainsFunc(destinations, func(dest board.Destination) bool { return s.room.cells.Has(dest.Cell) }) {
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
