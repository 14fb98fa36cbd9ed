package window

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"gridwright/model"
	"gridwright/ui/internal/render"
)

// scenePicture shows a scene in a dialog.
type scenePicture struct {
	raster *canvas.Raster
	scene  render.Scene
	snug   bool // the board takes most of the margin too
	// view and width are those of the last frame, in pixels.
	view  render.View
	width int
}

func (s *shell) newScenePicture(size fyne.Size) *scenePicture {
	// It has a renderer of its own, so as not to spoil the board's caches.
	p, renderer := &scenePicture{}, render.New(s.look.palette)
	p.raster = canvas.NewRaster(func(width, height int) image.Image {
		frame := image.NewRGBA(image.Rect(0, 0, width, height))
		if board := p.scene.Puzzle.Size(); board.Area() > 0 {
			p.view, p.width = render.Fit(board, width, height, float64(s.look.scale)), width
			if p.snug {
				const share = 0.96
				cell := share * min(float64(width)/float64(board.Width), float64(height)/float64(board.Height))
				p.view = p.view.Zoomed(max(math.Floor(cell)/p.view.Cell, 1), float64(width)/2, float64(height)/2)
			}
			renderer.Draw(frame, p.view, p.scene)
		}
		return frame
	})
	p.raster.SetMinSize(size)
	return p
}

func (p *scenePicture) show(scene render.Scene) {
	p.scene = scene
	p.raster.Refresh()
}

// cellAt returns the cell under a position in the picture.
func (p *scenePicture) cellAt(at fyne.Position) model.Point {
	scale := float64(p.width) / float64(p.raster.Size().Width)
	return p.view.CellAt(scale*float64(at.X), scale*float64(at.Y))
}
