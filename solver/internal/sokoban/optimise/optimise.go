// Package optimise shortens a solution, with no proof.
//
// Most of the work is simulated annealing, by two kinds of step. One swaps two runs of pushes
// (reorder.go). The other frees a few boxes in a stretch of the solution, and searches for their best
// pushes among those of the rest (frame.go, reroute.go). Either alone soon comes to a solution that
// it cannot improve. So each round begins by taking steps for the worse as well, takes fewer as it
// goes on, and is half as long again as the last (schedule.go): there is a good answer at any time.
//
// Sweeps (sweep.go) count only pushes, and may move any box. They trim a first solution.
package optimise

import (
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
)

// Shorten improves the race's best solution, whoever finds it. While that gains little, most of the
// work goes to other solutions from rival, which may return nil. Once it has gained nothing for
// several rounds or seconds, goOn says after each whether to continue.
func Shorten(w *race.Worker, rival func() []board.Push, goOn func() bool) {
	// Another engine that has filled the memory will give it back when it is refused in its turn.
	const mostRefusals = 3
	for attempt, refusals := uint64(0), 0; refusals < mostRefusals; attempt, refusals = attempt+1, refusals+1 {
		before := scoreOf(w.Best())
		shorten(w, attempt, rival, goOn)
		if !w.Starved() {
			return
		}
		if scoreOf(w.Best()) != before {
			refusals = 0
		}
		w.ReleaseTo(0)
		w.Yield()
	}
}

func shorten(w *race.Worker, attempt uint64, rival func() []board.Push, goOn func() bool) {
	const (
		patience       = 4                       // rounds
		mostIdleWork   = 8000 * race.Millisecond // late rounds are too long to wait for so many
		rivalsPerWaste = 2                       // times the work that gains little
	)
	a, other := newAnnealer(w, 2*attempt), challenger{annealer: newAnnealer(w, 2*attempt+1)}
	if a == nil || other.annealer == nil {
		return
	}
	// A rival takes long to find, so none is sought until the first few rounds are over.
	forRivals := int64(-400 * race.Millisecond)
	gainedAt := w.Spent()
	a.followRecord(func(last outcome) bool {
		if last.idle == 0 {
			gainedAt = w.Spent()
		}
		forRivals += last.wasted * rivalsPerWaste
		for forRivals > 0 && w.Spend(0) {
			began := w.Spent()
			solution := rival()
			w.Spend(race.Millisecond) // so that the loop ends even if there are no rivals to be had
			won := solution != nil && other.try(solution)
			forRivals -= w.Spent() - began
			if won {
				gainedAt = w.Spent()
				return a.descend(other.best)
			}
		}
		return last.idle < patience && w.Spent()-gainedAt < mostIdleWork || goOn()
	})
}

// Anneal is [Shorten] with no rivals. It goes on until the worker has to stop.
func Anneal(w *race.Worker) {
	if a := newAnnealer(w, 0); a != nil {
		a.followRecord(func(outcome) bool { return true })
	}
}

// Tidy saves moves in a solution with the fewest pushes. Its work is in proportion to the solution,
// and up to spare more.
func Tidy(w *race.Worker, spare int64) {
	const perPush, most, mostSpare = 12_000, 50 * race.Millisecond, 10 // the last in shortest rounds
	a := newAnnealer(w, 0)
	if a == nil || !a.take(w.Best().Pushes) {
		return
	}
	a.proved = len(a.route)
	r := round{warmth: warmth{weights: pushesFirst}, mix: mix{coarse: 1, fine: 3}}
	r.work = min(perPush*int64(len(a.route)), most) + min(spare, mostSpare*a.firstWork())
	if spare > a.firstWork() {
		r.toll = forMoves.toll
	}
	a.cool(r)
}
