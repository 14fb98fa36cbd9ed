package solver

import (
	"context"
	"errors"
	"time"

	"gridwright/model"
	"gridwright/solver/internal/search"
	"gridwright/solver/internal/walls"
)

// engine is all that differs between modes.
type engine interface {
	// solve searches a valid puzzle that has no decoration. The time limit is in ctx, whose end
	// it may report as [Cancelled] whatever the cause. [Solve] replays the moves, and fills in
	// the cost, the time and any missing reason, also on the way to [Options.Progress].
	solve(ctx context.Context, p model.Puzzle, options Options) Result
	// solveAvoiding is solve for options that have steps to avoid.
	solveAvoiding(ctx context.Context, p model.Puzzle, options Options) Result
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
	breach(ctx context.Context, p model.Puzzle, kept []bool, options Options) (walls.Breach, error)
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

// withinMemory returns a meter that also keeps to the options' memory.
func withinMemory(ctx context.Context, options Options) *search.Meter {
	return search.NewMeter(ctx, search.Limits{Memory: options.Memory})
}
