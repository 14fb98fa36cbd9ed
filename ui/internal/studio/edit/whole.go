package edit

import (
	"fmt"
	"slices"

	"gridwright/model"
)

// Convert returns the puzzle under another mode's rules. It keeps the size and the walls, turns
// fallen bytes to wall, and turns the player and the goal into their counterparts.
func Convert(p model.Puzzle, mode model.Mode) model.Puzzle {
	if p.Mode == mode {
		return p
	}
	cells := slices.Clone(p.Grid.Cells())
	for index := range cells {
		cells[index] &= model.Wall
	}
	for _, b := range p.Bytes[:p.FallenAfter(0)] {
		cells[p.Size().Index(b.Point())] = model.Wall
	}
	converted := model.Puzzle{Mode: mode, Grid: model.NewGrid(p.Size(), cells)}
	for _, piece := range []Piece{Player, Goal} {
		if found := p.Grid.Find(piece.Cell()); len(found) > 0 {
			converted = Paint(converted, piece, 0, found[0])
		}
	}
	return converted
}

// CheckSize says why a board cannot have a size, if it cannot.
func CheckSize(size model.Size) error {
	if min(size.Width, size.Height) < 1 || max(size.Width, size.Height) > model.MaxSide {
		return fmt.Errorf("a board is 1 to %d cells each way, not %v", model.MaxSide, size)
	}
	return nil
}

// Resize reframes a puzzle. A lone goal in the bottom right corner, where the puzzles put
// theirs, stays in that corner.
func Resize(p model.Puzzle, frame model.Rect) model.Puzzle {
	cornered := toolsFor(p.Mode).single.Has(model.Goal) && p.Grid.At(farCorner(p.Size())).Has(model.Goal)
	p = p.Reframed(frame)
	if cornered {
		p = Paint(p, Goal, 0, farCorner(p.Size()))
	}
	return p
}

// Content returns the smallest block that holds everything on the board.
func Content(p model.Puzzle) model.Rect {
	var corners []model.Point
	include := func(at model.Point) {
		block := model.Bounds(append(corners, at)...)
		corners = append(corners[:0], block.Origin, block.Origin.Add(farCorner(block.Size)))
	}
	for index, cell := range p.Grid.Cells() {
		if cell != model.Floor {
			include(p.Size().Point(index))
		}
	}
	for _, b := range p.Bytes {
		include(b.Point())
	}
	return model.Bounds(corners...)
}
