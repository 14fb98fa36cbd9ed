package generator

import (
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/walls"
)

// Changed lists, in reading order, the cells that differ between two puzzles of one size: in what
// they hold, or in how long after the start a byte lands on them.
func Changed(before, after model.Puzzle) (changed []model.Point) {
	was, is := waits(before), waits(after)
	for i, cell := range after.Grid.Cells() {
		if cell != before.Grid.Cells()[i] || was != nil && was[i] != is[i] {
			changed = append(changed, after.Size().Point(i))
		}
	}
	return changed
}

// waits returns, for each cell of a Falling bytes puzzle, how many more bytes fall until it is
// closed: 0 if it is already, and -1 if it never is.
func waits(p model.Puzzle) []int32 {
	if p.Mode != model.FallingBytes {
		return nil
	}
	waits, fallen := p.Landings(), int32(p.FallenAfter(0))
	for i, number := range waits {
		waits[i] = -1
		if number > 0 {
			waits[i] = max(number-fallen, 0)
		}
	}
	return waits
}

// undoings lists the puzzles that take back p's change to one cell. All the changed cells are given.
func undoings(original, p model.Puzzle, at model.Point, changed []model.Point) (nearer []model.Puzzle) {
	toggled := func(things model.Cell, cells ...model.Point) model.Puzzle {
		next := p
		next.Grid = p.Grid.With(func(c model.Cell) model.Cell { return c ^ things }, cells...)
		return next
	}
	was, is := original.Grid.At(at), p.Grid.At(at)
	if (was ^ is).Has(model.Wall) && !is.Has(pieces) {
		nearer = append(nearer, toggled(model.Wall, at))
	}
	for _, piece := range [...]model.Cell{model.Goal, model.Player} {
		for _, home := range changed {
			if (is &^ was).Has(piece) && original.Grid.At(home).Has(piece) && !p.Grid.At(home).Has(piece|model.Wall) {
				nearer = append(nearer, toggled(piece, at, home))
			}
		}
	}
	if p.Mode == model.FallingBytes && was == is {
		nearer = append(nearer, byteUndoings(original, p, at, changed)...)
	}
	return slices.DeleteFunc(nearer, func(next model.Puzzle) bool { return next.Validate() != nil })
}

// byteUndoings takes an added byte off a cell, or gets the cell's own byte back from one of the others.
func byteUndoings(original, p model.Puzzle, at model.Point, others []model.Point) (nearer []model.Puzzle) {
	size, was, is := p.Size(), waits(original), waits(p)
	here := size.Index(at)
	if was[here] < 0 && is[here] == 0 && len(p.Bytes) > len(original.Bytes) {
		nearer = append(nearer, walls.Without(p, at))
	}
	for _, other := range others {
		if there := size.Index(other); was[here] != is[here] && was[here] == is[there] {
			return append(nearer, traded(p, at, other))
		}
	}
	return nearer
}
