package answers

import (
	"cmp"
	"time"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/words"
)

// Answer is the best that is known about a puzzle for a goal, from every source.
type Answer struct {
	solver.Result // without Blocker, which has a table of its own
	Goal          solver.Goal
	Known         bool // something has been learned, if only that a search has begun
	Tried         bool // a search for this goal has run to its end or to its limit
}

// Unknown returns the answer for a puzzle of which nothing is known.
func Unknown(goal solver.Goal) Answer { return Answer{Goal: goal, Result: solver.Result{Cost: -1}} }

// Proved reports whether more searching could change nothing.
func (a Answer) Proved() bool {
	return a.Optimal || a.Status == solver.Unsolvable || a.Status == solver.Invalid
}

// Settled reports whether the goal asks for no more searching.
func (a Answer) Settled() bool { return a.Proved() || a.Goal == solver.AnySolution && a.Solved() }

// Solved reports whether there is a solution.
func (a Answer) Solved() bool { return a.Status == solver.Solved }

// Amount returns how much the solution has of what the goal minimises.
func (a Answer) Amount() int {
	if a.Goal == solver.FewestMoves {
		return len(a.Moves)
	}
	return a.Cost
}

// knowledge is all that has been learned about a puzzle's solutions. It only grows. A solution
// found for one goal serves the others too.
type knowledge struct {
	status                solver.Status
	reason                string // why it is unsolvable or invalid
	byCost, byMoves       solution
	costBound, movesBound int
	efforts               [solver.AnySolution + 1]effort
}

type solution struct {
	moves model.Moves
	cost  int
}

// effort is how the latest search for a goal went.
type effort struct {
	explored int64
	elapsed  time.Duration
	limit    solver.Limit
	reason   string
	ended    bool
}

func (k knowledge) weight() int {
	const fixed = 256
	return fixed + moveWeight*max(len(k.byCost.moves), len(k.byMoves.moves))
}

// withSolution takes a solution that has been replayed, if it is the first or a better one.
func (k knowledge) withSolution(s solution) knowledge {
	first := k.status != solver.Solved
	if first || cmp.Or(s.cost-k.byCost.cost, len(s.moves)-len(k.byCost.moves)) < 0 {
		k.byCost = s
	}
	if first || cmp.Or(len(s.moves)-len(k.byMoves.moves), s.cost-k.byMoves.cost) < 0 {
		k.byMoves = s
	}
	k.status = solver.Solved
	return k
}

func (k knowledge) withResult(r solver.Result, goal solver.Goal) knowledge {
	switch r.Status {
	case solver.Solved:
		k = k.withSolution(solution{moves: r.Moves, cost: r.Cost})
	case solver.Unsolvable, solver.Invalid:
		k.status, k.reason = r.Status, r.Reason
	case solver.Limited:
	}
	// Every push is a move, so a bound on the cost holds for the moves too.
	k.movesBound = max(k.movesBound, r.LowerBound)
	if goal != solver.FewestMoves {
		k.costBound = max(k.costBound, r.LowerBound)
	}
	return k
}

func (k knowledge) answer(goal solver.Goal) Answer {
	e, best, bound := k.efforts[goal], k.byCost, k.costBound
	if goal == solver.FewestMoves {
		best, bound = k.byMoves, k.movesBound
	}
	a := Answer{Goal: goal, Known: true, Tried: e.ended, Result: solver.Result{
		Status: k.status, Reason: k.reason, Cost: -1, LowerBound: bound, Explored: e.explored, Elapsed: e.elapsed, Limit: e.limit,
	}}
	switch k.status {
	case solver.Solved:
		a.Moves, a.Cost = best.moves, best.cost
		a.Optimal = a.Amount() == bound
	case solver.Limited:
		a.Reason = e.reason
	case solver.Unsolvable, solver.Invalid:
	}
	return a
}

// Answer returns the best that is known about a puzzle for a goal.
func (s *Store) Answer(key Key, goal solver.Goal) Answer {
	k, known := s.knowledge.Get(key)
	if !known {
		return Unknown(goal)
	}
	return k.answer(goal)
}

// AnswerWith is [Store.Answer] with some stored solutions taken into account. The store learns nothing by it.
func (s *Store) AnswerWith(subject Subject, goal solver.Goal, stored []model.Solution) Answer {
	k, _ := s.knowledge.Get(subject.Key)
	for _, candidate := range stored {
		if r := Replayed(subject.Puzzle, candidate.Moves); r.Err == nil {
			k = k.withSolution(solution{moves: r.Moves, cost: r.Cost})
		}
	}
	return k.answer(goal)
}

// Learn records a solver's result for a goal: its solution, its bound and its proof.
func (s *Store) Learn(key Key, goal solver.Goal, r solver.Result) {
	k, _ := s.knowledge.Get(key)
	s.learn(key, k.withResult(r, goal))
}

// LearnFromSearch also records how the search is going, and whether it has ended.
func (s *Store) LearnFromSearch(key Key, goal solver.Goal, r solver.Result, ended bool) {
	k, _ := s.knowledge.Get(key)
	k.efforts[goal] = effort{explored: r.Explored, elapsed: r.Elapsed, limit: r.Limit, reason: r.Reason, ended: ended || k.efforts[goal].ended}
	s.learn(key, k.withResult(r, goal))
}

// Offer records moves from any source as a solution, if they solve the puzzle.
func (s *Store) Offer(subject Subject, moves model.Moves) {
	s.learnReplay(subject.Key, Replayed(subject.Puzzle, moves))
}

func (s *Store) learnReplay(key Key, r Replay) {
	if r.Err == nil {
		k, _ := s.knowledge.Get(key)
		s.learn(key, k.withSolution(solution{moves: r.Moves, cost: r.Cost}))
	}
}

// Words returns the answer as a value to put into words.
func (a Answer) Words(mode model.Mode) words.Answer {
	return words.Answer{Result: a.Result, Mode: mode, Goal: a.Goal, Known: a.Known, Tried: a.Tried}
}
