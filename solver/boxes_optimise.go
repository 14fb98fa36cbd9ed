package solver

import (
	"context"
	"fmt"
	"time"

	"gridwright/model"
	"gridwright/solver/internal/sokoban"
)

// Optimise shortens a solution: in cost and then in moves, or for [FewestMoves] the other way
// round. [AnySolution] is taken as [LeastCost]. It works until it has a proof, meets a limit or
// ctx ends; with no time limit, deadline or steps to avoid, it also ends when it stops gaining.
// What it returns or reports is never worse than the moves given.
// If they do not solve the puzzle, the status is [Invalid] and the reason says why.
func Optimise(ctx context.Context, p model.Puzzle, moves model.Moves, options Options) Result {
	return request{Options: options}.optimise(ctx, p, moves)
}

func (r request) optimise(ctx context.Context, p model.Puzzle, moves model.Moves) Result {
	if r.Goal == AnySolution {
		r.Goal = LeastCost
	}
	began := time.Now()
	if _, err := model.Replay(p, moves); err != nil {
		reason := fmt.Sprintf("There is no solution to shorten: %v.", err)
		return Result{Status: Invalid, Reason: reason, Cost: -1, Elapsed: time.Since(began)}
	}
	r.Earlier = append([]Earlier{{Moves: moves}}, r.Earlier...)
	if !hasSeveralBoxes(p.WithoutDecoration()) || !sokoban.Fits(p.Grid) || len(r.Avoid) > 0 {
		return r.solve(ctx, p)
	}
	return r.answer(ctx, p, func(ctx context.Context, p model.Puzzle, r request) Result {
		boxes := newBoxRace(p, r)
		return boxes.result(sokoban.Optimise(ctx, boxes.board, boxes.config(), boxes.start().Solution))
	})
}
