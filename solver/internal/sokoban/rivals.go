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

// shortener returns the engine that runs the annealer. Once the best solution has stopped getting
// shorter, goOn says whether to continue.
func shortener(goOn func(*race.Worker) bool) func(*race.Worker) {
	return func(w *race.Worker) { optimise.Shorten(w, newRivals(w).next, func() bool { return goOn(w) }) }
}

// rivals supplies the annealer with solutions of other shapes than the best, which it could not come to
// by small steps. Each is from a race nested in the annealer's turns.
type rivals struct {
	worker              *race.Worker
	random              *rand.Rand
	freshWork, pushWork int64 // for the next race of each kind

	// Where moves come first, a search for the fewest pushes goes on beside the annealer.
	fewestPushes []board.Push
	pushesProved bool
	fruitless    int64 // the work allowed to its races that gained nothing
}

func newRivals(w *race.Worker) *rivals {
	return &rivals{worker: w, random: rand.New(rand.NewPCG(w.Seed, 3)), freshWork: 300 * race.Millisecond, pushWork: 400 * race.Millisecond}
}

// next returns a rival, or nil if this try finds none.
func (r *rivals) next() []board.Push {
	const fruitlessPart = 8 // one part of the annealer's work in so many
	if r.worker.Aim == race.FewestMoves && !r.pushesProved && r.fruitless*fruitlessPart <= r.worker.Spent() {
		return r.cutPushes()
	}
	return r.solveAfresh()
}

// cutPushes goes on with a search for the fewest pushes. The way to a shape with fewer pushes often
// leads through far more moves, so a search that counts moves would not take it.
func (r *rivals) cutPushes() []board.Push {
	w, began := r.worker, r.worker.Spent()
	if best := w.Best().Pushes; r.fewestPushes == nil || len(best) < len(r.fewestPushes) {
		r.fewestPushes = best
	}
	engines := []Engine{{Run: optimise.Anneal, Share: 12}}
	if !isScattered(w.Board) {
		engines = append(engines, thriftyFinders(6, 6)...)
	}
	found := w.Nest(w.Board, race.FewestPushes, r.pushWork, func(first *race.Worker) {
		first.Offer(r.fewestPushes)
		r.enter(first.Race, engines)
	})
	allowed := r.pushWork
	if w.Spent()-began >= allowed {
		r.pushWork += allowed / 2
	}
	r.pushesProved = found.Bound >= found.Cost
	if found.Cost >= len(r.fewestPushes) {
		r.fruitless += allowed
		return nil
	}
	r.fewestPushes = found.Pushes
	return found.Pushes
}

// solveAfresh looks for a first solution again with other random choices, from the start or from some
// way into the best.
func (r *rivals) solveAfresh() []board.Push {
	w, began := r.worker, r.worker.Spent()
	var kept []board.Push
	rest := w.Board
	if best := w.Best().Pushes; r.random.IntN(3) == 0 {
		kept = best[:r.random.IntN(len(best)*2/3+1)]
		rest = rest.After(kept)
	}
	engines := finders(rest, w.Memory/race.NestedPart)
	if r.random.IntN(2) == 0 {
		// The usual FESS would be first, with a more wasteful solution.
		engines = append(engines[1:], thriftyFinders(24, 12)...)
	}
	found := w.Nest(rest, race.FirstSolution, r.freshWork, func(first *race.Worker) { r.enter(first.Race, engines) })
	if found.Cost != race.Unreachable {
		return slices.Concat(kept, found.Pushes)
	}
	if w.Spent()-began >= r.freshWork {
		r.freshWork += r.freshWork / 2
	}
	return nil
}

// thriftyFinders lists the engines that look for solutions with few pushes, given their shares.
func thriftyFinders(alone, outlined int) []Engine {
	return []Engine{{Run: fess.Improve, Share: alone}, {Run: clearAndFollow(clearing.Prove), Share: outlined}}
}

// enter adds engines to a nested race, each with a random seed.
func (r *rivals) enter(nested *race.Race, engines []Engine) {
	for _, engine := range engines {
		engine.enterCopy(nested, r.random.IntN(math.MaxInt32))
	}
}
