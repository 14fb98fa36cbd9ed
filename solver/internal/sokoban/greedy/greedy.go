// Package greedy finds solutions by best-first search over single pushes, or single pulls.
//
// It suits small, crowded levels and lattices, where boxes shuffle past each other a cell at a
// time and no plan helps. A state costs a fraction of one in the feature-space search.
//
// The best step is the one after which the matching bound is least. Followed alone, that leads into
// a dead end and stays there, so positions are sorted into classes, by how many boxes are off the
// ends and how much they cut up the floor. Each class has its own queue, and they take turns. One more
// queue has the novel steps: those that bring a box to a cell, from a side, for the first time in
// their class.
//
// A search keeps its tree for as long as memory lasts. It meets the searches from the other end in
// the race's table, and if it runs out of steps there is no solution.
package greedy

import (
	"math/rand/v2"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
	"gridwright/solver/internal/sokoban/deadlock"
	"gridwright/solver/internal/sokoban/meet"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/store"
)

// Push searches from the start until the race has a solution.
func Push(w *race.Worker) { find(w, w.Board.Forward()) }

// Pull searches from the targets until the race has a solution.
func Pull(w *race.Worker) { find(w, w.Board.Backward()) }

// step is a push or a pull from a state.
type step struct {
	parent int32 // -1 at the start
	move   board.Push
}

// node is how the search came to a state.
type node struct {
	step
	learned   int32 // how many deadlock patterns its steps have been checked against
	tightness int32 // against the start; see [board.Board.Tightening]
}

// class is the positions that have made the same progress.
type class struct {
	store.Queue
	offered board.Set // the steps so far, by the cell and the side on which they end
}

type search struct {
	worker    *race.Worker
	direction board.SearchDirection
	random    *rand.Rand
	estimator *bound.Estimator
	learner   *deadlock.Learner
	meetings  *meet.Side
	freezes   *deadlock.FreezeDetector // these two only when pushing
	piCorrals *deadlock.PICorrals

	// The present tree.
	states      *store.Table[node]
	queues      *store.Queues[step]
	byKey       map[int]*class
	classes     []*class
	novel       store.Queue
	turn, class int

	at    *board.Position
	moves []board.Push
}

func find(w *race.Worker, sd board.SearchDirection) {
	const mostTrees = 100 // so that a race with little memory and no other limit ends
	s := newSearch(w, sd)
	for tree := 0; s != nil && tree < mostTrees && s.going(); tree++ {
		s.grow()
	}
}

// newSearch returns nil if the worker has to stop, or if the puzzle plainly has no solution.
func newSearch(w *race.Worker, sd board.SearchDirection) *search {
	if sd.Unsolvable {
		return nil
	}
	s := &search{
		worker: w, direction: sd, random: rand.New(rand.NewPCG(w.Seed, 1)),
		estimator: bound.NewEstimator(w, sd), meetings: meet.NewSide(w, sd), at: sd.NewPosition(),
	}
	if s.estimator == nil || s.meetings == nil {
		return nil
	}
	live := s.estimator.Open.Live
	if s.learner = deadlock.NewLearner(w, sd, live); s.learner == nil {
		return nil
	}
	if !sd.Pull {
		s.freezes, s.piCorrals = deadlock.NewFreezeDetector(sd.Board, live), deadlock.NewPICorrals(sd.Board, live)
	}
	return s
}

func (s *search) going() bool { return s.worker.Spend(0) && s.worker.Cost() == race.Unreachable }

// grow searches afresh, until the tree has its part of the memory.
func (s *search) grow() {
	w, sd := s.worker, s.direction
	held := w.Held()
	s.states, s.queues = store.NewTable[node](w), store.NewQueues[step](w)
	s.byKey, s.classes, s.novel = map[int]*class{}, nil, store.Queue{}
	defer func() {
		s.states.Free()
		s.queues.Free()
		w.Release(len(s.classes) * s.classBytes())
	}()
	for _, keeper := range sd.Keepers() {
		copy(s.at.Boxes, sd.From)
		sd.Place(s.at, keeper)
		if s.going() {
			s.enter(step{parent: -1})
		}
	}
	for s.going() && w.Held()-held < w.Memory/8/int64(w.CoresInUse()) {
		q := s.choose()
		if q == nil {
			w.Prove(race.Unreachable)
			return
		}
		for entered := false; !entered && q.Len() > 0 && w.Spend(200+30*sd.Words()); {
			next := s.queues.Pop(q)
			copy(s.at.Boxes, s.states.Boxes(int(next.parent)))
			sd.Play(s.at, next.move)
			entered = s.enter(next)
		}
	}
}

