package solver

import (
	"context"

	"gridwright/model"
	"gridwright/solver/internal/robot"
	"gridwright/solver/internal/search"
)

type robotEngine struct{}

func (robotEngine) solve(ctx context.Context, p model.Puzzle, options Options) Result {
	return metered(ctx, options, func(meter *search.Meter) (search.Outcome, error) { return robot.Solve(meter, p) })
}

func (robotEngine) distances(p model.Puzzle) []int32 {
	halves := p.Grid.Find(model.Player)
	if len(halves) != 2 || model.Bounds(halves...).Size.Area() != 2 ||
		(p.Grid.At(halves[0]) | p.Grid.At(halves[1])).Has(model.Wall) {
		return nil
	}
	return robot.Distances(p)
}
