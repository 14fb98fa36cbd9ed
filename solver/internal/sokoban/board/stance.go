package board

import (
	"math/bits"

	"gridwright/model"
)

// stanceTable numbers the stances. A stance is a lone box's cell together with the part of the floor
// that the keeper is in, for a box in a doorway has a different future from each side.
type stanceTable struct {
	Stances int
	stance  [][model.Directions]int32 // by cell and side
	divides Set                       // the cells with more than one stance

	// A spanning tree of the floor, in preorder: the subtree of a cell is numbered enter to leave.
	enter, leave []uint16
}

func (b *Board) numberStances() {
	b.stance = make([][model.Directions]int32, b.Cells)
	b.divides = b.NewSet()
	islands := b.NewIslands()
	for cell := range b.Floor.All() {
		sides := islands.Sides(cell)
		first := int32(b.Stances)
		for d, mask := range sides {
			switch lowest := bits.TrailingZeros8(mask); {
			case mask == 0:
				b.stance[cell][d] = first
			case lowest == d:
				b.stance[cell][d] = int32(b.Stances)
				b.Stances++
			default:
				b.stance[cell][d] = b.stance[cell][lowest]
			}
		}
		b.Stances = max(b.Stances, int(first)+1)
		if sides.Groups() > 1 {
			b.divides.Add(cell)
		}
	}
	b.enter, b.leave = make([]uint16, b.Cells), make([]uint16, b.Cells)
	b.number(b.Keeper, 1)
}

func (b *Board) number(cell int, next uint16) uint16 {
	b.enter[cell] = next
	for _, step := range b.Steps {
		if b.Floor.Has(cell+step) && b.enter[cell+step] == 0 {
			next = b.number(cell+step, next+1)
		}
	}
	b.leave[cell] = next
	return next
}

// StanceAt returns the stance of a box with the keeper on the given side of it.
func (b *Board) StanceAt(box int, side model.Direction) int { return int(b.stance[box][side&3]) }

// Stance returns the stance of a box with the keeper on any other cell.
func (b *Board) Stance(box, keeper int) int {
	if !b.divides.Has(box) {
		return int(b.stance[box][0])
	}
	return b.StanceAt(box, b.Facing(box, keeper))
}

// Facing returns a side of a lone box that the keeper can walk to: the one by which the spanning
// tree leads from the box to the keeper.
func (b *Board) Facing(box, keeper int) model.Direction {
	var child, parent model.Direction
	childEnter, parentEnter := uint16(0xFFFF), uint16(0)
	for d := range model.Directions {
		next := box + b.Steps[d]
		switch enter := b.enter[next]; {
		case enter > b.enter[box]:
			if enter <= b.enter[keeper] && b.enter[keeper] <= b.leave[next] && enter < childEnter {
				child, childEnter = d, enter
			}
		case enter > parentEnter:
			parent, parentEnter = d, enter
		}
	}
	if childEnter != 0xFFFF {
		return child
	}
	return parent
}
