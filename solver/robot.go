package solver

import (
	"context"
	"fmt"

	"gridwright/model"
	"gridwright/solver/internal/robot"
	"gridwright/solver/internal/search"
	"gridwright/solver/internal/walls"
)

type (
	robotEngine struct{}
	robotTools  struct{}
)

func (robotEngine) solve(ctx context.Context, p model.Puzzle, options request) Result {
	return metered(ctx, options.Options, func(meter *search.Meter) (search.Outcome, error) { return robot.Solve(meter, p) })
}

func (robotTools) distances(p model.Puzzle) []int32 {
	halves := p.Grid.Find(model.Player)
	if len(halves) != 2 || model.Bounds(halves...).Size.Area() != 2 ||
		(p.Grid.At(halves[0]) | p.Grid.At(halves[1])).Has(model.Wall) {
		return nil
	}
	return robot.Distances(p)
}

func (robotTools) explain(_ context.Context, p model.Puzzle) (Explanation, error) {
	goal, reach := p.Grid.Find(model.Goal)[0], Reach(p)
	format := "Walls cut the robot off from the goal: it gets no nearer than %v."
	if openRegion(p.Grid)[p.Size().Index(goal)] {
		format = "The way to the goal is too tight for the robot, which gets no nearer than %v."
	}
	return Explanation{Text: fmt.Sprintf(format, nearest(reach, p.Size(), goal)), Reach: reach}, nil
}

func (robotTools) barrier(p model.Puzzle, reach []bool) []model.Point {
	return walls.Barrier(p, reach)
}

func (robotTools) scope(p model.Puzzle) []bool { return Reach(p) }

func (robotTools) breach(ctx context.Context, p model.Puzzle, kept []bool, options request) (walls.Breach, error) {
	return robot.Breach(withinMemory(ctx, options.Memory), p, kept)
}
