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
// pulling: see room.go. So is that of each of several groups of boxes: see tighten.go.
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

	sketching bool // the queues are by [search.class]; in each, the least waste goes first

	at, corral    *board.Position
	movable, shut board.Set
	pushes        []board.Push
}

// Prove raises the race's bound until the easier puzzle is solved, and returns that solution. It
// returns nil if there is none, or if the worker has to stop.
func Prove(w *race.Worker) Outline {
	s := newSearch(w)
	if s == nil {
		return nil
	}
	inside, _ := s.room.waste(w.Board.Goals, roomWork)
	s.prove(inside)
	if waste, _ := s.run(w.Board.Boxes, math.MaxInt64, func(outside int) { s.prove(inside + outside) }); waste == race.Unreachable {
		w.Prove(race.Unreachable)
	}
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
		at: sd.NewPosition(), corral: sd.NewPosition(), movable: sd.NewSet(), shut: sd.NewSet(),
	}
	s.carrier.Heights = s.heights
	if s.room = newRoom(w, s.heights); s.room == nil {
		return nil
	}
	return s
}

// run looks for the least waste outside the room that clears certain boxes, with so much work. It
// calls raise, which may be nil, with the waste proved so far, and returns the last: [race.Unreachable]
// if the boxes cannot be cleared. It also reports whether more work could prove no more.
func (s *search) run(boxes board.Set, work int64, raise func(waste int)) (waste int, exact bool) {
	w := s.worker
	began := w.Spent()
	defer s.free()
	if !s.begin(boxes) {
		return 0, s.solution != nil
	}
	for ; waste < len(s.queues); waste++ {
		if raise != nil {
			raise(waste)
		}
		for s.queues[waste].Len() > 0 {
			if !s.take(s.steps.Pop(&s.queues[waste]), waste) || w.Spent()-began > work {
				return waste, s.solution != nil
			}
		}
	}
	return race.Unreachable, true
}

// prove records that every solution has at least so much waste.
func (s *search) prove(waste int) {
	// The number of pushes has the parity of the matching bound.
	s.worker.Prove(s.least + waste + waste&1)
}

// begin starts a search afresh, with only certain boxes. It reports whether to go on.
func (s *search) begin(boxes board.Set) bool {
	w := s.worker
	s.seen, s.expanded, s.steps, s.solution = store.NewTable[node](w), newSubsets(w), store.NewQueues[step](w), nil
	copy(s.at.Boxes, boxes)
	s.direction.Place(s.at, s.direction.Keeper)
	return s.enter(node{step: step{parent: -1}})
}

// take makes a step that brings the waste to so much. It reports whether to go on.
func (s *search) take(next step, waste int) bool {
	copy(s.at.Boxes, s.seen.Boxes(int(next.parent)))
	s.direction.Play(s.at, next.push)
	return s.enter(node{step: next, waste: int32(waste)})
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
	if !added && s.seen.At(state).waste <= n.waste {
		return w.Spend(0)
	}
	*s.seen.At(state) = n
	if !w.Visit(at.Boxes) {
		return false
	}
	if s.expanded.hasEasier(at, n.waste) || s.learner.Dead(at) {
		return w.Spend(0)
	}
	if s.clear() {
		state, added = s.seen.Add(at.Boxes, at.Reach.First())
		if !added && s.seen.At(state).waste <= n.waste || s.expanded.hasEasier(at, n.waste) {
			return w.Spend(0)
		}
	}
	*s.seen.At(state) = n
	if at.Boxes.Empty() {
		s.solution = s.outline(state)
		return false
	}
	s.expanded.add(at, n.waste)
	s.expand(state, int(n.waste))
	return w.Spend(0)
}

func (s *search) expand(state, waste int) {
	sd, at := s.direction, s.at
	s.pushes = sd.AppendMoves(s.pushes[:0], at, s.piCorrals.BoxesToPush(at, false), s.live)
	s.worker.Spend(300 + 100*sd.Words() + 30*len(s.pushes) + s.piCorrals.Work())
	boxes, class := at.Boxes.Count(), 0
	if s.sketching {
		class = s.class()
	}
	for _, push := range s.pushes {
		more := s.wasteOf(push)
		if more >= bound.Unbounded/2 || s.freezes.DeadAfter(at.Boxes, int(push.From), sd.Board.To(push)) || s.learner.KnownAfter(at.Boxes, push) {
			continue
		}
		queue, key := waste+more, boxes
		if s.sketching {
			queue, key = class, waste+more
		}
		for queue >= len(s.queues) {
			s.queues = append(s.queues, store.Queue{})
		}
		s.steps.Push(&s.queues[queue], key, step{parent: int32(state), push: push})
	}
}

// wasteOf returns by how much a push falls short of lowering its box by one.
func (s *search) wasteOf(push board.Push) int {
	sd, side := s.direction, s.direction.Side(push.Dir)
	return 1 + s.heights[sd.StanceAt(sd.Board.To(push), side)] - s.heights[sd.StanceAt(int(push.From), side)]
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
