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

import (
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
)

// Shortener is the engine that improves the race's best solution, whoever finds it.
type Shortener struct {
	// Draw, if set, returns some other solution, or nil. Once the best stops gaining, a part of
	// the work goes to annealing those.
	Draw func() []board.Push
	// Stalled is called after each round once several have gained nothing, and says whether to go on.
	Stalled func() bool
}

// Run works until the worker has to stop or Stalled says to.
func (s Shortener) Run(w *race.Worker) {
	const patience = 5 // rounds
	persist(w, func(a *annealer) {
		var forRivals int64 // work
		var other *annealer
		a.followRecord(func(idle int, wasted int64) bool {
			for forRivals += wasted * int64(rivalShare) / 100; s.Draw != nil && forRivals > 0 && w.Spend(0); {
				began := w.Spent()
				if other == nil {
					other = newAnnealer(w)
				}
				if rival := s.Draw(); rival != nil && other != nil {
					other.tryRival(rival)
				}
				forRivals -= w.Spent() - began
			}
			return idle < patience || s.Stalled()
		})
	})
}

// persist runs a job, and again if it was refused memory: another engine that has filled the memory
// gives it back when it is refused in its turn.
func persist(w *race.Worker, job func(*annealer)) {
	const mostRefusals = 3
	for range mostRefusals {
		if a := newAnnealer(w); a != nil {
			job(a)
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
	if a == nil || !a.take(w.Best().Pushes) {
		return
	}
	r := round{work: min(perPush*int64(len(a.route)), most) + more, warm: a.goal, mix: mix{coarse: 1, fine: 3}}
	if more > a.firstWork() {
		r.heat, r.toll = 1, lightToll
	}
	a.cool(r)
}
