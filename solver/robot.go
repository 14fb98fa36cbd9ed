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
