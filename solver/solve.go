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
	began := time.Now()
	if err := p.Validate(); err != nil {
		return Result{Status: Invalid, Reason: err.Error(), Cost: -1, Elapsed: time.Since(began)}
	}
	run := newRun(p, options, began)
	ctx, cancel := withTime(ctx, options.Time)
	defer cancel()
	p = p.WithoutDecoration()
	solve := engineFor(p.Mode).solve
	if options.reuseOnly {
		solve = reuse
	} else if len(run.options.Avoid) > 0 {
		solve = engineFor(p.Mode).solveAvoiding
	}
	result := solve(ctx, p, run.engineOptions())
	if result.Status == Unsolvable && len(run.options.Avoid) > 0 {
		result.Reason = noSolutionAvoids(run.options.Avoid)
	}
	if result.Status == Unsolvable && result.Reason == "" && !options.costOnly {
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

// run is one call of [Solve] or [Optimise], on a valid puzzle.
type run struct {
	puzzle  model.Puzzle
	options Options
	began   time.Time
}

func newRun(p model.Puzzle, options Options, began time.Time) run {
	options = options.withDefaults()
	options.known = newKnowledge(p, options)
	return run{puzzle: p, options: options, began: began}
}

// engineOptions returns the options with a Progress that verifies each report first.
func (r run) engineOptions() Options {
	options := r.options
	if options.Progress != nil {
		options.Progress = func(result Result) { r.options.Progress(r.verify(result)) }
	}
	return options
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
		result.Status, result.Moves, result.Optimal = Solved, r.options.known.working().Moves(), false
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
	if result.Optimal && (r.puzzle.Mode != model.Storekeeper || r.options.costOnly) {
		return false
	}
	game := r.options.known.working()
	return game != nil && (result.Status != Solved || r.options.Goal.compare(scoreOf(game), score{result.Cost, len(result.Moves)}) < 0)
}

func (r run) replayed(result Result) Result {
	game, err := model.Replay(r.puzzle, result.Moves)
	if err == nil && !avoids(r.puzzle, game.Moves(), r.options.Avoid) {
		err = errors.New("it takes a step that it was to avoid")
	}
	if err != nil {
		result.Status = Limited
		result.Reason = fmt.Sprintf("The solver is at fault, and its solution was dropped: %v.", err)
		return result
	}
	result.Moves, result.Cost, result.Reason = game.Moves(), game.Cost(), ""
	if value := r.options.Goal.value(scoreOf(game)); result.Optimal || result.LowerBound == value {
		result.Optimal, result.LowerBound, result.Limit = true, value, NoLimit
	}
	return result
}

func (r run) limitReason(limit Limit) string {
	switch limit {
	case TimeLimit:
		return "Time ran out before a solution was found."
	case MemoryLimit:
		return fmt.Sprintf("No solution was found within %s of memory.", humanize.IBytes(uint64(r.options.Memory)))
	case StateLimit:
		return fmt.Sprintf("No solution was found within %s states.", humanize.Comma(r.options.States))
	case SizeLimit:
		return sizeLimitReason(r.puzzle)
	case Cancelled:
		return "The search was stopped before a solution was found."
	default:
		return "No solution has been found yet."
	}
}
