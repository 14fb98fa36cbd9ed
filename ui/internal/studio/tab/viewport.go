package tab

import (
	"gridwright/model"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/events"
)

// Viewport is the part of the board that is on the screen. It measures in pixels.
type Viewport struct {
	bus           *events.Bus
	board         model.Size
	width, height int
	scale         float64
	chosen        *render.View // nil while the board is fitted to the space

	// During a stroke the view is held still, so that cells stay under the pointer as the board grows.
	held   *render.View
	growth model.Point

	followed model.Point // the cursor or player that was last brought into sight
}

// SetSpace says how many pixels there are, and how many make one of the window's units.
func (v *Viewport) SetSpace(width, height int, scale float64) {
	v.width, v.height, v.scale = width, height, scale
}

// View returns where the board is drawn.
func (v *Viewport) View() render.View {
	if v.held != nil {
		view := *v.held
		view.X, view.Y = view.X-float64(v.growth.X)*view.Cell, view.Y-float64(v.growth.Y)*view.Cell
		return view
	}
	if v.chosen != nil {
		return *v.chosen
	}
	return render.Fit(v.board, v.width, v.height, v.scale)
}

// setBoard says how large the board is. A board of another size is fitted afresh, but not until
// the stroke that grew it has ended, and then not if the user has chosen the view.
func (v *Viewport) setBoard(size model.Size, stroking bool, growth model.Point) {
	switch {
	case stroking && (v.held != nil || size != v.board):
		if v.held == nil {
			v.held = new(v.View())
		}
		v.growth = growth
	case v.held != nil:
		if v.chosen != nil && size == v.board {
			v.chosen = new(v.View())
		}
		v.held, v.growth = nil, model.Point{}
		v.bus.Announce(events.Pointer)
	case size != v.board:
		v.Fit()
	}
	v.board = size
}

// follow brings a cell into sight whenever it is another than the last time.
func (v *Viewport) follow(at model.Point) {
	if at != v.followed {
		v.followed = at
		v.reveal(at)
	}
}

// Fit shows the whole board, as large as fits.
func (v *Viewport) Fit() {
	v.chosen = nil
	v.bus.Announce(events.Pointer)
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
	size, keep := v.board, 48*v.scale
	view.X = max(keep-view.Cell*float64(size.Width), min(view.X, float64(v.width)-keep))
	view.Y = max(keep-view.Cell*float64(size.Height), min(view.Y, float64(v.height)-keep))
	v.chosen = &view
	v.bus.Announce(events.Pointer)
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
