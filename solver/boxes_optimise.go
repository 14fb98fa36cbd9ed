package solver

import (
	"cmp"
	"context"
	"errors"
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
	run := run{puzzle: p, options: options.withDefaults(), began: time.Now()}
	game, err := model.Replay(p, moves)
	if err != nil {
		return run.vouch(Result{Status: Invalid, Reason: fmt.Sprintf("There is no solution to shorten: %v.", err)})
	}
	noWorse := func(result Result) Result {
		if result = run.vouch(result); result.Status != Solved || options.Goal.worse(result, game) {
			result.Status, result.Moves, result.Optimal = Solved, game.Moves(), false
			result = run.vouch(result)
		}
		return result
	}
	inner := run.options
	if options.Progress != nil {
		inner.Progress = func(result Result) { options.Progress(noWorse(result)) }
	}
	counting := p.WithoutDecoration()
	if !hasSeveralBoxes(counting) || !sokoban.Fits(p.Grid) {
		return noWorse(Solve(ctx, p, inner))
	}
	ctx, cancel := withTime(ctx, options.Time)
	defer cancel()
	boxes := newBoxRace(counting, inner)
	result := boxes.result(sokoban.Optimise(ctx, boxes.board, boxes.rules(), boxes.board.Pushes(game.Moves())))
	if result.Limit == Cancelled && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		result.Limit = TimeLimit
	}
	return noWorse(result)
}

// worse reports whether a solution is worse for the goal than a game that has been won.
func (g Goal) worse(result Result, than *model.Game) bool {
	cost, moves := result.Cost-than.Cost(), len(result.Moves)-len(than.Moves())
	if g == FewestMoves {
		return cmp.Or(moves, cost) > 0
	}
	return cmp.Or(cost, moves) > 0
}
