package watch

import (
	"context"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
)

// Picture returns the scene of a level with its solution, or else with why it has none. The first
// blocking byte is marked either way, if the result has one.
func Picture(ctx context.Context, p model.Puzzle, result solver.Result) render.Scene {
	scene, blocker := render.Scene{Puzzle: p}, result.Blocker
	if blocker != nil {
		scene.Cut = render.NewCut(blocker.Number, blocker.At, blocker.Chain)
	}
	switch {
	case result.Status == solver.Solved:
		scene.Track = render.NewTrack(p, result.Moves)
		scene.Layers = render.Trail | render.Walk
		if p.Rate > 0 {
			// A race's detours make no sense without the bytes that are about to land.
			scene.Layers |= render.Upcoming
		}
	case blocker != nil && p.Fallen >= blocker.Number:
		scene.Cut = Cut(ctx, p, blocker)
		scene.Track = scene.Cut.Approach
		scene.Layers = render.Barrier | render.Trail
	case result.Status == solver.Unsolvable:
		why := solver.Explain(ctx, p)
		scene.Reach = why.Reach
		scene.Mark(render.Trouble, why.Culprits...)
	case result.Status == solver.Invalid:
		for _, problem := range p.Problems() {
			scene.Mark(render.Trouble, problem.At...)
		}
	}
	return scene
}
