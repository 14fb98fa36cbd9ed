package solver

import (
	"context"

	"gridwright/model"
	"gridwright/solver/internal/analysis/difficulty"
)

// Difficulty is a computed estimate of how hard a person finds a level.
type Difficulty struct {
	Score  float64  // from 0 to 10, on one scale for each mode
	Causes []string // what adds most to the score, the greatest first, as short phrases
}

// EstimateDifficulty rates a puzzle from a solution, which should be a best one. It does not solve,
// and its work is bounded by a count, so it is quick and always gives the same answer. It returns
// the zero value if the moves do not solve the puzzle, or if ctx ends.
func EstimateDifficulty(ctx context.Context, p model.Puzzle, solution model.Moves) Difficulty {
	game, err := model.Replay(p, solution)
	if err != nil {
		return Difficulty{}
	}
	estimate := toolsFor(p.Mode).difficulty(ctx, p.WithoutDecoration(), game.Moves())
	if ctx.Err() != nil {
		return Difficulty{}
	}
	return estimate
}

func (storekeeperTools) difficulty(ctx context.Context, p model.Puzzle, solution model.Moves) Difficulty {
	return Difficulty(difficulty.OfBoxes(ctx, p, solution))
}

func (robotTools) difficulty(ctx context.Context, p model.Puzzle, solution model.Moves) Difficulty {
	return Difficulty(difficulty.OfRoute(ctx, p, solution))
}

func (bytesTools) difficulty(ctx context.Context, p model.Puzzle, solution model.Moves) Difficulty {
	return Difficulty(difficulty.OfRoute(ctx, p, solution))
}
