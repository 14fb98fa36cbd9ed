package difficulty

import (
	"context"

	"gridwright/model"
	"gridwright/solver/internal/analysis/routes"
	"gridwright/solver/internal/search"
	"gridwright/solver/internal/walls"
)

// OfRoute rates a Robot or Falling bytes puzzle, given a replayed route.
func OfRoute(ctx context.Context, p model.Puzzle, route model.Moves) Estimate {
	const mostTried = 100_000
	goal, pose := p.Grid.Find(model.Goal)[0], walls.Start(p)
	distance := func(pose model.Pose) int { return min(walls.Apart(pose.A, goal), walls.Apart(pose.B, goal)) }
	away, turns := 0, 0
	for _, m := range route {
		next := pose.After(m)
		if distance(next) > distance(pose) {
			away++
		}
		pose = next
		if m.IsTurn() {
			turns++
		}
	}
	tried := routes.New(p, nil).Wandering(search.NewMeter(ctx, search.Limits{States: mostTried}))
	wasted := max(0, tried-len(route))
	landing := p.FallenAfter(len(route)) - p.FallenAfter(0)
	return estimate(
		term{0.08 * log1p(wasted), counted(wasted, "false trails that waste %s move", "false trails that waste %s moves")},
		term{0.10 * log1p(away), counted(away, "%s move that leads away from the ", "%s moves that lead away from the ") + p.Mode.Terms().Goal},
		term{0.06 * log1p(turns), counted(turns, "%s turn", "%s turns")},
		term{0.04 * log1p(landing), counted(landing, "%s byte that lands on the way", "%s bytes that land on the way")},
		term{0.04 * log1p(len(route)), "a route of " + p.Mode.FormatCost(len(route))},
	)
}
