package editor

import (
	"slices"

	"gridwright/model"
	"gridwright/ui/internal/studio/edit"
)

// gesture is a press, the drag that follows, and the release. All of it is one undo step.
// Its cells are those of the board that it began on, however that has grown since.
type gesture struct {
	from      start
	selection model.Rect // to go back to if it is cancelled
	frame     model.Rect // the board as it now is
	last      model.Point
	drag      func(to model.Point)
	click     func() // if set, what a release without a drag does
}

// Stroking reports whether a gesture is under way.
func (e *Editor) Stroking() bool { return e.gesture != nil }

// Growth returns how many cells the gesture under way has added to the left of the board, and above it.
func (e *Editor) Growth() model.Point {
	if e.gesture == nil {
		return model.Point{}
	}
	return model.Point{}.Sub(e.gesture.frame.Origin)
}

// Press begins a gesture on a cell, which may be off the board. With erase, whatever the tool
// draws is erased instead.
func (e *Editor) Press(at model.Point, erase bool) {
	e.endGesture()
	g := &gesture{from: e.here(), selection: e.selection, frame: model.Rect{Size: e.size()}, last: at}
	e.gesture = g
	erase = erase || e.tool == Eraser
	p, piece := e.Puzzle(), e.piece
	draw := func(cells []model.Point) {
		e.float = nil
		if erase {
			e.show(g.from, func(on model.Puzzle) model.Puzzle { return edit.Erase(on, e.mirror.Erased(p, cells)...) })
			return
		}
		from, cells := g.growTo(e.mirror.Painted(p, piece, cells))
		e.show(from, func(on model.Puzzle) model.Puzzle { return edit.Paint(on, piece, p.Fallen, cells...) })
	}
	switch {
	case e.tool == Select && !erase:
		e.pressSelect(g, at)
	case e.tool == Line:
		g.drag = func(to model.Point) { draw(edit.Line(at, to)) }
		g.drag(at)
	case e.tool == Rectangle && erase:
		g.drag = func(to model.Point) { draw(edit.Block(edit.Clip(model.Bounds(at, to), p.Size()))) }
		g.drag(at)
	case e.tool == Rectangle:
		g.drag = func(to model.Point) { draw(edit.Outline(model.Bounds(at, to))) }
		g.drag(at)
	case e.tool == Fill:
		g.drag = func(model.Point) {}
		draw(edit.Flood(p, p.Fallen, at, p.Size().Area()))
	default:
		e.pressBrush(g, at, erase, draw)
	}
	e.toolsChanged()
}

// growTo enlarges the gesture's first board to hold some cells, as far as a board can be enlarged.
// It returns that board, and the cells as they lie on it.
func (g *gesture) growTo(cells []model.Point) (start, []model.Point) {
	from, size := g.from, g.from.level.Puzzle.Size()
	margin := model.Rect{
		Origin: model.Point{X: -mostGrowth, Y: -mostGrowth},
		Size:   model.Size{Width: size.Width + 2*mostGrowth, Height: size.Height + 2*mostGrowth},
	}
	reach := model.Bounds(slices.DeleteFunc(slices.Clone(cells), func(at model.Point) bool { return !margin.Contains(at) })...)
	left, width := grownSpan(size.Width, reach.Origin.X, reach.Size.Width)
	top, height := grownSpan(size.Height, reach.Origin.Y, reach.Size.Height)
	g.frame = model.Rect{Origin: model.Point{X: left, Y: top}, Size: model.Size{Width: width, Height: height}}
	if g.frame.Size == size {
		return from, cells
	}
	from.level = from.level.Reframed(g.frame)
	moved := make([]model.Point, len(cells))
	for i, at := range cells {
		moved[i] = at.Sub(g.frame.Origin)
	}
	return from, moved
}

// mostGrowth is how many cells a stroke can add at each edge. On a board that is zoomed far out,
// a slip of the hand would otherwise add hundreds.
const mostGrowth = 12

// grownSpan widens the span from 0 to side to hold another span, up to the largest side allowed.
func grownSpan(side, otherStart, otherLength int) (start, length int) {
	start = max(min(0, otherStart), side-model.MaxSide)
	return start, min(max(side, otherStart+otherLength)-start, model.MaxSide)
}

func (e *Editor) pressBrush(g *gesture, at model.Point, erase bool, draw func([]model.Point)) {
	p, stroke := e.Puzzle(), []model.Point{at}
	e.SetSelection(model.Rect{})
	if grabbed, ok := edit.Grabbed(p, at, e.piece); ok && !erase {
		g.click = func() { draw(stroke) }
		g.drag = func(to model.Point) {
			if moved, fits := e.mirror.Move(p, grabbed, at, to); fits {
				e.show(g.from, func(on model.Puzzle) model.Puzzle {
					on.Grid = moved.Grid
					return on
				})
			}
		}
		return
	}
	if number := edit.ByteNumber(p, at); number > 0 && number <= p.Fallen && e.piece == edit.Byte && !erase {
		g.click = func() { e.SetSelection(model.Bounds(at)) }
	}
	g.drag = func(to model.Point) {
		// Drag events skip cells.
		stroke = append(stroke, edit.Line(stroke[len(stroke)-1], to)[1:]...)
		draw(stroke)
	}
	draw(stroke)
}

// Drag carries the gesture on to a cell of the board as it now is.
func (e *Editor) Drag(to model.Point) {
	g := e.gesture
	if g == nil {
		return
	}
	to = to.Add(g.frame.Origin)
	if to != g.last {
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
	e.endGesture()
	e.toolsChanged()
}

// endGesture keeps what the gesture, or the typing, has done as one undo step.
func (e *Editor) endGesture() {
	e.gesture = nil
	e.document.Commit()
}
