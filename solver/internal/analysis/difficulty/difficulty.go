// Package difficulty estimates how hard a person finds a level.
package difficulty

import (
	"context"
	"fmt"
	"math"

	"gridwright/model"
)

// Estimate is a score from 0 to 10, with its main causes.
type Estimate struct {
	Score  float64
	Causes []string
}

// OfBoxes rates a Storekeeper level by the length of its solution.
func OfBoxes(_ context.Context, _ model.Puzzle, solution model.Moves) Estimate {
	return byLength(solution)
}

// OfRoute rates a Robot or Falling bytes level by the length of its route.
func OfRoute(_ context.Context, _ model.Puzzle, route model.Moves) Estimate { return byLength(route) }

func byLength(moves model.Moves) Estimate {
	return Estimate{Score: min(10, math.Log2(float64(1+len(moves)))), Causes: []string{fmt.Sprintf("%d moves", len(moves))}}
}
