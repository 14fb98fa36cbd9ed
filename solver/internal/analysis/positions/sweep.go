package positions

import (
	"math"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
	"gridwright/solver/internal/sokoban/deadlock"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/store"
)

// mark is what is kept with a state.
type mark struct {
	depth int32 // the moves from the search's start
	node  int32 // its place in the graph, counting from 1; 0 if it has none
}

// sweep is a breadth-first search, by pushes or by pulls, over the positions that may lie on a
// solution of at most longest pushes.
type sweep struct {
	worker    *race.Worker
	direction board.SearchDirection
	longest   int
	states    *store.Table[mark]
	expanded  int
	opposite  *sweep
	estimator *bound.Estimator
	freeze    *deadlock.FreezeDetector // nil when pulling

	at, next *board.Position
	moves    []board.Push
}

// findWinnable returns states with their pushes to go, among which are all that lie on a solution
// of at most longest pushes. It returns nil if the worker has to stop.
func findWinnable(w *race.Worker, longest int) *store.Table[mark] {
	forward, backward := newSweep(w, w.Board.Forward(), longest), newSweep(w, w.Board.Backward(), longest)
	if forward == nil || backward == nil {
		return nil
	}
	forward.opposite, backward.opposite = backward, forward
	for backward.waiting() > 0 {
		s := backward
		if forward.depth()+backward.depth() < longest && forward.waiting() < backward.waiting() {
			s = forward
		}
		if !s.advance() {
			return nil
		}
	}
	forward.states.Free()
	return backward.states
}

// newSweep returns nil if the worker has to stop.
func newSweep(w *race.Worker, direction board.SearchDirection, longest int) *sweep {
	s := &sweep{
		worker: w, direction: direction, longest: longest, states: store.NewTable[mark](w),
		estimator: bound.NewEstimator(w, direction), at: direction.NewPosition(), next: direction.NewPosition(),
	}
	if s.estimator == nil {
		return nil
	}
	if !direction.Pull {
		s.freeze = deadlock.NewFreezeDetector(w.Board, s.estimator.Open.Live)
	}
	copy(s.at.Boxes, direction.From)
	for _, keeper := range direction.Keepers() {
		direction.Place(s.at, keeper)
		s.states.Add(s.at.Boxes, s.at.Reach.First())
	}
	return s
}

func (s *sweep) waiting() int { return s.states.Len() - s.expanded }

// depth returns the number of moves within which every position has been found.
func (s *sweep) depth() int {
	if s.waiting() == 0 {
		return math.MaxInt32 / 2
	}
	return int(s.states.At(s.expanded).depth)
}

// advance expands a batch of states, and reports whether the worker may go on.
func (s *sweep) advance() bool {
	const batch = 16
	for range batch {
		if s.waiting() == 0 {
			break
		}
		if !s.expand(s.expanded) || !s.worker.Spend(0) {
			return false
		}
		s.expanded++
	}
	return true
}

func (s *sweep) expand(state int) bool {
	d, depth := s.direction, int(s.states.At(state).depth)
	copy(s.at.Boxes, s.states.Boxes(state))
	d.Place(s.at, s.states.Keeper(state))
	if !s.fits(s.at, depth) {
		return true
	}
	var frozen board.Set
	if s.freeze != nil {
		frozen = s.freeze.Frozen(s.at.Boxes)
	}
	if left, alive := s.estimator.Estimate(s.at.Boxes, frozen, s.at.Keeper); !alive || depth+left > s.longest {
		return true
	}
	s.moves = d.AppendMoves(s.moves[:0], s.at, s.at.Boxes, s.estimator.Open.Live)
	for _, move := range s.moves {
		from, to, side := int(move.From), d.Board.To(move), d.Side(move.Dir)
		left, alive := s.estimator.After(d.StanceAt(from, side), d.StanceAt(to, side))
		if !alive || depth+1+left > s.longest || s.freeze != nil && s.freeze.DeadAfter(s.at.Boxes, from, to) {
			continue
		}
		copy(s.next.Boxes, s.at.Boxes)
		d.Play(s.next, move)
		if !s.fits(s.next, depth+1) {
			continue
		}
		if added, isNew := s.states.Add(s.next.Boxes, s.next.Reach.First()); isNew {
			s.states.At(added).depth = int32(depth + 1)
			if !s.worker.Visit(s.next.Boxes) {
				return false
			}
		}
	}
	return true
}

// fits reports whether the opposite search leaves it possible that a position at this depth lies
// on a solution. If that search has gone far enough, it must have found the position.
func (s *sweep) fits(p *board.Position, depth int) bool {
	left := s.longest - depth
	if left > s.opposite.depth() {
		return true
	}
	state, found := s.opposite.states.Find(p.Boxes, p.Reach.First())
	return found && int(s.opposite.states.At(state).depth) <= left
}
