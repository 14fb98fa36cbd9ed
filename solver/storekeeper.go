package solver

import (
	"context"

	"gridwright/model"
	"gridwright/solver/internal/flat"
	"gridwright/solver/internal/onebox"
	"gridwright/solver/internal/search"
)

type storekeeperEngine struct{}

func (storekeeperEngine) solve(ctx context.Context, p model.Puzzle, options Options) Result {
	if len(p.Grid.Find(model.Box)) > 1 {
		return solveBoxes(ctx, p, options)
	}
	aim := onebox.PushesThenMoves
	switch options.Goal {
	case FewestMoves:
		aim = onebox.Moves
	case AnySolution:
		aim = onebox.Pushes
	case LeastCost:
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
