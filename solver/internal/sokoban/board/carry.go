package board

import (
	"math/bits"
	"slices"

	"gridwright/model"
)

// Destination is a place to which one box can be taken while the others stay put.
type Destination struct {
	Cell   int
	Side   model.Direction // of the box, on which the keeper ends
	Pushes int
	Groups int // how many parts of the floor touch the box there

	sides  uint8
	before int
}

// Carry is a move that takes one box any distance while the others stay put.
type Carry struct {
	From, To uint16
	Side     model.Direction // of the box, on which the keeper ends
}

// AsCarry returns a single push, or pull, as a carry.
func (sd SearchDirection) AsCarry(move Push) Carry {
	return Carry{From: move.From, To: uint16(sd.Board.To(move)), Side: sd.Side(move.Dir)}
}

// PlayCarry makes a legal carry.
func (b *Board) PlayCarry(p *Position, c Carry) {
	p.Boxes.Move(int(c.From), int(c.To))
	b.Place(p, int(c.To)+b.Steps[c.Side&3])
}

// Carrier finds all that can be done with one box, by breadth-first search over its cell and the
// keeper's side of it. Each step takes constant time, thanks to [Islands].
type Carrier struct {
	Islands *Islands // of the boxes other than the one carried
	// Heights, if set, allows only the pushes that lower a box by one. It is indexed by stance.
	Heights []int

	direction    SearchDirection
	seen         []uint8 // by cell, a mask of sides
	destinations []Destination
}

// NewCarrier returns a carrier that pushes or pulls, as the search direction does.
func (sd SearchDirection) NewCarrier() *Carrier {
	return &Carrier{Islands: sd.NewIslands(), direction: sd, seen: make([]uint8, sd.Cells)}
}

// Carry returns the destinations, on cells of live, of a box that has been lifted off the board, leaving
// the others. The keeper could walk to reach before that. The first destination is where the box was,
// and the list is good until the next call.
func (c *Carrier) Carry(others, reach, live Set, box int) []Destination {
	for _, destination := range c.destinations {
		c.seen[destination.Cell] = 0
	}
	direction := &c.direction
	c.Islands.Set(others)
	first := Destination{Cell: box, Groups: c.Islands.Sides(box).Groups()}
	for d, step := range &direction.Steps {
		if reach.Has(box + step) {
			first.sides |= 1 << d
			first.Side = model.Direction(d)
		}
	}
	c.seen[box] = first.sides
	c.destinations = append(c.destinations[:0], first)
	label := c.Islands.label
	for head := 0; head < len(c.destinations); head++ {
		at := c.destinations[head]
		for mask := at.sides; mask != 0; mask &= mask - 1 {
			side := model.Direction(bits.TrailingZeros8(mask))
			move := Push{From: uint16(at.Cell), Dir: direction.Side(side)}
			to, keeper := direction.Ends(move)
			if label[to] != 0 || label[keeper] != 0 || c.seen[to]>>side&1 != 0 || !live.Has(to) || !direction.Allows(move) {
				continue
			}
			if c.Heights != nil && c.Heights[direction.StanceAt(to, side)] >= c.Heights[direction.StanceAt(at.Cell, side)] {
				continue
			}
			sides := c.Islands.Sides(to)
			c.seen[to] |= sides[side]
			c.destinations = append(c.destinations, Destination{
				Cell: to, Side: side, Pushes: at.Pushes + 1, Groups: sides.Groups(), sides: sides[side], before: head,
			})
		}
	}
	return c.destinations
}

// AppendRoute appends the pushes that lead, in the last Carry, to a cell with the keeper on the
// given side.
func (c *Carrier) AppendRoute(pushes []Push, cell int, side model.Direction) []Push {
	i := slices.IndexFunc(c.destinations, func(s Destination) bool { return s.Cell == cell && s.sides>>side&1 != 0 })
	first := len(pushes)
	for ; i > 0; i = c.destinations[i].before {
		pushes = append(pushes, Push{From: uint16(c.destinations[c.destinations[i].before].Cell), Dir: c.direction.Side(c.destinations[i].Side)})
	}
	slices.Reverse(pushes[first:])
	return pushes
}

// AppendCarry appends the single moves of a carry from a position. It appends none if the carry
// is not legal there.
func (c *Carrier) AppendCarry(pushes []Push, p *Position, carry Carry) []Push {
	box := int(carry.From)
	if !p.Boxes.Has(box) {
		return pushes
	}
	p.Boxes.Remove(box)
	c.Carry(p.Boxes, p.Reach, c.direction.Floor, box)
	p.Boxes.Add(box)
	return c.AppendRoute(pushes, int(carry.To), carry.Side)
}
