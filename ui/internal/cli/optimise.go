package cli

import (
	"cmp"
	"context"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/words"
)

// storedBest is the best of a level's stored solutions, from which --optimise starts.
type storedBest struct {
	Cost  int `json:"cost"`
	Steps int `json:"steps"`
	moves model.Moves
}

// bestStored returns nil if no stored solution solves the level.
func bestStored(level *model.Level, goal solver.Goal) *storedBest {
	var best *storedBest
	for _, solution := range level.Solutions {
		game, err := model.Replay(level.Puzzle, solution.Moves)
		if err != nil || solution.IsSavedGame() {
			continue
		}
		next := &storedBest{Cost: game.Cost(), Steps: len(game.Moves()), moves: game.Moves()}
		if best == nil || next.beats(best, goal) {
			best = next
		}
	}
	return best
}

func (s *storedBest) beats(other *storedBest, goal solver.Goal) bool {
	cost, steps := cmp.Compare(s.Cost, other.Cost), cmp.Compare(s.Steps, other.Steps)
	if goal == solver.FewestMoves {
		return cmp.Or(steps, cost) < 0
	}
	return cmp.Or(cost, steps) < 0
}

// search shortens the stored solution, or solves afresh if there is none.
func (s *storedBest) search(ctx context.Context, p model.Puzzle, options solver.Options) solver.Result {
	if s == nil {
		return solver.Solve(ctx, p, options)
	}
	return solver.Optimise(ctx, p, s.moves, options)
}

// isBeatenBy reports whether a result is worth storing beside the stored solutions.
func (s *storedBest) isBeatenBy(r solver.Result, goal solver.Goal) bool {
	return r.Status == solver.Solved && (s == nil || (&storedBest{Cost: r.Cost, Steps: len(r.Moves)}).beats(s, goal))
}

func (s *storedBest) describe(mode model.Mode) string {
	if s == nil {
		return ""
	}
	return "It started from " + words.Score(mode, s.Cost, s.Steps) + "."
}
