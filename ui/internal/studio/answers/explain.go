package answers

import (
	"context"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/watch"
)

// Explanation says why a puzzle is unsolvable.
type Explanation struct {
	solver.Explanation
	// Stuck are the boxes that quick tests show can never reach a target, if there are any.
	Stuck []model.Point
	// Cut has the route from just before the blocking byte, once that has landed.
	Cut *render.Cut
}

func (e Explanation) weight() int {
	weight := len(e.Reach) + pointWeight*len(e.Culprits)
	if e.Cut != nil {
		weight += pointWeight * e.Cut.LastRoute.Len()
	}
	return weight
}

// FindExplanation explains a puzzle that is known to be unsolvable. Blocker may be nil.
func (s *Store) FindExplanation(scope *jobs.Scope, subject Subject, blocker *solver.Blocker) *jobs.Job {
	p := subject.Puzzle
	return s.Explanations.Find(scope, jobs.Light, subject.Key, func(ctx context.Context, _ jobs.Share) Explanation {
		why := Explanation{Explanation: solver.Explain(ctx, p), Stuck: solver.Stuck(p)}
		if blocker != nil && blocker.Number <= p.Fallen {
			if cut := watch.Cut(ctx, p, blocker); cut.Approach != nil {
				why.Cut = cut
			}
		}
		return why
	})
}
