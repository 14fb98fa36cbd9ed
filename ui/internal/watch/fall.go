package watch

import (
	"context"
	"fmt"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
)

// Cut returns the cut that the blocker makes in a puzzle where it has fallen, with the last route.
func Cut(ctx context.Context, p model.Puzzle, blocker *solver.Blocker) *render.Cut {
	cut, before := render.NewCut(blocker.Number, blocker.At, blocker.Chain), p
	before.Fallen, before.Rate = blocker.Number-1, 0
	if last := solver.Solve(ctx, before, solver.Options{SkipBlocker: true}); last.Status == solver.Solved {
		cut.SetLastRoute(p, last.Moves)
	}
	return cut
}

// fallAnimation lands the bytes up to the one that blocks. That does not depend on the rate, so
// it shows no race.
func fallAnimation(ctx context.Context, scene render.Scene) (render.Animation, error) {
	p := scene.Puzzle
	p.Rate = 0
	fall, err := solver.FollowFall(ctx, p)
	if err != nil {
		return render.Animation{}, err
	}
	p.Fallen = min(fall.End, len(p.Bytes))
	var cut *render.Cut
	if blocker := solver.Solve(ctx, p, solver.Options{}).Blocker; blocker != nil {
		cut = render.NewCut(blocker.Number, blocker.At, blocker.Chain)
		cut.SetLastRoute(p, fall.Routes[len(fall.Routes)-1].Moves)
	}
	at := func(steps float64) (render.Scene, string) {
		now := render.Scene{Puzzle: p, Layers: scene.Layers&render.Coordinates | render.Trail | render.Barrier}
		now.Puzzle.Fallen = int(steps)
		index := fall.At(now.Puzzle.Fallen)
		if index < 0 {
			now.Cut = cut
			return now, fmt.Sprintf("%s fallen: no route", comma(now.Puzzle.Fallen))
		}
		route := fall.Routes[index]
		if fall.Sampled && index < len(fall.Routes)-1 {
			now.Puzzle.Fallen = route.From // later, the route may be out of date
		}
		now.Track = render.NewTrack(p, route.Moves)
		return now, fmt.Sprintf("%s fallen: %s", comma(now.Puzzle.Fallen), p.Mode.FormatCost(len(route.Moves)))
	}
	return render.Animation{Steps: p.Fallen, Pace: bytePace, Longest: longestFall, At: at}, ctx.Err()
}
