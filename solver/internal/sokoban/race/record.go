package race

import (
	"math"
	"slices"
	"time"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
)

// Aim says when a race is won.
type Aim uint8

// The aims.
const (
	FewestPushes  Aim = iota
	FewestMoves       // the cost of a solution is then its moves
	FirstSolution     // any will do
)

// Unreachable is the cost while there is no solution, and the bound when there can be none.
const Unreachable = math.MaxInt32

const reportEvery = 100 * time.Millisecond

// Result is what a race has found so far.
type Result struct {
	Pushes []board.Push
	Moves  model.Moves
	Cost   int
	Bound  int // no solution costs less
	States int64
	Work   int64     // spent by the engines that have ended; see [Millisecond]
	Tried  board.Set // the cells that have held a box, if the config asks for a trace
	Ending Ending
}

// Cost returns the cost of the best solution.
func (r *Race) Cost() int { return int(r.cost.Load()) }

// Best returns the result.
func (r *Race) Best() Result {
	r.record.Lock()
	defer r.record.Unlock()
	return r.snapshot()
}

// Offer enters a solution, and reports whether it is the best yet. Of two that cost the same,
// the better has fewer moves and pushes in all. One that makes a barred push is refused.
func (w *Worker) Offer(pushes []board.Push) bool {
	r := w.Race
	r.record.Lock()
	defer r.record.Unlock()
	if r.Aim != FewestMoves && len(pushes) > r.Cost() || !r.Board.AllowsAll(pushes) {
		return false
	}
	if r.walker == nil {
		r.walker = r.Board.NewWalker()
	}
	moves := r.walker.Moves(pushes)
	cost := len(pushes)
	if r.Aim == FewestMoves {
		cost = len(moves)
	}
	s := &r.result
	if cost > r.Cost() || cost == r.Cost() && len(moves)+len(pushes) >= len(s.Moves)+len(s.Pushes) {
		return false
	}
	if cost < r.Cost() {
		w.gained = w.spent
	}
	s.Pushes, s.Moves = pushes, moves
	r.cost.Store(int64(cost))
	r.stopIfWon()
	r.report()
	r.startDeferred()
	return true
}

// Prove records that no solution costs less than bound, unless it is the best one on record.
func (w *Worker) Prove(bound int) {
	r := w.Race
	r.record.Lock()
	defer r.record.Unlock()
	if bound = min(bound, r.Cost()); bound > r.result.Bound {
		r.result.Bound = bound
		// A bound that is under half of the cost is unlikely to meet it, and earns no longer turns.
		if cost := r.Cost(); cost == Unreachable || bound >= cost/2 {
			w.gained = w.spent
		}
	}
	r.stopIfWon()
}

func (r *Race) stopIfWon() {
	if r.result.Bound >= r.Cost() || r.Aim == FirstSolution && r.Cost() != Unreachable {
		r.Stop(Finished)
	}
}

func (r *Race) snapshot() Result {
	s := r.result
	s.Cost, s.States, s.Ending = r.Cost(), r.states.Load(), Ending(r.ending.Load())
	s.Work = r.work.Load()
	s.Tried = slices.Clone(s.Tried)
	return s
}

func (r *Race) reportIfDue() {
	if r.Progress != nil && time.Since(r.reported) >= reportEvery {
		r.report()
	}
}

func (r *Race) report() {
	if r.Progress != nil && !r.Over() {
		r.Progress(r.snapshot())
		r.reported = time.Now()
	}
}
