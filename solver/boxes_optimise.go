package solver

import (
	"context"
	"fmt"
	"time"

	"gridwright/model"
	"gridwright/solver/internal/sokoban"
)

// Optimise shortens a solution: in cost and then in moves, or for [FewestMoves] the other way
// round. [AnySolution] is taken as [LeastCost]. It works until it has a proof, stops gaining,
// meets a limit or ctx ends, and what it returns or reports is never worse than the moves given.
// If they do not solve the puzzle, the status is [Invalid] and the reason says why.
func Optimise(ctx context.Context, p model.Puzzle, moves model.Moves, options Options) Result {
	if options.Goal == AnySolution {
		options.Goal = LeastCost
	}
	began := time.Now()
	if _, err := model.Replay(p, moves); err != nil {
		reason := fmt.Sprintf("There is no solution to shorten: %v.", err)
		return Result{Status: Invalid, Reason: reason, Cost: -1, Elapsed: time.Since(began)}
	}
	options.Earlier = append([]Earlier{{Moves: moves}}, options.Earlier...)
	counting := p.WithoutDecoration()
	if !hasSeveralBoxes(counting) || !sokoban.Fits(p.Grid) || len(options.Avoid) > 0 {
		return Solve(ctx, p, options)
	}
	ctx, cancel := withTime(ctx, options.Time)
	defer cancel()
	run := newRun(p, options, began)
	boxes := newBoxRace(counting, run.engineOptions())
	return run.finish(ctx, boxes.result(sokoban.Optimise(ctx, boxes.board, boxes.config(), boxes.start().Solution)))
}
