package onebox

import (
	"gridwright/model"
	"gridwright/solver/internal/flat"
	"gridwright/solver/internal/search"
)

// sides groups the four neighbours of a cell by whether the keeper can walk from one to another
// while the box stands on the cell. Each direction has two bits, which name its group.
type sides uint8

// allIn puts every side in one group, when multiplied by its name.
const allIn sides = 0b01010101

func (s sides) group(d model.Direction) sides { return s >> (2 * d) & 3 }

func (s sides) joined(a, b model.Direction) bool { return s.group(a) == s.group(b) }

// Sets of directions, with a bit for each.
const (
	vertical   = 1<<model.Up | 1<<model.Down
	horizontal = 1<<model.Left | 1<<model.Right
)

// pushesAfter returns the set of directions in which the keeper can get behind the box, having
// pushed it in one. It does not look for walls.
func (s sides) pushesAfter(pushed model.Direction) uint8 {
	differs := s ^ allIn*s.group(pushed.Opposite())
	same := uint8(^(differs | differs>>1)) // in the low bit of each side's two
	return same&1<<model.Down | same>>2&1<<model.Up | same>>4&1<<model.Right | same>>6&1<<model.Left
}

// room is the part of the board that the keeper could walk, were there no box.
type room struct {
	flat.Layout
	floor  []uint8
	sides  []sides
	order  []int32 // when the labelling found each cell, from 1; 0 outside the room
	keeper int

	// The labelling's stack. For each ancestor: the way taken from it, and the earliest cell
	// that its subtree touches.
	ways []model.Direction
	lows []int32
}

// roomBytesPerCell covers the floor, the sides, the order and the deepest possible stack.
const roomBytesPerCell = 1 + 1 + 4 + 5

func newRoom(meter *search.Meter, grid model.Grid) (*room, error) {
	if err := meter.Reserve(roomBytesPerCell * grid.Size().Area()); err != nil {
		return nil, err
	}
	r := &room{Layout: flat.NewLayout(grid.Size())}
	r.floor, r.keeper = r.Floor(grid), r.Cell(grid.Find(model.Player)[0])
	r.sides, r.order = make([]sides, r.Len()), make([]int32, r.Len())
	r.ways, r.lows = make([]model.Direction, 0, r.Len()), make([]int32, 0, r.Len())
	return r, r.label(meter, r.keeper)
}

// label fills in the sides with Hopcroft and Tarjan's depth-first search for biconnected
// components. Where nothing below a child of a cell touches anything found before that cell,
// the box would cut the child's subtree off, and the neighbours in it form a group of their
// own. The rest stay with the parent, and so with the root.
//
// A group is named after the direction of the child, or of the parent, that is in it.
func (r *room) label(meter *search.Meter, root int) error {
	floor, order, steps, ways, lows := r.floor, r.order, r.Steps, r.ways, r.lows
	cell, found := root, int32(1)
	order[cell] = found
	low := found
	for dir := model.Directions; ; {
		if dir > 0 {
			dir--
			next := cell + steps[dir&3]
			if seen := order[next]; seen != 0 {
				low = min(low, seen)
			} else if floor[next] != 0 {
				if err := meter.Work(1); err != nil {
					return err
				}
				ways, lows = append(ways, dir), append(lows, low)
				found++
				order[next], r.sides[next] = found, allIn*sides(dir.Opposite())
				cell, low, dir = next, found, model.Directions
			}
			continue
		}
		top := len(ways) - 1
		if top < 0 {
			return nil
		}
		dir = ways[top]
		cell -= steps[dir&3]
		if low >= order[cell] {
			r.cutOff(cell, dir)
		}
		low, ways, lows = min(low, lows[top]), ways[:top], lows[:top]
	}
}

// cutOff makes a group of the cell's neighbours in the subtree just searched, towards child.
func (r *room) cutOff(cell int, child model.Direction) {
	first := r.order[cell+r.Steps[child]]
	for d, step := range r.Steps {
		if r.order[cell+step] >= first {
			r.sides[cell] = r.sides[cell]&^(3<<(2*d)) | sides(child)<<(2*d)
		}
	}
}

// keeperSide returns a side of the cell that the keeper can walk to from the start without
// crossing it: that of the neighbour found first, which is an ancestor.
func (r *room) keeperSide(cell int) model.Direction {
	side, earliest := model.Up, r.order[cell]
	for d := range model.Directions {
		if found := r.order[cell+r.Steps[d]]; found != 0 && found < earliest {
			side, earliest = d, found
		}
	}
	return side
}

// pushesWithRoom returns, for each cell, the set of directions with floor both ahead and behind.
func (r *room) pushesWithRoom() []uint8 {
	floor, stride := r.floor, r.Stride
	pushes := make([]uint8, len(floor))
	for cell := stride; cell < len(floor)-stride; cell++ {
		pushes[cell] = (floor[cell-stride]&floor[cell+stride])*vertical | (floor[cell-1]&floor[cell+1])*horizontal
	}
	return pushes
}
