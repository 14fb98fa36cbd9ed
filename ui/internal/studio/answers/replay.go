package answers

import (
	"context"
	"time"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/jobs"
)

// MovesKey identifies some moves on a puzzle. Moves are never written to, so where they lie in
// memory tells them apart without a hash.
type MovesKey struct {
	puzzle Key
	first  *model.Move
	count  int
}

// With returns the key for some moves on the puzzle.
func (k Key) With(moves model.Moves) MovesKey {
	if len(moves) == 0 {
		return MovesKey{puzzle: k}
	}
	return MovesKey{puzzle: k, first: &moves[0], count: len(moves)}
}

// Replay is how some moves fare on a puzzle.
type Replay struct {
	Moves model.Moves // as they were made, and as far as they are legal
	Cost  int
	Err   error // that of [model.Replay]
}

// Replayed plays moves on a puzzle.
func Replayed(p model.Puzzle, moves model.Moves) Replay {
	game, err := model.Replay(p, moves)
	if game == nil {
		return Replay{Err: err}
	}
	return Replay{Moves: game.Moves(), Cost: game.Cost(), Err: err}
}

// The key keeps the moves that were given alive, and those made are as many again.
func (r Replay) weight() int { return 2 * moveWeight * cap(r.Moves) }

// FindReplays replays each sequence of moves that has not been yet. Any that solves the puzzle
// counts towards its answer.
func (s *Store) FindReplays(scope *jobs.Scope, subject Subject, sequences []model.Moves) *jobs.Job {
	var missing []model.Moves
	for _, moves := range sequences {
		if !s.Replays.Has(subject.Key.With(moves)) {
			missing = append(missing, moves)
		}
	}
	if missing == nil {
		return nil
	}
	return scope.Start(jobs.Light, func(ctx context.Context, _ jobs.Share) func() {
		replays := make([]Replay, len(missing))
		for i := 0; i < len(missing) && ctx.Err() == nil; i++ {
			replays[i] = Replayed(subject.Puzzle, missing[i])
		}
		return func() {
			for i, replay := range replays {
				s.Replays.Put(subject.Key.With(missing[i]), replay)
				s.learnReplay(subject.Key, replay)
			}
		}
	})
}

// mendBudget bounds the attempt to repair one broken solution, which begins unasked.
const mendBudget = time.Second

// FindMended tries to repair moves that no longer solve the puzzle. It starts from the version
// of the level that they did solve, if the history still has one.
func (s *Store) FindMended(scope *jobs.Scope, subject Subject, moves model.Moves, history *History) {
	key, versions := subject.Key.With(moves), history.puzzles()
	if s.Mended.Has(key) || !worthReusing(subject.Puzzle) {
		return
	}
	scope.Start(jobs.Light, func(ctx context.Context, share jobs.Share) func() {
		earlier := solver.Earlier{Moves: moves}
		for _, p := range versions {
			if Replayed(p, moves).Err == nil {
				earlier.Puzzle = p
				break
			}
		}
		options := share.Options(solver.AnySolution, mendBudget)
		options.Earlier = []solver.Earlier{earlier}
		result := solver.Reuse(ctx, subject.Puzzle, options)
		return func() {
			s.Mended.Put(key, result)
			s.Learn(subject.Key, solver.AnySolution, result)
		}
	})
}
