// Package bound says how many pushes a position still needs, at least.
package bound

import (
	"math/bits"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
)

// Never is the distance to a target that cannot be reached.
const Never = 0xFFFF

// Distances holds the pushes, or pulls, that take a lone box from each stance to each end: a
// target when pushing, and a starting cell when pulling.
// Other boxes can only be in its way, so no real box does better.
type Distances struct {
	Live board.Set // the cells from which a box can reach some end

	ends  int
	table []uint16
}

// Row returns the distances from a stance to each end, in the order of their cells.
func (d *Distances) Row(stance int) []uint16 { return d.table[stance*d.ends : (stance+1)*d.ends] }

// Open returns the race's distances with no box frozen, or nil if the worker has to stop.
func Open(w *race.Worker, sd board.SearchDirection) *Distances {
	shared := &w.Forward
	if sd.Pull {
		shared = &w.Backward
	}
	return race.Share(w, shared, func() *Distances { return NewDistanceFinder(w, sd).Measure(nil) })
}

// DistanceFinder measures distances, with one breadth-first search from each end.
type DistanceFinder struct {
	worker    *race.Worker
	direction board.SearchDirection
	islands   *board.Islands
	open      board.Set
	sides     []board.Sides
	seen      []uint8 // by cell, a mask of sides
	queue     []arrival
}

type arrival struct {
	cell, distance uint16
	sides          uint8
}

// NewDistanceFinder returns a finder for one search direction.
func NewDistanceFinder(w *race.Worker, sd board.SearchDirection) *DistanceFinder {
	return &DistanceFinder{
		worker: w, direction: sd, islands: sd.NewIslands(), open: sd.NewSet(),
		sides: make([]board.Sides, sd.Cells), seen: make([]uint8, sd.Cells), queue: make([]arrival, 0, sd.Stances),
	}
}

// Measure returns the distances when the boxes of fixed, which stand on ends and may be nil,
// never move. It returns nil if the worker has to stop.
func (s *DistanceFinder) Measure(fixed board.Set) *Distances {
	sd := s.direction
	ends := sd.To.Count()
	if !s.worker.Reserve(2*sd.Stances*ends + 8*sd.Words() + 64) {
		return nil
	}
	d := &Distances{Live: sd.NewSet(), ends: ends, table: slices.Repeat([]uint16{Never}, sd.Stances*ends)}
	copy(s.open, sd.Floor)
	if fixed != nil {
		s.open.Subtract(sd.Floor, fixed)
	}
	s.islands.Set(fixed)
	for cell := range s.open.All() {
		s.sides[cell] = s.islands.Sides(cell)
	}
	column := 0
	for end := range sd.To.All() {
		s.spread(d, column, end)
		column++
		if !s.worker.Spend(20 * len(s.queue)) {
			return nil
		}
	}
	return d
}

// spread fills one column, by taking a box away from its end with the opposite kind of move.
func (s *DistanceFinder) spread(d *Distances, column, end int) {
	sd, back := s.direction, s.direction.Opposite()
	clear(s.seen)
	first := arrival{cell: uint16(end), sides: 1<<model.Directions - 1}
	if sd.Pull {
		first.sides = s.sides[end][sd.Facing(end, sd.Keeper)]
	}
	s.seen[end] = first.sides
	s.queue = append(s.queue[:0], first)
	for head := 0; head < len(s.queue); head++ {
		at := s.queue[head]
		cell := int(at.cell)
		d.Live.Add(cell)
		for mask := at.sides; mask != 0; mask &= mask - 1 {
			side := model.Direction(bits.TrailingZeros8(mask))
			entry := &d.table[sd.StanceAt(cell, side)*d.ends+column]
			*entry = min(*entry, at.distance)
			move := board.Push{From: at.cell, Dir: back.Side(side)}
			box, keeper := back.Ends(move)
			if s.open.Has(cell) && s.open.Has(box) && s.open.Has(keeper) && s.seen[box]>>side&1 == 0 && back.Allows(move) {
				sides := s.sides[box][side]
				s.seen[box] |= sides
				s.queue = append(s.queue, arrival{cell: uint16(box), distance: at.distance + 1, sides: sides})
			}
		}
	}
}
