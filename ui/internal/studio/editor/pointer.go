package editor

import (
	"cmp"

	"gridwright/model"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/edit"
	"gridwright/ui/internal/studio/events"
)

// Cursor returns the keyboard's cell cursor, and whether it is on.
func (e *Editor) Cursor() (model.Point, bool) { return e.onBoard(e.cursor) }

// HasCursor reports whether the keyboard's cell cursor is on.
func (e *Editor) HasCursor() bool { return e.cursor != nil }

// ToggleCursor switches the cell cursor on or off.
func (e *Editor) ToggleCursor() {
	e.endGesture()
	if e.cursor != nil {
		e.cursor = nil
	} else {
		e.cursor = &model.Point{X: e.size().Width / 2, Y: e.size().Height / 2}
		e.bus.Say("Arrows move the cursor, Enter uses the tool and Delete erases.")
	}
	e.toolsChanged()
}

// MoveCursor moves the cell cursor, and drags with it if a gesture is under way.
func (e *Editor) MoveCursor(d model.Direction) {
	*e.cursor = edit.Clamp(e.cursor.Step(d), e.size())
	e.Drag(*e.cursor)
	e.toolsChanged()
}

// UseTool uses the tool at the cell cursor. Tools that need two corners take two uses.
func (e *Editor) UseTool() {
	switch {
	case e.cursor == nil:
	case e.gesture != nil:
		e.Release()
	default:
		e.Press(*e.cursor, false)
		if e.tool == Brush || e.tool == Eraser || e.tool == Fill {
			e.Release()
		}
	}
}

// Hover says which cell is under the pointer, or nil when it has left the board.
func (e *Editor) Hover(at *model.Point) {
	if at != nil && !e.size().Contains(*at) {
		at = nil
	}
	if at == e.hover || at != nil && e.hover != nil && *at == *e.hover {
		return
	}
	e.hover = at
	e.updatePreview()
	e.bus.Announce(events.Pointer)
}

// Pointed returns the cell that the user is pointing at, by keys or by mouse.
func (e *Editor) Pointed() (model.Point, bool) { return e.onBoard(cmp.Or(e.cursor, e.hover)) }

func (e *Editor) onBoard(at *model.Point) (model.Point, bool) {
	if at == nil || !e.size().Contains(*at) {
		return model.Point{}, false
	}
	return *at, true
}

// Preview returns the cells that the tool would touch where the user is pointing.
func (e *Editor) Preview() []model.Point { return e.preview }

// fillPreviewCells caps the preview of a fill, which is worked out on every move of the pointer.
const fillPreviewCells = 20_000

func (e *Editor) updatePreview() {
	at, ok := e.Pointed()
	p := e.Puzzle()
	switch {
	case !ok || e.gesture != nil:
		e.preview = nil
	case e.tool == Select:
		e.preview = []model.Point{at}
	case e.tool == Eraser:
		e.preview = e.mirror.Erased(p, []model.Point{at})
	case e.tool == Fill:
		e.preview = edit.Footprint(p, e.piece, e.mirror.Painted(p, e.piece, edit.Flood(p, p.Fallen, at, fillPreviewCells)))
	default:
		e.preview = edit.Footprint(p, e.piece, e.mirror.Painted(p, e.piece, []model.Point{at}))
	}
}

// Decorate adds the selection and the cursor.
func (e *Editor) Decorate(scene *render.Scene) {
	if e.piece == edit.LateByte {
		scene.Layers |= render.Upcoming // or what is painted would not show
	}
	scene.Selection = e.selection
	if cursor, on := e.Cursor(); on {
		scene.Mark(render.Cursor, cursor)
	}
}
