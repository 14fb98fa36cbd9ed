package board

import (
	"math/bits"
	"slices"

	"gridwright/model"
)

// Stop is a place to which one box can be taken while the others stay put.
type Stop struct {
	Cell   int
	Side   model.Direction // of the box, on which the keeper ends
	Pushes int
	Groups int // how many parts of the floor touch the box there

	sides  uint8
	before int
}

// Carrier finds all that can be done with one box, by breadth-first search over its cell and the
// keeper's side of it. Each step takes constant time, thanks to [Islands].
type Carrier struct {
	Islands *Islands // of the boxes other than the one carried
	// Heights, if set, allows only the pushes that lower a box by one. It is indexed by stance.
	Heights []int

	course Course
	seen   []uint8 // by cell, a mask of sides
	stops  []Stop
}

// NewCarrier returns a carrier that pushes or pulls, as the course does.
func (c Course) NewCarrier() *Carrier {
	return &Carrier{Islands: c.NewIslands(), course: c, seen: make([]uint8, c.Cells)}
}

// Carry returns the stops, on cells of live, of a box that has been lifted off the board, leaving
// the others. The keeper could walk to reach before that. The first stop is where the box was,
// and the list is good until the next call.
func (c *Carrier) Carry(others, reach, live Set, box int) []Stop {
	for _, stop := range c.stops {
		c.seen[stop.Cell] = 0
	}
	course := &c.course
	c.Islands.Set(others)
	first := Stop{Cell: box, Groups: c.Islands.Sides(box).Groups()}
	for d, step := range &course.Steps {
		if reach.Has(box + step) {
			first.sides |= 1 << d
			first.Side = model.Direction(d)
		}
	}
	c.seen[box] = first.sides
	c.stops = append(c.stops[:0], first)
	label := c.Islands.label
	for head := 0; head < len(c.stops); head++ {
		at := c.stops[head]
		for mask := at.sides; mask != 0; mask &= mask - 1 {
			side := model.Direction(bits.TrailingZeros8(mask))
			move := Push{From: uint16(at.Cell), Dir: course.Side(side)}
			to, keeper := course.Ends(move)
			if label[to] != 0 || label[keeper] != 0 || c.seen[to]>>side&1 != 0 || !live.Has(to) || !course.Allows(move) {
				continue
			}
			if c.Heights != nil && c.Heights[course.StanceAt(to, side)] >= c.Heights[course.StanceAt(at.Cell, side)] {
				continue
			}
			sides := c.Islands.Sides(to)
			c.seen[to] |= sides[side]
			c.stops = append(c.stops, Stop{
				Cell: to, Side: side, Pushes: at.Pushes + 1, Groups: sides.Groups(), sides: sides[side], before: head,
			})
		}
	}
	return c.stops
}

// AppendRoute appends the pushes that lead, in the last Carry, to a cell with the keeper on the
// given side.
func (c *Carrier) AppendRoute(pushes []Push, cell int, side model.Direction) []Push {
	i := slices.IndexFunc(c.stops, func(s Stop) bool { return s.Cell == cell && s.sides>>side&1 != 0 })
	first := len(pushes)
	for ; i > 0; i = c.stops[i].before {
		pushes = append(pushes, Push{From: uint16(c.stops[c.stops[i].before].Cell), Dir: c.course.Side(c.stops[i].Side)})
	}
	slices.Reverse(pushes[first:])
	return pushes
}
