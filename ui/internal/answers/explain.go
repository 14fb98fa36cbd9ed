package answers

import (
	"context"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/jobs"
)

// Explanation says why a puzzle is unsolvable.
type Explanation struct {
	solver.Explanation
	// Stuck are the boxes that quick tests show can never reach a target, if there are any.
	Stuck []model.Point
	// LastRoute is the route just before the blocking byte, once that has landed.
	LastRoute model.Moves
}

func (e Explanation) weight() int {
	return len(e.Reach) + pointWeight*len(e.Culprits) + moveWeight*len(e.LastRoute)
}

// FindExplanation explains a puzzle that is known to be unsolvable. Blocker may be nil.
func (s *Store) FindExplanation(scope *jobs.Scope, subject Subject, blocker *solver.Blocker) *jobs.Job {
	p := subject.Puzzle
	return s.Explanations.Find(scope, jobs.Light, subject.Key, func(ctx context.Context, share jobs.Share) Explanation {
		why := Explanation{Explanation: solver.Explain(ctx, p), Stuck: solver.Stuck(p)}
		if blocker != nil && blocker.Number <= p.Fallen {
			why.LastRoute = solver.Solve(ctx, JustBefore(p, blocker), solver.Options{Memory: share.Memory, SkipBlocker: true}).Moves
		}
		return why
	})
}

// JustBefore returns the puzzle as it stands before the blocking byte lands, with no more to come.
func JustBefore(p model.Puzzle, blocker *solver.Blocker) model.Puzzle {
	p.Fallen, p.Rate = blocker.Number-1, 0
	return p
}
