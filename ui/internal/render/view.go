package render

import (
	"image"
	"math"

	"gridwright/model"
)

// View places the board in an image. Its corner, and cells of 4 pixels or more, are drawn on
// whole pixels.
type View struct {
	Cell  float64 // pixels per cell
	X, Y  float64 // where the board's top left corner is, in pixels
	Scale float64 // pixels per unit of the interface, which sizes labels and hairlines
}

const (
	smallestTile = 4        // pixels; a smaller cell is one flat colour
	smallestCell = 1.0 / 32 // pixels
	largestCell  = 200      // units
	largestFit   = 72       // units
	fitMargin    = 28       // units: room for coordinates
	leastMargin  = 3        // units
	crampedCell  = 12       // units
)

// Fit returns the view that centres a whole board in an image of this size.
func Fit(board model.Size, width, height int, scale float64) View {
	view := View{Scale: scale}.snapped()
	margin := min(fitMargin*view.Scale, float64(min(width, height))/8)
	columns, rows := float64(max(board.Width, 1)), float64(max(board.Height, 1))
	fitting := func(margin float64) float64 {
		return min((float64(width)-2*margin)/columns, (float64(height)-2*margin)/rows)
	}
	// Small cells need every pixel, so they take the margin's too.
	view.Cell = max(fitting(margin), min(fitting(min(margin, leastMargin*view.Scale)), crampedCell*view.Scale))
	view.Cell = max(min(view.Cell, largestFit*view.Scale), smallestCell)
	if view.Cell >= smallestTile {
		view.Cell = math.Floor(view.Cell)
	}
	view.X = math.Round((float64(width) - columns*view.Cell) / 2)
	view.Y = math.Round((float64(height) - rows*view.Cell) / 2)
	return view
}

// CellAt returns the cell that is drawn at a pixel. It may be off the board.
func (v View) CellAt(x, y float64) model.Point {
	v = v.snapped()
	return model.Point{X: v.cellAlong(v.X, math.Floor(x)), Y: v.cellAlong(v.Y, math.Floor(y))}
}

// Zoomed returns the view magnified about a pixel. Short of the limits of zoom, any factor but
// 1 changes the size of a cell.
func (v View) Zoomed(factor, x, y float64) View {
	drawn := v.snapped()
	cell := drawn.Cell * factor
	switch {
	case cell < smallestTile:
	case factor > 1:
		cell = max(math.Round(cell), math.Floor(drawn.Cell)+1)
	case factor < 1:
		cell = min(math.Round(cell), drawn.Cell-1)
	}
	cell = min(max(cell, smallestCell), math.Round(largestCell*drawn.Scale))
	// The corner keeps its fraction, or the pointer would drift over many small steps.
	ratio := cell / drawn.Cell
	return View{Cell: cell, X: x - (x-v.X)*ratio, Y: y - (y-v.Y)*ratio, Scale: drawn.Scale}
}

// snapped returns the view as it is drawn.
func (v View) snapped() View {
	if v.Scale <= 0 {
		v.Scale = 1
	}
	v.Cell, v.X, v.Y = max(v.Cell, smallestCell), math.Round(v.X), math.Round(v.Y)
	if v.Cell >= smallestTile {
		v.Cell = math.Round(v.Cell)
	}
	return v
}

// cellAlong returns the column or row under the middle of a pixel.
func (v View) cellAlong(corner, pixel float64) int {
	return int(math.Floor((pixel + 0.5 - corner) / v.Cell))
}

// firstPixel is the inverse of cellAlong: where a column or row begins.
func (v View) firstPixel(corner float64, cell int) int {
	return int(corner + math.Ceil(float64(cell)*v.Cell-0.5))
}

// pixels returns where a block of cells is drawn. It may be empty if cells are under a pixel.
func (v View) pixels(block model.Rect) image.Rectangle {
	x, y := block.Origin.X, block.Origin.Y
	return image.Rectangle{
		Min: image.Pt(v.firstPixel(v.X, x), v.firstPixel(v.Y, y)),
		Max: image.Pt(v.firstPixel(v.X, x+block.Size.Width), v.firstPixel(v.Y, y+block.Size.Height)),
	}
}

func (v View) cellPixels(at model.Point) image.Rectangle {
	return v.pixels(model.Rect{Origin: at, Size: model.Size{Width: 1, Height: 1}})
}

// place returns the pixel position of a place given in cells, where whole numbers are middles.
func (v View) place(at vec) vec {
	return vec{x: v.X + (at.x+0.5)*v.Cell, y: v.Y + (at.y+0.5)*v.Cell}
}

func (v View) middle(at model.Point) vec { return v.place(vecOf(at)) }

// units returns a length in units of the interface as whole pixels, and at least one.
func (v View) units(length float64) int { return max(1, int(length*v.Scale+0.5)) }
