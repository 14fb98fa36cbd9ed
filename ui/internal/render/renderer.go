package render

import (
	"image"
	"sync"

	"gridwright/model"
)

// Renderer draws in one palette, and keeps what it can from one frame to the next.
// It is safe for concurrent use.
type Renderer struct {
	board, small canvas // apart, so that thumbnails neither hold up the board nor evict its survey
}

// New returns a renderer.
func New(palette Palette) *Renderer {
	bare := palette
	bare.Backdrop.A, bare.Outside.A = 0, 0
	return &Renderer{board: canvas{palette: &palette}, small: canvas{palette: &bare}}
}

// Draw fills dst with a scene.
func (r *Renderer) Draw(dst *image.RGBA, view View, scene Scene) {
	r.board.draw(dst, view, scene)
}

// canvas is what outlives a frame.
type canvas struct {
	mutex   sync.Mutex
	palette *Palette
	well    inkwell
	blank   blankRows
	// printed is set for a picture that cannot be played, and so must show a solution all at once.
	printed bool

	tiles      cache[tileKey, []uint8]
	lastGround flatGround
	flats      *flatTable
	sprites    cache[spriteKey, *sprite]
	typefaces  cache[int, *typeface]

	surveys   memo[model.Cell, survey]
	bytes     memo[model.Byte, []int32]
	distances memo[int32, int32]
}

func (c *canvas) draw(dst *image.RGBA, view View, scene Scene) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	f := c.newFrame(dst, view, scene)
	f.drawGround()
	if f.visible.Empty() {
		return
	}
	for _, box := range f.scene.Track.movedBoxes() {
		f.redrawWithout(box.cell(0), boxLook)
	}
	f.drawDistances()
	f.drawLandmarks()
	f.style.draw(f)
	f.drawMarks()
	f.drawSelection()
	if scene.Layers&Coordinates != 0 {
		f.drawCoordinates()
	}
}

// style is all that differs between modes.
type style interface {
	// pose returns the player that these cells make, if they make exactly one.
	pose(cells []model.Point) (model.Pose, bool)
	// prepare adds to a frame what the mode shows in its cells besides the grid.
	prepare(*frame)
	// paintPlayerCell paints a cell of a draft whose players make no pose.
	paintPlayerCell(pen, *Palette)
	// paintPlayerIcon paints the whole player within one cell.
	paintPlayerIcon(pen, *Palette)
	// draw adds the paths and the pieces that move.
	draw(*frame)
}

func styleOf(mode model.Mode) style {
	return [...]style{
		model.Storekeeper:  storekeeperStyle{},
		model.Robot:        robotStyle{},
		model.FallingBytes: bytesStyle{},
	}[mode]
}
