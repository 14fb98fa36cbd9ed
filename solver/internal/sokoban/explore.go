package sokoban

import (
	"math/rand/v2"
	"slices"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/fess"
	"gridwright/solver/internal/sokoban/optimise"
	"gridwright/solver/internal/sokoban/race"
)

// shortener returns the engine that shortens solutions. stalled is as for [optimise.Shortener].
func shortener(stalled func(*race.Worker) bool) func(*race.Worker) {
	return func(w *race.Worker) {
		optimise.Shortener{Draw: rivals(w), Stalled: func() bool { return stalled(w) }}.Run(w)
	}
}

// rivals returns a source of solutions of other shapes, which annealing cannot come to by small steps. It
// solves the puzzle afresh with other random choices, from the start or from some way into the record.
func rivals(w *race.Worker) func() []board.Push {
	random := rand.New(rand.NewPCG(w.Seed, 3))
	work := int64(300 * race.Millisecond)
	return func() []board.Push {
		var kept []board.Push
		if record := w.Best().Pushes; random.IntN(100) < keepPrefix {
			kept = record[:random.IntN(len(record)*2/3+1)]
		}
		rest := w.Board.After(kept)
		engines := finders(rest, w.Memory/4)
		if random.IntN(100) < thrifty {
			engines = append(engines[1:], Engine{Run: fess.Improve, Share: 2 * engines[0].Share}, Engine{Run: clearAndFollow, Share: engines[0].Share})
		}
		found := w.Nest(rest, work, func(first *race.Worker) {
			for _, engine := range engines {
				engine.enterCopy(first.Race, random.IntN(1<<30))
			}
		})
		if found.Cost == race.Unreachable {
			work += work / 2
			return nil
		}
		return slices.Concat(kept, found.Pushes)
	}
}
