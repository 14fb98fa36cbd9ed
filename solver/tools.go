package solver

import (
	"context"

	"gridwright/model"
	"gridwright/solver/internal/walls"
)

// tools is the part of the designer's tools that differs between modes.
type tools interface {
	// analyse works out the facts of a solved puzzle, beyond those that its moves alone give.
	analyse(ctx context.Context, a *analyser)
	// difficulty rates a puzzle that has no decoration, from a solution that has been replayed.
	difficulty(ctx context.Context, p model.Puzzle, solution model.Moves) Difficulty
	// fill returns cells that [Tidy] can wall together, and a solution of what is left.
	fill(ctx context.Context, a *analyser, locks []model.Point) ([]model.Point, model.Moves)
	// distances is [Distances], and so takes any draft.
	distances(p model.Puzzle) []int32
	// explain is given an unsolvable puzzle with no decoration, and no goal under a wall.
	explain(ctx context.Context, p model.Puzzle) (Explanation, error)
	// barrier gives the culprits for an explanation that has a reach, but names none.
	barrier(p model.Puzzle, reach []bool) []model.Point
	// scope marks, row by row, the cells of a valid puzzle from which the player might ever
	// run into a wall. Taking away a wall that touches none of them changes nothing.
	scope(p model.Puzzle) []bool
	// breach proposes walls to take from an unsolvable puzzle, but none that is marked, row by row,
	// as kept. It need not find the fewest.
	breach(ctx context.Context, p model.Puzzle, kept []bool, options request) (walls.Breach, error)
}

func toolsFor(mode model.Mode) tools {
	return [...]tools{
		model.Storekeeper:  storekeeperTools{},
		model.Robot:        robotTools{},
		model.FallingBytes: bytesTools{},
	}[mode]
}
