package render

import (
	"image"
	"sync"

	"gridwright/model"
)

// Renderer draws in one palette, and keeps what it can from one frame to the next.
// It is safe for concurrent use.
type Renderer struct {
	board, small canvas // separate, so that thumbnails neither block the board nor evict its caches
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

// canvas holds the caches and scratch space that are kept between frames.
type canvas struct {
	mutex   sync.Mutex
	palette *Palette
	scratch rasterScratch
	blank   blankRows
	// static is set for a picture that cannot be played, and so must show a solution all at once.
	static bool

	tiles      cache[tileKey, []uint8]
	lastGround flatGround
	flats      *flatTable
	sprites    cache[spriteKey, *sprite]
	typefaces  cache[int, *typeface]

	summaries memo[model.Cell, gridSummary]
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
	f.drawEarlier()
	f.drawQuietTrail()
	f.drawSearch()
	f.drawDistances()
	f.drawLandmarks()
	f.style.draw(f)
	f.drawCosts()
	f.drawDesignSigns()
	f.drawMarks()
	f.drawBlockerLabel()
	f.drawSelection()
	if scene.Layers&Coordinates != 0 {
		f.drawCoordinates()
	}
}

// modeStyle is the drawing that differs between modes.
type modeStyle interface {
	// pose returns the player that these cells make, if they make exactly one.
	pose(cells []model.Point) (model.Pose, bool)
	// prepare gives the frame the mode's extra cell data, such as fallen bytes.
	prepare(*frame)
	// paintPlayerCell paints a cell of a draft whose players make no pose.
	paintPlayerCell(pen, *Palette)
	// paintPlayerIcon paints the whole player within one cell.
	paintPlayerIcon(pen, *Palette)
	// draw adds the paths and the pieces that move.
	draw(*frame)
}

func styleOf(mode model.Mode) modeStyle {
	return [...]modeStyle{
		model.Storekeeper:  storekeeperStyle{},
		model.Robot:        robotStyle{},
		model.FallingBytes: bytesStyle{},
	}[mode]
}
