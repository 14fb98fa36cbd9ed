// Package optimise shortens a solution by searching its vicinity.
//
// A position is near the solution if all but a few of its boxes stand as in some position that the
// solution passes through. A sweep is a breadth-first search that keeps to such positions, and at
// each depth to the most promising of them. The solution's own positions are always kept, so a
// sweep ends with one that is no longer, having taken every short cut and better order that it saw.
//
// Sweeps go forwards and backwards in turn, and grow wider when they stop gaining.
package optimise

import (
	"math/rand/v2"

	"gridwright/solver/internal/sokoban/race"
)

const (
	firstWidth = 30
	lastWidth  = 3000
)

// Shorten improves the race's best solution, whoever finds it, until the widest sweeps gain nothing.
func Shorten(w *race.Worker) {
	random := rand.New(rand.NewPCG(0, 0))
	forward := newSweep(w, w.Board.Forward(), random)
	if forward == nil {
		return
	}
	backward := newSweep(w, w.Board.Backward(), random)
	if backward == nil {
		return
	}
	solution := dropLoops(w, w.Best().Pushes)
	w.Offer(solution)
	for width := firstWidth; width <= lastWidth && w.Spend(0); {
		before := w.Cost()
		for _, radius := range []int{2, 3, 6} {
			for _, s := range []*sweep{forward, backward} {
				// Among equals it keeps its own, which drifts, and so has new neighbours each time.
				fewest := w.FewestPushes()
				if len(fewest) < len(solution) {
					solution = fewest
				}
				solution = s.run(solution, pushesOnly, scope{radius: radius, width: width})
				if len(solution) < len(fewest) {
					// The race may end at any time, so what it is given has a tidy walk already.
					solution = forward.run(solution, pushesThenMoves, scope{radius: 1, width: firstWidth / 3})
				}
				w.Offer(solution)
			}
		}
		solution = forward.run(solution, pushesThenMoves, scope{radius: 1, width: width})
		w.Offer(solution)
		forward.polish(scope{radius: 1, width: width})
		if w.Aim == race.FewestMoves {
			w.Offer(forward.run(w.Best().Pushes, movesThenPushes, scope{radius: 2, width: width}))
		}
		if w.Cost() == before {
			width *= 3
		} else {
			width = max(width/3, firstWidth)
		}
	}
}

// Tidy makes one quick sweep for fewer moves, at no cost in pushes, if the puzzle is small enough.
func Tidy(w *race.Worker) {
	const mostWork = 50 * race.Millisecond
	width := min(firstWidth, mostWork/(10*w.Board.Cells*w.Cost()+1))
	if width == 0 {
		return
	}
	if s := newSweep(w, w.Board.Forward(), rand.New(rand.NewPCG(0, 0))); s != nil {
		s.polish(scope{radius: 1, width: width})
	}
}

// Trim cuts the detours from the race's solution, with narrow sweeps that take about so much work.
func Trim(w *race.Worker, work int64) {
	const narrowest, sweeps = 2, 4
	b, solution := w.Board, dropLoops(w, w.Best().Pushes)
	if w.Offer(solution); len(solution) == 0 {
		return
	}
	perState := stepWork(b) + len(solution) + 8*(20+b.Count)
	width := min(int(work)/(sweeps*len(solution)*perState), 3*firstWidth)
	random := rand.New(rand.NewPCG(0, 0))
	for sd := b.Forward(); w.Spent() < work-int64(narrowest*len(solution)*perState); sd = sd.Opposite() {
		s := newSweep(w, sd, random)
		if s == nil {
			return
		}
		solution = s.run(solution, pushesOnly, scope{radius: 3, width: max(width, narrowest)})
		if !w.Offer(solution) && sd.Pull || !w.Spend(0) {
			return
		}
	}
}

// Polish sweeps for fewer moves, at no cost in pushes, until wide sweeps gain nothing.
func Polish(w *race.Worker) {
	s := newSweep(w, w.Board.Forward(), rand.New(rand.NewPCG(0, 0)))
	scopes := []scope{{1, firstWidth}, {2, 10 * firstWidth}, {3, lastWidth / 3}}
	for s != nil && len(scopes) > 0 && w.Spend(0) {
		if !s.polish(scopes[0]) {
			scopes = scopes[1:]
		}
	}
}

// polish sweeps the best solution for fewer moves, and reports whether it gained.
func (s *sweep) polish(within scope) bool {
	return s.worker.Offer(s.run(s.worker.Best().Pushes, pushesThenMoves, within))
}
