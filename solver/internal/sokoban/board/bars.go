package board

import (
	"slices"

	"gridwright/model"
)

// Bar forbids pushing a box from a cell in a direction, and so also the pull that undoes it.
// It must be called before any search. A cell that is not floor is ignored.
//
// A bar depends on neither the other boxes nor the order of the pushes. Rules that drop boxes or
// reorder a solution therefore stay sound, and so does a bound that overlooks a bar. A rule that
// swaps a push for another, as one based on symmetry does, would not be.
func (b *Board) Bar(from model.Point, d model.Direction) {
	if !b.IsFloor(from) || !b.IsFloor(from.Step(d)) {
		return
	}
	if b.bars == nil {
		b.bars = new(bars)
		for d := range model.Directions {
			b.NewSets(&b.bars.pushes[d], &b.bars.pulls[d])
		}
	}
	b.bars.pushes[d].Add(b.Cell(from))
	b.bars.pulls[d.Opposite()].Add(b.Cell(from.Step(d)))
}

// bars holds, by direction, the cells from which a box may not be moved.
type bars struct{ pushes, pulls [model.Directions]Set }

// IsFloor reports whether a point, which may be anywhere, is on the board's floor.
func (b *Board) IsFloor(at model.Point) bool {
	inside := model.Size{Width: b.stride, Height: b.Cells / b.stride}.Contains(at.Sub(b.origin))
	return inside && b.Floor.Has(b.Cell(at))
}

// barred returns the cells from which the search may not move a box. The board must have bars.
func (sd SearchDirection) barred(d model.Direction) Set {
	if sd.Pull {
		return sd.bars.pulls[d&3]
	}
	return sd.bars.pushes[d&3]
}

// Allows reports whether a move is not barred.
func (sd SearchDirection) Allows(move Push) bool {
	return sd.bars == nil || !sd.barred(move.Dir).Has(int(move.From))
}

// AllowsAll reports whether none of the pushes is barred.
func (b *Board) AllowsAll(pushes []Push) bool {
	return b.bars == nil || !slices.ContainsFunc(pushes, func(p Push) bool { return !b.Forward().Allows(p) })
}
