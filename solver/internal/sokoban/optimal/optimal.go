// Package optimal proves the fewest pushes, or the fewest moves, or that there is no solution.
//
// It is A* over pushes. A state is the boxes and the keeper's region; when moves count it is the
// keeper's very cell, and a push costs the walk to it as well. The queue holds pushes and not
// states, each under a quick lower bound, so a push that looks wasteful costs nothing more until
// the search has run out of better ones. Some best solution always has a push in the queue, so
// the lowest bound there is proved, and a solution that meets it is optimal.
//
// For pushes, a second search pulls the boxes back from the targets. Each proves its own bound,
// and a state that both have seen gives a solution.
package optimal

import (
	"gridwright/solver/internal/sokoban/deadlock"
	"gridwright/solver/internal/sokoban/race"
)

// Tuning says when the search brings in the parts that a small puzzle is quicker without.
// Each is a number of states.
type Tuning struct {
	Backward, Corrals int // with the corrals come the learned deadlocks and the meeting table
}

// Usual returns the tuning that suits most puzzles.
func Usual() Tuning { return Tuning{Backward: 100, Corrals: 2000} }

const (
	batch        = 32 // steps between choices of direction
	corralEffort = 100
)

// Prove searches until the best solution on record is proved, or the worker has to stop.
func Prove(w *race.Worker, tuning Tuning) { prove(w, tuning, w.Aim == race.FewestMoves) }

// Find is [Prove] for pushes, whatever the aim, until the race has a solution. Counting moves would
// only delay one, and a bound on pushes is also one on moves.
func Find(w *race.Worker, tuning Tuning) {
	defer func(was bool) { w.UntilSolved = was }(w.UntilSolved)
	w.UntilSolved = true
	if w.Spend(0) {
		prove(w, tuning, false)
	}
}

func prove(w *race.Worker, tuning Tuning, countMoves bool) {
	if w.Board.Unsolvable {
		w.Prove(race.Unreachable)
		return
	}
	forward := newSearch(w, w.Board.Forward(), countMoves)
	if forward == nil {
		return
	}
	var backward *search
	for round := 0; ; round++ {
		size := forward.states.Len()
		if backward == nil && size >= tuning.Backward && !countMoves {
			if backward = newSearch(w, w.Board.Backward(), false); backward == nil {
				return
			}
			forward.opposite, backward.opposite = backward, forward
		}
		if forward.corrals == nil && size >= tuning.Corrals {
			forward.corrals = deadlock.NewCorrals(w, forward.estimator.Open.Live, corralEffort)
		}
		for _, s := range []*search{forward, backward} {
			switch {
			case s == nil:
			case w.Cost() != race.Unreachable:
				s.learner, s.meetings = nil, nil // they help to find a solution, but slow a proof
			case s.learner == nil && size >= tuning.Corrals:
				s.joinOthers()
			}
		}
		if !choose(forward, backward, round).advance() {
			return
		}
	}
}

// choose gives most rounds to the search that is nearer a proof.
func choose(forward, backward *search, round int) *search {
	if backward == nil {
		return forward
	}
	leader, other := forward, backward
	if backward.level > forward.level || backward.level == forward.level && backward.states.Len() < forward.states.Len() {
		leader, other = backward, forward
	}
	if round%8 == 0 {
		return other
	}
	return leader
}

// advance takes a batch of steps, and reports whether there is more to do.
func (s *search) advance() bool {
	for range batch {
		if s.level >= s.worker.Cost() || !s.step() {
			break
		}
		if s.queue[s.level].Len() == 0 {
			level := s.settle()
			s.worker.Prove(level)
			if level == race.Unreachable {
				return false
			}
		}
	}
	if s.level >= s.worker.Cost() {
		s.worker.Prove(s.level)
		return false
	}
	return s.worker.Spend(0)
}
