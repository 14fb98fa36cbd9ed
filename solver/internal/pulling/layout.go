package pulling

import (
	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
)

const wordBits = 64

// layout numbers the cells of the block that holds a room's floor, row by row. If they do not fit
// in one word, each row ends with a spare cell, so that no step leads from one row to the next.
type layout struct {
	frame  model.Rect
	stride int
	words  int
}

func newLayout(grid model.Grid) layout {
	size := grid.Size()
	low, high := model.Point{X: size.Width, Y: size.Height}, model.Point{}
	for y := range size.Height {
		for x, cell := range grid.Cells()[y*size.Width:][:size.Width] {
			if !cell.Has(model.Wall) {
				low, high = model.Point{X: min(low.X, x), Y: min(low.Y, y)}, model.Point{X: max(high.X, x), Y: y}
			}
		}
	}
	frame := model.Bounds(low, high)
	if frame.Size.Area() <= wordBits && frame.Size.Width < wordBits/2 {
		return layout{frame: frame, stride: frame.Size.Width, words: 1}
	}
	stride := frame.Size.Width + 1
	return layout{frame: frame, stride: stride, words: stride*frame.Size.Height/wordBits + 2}
}

// Cell returns the number of a point on the room's floor.
func (l *layout) Cell(at model.Point) int {
	return (at.Y-l.frame.Origin.Y)*l.stride + at.X - l.frame.Origin.X
}

// Point is the inverse of [Search.Cell].
func (l *layout) Point(cell int) model.Point {
	return l.frame.Origin.Add(model.Point{X: cell % l.stride, Y: cell / l.stride})
}

// Points returns the points of a set's cells.
func (l *layout) Points(set board.Set) (points []model.Point) {
	for cell := range set.All() {
		points = append(points, l.Point(cell))
	}
	return points
}

func (l *layout) steps() [model.Directions]int {
	return [...]int{model.Up: -l.stride, model.Down: l.stride, model.Left: -1, model.Right: 1}
}

// SetOf returns the cells within the room's bounds that hold any of things, on a grid of the room's size.
func (l *layout) SetOf(grid model.Grid, things model.Cell) board.Set {
	return l.setOf(grid, things, true)
}

func (l *layout) setOf(grid model.Grid, things model.Cell, present bool) board.Set {
	set := make(board.Set, l.words)
	for y := range l.frame.Size.Height {
		first := grid.Size().Index(l.frame.Origin.Add(model.Point{Y: y}))
		for x, cell := range grid.Cells()[first:][:l.frame.Size.Width] {
			if cell.Has(things) == present {
				set.Add(y*l.stride + x)
			}
		}
	}
	return set
}
