package studio

import (
	"gridwright/model"
	"gridwright/ui/internal/render"
)

// Viewport is the part of the board that is on the screen. It measures in pixels.
type Viewport struct {
	studio        *Studio
	width, height int
	scale         float64
	chosen        *render.View // nil while the board is fitted to the space
}

// SetSpace says how many pixels there are, and how many make one of the window's units.
func (v *Viewport) SetSpace(width, height int, scale float64) {
	v.width, v.height, v.scale = width, height, scale
}

// View returns where the board is drawn.
func (v *Viewport) View() render.View {
	if v.chosen != nil {
		return *v.chosen
	}
	return render.Fit(v.studio.level.Puzzle.Size(), v.width, v.height, v.scale)
}

// Fit shows the whole board, as large as fits.
func (v *Viewport) Fit() {
	v.chosen = nil
	v.studio.announce(PointerChanged)
}

// ZoomAt zooms, keeping one pixel where it is.
func (v *Viewport) ZoomAt(factor, x, y float64) { v.choose(v.View().Zoomed(factor, x, y)) }

// Zoom zooms at the centre.
func (v *Viewport) Zoom(factor float64) { v.ZoomAt(factor, float64(v.width)/2, float64(v.height)/2) }

// Pan slides the board.
func (v *Viewport) Pan(dx, dy float64) {
	view := v.View()
	view.X, view.Y = view.X+dx, view.Y+dy
	v.choose(view)
}

// choose takes a view, but keeps some of the board in sight.
func (v *Viewport) choose(view render.View) {
	size, keep := v.studio.level.Puzzle.Size(), 48*v.scale
	view.X = max(keep-view.Cell*float64(size.Width), min(view.X, float64(v.width)-keep))
	view.Y = max(keep-view.Cell*float64(size.Height), min(view.Y, float64(v.height)-keep))
	v.chosen = &view
	v.studio.announce(PointerChanged)
}

// reveal pans a zoomed board just enough to bring a cell and its neighbours into sight.
func (v *Viewport) reveal(at model.Point) {
	if v.chosen == nil {
		return
	}
	view := *v.chosen
	shortfall := func(origin float64, cell, space int) float64 {
		near := origin + float64(cell-1)*view.Cell
		return max(0, -near) - max(0, near+3*view.Cell-float64(space))
	}
	if dx, dy := shortfall(view.X, at.X, v.width), shortfall(view.Y, at.Y, v.height); dx != 0 || dy != 0 {
		v.Pan(dx, dy)
	}
}
