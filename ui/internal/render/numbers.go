package render

import (
	"image"
	"slices"
	"strconv"

	"gridwright/model"
)

// drawDistances writes each cell's distance on it, if that can be read.
func (f *frame) drawDistances() {
	if f.scene.Distances == nil || f.view.Cell < 16*f.view.Scale {
		return
	}
	// In a corner, if there is room, to leave the middle to paths and pieces.
	offset, face := vec{-0.27, 0.32}, f.numberFace(int(f.farthest), 0.38*f.view.Cell, 0.22*f.view.Cell)
	if face == nil {
		offset, face = vec{}, f.numberFace(int(f.farthest), 0.86*f.view.Cell, 0.5*min(f.view.Cell, 22*f.view.Scale))
	}
	if face == nil {
		return
	}
	for index, at := range f.visibleCells() {
		if distance := f.scene.Distances[index]; distance >= 0 {
			face.writeNumber(f.dst, f.view.place(vecOf(at).plus(offset)), int(distance), faded(f.palette.Ink, 0.7))
		}
	}
}

// drawCosts writes each cell's cost in its middle, once the sign of its effect has moved to the corner.
func (f *frame) drawCosts() {
	if f.scene.Costs == nil || f.view.Cell < cornerSigns {
		return
	}
	face := f.numberFace(int(slices.Max(f.scene.Costs)), 0.7*f.view.Cell, max(0.32*f.view.Cell, 11*f.view.Scale))
	if face == nil {
		return
	}
	for index, at := range f.visibleCells() {
		cost := f.scene.Costs[index]
		if cost < 0 {
			continue
		}
		if f.scene.Puzzle.Grid.At(at).Has(model.Box | model.Player) { // bare digits are lost on a piece
			f.dot(f.cells(0.58, 1), f.palette.Backdrop).stamp(f.dst, f.view.middle(at))
		}
		face.writeNumber(f.dst, f.view.middle(at), int(cost), f.palette.Ink)
	}
}

// drawCoordinates numbers the columns and rows beside the board, or along the edges of the
// image once the board runs past them.
func (f *frame) drawCoordinates() {
	face, gap := f.typeface(f.view.units(10)), f.view.units(3)
	board, bounds := f.view.pixels(model.Rect{Size: f.size}), f.dst.Rect
	wide, tall := face.width(strconv.Itoa(f.size.Height-1))+2*gap, face.size+2*gap
	left, top := max(board.Min.X-wide-1, bounds.Min.X), max(board.Min.Y-tall-1, bounds.Min.Y)
	backing := pixelOf(faded(f.palette.Backdrop, 0.9))
	blend(f.dst, image.Rect(left, top, board.Max.X, top+tall), backing)
	blend(f.dst, image.Rect(left, top+tall, left+wide, board.Max.Y), backing)

	first, size := f.visible.Origin, f.visible.Size
	every := f.labelSpacing(face.width(strconv.Itoa(f.size.Width-1)) + 2*gap)
	for x := (first.X + every - 1) / every * every; x < first.X+size.Width; x += every {
		if at := f.view.middle(model.Point{X: x}); at.x > float64(left+wide) {
			face.writeNumber(f.dst, vec{at.x, float64(top + tall/2)}, x, f.palette.Muted)
		}
	}
	every = f.labelSpacing(tall)
	for y := (first.Y + every - 1) / every * every; y < first.Y+size.Height; y += every {
		if at := f.view.middle(model.Point{Y: y}); at.y > float64(top+tall) {
			face.writeNumber(f.dst, vec{float64(left + wide/2), at.y}, y, f.palette.Muted)
		}
	}
}

// labelSpacing returns the least round number of cells that spans so many pixels.
func (f *frame) labelSpacing(pixels int) int {
	for power := 1; ; power *= 10 {
		for _, digit := range [...]int{1, 2, 5} {
			if float64(digit*power)*f.view.Cell >= float64(pixels) {
				return digit * power
			}
		}
	}
}
