package sokoban

import (
	"math"
	"math/rand/v2"
	"slices"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/clearing"
	"gridwright/solver/internal/sokoban/fess"
	"gridwright/solver/internal/sokoban/optimise"
	"gridwright/solver/internal/sokoban/race"
)

// shortener returns the engine that runs the annealer, and supplies it with rivals: solutions of other
// shapes than the best, which it could not come to by small steps. Once the best has stopped getting
// shorter, goOn says whether to continue.
func shortener(goOn func(*race.Worker) bool) func(*race.Worker) {
	return func(w *race.Worker) {
		random := rand.New(rand.NewPCG(w.Seed, 3))
		work := int64(300 * race.Millisecond)
		rival := func() []board.Push {
			began := w.Spent()
			found := solveAfresh(w, random, work)
			if found == nil && w.Spent()-began >= work {
				work += work / 2
			}
			return found
		}
		optimise.Shorten(w, rival, func() bool { return goOn(w) })
	}
}

// solveAfresh looks for a first solution again with other random choices, from the start or from some
// way into the best. It returns nil if there is none within so much work.
func solveAfresh(w *race.Worker, random *rand.Rand, work int64) []board.Push {
	var kept []board.Push
	best := w.Best().Pushes
	if random.IntN(3) == 0 {
		kept = best[:random.IntN(len(best)*2/3+1)]
	}
	rest := w.Board.After(kept)
	engines := finders(rest, w.Memory/race.NestedPart)
	if random.IntN(2) == 0 {
		engines = append(engines, Engine{Run: fess.Improve, Share: 24}, Engine{Run: clearAndFollow(clearing.Prove), Share: 12})
		engines = engines[1:] // the usual FESS, which would be first with a more wasteful solution
	}
	found := w.Nest(rest, work, func(first *race.Worker) {
		for _, engine := range engines {
			engine.enterCopy(first.Race, random.IntN(math.MaxInt32))
		}
	})
	if found.Cost == race.Unreachable {
		return nil
	}
	return slices.Concat(kept, found.Pushes)
}
