package solver

import (
	"cmp"
	"context"

	"gridwright/model"
	"gridwright/solver/internal/flat"
	"gridwright/solver/internal/onebox"
	"gridwright/solver/internal/search"
	"gridwright/solver/internal/walls"
)

type storekeeperEngine struct{}

// hasSeveralBoxes tells the puzzles whose search may never end from those that take linear time.
func hasSeveralBoxes(p model.Puzzle) bool {
	return p.Mode == model.Storekeeper && len(p.Grid.Find(model.Box)) > 1
}

func (storekeeperEngine) solve(ctx context.Context, p model.Puzzle, options Options) Result {
	if hasSeveralBoxes(p) {
		return solveBoxes(ctx, p, options)
	}
	aim := onebox.PushesThenMoves
	if options.Goal == FewestMoves {
		aim = onebox.Moves
	} else if options.Goal == AnySolution || options.costOnly {
		aim = onebox.Pushes
	}
	return metered(ctx, options, func(meter *search.Meter) (search.Outcome, error) {
		return onebox.Solve(meter, p, aim)
	})
}

func (storekeeperEngine) distances(p model.Puzzle) []int32 {
	keeper, found := lonePlayer(p.Grid)
	if !found {
		return nil
	}
	layout := flat.NewLayout(p.Size())
	floor := layout.Floor(p.Grid)
	for _, box := range p.Grid.Find(model.Box) {
		floor[layout.Cell(box)] = 0
	}
	steps := layout.Walk(floor, layout.Cell(keeper))
	return flat.Unframe(&layout, func(cell int) int32 { return steps[cell] - 1 })
}

func (storekeeperEngine) scope(p model.Puzzle) []bool { return openRegion(p.Grid) }

func (storekeeperEngine) breach(ctx context.Context, p model.Puzzle, options Options) (walls.Breach, error) {
	bare := p.WithoutDecoration()
	if hasSeveralBoxes(bare) {
		return breachByClearing(ctx, bare, options), ctx.Err()
	}
	found, err := onebox.Breach(withinMemory(ctx, options), bare)
	if p.Decoration() != nil {
		// A breach may bring the decoration into play, so the lone box proves no bound.
		found.Least = 0
	}
	return found, err
}

// breachByClearing takes away the walls round the keeper's side, a layer at a time, until there
// is a solution, and returns those that the solution goes through.
func breachByClearing(ctx context.Context, p model.Puzzle, options Options) walls.Breach {
	const clearedStates = 10 * trialStates
	options.States = cmp.Or(options.States, clearedStates)
	cleared := p
	for layers := 1; ctx.Err() == nil; layers *= 2 {
		before := cleared
		for range layers {
			cleared = walls.Without(cleared, walls.Bordering(cleared, openRegion(cleared.Grid))...)
		}
		if cleared.Equal(before) {
			break
		}
		if result := Solve(ctx, cleared, options); result.Status == Solved {
			isWall := func(at model.Point) bool { return p.Grid.At(at).Has(model.Wall) }
			return walls.Breach{Walls: where(walls.Needed(cleared, result.Moves), isWall)}
		}
	}
	return walls.Breach{}
}
