package solver

import (
	"context"
	"fmt"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/falling"
	"gridwright/solver/internal/search"
	"gridwright/solver/internal/walls"
)

type (
	bytesEngine struct{}
	bytesTools  struct{}
)

func (bytesEngine) solve(ctx context.Context, p model.Puzzle, options request) Result {
	var blocker *Blocker
	if !options.SkipBlocker {
		// The blocker comes first, so that a verdict never seems to say there is none.
		var err error
		if blocker, err = firstBlocker(ctx, p); err != nil {
			return Result{Limit: Cancelled}
		}
	}
	result := metered(ctx, options.Options, func(meter *search.Meter) (search.Outcome, error) { return falling.Route(meter, p) })
	result.Blocker = blocker
	if result.Status == Unsolvable && !options.costOnly && !p.Grid.At(p.Grid.Find(model.Goal)[0]).Has(model.Wall) {
		// Worded here, since explain would find the blocker again.
		result.Reason = explainBytes(p, blocker).Text
	}
	return result
}

func (bytesTools) explain(ctx context.Context, p model.Puzzle) (Explanation, error) {
	blocker, err := firstBlocker(ctx, p)
	if err != nil {
		return Explanation{}, err
	}
	why := explainBytes(p, blocker)
	if why.Reach == nil {
		why.Reach = Reach(p)
	}
	return why, nil
}

// explainBytes words an unsolvable puzzle, with its blocker if that is known. It leaves the
// reach out where the sentence does without it.
func explainBytes(p model.Puzzle, blocker *Blocker) Explanation {
	start, exit := falling.Ends(p)
	for i, b := range p.Bytes[:p.FallenAfter(0)] {
		if at := b.Point(); at == start || at == exit {
			name := "exit"
			if at == start {
				name = "start"
			}
			return Explanation{Text: fmt.Sprintf("Byte %d has landed on the %s.", i+1, name), Culprits: []model.Point{at}}
		}
	}
	if blocker != nil && blocker.Number <= p.Fallen {
		text := fmt.Sprintf("Byte %d, at %v, has closed the last way to the exit.", blocker.Number, blocker.At)
		return Explanation{Text: text, Culprits: blocker.Chain}
	}
	reach, frozen := Reach(p), p
	frozen.Rate = 0
	format := "The way to the exit is blocked: the walker gets no nearer than %v."
	if p.Rate > 0 && Reach(frozen)[p.Size().Index(exit)] {
		format = fmt.Sprintf("The bytes win the race from %d fallen, at %d more a step: ", p.FallenAfter(0), p.Rate) +
			"the walker gets no nearer to the exit than %v."
	}
	return Explanation{Text: fmt.Sprintf(format, nearest(reach, p.Size(), exit)), Reach: reach}
}

func (bytesTools) barrier(p model.Puzzle, reach []bool) []model.Point {
	return walls.Barrier(p, reach)
}

func (bytesTools) scope(p model.Puzzle) []bool { return Reach(p) }

// The count is a lower bound in a race too: taking a byte out of the list delays no other.
func (bytesTools) breach(ctx context.Context, p model.Puzzle, kept []bool, options request) (walls.Breach, error) {
	start, exit := falling.Ends(p)
	return walls.NewSite(p, kept).Walk(withinMemory(ctx, options.Memory), start, exit)
}

func (bytesTools) distances(p model.Puzzle) []int32 {
	outside := func(b model.Byte) bool { return !p.Size().Contains(b.Point()) }
	if _, found := lonePlayer(p.Grid); !found || p.Fallen < 0 || p.Rate < 0 || slices.ContainsFunc(p.Bytes, outside) {
		return nil
	}
	return falling.Distances(p)
}

// firstBlocker returns nil if a route outlasts the list, or if fixed walls already block it.
func firstBlocker(ctx context.Context, p model.Puzzle) (*Blocker, error) {
	found, err := falling.FirstBlocker(unlimited(ctx), p)
	if found.Number == 0 {
		return nil, err
	}
	return &Blocker{Number: found.Number, At: p.Bytes[found.Number-1].Point(), Chain: found.Chain}, nil
}
