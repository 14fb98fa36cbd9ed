package solver

import (
	"context"
	"errors"
	"time"

	"gridwright/model"
	"gridwright/solver/internal/search"
)

// engine is a mode's search.
type engine interface {
	// solve searches a valid puzzle that has no decoration. The time limit is in ctx, whose end
	// it may report as [Cancelled] whatever the cause. [Solve] replays the moves, and fills in
	// the cost, the time and any missing reason, also on the way to [Options.Progress].
	solve(ctx context.Context, p model.Puzzle, options request) Result
	// solveAvoiding is solve for options that have steps to avoid.
	solveAvoiding(ctx context.Context, p model.Puzzle, options request) Result
}

func engineFor(mode model.Mode) engine {
	return [...]engine{
		model.Storekeeper:  storekeeperEngine{},
		model.Robot:        robotEngine{},
		model.FallingBytes: bytesEngine{},
	}[mode]
}

// progressEvery is the time between reports from a long search.
const progressEvery = 200 * time.Millisecond

// metered runs one of the single-piece searches under the options.
func metered(ctx context.Context, options Options, find func(*search.Meter) (search.Outcome, error)) Result {
	meter := search.NewMeter(ctx, search.Limits{States: options.States, Memory: options.Memory})
	meter.Trace = options.Trace
	if options.Progress != nil {
		var best search.Outcome
		reported := time.Now()
		meter.OnBetter = func(outcome search.Outcome) {
			best, reported = outcome, time.Now()
			options.Progress(resultOf(best, meter))
		}
		meter.OnPoll = func() {
			if time.Since(reported) >= progressEvery {
				meter.OnBetter(best)
			}
		}
	}
	outcome, err := find(meter)
	result := resultOf(outcome, meter)
	switch {
	case errors.Is(err, search.ErrStates):
		result.Limit = StateLimit
	case errors.Is(err, search.ErrMemory):
		result.Limit = MemoryLimit
	case err != nil:
		result.Limit = Cancelled
	case !outcome.Solved:
		result.Status = Unsolvable
	}
	return result
}

func resultOf(outcome search.Outcome, meter *search.Meter) Result {
	result := Result{
		Moves: outcome.Moves, Optimal: outcome.Optimal, LowerBound: outcome.Bound,
		Explored: meter.Explored, Searched: outcome.Searched,
	}
	if outcome.Solved {
		result.Status = Solved
	}
	return result
}

// unlimited returns a meter that stops only when ctx ends.
func unlimited(ctx context.Context) *search.Meter { return search.NewMeter(ctx, search.Limits{}) }

// withinMemory returns a meter that also keeps to so many bytes.
func withinMemory(ctx context.Context, memory int64) *search.Meter {
	return search.NewMeter(ctx, search.Limits{Memory: memory})
}
