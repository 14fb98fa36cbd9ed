// Package flat lays a grid out for searching: one slice, row by row, inside a frame of wall.
// A step is then an addition, and needs no test for the edge of the board.
package flat

import (
	"encoding/binary"

	"gridwright/model"
)

// Layout maps the points of a board to the cells of a framed slice.
type Layout struct {
	Size   model.Size
	Stride int                   // the cells in a row, with the frame
	Steps  [model.Directions]int // what to add for a step in each direction
}

// NewLayout returns the layout for a board of this size.
func NewLayout(size model.Size) Layout {
	stride := size.Width + 2
	return Layout{
		Size:   size,
		Stride: stride,
		Steps:  [...]int{model.Up: -stride, model.Down: stride, model.Left: -1, model.Right: 1},
	}
}

// Len returns the number of cells, with the frame.
func (l *Layout) Len() int { return l.Stride * (l.Size.Height + 2) }

// Cell returns the cell at p.
func (l *Layout) Cell(p model.Point) int { return (p.Y+1)*l.Stride + p.X + 1 }

// Point is the inverse of [Layout.Cell]. The frame lies at -1 and just past the board.
func (l *Layout) Point(cell int) model.Point {
	row := int(uint32(cell) / uint32(l.Stride))
	return model.Point{X: cell - row*l.Stride - 1, Y: row - 1}
}

// Floor returns a framed slice that holds 1 where grid has no wall, and 0 elsewhere.
// Numbers, unlike booleans, let a search count open cells without branching.
func (l *Layout) Floor(grid model.Grid) []uint8 {
	floor := make([]uint8, l.Len())
	width := l.Size.Width
	for y := range l.Size.Height {
		floorOfRow(floor[(y+1)*l.Stride+1:][:width], grid.Cells()[y*width:][:width])
	}
	return floor
}

// floorOfRow converts eight cells at a time. The last eight may overlap those before them.
func floorOfRow(floor []uint8, cells []model.Cell) {
	const (
		block = 8
		walls = uint64(model.Wall) * 0x0101010101010101
	)
	if len(cells) < block {
		for x, cell := range cells {
			floor[x] = uint8(^cell & model.Wall / model.Wall)
		}
		return
	}
	for x := 0; x < len(cells); x += block {
		x = min(x, len(cells)-block)
		c := (*[block]model.Cell)(cells[x : x+block])
		eight := uint64(c[0]) | uint64(c[1])<<8 | uint64(c[2])<<16 | uint64(c[3])<<24 |
			uint64(c[4])<<32 | uint64(c[5])<<40 | uint64(c[6])<<48 | uint64(c[7])<<56
		binary.LittleEndian.PutUint64(floor[x:x+block], (^eight&walls)/uint64(model.Wall))
	}
}

// Unframe returns the value of each cell of the board, row by row and without the frame.
func Unframe[T any](l *Layout, value func(cell int) T) []T {
	values := make([]T, 0, l.Size.Area())
	for y := range l.Size.Height {
		first := l.Cell(model.Point{Y: y})
		for x := range l.Size.Width {
			values = append(values, value(first+x))
		}
	}
	return values
}

// Walk returns, for each cell, one more than the fewest steps over floor from start, or 0.
func (l *Layout) Walk(floor []uint8, start int) []int32 {
	steps := make([]int32, len(floor))
	steps[start] = 1
	for layer, next := []int{start}, []int(nil); len(layer) > 0; layer, next = next, layer[:0] {
		for _, cell := range layer {
			for _, step := range l.Steps {
				if to := cell + step; floor[to] != 0 && steps[to] == 0 {
					steps[to] = steps[cell] + 1
					next = append(next, to)
				}
			}
		}
	}
	return steps
}
