package fess

import (
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
)

// farthest is the distance feature in the making of a plan, where there is no matching. A box
// that cannot leave lowers it by being pulled far, out of the way of the others.
const farthest = 8000

const mostPlanning = 400 * race.Millisecond // a plan that takes longer seldom comes at all

// exits lets a backward search take a box off the board once it has been pulled to a cell on which
// a box began. With the other boxes gone from there, unpacking the targets is a small puzzle.
//
//	#######
//	#**   $      the right box has to leave first,
//	#######      so the left target has to be filled first
type exits struct {
	finder *finder
	// fromEach lets each starting cell be used once. Otherwise a box has to be able to reach half
	// of them, so that it hardly matters which box the real search brings.
	fromEach bool

	sources, open board.Set
	needed        int
	lightest      int // the weight of the best whole plan; see planwaste.go
}

// makePlan searches backward for an order in which to fill the targets. It returns the best that
// it has found when the work is spent, or nil if the worker has to stop.
func (f *finder) makePlan(work int64, fromEach bool) *plan {
	b := f.worker.Board
	s := f.newSearch(f.backward, &overlap{wanted: b.NewSet(), unwanted: b.Goals}, style{byWaste: f.improving})
	defer s.free()
	s.exits = &exits{finder: f, fromEach: fromEach, lightest: maxWeight, sources: b.NewSet(), open: b.NewSet()}
	s.exits.sources.Subtract(b.Boxes, b.Goals)
	s.start()
	s.runWhileGaining(min(work, mostPlanning))
	if !f.worker.Spend(0) {
		return nil
	}
	notice := [...]int{b.Count, b.Count, 0, 0, 1}[f.random.IntN(5)]
	return newPlan(s, notice)
}

// update works out which exits are open in a state.
func (e *exits) update(s *search, state int) {
	copy(e.open, e.sources)
	for n := s.states.At(state); e.fromEach && n.parent >= 0; n = s.states.At(int(n.parent)) {
		if n.move.leaves {
			e.open.Remove(int(n.move.to))
		}
	}
	if e.open.Empty() {
		copy(e.open, s.direction.To) // the boxes that began on targets
	}
	e.needed = 1
	if !e.fromEach {
		e.needed = (e.open.Count() + 1) / 2
	}
}

// find returns the stop by which a box should leave, if it can.
func (e *exits) find(sd board.SearchDirection, destinations []board.Destination) (board.Destination, bool) {
	var best board.Destination
	found := 0
	for _, dest := range destinations {
		if !e.open.Has(dest.Cell) {
			continue
		}
		if found++; found == 1 || e.waste(sd, destinations[0], dest) < e.waste(sd, destinations[0], best) {
			best = dest
		}
	}
	return best, found >= e.needed
}

// price orders the boxes that can leave: the nearest first, and at random in the later rounds.
func (e *exits) price(sd board.SearchDirection, from, exit board.Destination) int {
	return 8*e.waste(sd, from, exit) + e.finder.random.IntN(min(2*e.finder.round, 6)+1)
}

// waste returns, once the aim is fewer pushes, what it would add to the bound to undo the pulls between two stops.
func (e *exits) waste(sd board.SearchDirection, from, to board.Destination) int {
	if !e.finder.improving {
		return 0
	}
	const most = 100
	height := func(s board.Destination) int { return e.finder.heights[sd.StanceAt(s.Cell, s.Side)] }
	return min(max(0, to.Pushes-height(to)+height(from)), most)
}
