// Package optimise shortens a solution, with no proof.
//
// Most of the work is simulated annealing, by two kinds of step. One swaps two runs of pushes
// (reorder.go). The other frees a few boxes in a stretch of the solution, and searches for their best
// pushes among those of the rest (frame.go, reroute.go). Either alone soon comes to a solution that
// it cannot improve. So each round begins by taking steps for the worse as well, takes fewer as it
// goes on, and is half as long again as the last: there is a good answer at any time.
//
// Sweeps (sweep.go) count only pushes, and may move any box. They trim a first solution, and find
// short cuts that take more boxes than a step frees.
package optimise

import "gridwright/solver/internal/sokoban/race"

// Shorten improves the race's best solution, whoever finds it, until several rounds gain nothing.
// It reports whether it came so far.
func Shorten(w *race.Worker) (stalled bool) {
	anneal(w, func() bool {
		stalled = true
		return false
	})
	return stalled
}

// KeepShortening is [Shorten], but then goes on for as long as other engines keep the race going.
func KeepShortening(w *race.Worker) {
	anneal(w, func() bool {
		w.Detach()
		return true
	})
}

// anneal runs rounds, and asks whether to go on whenever they have stopped gaining.
func anneal(w *race.Worker, goOn func() bool) {
	// Another engine that has filled the memory will give it back when it is refused in its turn.
	const mostRefusals = 3
	for range mostRefusals {
		if a := newAnnealer(w); a != nil {
			a.runRounds(goOn)
		}
		if !w.Starved() {
			return
		}
		w.ReleaseTo(0)
		w.Yield()
	}
}

// Tidy saves moves at no cost in pushes, with work in proportion to the solution and so much more.
func Tidy(w *race.Worker, more int64) {
	const perPush, most = 12_000, 50 * race.Millisecond
	a := newAnnealer(w)
	if a == nil || !a.takeRecord() {
		return
	}
	heat := 0.0
	if more > firstRound(a.route) {
		heat = 1
	}
	a.cool(min(perPush*int64(len(a.route)), most)+more, heat, a.goal)
}
