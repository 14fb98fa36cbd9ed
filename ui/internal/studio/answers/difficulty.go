package answers

import (
	"context"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/jobs"
)

// Rating returns a puzzle's computed difficulty, as estimated from its best known solution.
func (s *Store) Rating(key Key) (score float64, known bool) {
	if a := s.Answer(key, solver.LeastCost); a.Solved() {
		return s.ratings.Get(key.With(a.Moves))
	}
	return 0, false
}

// Unrated reports whether a puzzle has a solution from which its difficulty has not been estimated.
func (s *Store) Unrated(key Key) bool {
	a := s.Answer(key, solver.LeastCost)
	return a.Solved() && !s.ratings.Has(key.With(a.Moves))
}

// FindRatings estimates the difficulty of solved puzzles.
func (s *Store) FindRatings(scope *jobs.Scope, class jobs.Class, subjects []Subject) *jobs.Job {
	solutions := make([]model.Moves, len(subjects))
	for i, subject := range subjects {
		solutions[i] = s.Answer(subject.Key, solver.LeastCost).Moves
	}
	return scope.Start(class, func(ctx context.Context, _ jobs.Share) func() {
		scores := make([]float64, len(subjects))
		for i := 0; i < len(subjects) && ctx.Err() == nil; i++ {
			scores[i] = solver.EstimateDifficulty(ctx, subjects[i].Puzzle, solutions[i]).Score
		}
		return func() {
			for i, subject := range subjects {
				s.ratings.Put(subject.Key.With(solutions[i]), scores[i])
				s.logFindings(subject.Key)
			}
		}
	})
}
