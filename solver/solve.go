// Package solver solves puzzles, and helps to design them.
//
// [Solve] is the one way to a solution in every mode. All functions are safe to call at once
// from several goroutines, and none alters the puzzle that it is given.
package solver

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/dustin/go-humanize"

	"gridwright/model"
)

// Solve searches for the best solution until it has a proof, meets a limit or ctx ends.
// Every solution that it returns, or gives to [Options.Progress], has been replayed.
func Solve(ctx context.Context, p model.Puzzle, options Options) Result {
	return request{Options: options}.solve(ctx, p)
}

func (r request) solve(ctx context.Context, p model.Puzzle) Result {
	return r.answer(ctx, p, func(ctx context.Context, p model.Puzzle, r request) Result {
		if len(r.Avoid) > 0 {
			return engineFor(p.Mode).solveAvoiding(ctx, p, r)
		}
		return engineFor(p.Mode).solve(ctx, p, r)
	})
}

// searchFunc searches a valid puzzle that has no decoration, as [engine.solve] does.
type searchFunc func(ctx context.Context, p model.Puzzle, r request) Result

// answer does what goes round every search: it validates the puzzle, sets the time limit, replays
// what is found, and gives the reason if there is no solution.
func (r request) answer(ctx context.Context, p model.Puzzle, search searchFunc) Result {
	began := time.Now()
	if err := p.Validate(); err != nil {
		return Result{Status: Invalid, Reason: err.Error(), Cost: -1, Elapsed: time.Since(began)}
	}
	run := newRun(p, r, began)
	ctx, cancel := withTime(ctx, r.Time)
	defer cancel()
	p = p.WithoutDecoration()
	result := search(ctx, p, run.forEngine())
	if result.Status == Unsolvable && len(run.Avoid) > 0 {
		result.Reason = noSolutionAvoids(run.Avoid)
	}
	if result.Status == Unsolvable && result.Reason == "" && !r.costOnly {
		result.Reason = explain(ctx, p).Text
	}
	return run.finish(ctx, result)
}

// withTime is [context.WithTimeout], where 0 stands for no limit.
func withTime(ctx context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	if limit <= 0 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, limit)
}

// run is one search of a valid puzzle.
type run struct {
	request
	puzzle model.Puzzle
	began  time.Time
}

func newRun(p model.Puzzle, r request, began time.Time) run {
	r.Options = r.withDefaults()
	r.known = newKnowledge(p, r.Options)
	return run{request: r, puzzle: p, began: began}
}

// forEngine returns the request with a Progress that verifies each report first.
func (r run) forEngine() request {
	verified := r.request
	if r.Progress != nil {
		verified.Progress = func(result Result) { r.Progress(r.verify(result)) }
	}
	return verified
}

// finish is verify for the final result. It also tells a time limit from a cancellation.
func (r run) finish(ctx context.Context, result Result) Result {
	if result.Limit == Cancelled && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		result.Limit = TimeLimit
	}
	return r.verify(result)
}

// verify replays what an engine found, swaps it for an earlier solution if that is better, and
// fills in the fields that follow from it.
func (r run) verify(result Result) Result {
	if result.Status == Solved {
		result = r.replayed(result)
	}
	if r.earlierIsBetter(result) {
		result.Status, result.Moves, result.Optimal = Solved, r.known.working().Moves(), false
		result = r.replayed(result)
	}
	if result.Status != Solved {
		result.Moves, result.Cost, result.Optimal = nil, -1, false
	}
	if result.Status == Unsolvable {
		result.LowerBound = 0
	}
	if result.Status == Limited && result.Reason == "" {
		result.Reason = r.limitReason(result.Limit)
	}
	result.Elapsed = time.Since(r.began)
	return result
}

func (r run) earlierIsBetter(result Result) bool {
	// Only in Storekeeper can a best solution be bettered, in the measure that is not the goal.
	if result.Optimal && (r.puzzle.Mode != model.Storekeeper || r.costOnly) {
		return false
	}
	game := r.known.working()
	return game != nil && (result.Status != Solved || r.Goal.compare(scoreOf(game), score{result.Cost, len(result.Moves)}) < 0)
}

func (r run) replayed(result Result) Result {
	game, err := model.Replay(r.puzzle, result.Moves)
	if err == nil && !avoids(r.puzzle, game.Moves(), r.Avoid) {
		err = errors.New("it takes a step that it was to avoid")
	}
	if err != nil {
		result.Status = Limited
		result.Reason = fmt.Sprintf("The solver is at fault, and its solution was dropped: %v.", err)
		return result
	}
	result.Moves, result.Cost, result.Reason = game.Moves(), game.Cost(), ""
	value := r.Goal.value(scoreOf(game))
	if result.Optimal || result.LowerBound == value {
		result.Optimal, result.LowerBound, result.Limit = true, value, NoLimit
	}
	return result
}

func (r run) limitReason(limit Limit) string {
	switch limit {
	case TimeLimit:
		return "Time ran out before a solution was found."
	case MemoryLimit:
		return fmt.Sprintf("No solution was found within %s of memory.", humanize.IBytes(uint64(r.Memory)))
	case StateLimit:
		return fmt.Sprintf("No solution was found within %s states.", humanize.Comma(r.States))
	case SizeLimit:
		return sizeLimitReason(r.puzzle)
	case Cancelled:
		return "The search was stopped before a solution was found."
	default:
		return "No solution has been found yet."
	}
}
