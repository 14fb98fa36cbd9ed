package sokoban

import (
	"context"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
)

// SolveOnlyFrom is [SolveFrom] without the portfolio. It runs the start's engines one after
// another, and ends when they have.
func SolveOnlyFrom(ctx context.Context, b *board.Board, config race.Config, start Start) race.Result {
	return run(ctx, b, config, func(w *race.Worker) {
		if start.Solution != nil {
			w.Offer(start.Solution)
		}
		w.Prove(start.Bound)
		for _, engine := range start.Engines {
			engine.runOn(w, 0)
		}
		if !w.Starved() {
			w.Stop(race.Finished)
		}
	})
}
