package answers

import (
	"context"
	"fmt"
	"slices"
	"time"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/jobs"
)

const (
	// repairBudget bounds the search for repairs, which begins unasked.
	repairBudget = 8 * time.Second
	mostRepairs  = 4
)

// RepairKey identifies a puzzle and the cells that a repair must leave alone.
type RepairKey struct {
	exact Key
	locks string
}

// RepairKeyOf returns the key for a puzzle with some locks.
func RepairKeyOf(subject Subject, locks []model.Point) RepairKey {
	return RepairKey{exact: subject.Exact, locks: fmt.Sprint(locks)}
}

// Repair is the ways found to make a puzzle solvable, or the reason that there are none.
type Repair struct {
	Fixes []solver.Fix
	Err   error
	Whole bool // the search has ended
}

func (r Repair) weight() (bytes int) {
	for _, fix := range r.Fixes {
		bytes += fix.Puzzle.Size().Area() + 4*len(fix.Puzzle.Bytes) + moveWeight*len(fix.Result.Moves)
	}
	return bytes
}

// FindRepair looks for walls to remove from a search's puzzle, and records each repair as it is
// found. The repaired puzzle's solution enters the store too, so that it is there once it is made.
func (s *Store) FindRepair(scope *jobs.Scope, search Search, locks []model.Point) {
	key := RepairKeyOf(search.Subject, locks)
	if known, _ := s.Repairs.Get(key); known.Whole {
		return
	}
	search.Goal = solver.LeastCost
	earlier := s.Earlier(search)
	scope.Task("Looking for a repair", nil).Start(jobs.Advisory, func(ctx context.Context, share jobs.Share) func() {
		options := solver.RepairOptions{Options: share.Options(solver.LeastCost, repairBudget), Locks: locks, Count: mostRepairs}
		options.Earlier = earlier
		var fixes []solver.Fix
		var repaired []Key
		record := func(r Repair, keys []Key) {
			for i, fix := range r.Fixes {
				s.Learn(keys[i], solver.LeastCost, fix.Result)
			}
			s.Repairs.Put(key, r)
		}
		err := solver.Repairs(ctx, search.Subject.Puzzle, options, func(fix solver.Fix) {
			fixes, repaired = append(fixes, fix), append(repaired, SubjectOf(fix.Puzzle).Key)
			soFar, keys := slices.Clip(fixes), repaired
			share.Report(func() { record(Repair{Fixes: soFar}, keys) })
		})
		return func() { record(Repair{Fixes: fixes, Err: err, Whole: true}, repaired) }
	})
}
