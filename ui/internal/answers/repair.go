package answers

import (
	"context"
	"time"

	"gridwright/solver"
	"gridwright/ui/internal/jobs"
)

// repairBudget bounds the search for a repair, which begins unasked.
const repairBudget = 5 * time.Second

// Repair is a way to make a puzzle solvable, or the reason that none was found.
type Repair struct {
	Fix solver.Fix
	Err error
}

func (r Repair) weight() int {
	return r.Fix.Puzzle.Size().Area() + 4*len(r.Fix.Puzzle.Bytes) + moveWeight*len(r.Fix.Result.Moves)
}

// FindRepair looks for walls to remove from a search's puzzle. The repaired puzzle's solution
// enters the store too, so that it is there once the repair is made.
func (s *Store) FindRepair(scope *jobs.Scope, search Search) {
	subject := search.Subject
	if s.Repairs.Has(subject.Exact) {
		return
	}
	search.Goal = solver.LeastCost
	earlier := s.Earlier(search)
	scope.Task("Looking for a repair", nil).Start(jobs.Advisory, func(ctx context.Context, share jobs.Share) func() {
		options := share.Options(solver.LeastCost, repairBudget)
		options.Earlier = earlier
		fix, err := solver.Repair(ctx, subject.Puzzle, options)
		if err != nil {
			return func() { s.Repairs.Put(subject.Exact, Repair{Err: err}) }
		}
		repaired := SubjectOf(fix.Puzzle)
		return func() {
			s.Repairs.Put(subject.Exact, Repair{Fix: fix})
			s.Learn(repaired.Key, solver.LeastCost, fix.Result)
		}
	})
}
