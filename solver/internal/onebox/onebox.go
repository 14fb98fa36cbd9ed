// Package onebox solves Storekeeper with a single box, finding the fewest pushes in time linear
// in the board.
//
// Just after a push the keeper stands behind the box, so a state is the box's cell and the
// direction it was pushed in: four states a cell. What can be done next depends only on the
// sides of the box that the keeper can walk round to, and two neighbours of a cell are joined
// without it exactly when they lie in the same biconnected component. One pass labels those for
// the whole board, and a breadth-first search of the states then needs no flood fill.
//
//	#######
//	#--a$b#    a and c share a component, so the keeper can go round; b is cut off
//	#---c##
//	#######
//
// Counting the keeper's steps as well is not linear: see [pushSearch.fewestMoves].
package onebox

import (
	"math/bits"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/flat"
	"gridwright/solver/internal/search"
)

// Aim says what to minimise.
type Aim uint8

// The aims.
const (
	Pushes          Aim = iota
	PushesThenMoves     // the moves only on a board of up to [tieBreakArea] cells
	Moves
)

// tieBreakArea is that of a 100 by 100 board with a wall round it.
const tieBreakArea = 102 * 102

// state is the box's cell, then two bits for the direction of the push that brought it there.
type state int32

func stateOf(cell int, pushed model.Direction) state { return state(cell<<2) | state(pushed) }

func (s state) cell() int               { return int(s >> 2) }
func (s state) pushed() model.Direction { return model.Direction(s & 3) }

// pushSearch is a breadth-first search of the states.
type pushSearch struct {
	*room
	meter       *search.Meter
	box, target int
	// rank is one more than the fewest pushes that lead to each state, or 0 if none are known.
	// The states of rank 1 stand for the sides that the keeper can walk to at the start.
	rank []int32
	// untried holds, for each cell, the set of pushes that have room and lead to no known state.
	// It spares the search a look at the ranks, which on a large board would miss the cache.
	untried []uint8
	front   flat.Front
}

func newPushSearch(meter *search.Meter, grid model.Grid) (*pushSearch, error) {
	r, err := newRoom(meter, grid)
	if err != nil {
		return nil, err
	}
	if err := meter.Reserve((4*int(model.Directions) + 1) * r.Len()); err != nil {
		return nil, err
	}
	s := &pushSearch{
		room: r, meter: meter, rank: make([]int32, int(model.Directions)*r.Len()), untried: r.pushesWithRoom(),
		box: r.Cell(grid.Find(model.Box)[0]), target: r.Cell(grid.Find(model.Goal)[0]),
	}
	if r.order[s.box] == 0 {
		return s, nil
	}
	side, count := r.keeperSide(s.box), 0
	s.front.Begin(0)
	_, next := s.front.Open(int(model.Directions))
	for d := range model.Directions {
		if r.floor[s.box-r.Steps[d]] != 0 && r.sides[s.box].joined(side, d.Opposite()) {
			s.rank[stateOf(s.box, d)] = 1
			s.untried[s.box-r.Steps[d]] &^= 1 << d
			next[count] = uint32(stateOf(s.box, d))
			count++
		}
	}
	s.front.Advance(count)
	return s, nil
}

// advance finds the states that take one push more than those in the layer.
func (s *pushSearch) advance() error {
	if err := s.meter.Spend(s.front.Len()); err != nil {
		return err
	}
	layer, next := s.front.Open(int(model.Directions))
	untried, ranks := s.untried, s.rank
	rank, count := ranks[layer[0]]+1, 0
	for _, entry := range layer {
		from := state(entry)
		cell := from.cell()
		pushes := untried[cell] & s.sides[cell].pushesAfter(from.pushed())
		untried[cell] ^= pushes
		for ; pushes != 0; pushes &= pushes - 1 {
			d := model.Direction(bits.TrailingZeros8(pushes))
			to := stateOf(cell+s.Steps[d&3], d)
			ranks[to], next[count] = rank, uint32(to)
			count++
		}
	}
	s.front.Advance(count)
	return nil
}

// arrival returns a state found so far in which the box is on this cell.
func (s *pushSearch) arrival(cell int) (state, bool) {
	for d := range model.Directions {
		if s.rank[stateOf(cell, d)] != 0 {
			return stateOf(cell, d), true
		}
	}
	return 0, false
}

func (s *pushSearch) reached(cell int) bool {
	_, found := s.arrival(cell)
	return found || cell == s.box
}

// leadsTo reports whether from is a state found, with the box on the cell that a push towards
// dir leaves, and the keeper able to get behind it.
func (s *pushSearch) leadsTo(from state, dir model.Direction) bool {
	behind := from.cell() - s.Steps[dir]
	return s.rank[from] != 0 && s.floor[behind] != 0 &&
		s.sides[from.cell()].joined(from.pushed().Opposite(), dir.Opposite())
}

// retrace returns the fewest pushes that lead to a state. It goes straight where it can, which
// spares the keeper a walk.
func (s *pushSearch) retrace(to state) []model.Direction {
	pushes := make([]model.Direction, s.rank[to]-1)
	for i := range slices.Backward(pushes) {
		dir := to.pushed()
		pushes[i] = dir
		for _, before := range [...]model.Direction{dir, dir ^ 2, dir ^ 3, dir.Opposite()} {
			if from := stateOf(to.cell()-s.Steps[dir], before); s.rank[from] == s.rank[to]-1 && s.leadsTo(from, dir) {
				to = from
				break
			}
		}
	}
	return pushes
}

// Solve solves a valid puzzle that has one box and no decoration.
func Solve(meter *search.Meter, p model.Puzzle, aim Aim) (search.Outcome, error) {
	s, err := newPushSearch(meter, p.Grid)
	if err != nil {
		return search.Outcome{}, err
	}
	outcome, err := s.solve(aim)
	if meter.Trace {
		outcome.Searched = flat.Unframe(&s.Layout, s.reached)
	}
	return outcome, err
}

func (s *pushSearch) solve(aim Aim) (search.Outcome, error) {
	if s.box == s.target {
		return search.Outcome{Solved: true, Optimal: true}, nil
	}
	var outcome search.Outcome
	for ; !s.reached(s.target); outcome.Bound++ {
		if s.front.Len() == 0 {
			return outcome, nil
		}
		if err := s.advance(); err != nil {
			return outcome, err
		}
	}
	last, _ := s.arrival(s.target)
	walker, err := newWalker(s.meter, s.room)
	if err != nil {
		return outcome, err
	}
	if outcome.Moves, err = walker.spell(s.box, s.retrace(last)); err != nil {
		return outcome, err
	}
	outcome.Solved, outcome.Optimal = true, aim != Moves
	if aim == Pushes || aim == PushesThenMoves && s.Size.Area() > tieBreakArea {
		return outcome, nil
	}
	return s.shorten(walker, outcome, aim)
}

// shorten improves on a solution with the fewest pushes, and falls back on it at a limit.
func (s *pushSearch) shorten(walker *walker, outcome search.Outcome, aim Aim) (search.Outcome, error) {
	if aim == Moves && s.meter.OnBetter != nil {
		s.meter.OnBetter(outcome)
	}
	for aim == Moves && s.front.Len() > 0 {
		if err := s.advance(); err != nil {
			return outcome, err
		}
	}
	pushes, bound, err := s.fewestMoves(walker, aim)
	if aim == Moves {
		outcome.Bound = max(outcome.Bound, bound)
	}
	if err != nil {
		return outcome, err
	}
	moves, err := walker.spell(s.box, pushes)
	if err == nil {
		outcome.Moves, outcome.Optimal = moves, true
	}
	return outcome, err
}
