package studio

import (
	"gridwright/model"
	"gridwright/ui/internal/edit"
)

// gesture is a press, the drag that follows, and the release. All of it is one undo step.
type gesture struct {
	from      start
	selection model.Rect // to go back to if it is cancelled
	last      model.Point
	drag      func(to model.Point)
	click     func() // if set, what a release without a drag does
}

// Press begins a gesture on a cell, which may be off the board. With erase, whatever the tool
// draws is erased instead.
func (e *Editor) Press(at model.Point, erase bool) {
	e.finish()
	e.studio.Playback.Seek(0)
	g := &gesture{from: e.here(), selection: e.selection, last: at}
	e.gesture = g
	erase = erase || e.tool == Eraser
	p, piece := e.studio.Puzzle(), e.piece
	draw := func(cells []model.Point) {
		e.float = nil
		e.show(g.from, func(on model.Puzzle) model.Puzzle {
			if erase {
				return edit.Erase(on, cells...)
			}
			return edit.Paint(on, piece, p.Fallen, cells...)
		})
	}
	switch {
	case e.tool == Select && !erase:
		e.pressSelect(g, at)
	case e.tool == Line:
		g.drag = func(to model.Point) { draw(edit.Line(at, edit.Clamp(to, p.Size()))) }
		g.drag(at)
	case e.tool == Rectangle:
		shape := edit.Outline
		if erase {
			shape = edit.Block
		}
		g.drag = func(to model.Point) { draw(shape(edit.Clip(model.Bounds(at, to), p.Size()))) }
		g.drag(at)
	case e.tool == Fill:
		g.drag = func(model.Point) {}
		draw(edit.Flood(p, p.Fallen, at, p.Size().Area()))
	default:
		e.pressBrush(g, at, erase, draw)
	}
	e.toolsChanged()
}

func (e *Editor) pressBrush(g *gesture, at model.Point, erase bool, draw func([]model.Point)) {
	p, stroke := e.studio.Puzzle(), []model.Point{at}
	e.setSelection(model.Rect{})
	if grabbed, ok := edit.Grabbed(p, at, e.piece); ok && !erase {
		g.click = func() { draw(stroke) }
		g.drag = func(to model.Point) {
			if moved, fits := edit.Move(p, grabbed, at, to); fits {
				e.show(g.from, func(on model.Puzzle) model.Puzzle {
					on.Grid = moved.Grid
					return on
				})
			}
		}
		return
	}
	if number := edit.ByteNumber(p, at); number > 0 && number <= p.Fallen && e.piece == edit.Byte && !erase {
		g.click = func() { e.setSelection(model.Bounds(at)) }
	}
	g.drag = func(to model.Point) {
		// Drag events skip cells.
		stroke = append(stroke, edit.Line(stroke[len(stroke)-1], to)[1:]...)
		draw(stroke)
	}
	draw(stroke)
}

// Drag carries the gesture on to a cell.
func (e *Editor) Drag(to model.Point) {
	if g := e.gesture; g != nil && to != g.last {
		g.last, g.click = to, nil
		g.drag(to)
	}
}

// Release ends the gesture.
func (e *Editor) Release() {
	if e.gesture == nil {
		return
	}
	if e.gesture.click != nil {
		e.gesture.click()
	}
	e.finish()
	e.studio.Advice.refresh()
	e.toolsChanged()
}
