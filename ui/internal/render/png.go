package render

import (
	"fmt"
	"image"
	"image/png"
	"io"
	"math"

	"gridwright/model"
)

// PNG writes a picture of the whole board, with at least a pixel for each cell.
func PNG(w io.Writer, scene Scene, palette Palette) error {
	const longestSide, largestCell = 1600, 96
	size := scene.Puzzle.Size()
	return SizedPNG(w, scene, palette, min(max(longestSide/max(size.Width, size.Height, 1), 1), largestCell))
}

// SizedPNG is like [PNG], with cells of so many pixels.
func SizedPNG(w io.Writer, scene Scene, palette Palette, cell int) error {
	if err := CheckPNGCell(scene.Puzzle.Size(), cell); err != nil {
		return err
	}
	picture, view := blankPicture(scene, float64(cell), 1.5)
	(&canvas{palette: &palette, static: true}).draw(picture, view, scene)
	if err := png.Encode(w, picture); err != nil {
		return fmt.Errorf("writing the PNG: %w", err)
	}
	return nil
}

// CheckPNGCell says why a board cannot have cells of so many pixels in a PNG, or returns nil.
func CheckPNGCell(board model.Size, cell int) error {
	const largestPNG = 8192
	return checkCell(board, cell, largestPNG)
}

// checkCell refuses a size of cell that would make a board more than so many pixels across.
func checkCell(board model.Size, cell, mostPixels int) error {
	if most := min(mostPixels/max(board.Width, board.Height, 1), largestCell); cell > most {
		return fmt.Errorf("the cells of a %v board may be at most %d pixels", board, most)
	}
	return nil
}

// blankPicture returns a blank image that holds the whole board and a margin, and the view of it.
func blankPicture(scene Scene, cell, scale float64) (*image.RGBA, View) {
	// Rings and arcs reach a quarter of a cell beyond the board.
	margin, leastWidth := math.Ceil(max(18*scale, cell/4+6*scale)), 0.0
	if scene.Layers&Coordinates != 0 {
		margin = max(margin, 36*scale)
	}
	if scene.Cut != nil {
		leastWidth = 240 * scale // for its label
	}
	size := scene.Puzzle.Size()
	board := vec{x: float64(size.Width), y: float64(size.Height)}.times(cell)
	width, height := math.Ceil(max(board.x+2*margin, leastWidth)), math.Ceil(board.y+2*margin)
	view := View{Cell: cell, X: math.Floor((width - board.x) / 2), Y: margin, Scale: scale}
	return image.NewRGBA(image.Rect(0, 0, int(width), int(height))), view
}
