package clearing

import (
	"math"

	"gridwright/solver/internal/sokoban/race"
)

// ProveWider is [Prove] with a room that takes in more than the targets.
//
// A push at the door of a room that is nearly full is often wasted, which only the search inside
// can see. But a tangle that reaches into the room is hidden from the search outside. So it widens
// the room a step at a time until that proves less, and then takes the best as far as it goes.
func ProveWider(w *race.Worker) Outline {
	const mostSteps, trialWork = 5, 250 * race.Millisecond
	s := newSearch(w)
	if s == nil {
		return nil
	}
	b := w.Board
	best, most := b.Goals, 0
	for range mostSteps {
		wider := b.NewSet()
		b.Touching(wider, b.Floor, best)
		wider.Union(wider, best)
		waste := s.run(wider, trialWork, trialWork)
		if waste < most || !w.Spend(0) {
			break
		}
		best, most = wider, waste
	}
	s.solution = nil
	s.run(best, 8*trialWork, math.MaxInt64)
	return s.solution
}