// choose returns the queue whose turn it is, or nil if there are no steps left.
func (s *search) choose() *store.Queue {
	const novelEvery = 4
	if s.turn++; s.turn%novelEvery == 0 && s.novel.Len() > 0 {
		return &s.novel
	}
	for range s.classes {
		if s.class = (s.class + 1) % len(s.classes); s.classes[s.class].Len() > 0 {
			return &s.classes[s.class].Queue
		}
	}
	return nil
}

// enter expands s.at, and reports whether it was new and alive.
func (s *search) enter(by step) bool {
	w, sd, at := s.worker, s.direction, s.at
	state, added := s.states.Add(at.Boxes, at.Reach.First())
	if !added || !w.Visit(at.Boxes) {
		return false
	}
	n, checked, before := node{step: by, learned: int32(s.learner.Learned())}, 0, 0
	if by.parent >= 0 {
		parent := s.states.At(int(by.parent))
		n.tightness = parent.tightness - int32(sd.TighteningBy(at.Open, sd.Board.To(by.move), int(by.move.From)))
		checked, before = int(parent.learned), s.states.Keeper(int(by.parent))
	}
	*s.states.At(state) = n
	if sd.Finished(at) {
		w.Offer(sd.Solution(s.path(state)))
		return true
	}
	var frozen board.Set
	if s.freezes != nil {
		frozen = s.freezes.Frozen(at.Boxes)
	}
	w.Spend(300 + 40*sd.Count)
	if !frozen.Within(sd.To) || s.learner.KnownSince(checked, at.Boxes, at.Keeper) || s.learner.Study(at) {
		return false
	}
	if _, alive := s.estimator.Estimate(at.Boxes, frozen, at.Keeper); !alive {
		return false
	}
	if !s.meetings.Visit(at, sd.AsCarry(by.move), before) || !s.meetings.Join(at, s.path(state)) {
		s.expand(state)
	}
	return true
}

// expand queues the steps from s.at, which the estimator has just matched.
func (s *search) expand(state int) {
	w, sd, at := s.worker, s.direction, s.at
	movable := at.Boxes
	if s.piCorrals != nil {
		movable = s.piCorrals.BoxesToPush(at, true)
		w.Spend(s.piCorrals.Work())
	}
	s.moves = sd.AppendMoves(s.moves[:0], at, movable, s.estimator.Open.Live)
	s.random.Shuffle(len(s.moves), func(i, j int) { s.moves[i], s.moves[j] = s.moves[j], s.moves[i] })
	away, tightness := sd.Count-at.Boxes.Shared(sd.To), int(s.states.At(state).tightness)
	w.Spend(300 + 60*sd.Words() + len(s.moves)*(60+2*sd.Count))
	for _, move := range s.moves {
		from, to, side := int(move.From), sd.Board.To(move), sd.Side(move.Dir)
		left, alive := s.estimator.After(sd.StanceAt(from, side), sd.StanceAt(to, side))
		if !alive || s.deadAfter(move) {
			continue
		}
		c := s.classOf(away+countIn(sd.To, from)-countIn(sd.To, to), tightness+sd.TighteningBy(at.Open, from, to))
		next := step{parent: int32(state), move: move}
		s.queues.Push(&c.Queue, left, next)
		if ending := to*int(model.Directions) + int(side); !c.offered.Has(ending) {
			c.offered.Add(ending)
			s.queues.Push(&s.novel, left, next)
		}
	}
}

// deadAfter runs the cheap tests on a move from s.at, so that a dead step uses up no novelty.
func (s *search) deadAfter(move board.Push) bool {
	return s.freezes != nil && s.freezes.DeadAfter(s.at.Boxes, int(move.From), s.direction.Board.To(move)) ||
		s.learner.KnownAfter(s.at.Boxes, move)
}

func countIn(set board.Set, cell int) int {
	if set.Has(cell) {
		return 1
	}
	return 0
}

func (s *search) classOf(away, tightness int) *class {
	key := tightness*(s.direction.Count+1) + away
	c := s.byKey[key]
	if c == nil {
		c = &class{offered: make(board.Set, int(model.Directions)*s.direction.Words())}
		s.worker.Charge(s.classBytes())
		s.byKey[key], s.classes = c, append(s.classes, c)
	}
	return c
}

func (s *search) classBytes() int { return 128 + 8*int(model.Directions)*s.direction.Words() }

func (s *search) path(state int) []board.Push {
	var moves []board.Push
	for by := s.states.At(state); by.parent >= 0; by = s.states.At(int(by.parent)) {
		moves = append(moves, by.move)
	}
	slices.Reverse(moves)
	return moves
}
