package studio

import (
	"cmp"
	"context"

	"gridwright/model"
	"gridwright/solver"
)

// answer is a solver's result with what the board needs to show it.
type answer struct {
	solver.Result
	why           solver.Explanation // if unsolvable
	blockerSought bool               // to the end, so a nil Blocker means that there is none
	lastRoute     model.Moves        // the route just before the blocking byte, once that has landed
}

// final reports whether more searching could change nothing.
func (a answer) final() bool {
	return a.Optimal || a.Status == solver.Unsolvable || a.Status == solver.Invalid
}

// findAnswer solves a puzzle. With [solver.Options.SkipBlocker], blocker is the one to assume.
func findAnswer(ctx context.Context, p model.Puzzle, options solver.Options, blocker *solver.Blocker) answer {
	a := answer{Result: solver.Solve(ctx, p, options)}
	a.blockerSought = a.final() && a.Status != solver.Invalid && a.Limit == solver.NoLimit && ctx.Err() == nil
	if options.SkipBlocker {
		a.Blocker = blocker
	}
	if a.Status != solver.Unsolvable {
		return a
	}
	if a.why = solver.Explain(ctx, p); options.SkipBlocker {
		a.Reason = a.why.Text
	}
	if a.Blocker != nil && a.Blocker.Number <= p.Fallen {
		a.lastRoute = solver.Solve(ctx, justBefore(p, a.Blocker), solver.Options{SkipBlocker: true}).Moves
	}
	return a
}

func justBefore(p model.Puzzle, blocker *solver.Blocker) model.Puzzle {
	p.Fallen, p.Rate = blocker.Number-1, 0
	return p
}

// merged returns the newer answer, but with whatever an older search of the same puzzle did better.
func (a answer) merged(old answer, goal solver.Goal) answer {
	if a.final() && a.Status != solver.Solved {
		return a
	}
	if old.final() && old.Status != solver.Solved {
		return old
	}
	if old.Status == solver.Solved && (a.Status != solver.Solved || !shorter(a.Result, old.Result, goal)) {
		a.Status, a.Reason, a.Moves, a.Cost = solver.Solved, "", old.Moves, old.Cost
	}
	a.LowerBound, a.Blocker = max(a.LowerBound, old.LowerBound), cmp.Or(a.Blocker, old.Blocker)
	a.Optimal = a.Optimal || old.Optimal || a.Status == solver.Solved && measure(a.Result, goal) == a.LowerBound
	if a.Searched == nil {
		a.Searched = old.Searched
	}
	return a
}

// measure returns what the goal minimises.
func measure(r solver.Result, goal solver.Goal) int {
	if goal == solver.FewestMoves {
		return len(r.Moves)
	}
	return r.Cost
}

func shorter(a, b solver.Result, goal solver.Goal) bool {
	return cmp.Or(cmp.Compare(measure(a, goal), measure(b, goal)), cmp.Compare(len(a.Moves), len(b.Moves))) < 0
}
