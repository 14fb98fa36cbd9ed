package solver

import (
	"context"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/falling"
	"gridwright/solver/internal/search"
)

type bytesEngine struct{}

func (bytesEngine) solve(ctx context.Context, p model.Puzzle, options Options) Result {
	var blocker *Blocker
	if !options.SkipBlocker {
		// The blocker comes first, so that a verdict never seems to say there is none.
		var err error
		if blocker, err = firstBlocker(ctx, p); err != nil {
			return Result{Limit: Cancelled}
		}
	}
	result := metered(ctx, options, func(meter *search.Meter) (search.Outcome, error) { return falling.Route(meter, p) })
	result.Blocker = blocker
	return result
}

func (bytesEngine) distances(p model.Puzzle) []int32 {
	outside := func(b model.Byte) bool { return !p.Size().Contains(b.Point()) }
	if _, found := lonePlayer(p.Grid); !found || p.Fallen < 0 || p.Rate < 0 || slices.ContainsFunc(p.Bytes, outside) {
		return nil
	}
	return falling.Distances(p)
}

// FirstBlocker returns the earliest byte after whose landing no route exists. It returns nil if
// a route outlasts the list, if fixed walls already block it, or in a mode without bytes.
// The error is a [*model.InvalidError] or the context's.
func FirstBlocker(ctx context.Context, p model.Puzzle) (*Blocker, error) {
	if err := p.Validate(); err != nil || p.Mode != model.FallingBytes {
		return nil, err
	}
	return firstBlocker(ctx, p)
}

func firstBlocker(ctx context.Context, p model.Puzzle) (*Blocker, error) {
	found, err := falling.FirstBlocker(unlimited(ctx), p)
	if found.Number == 0 {
		return nil, err
	}
	return &Blocker{Number: found.Number, At: p.Bytes[found.Number-1].Point(), Chain: found.Chain}, nil
}
