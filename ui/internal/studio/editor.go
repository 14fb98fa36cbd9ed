package studio

import (
	"cmp"
	"slices"

	"gridwright/model"
	"gridwright/ui/internal/edit"
)

// Tool is a way of drawing.
type Tool uint8

// The tools. There are [Tools] of them.
const (
	Brush Tool = iota
	Eraser
	Line
	Rectangle
	Fill
	Select
	Tools
)

// Editor turns gestures on cells into edits of the document.
type Editor struct {
	studio *Studio
	tool   Tool
	piece  edit.Piece
	mode   model.Mode // the one that piece was chosen in

	hover, cursor *model.Point
	preview       []model.Point // the cells that the tool would touch there
	selection     model.Rect
	float         *floating

	converted conversion
	gesture   *gesture
	applying  bool // the change that the document is announcing is the editor's own
}

// start is a level, and the timeline on it, that previews are worked out from.
type start struct {
	level    model.Level
	timeline int
}

// operation changes a puzzle.
type operation func(model.Puzzle) model.Puzzle

// Tool returns the chosen tool.
func (e *Editor) Tool() Tool { return e.tool }

// SetTool chooses a tool.
func (e *Editor) SetTool(tool Tool) {
	e.finish()
	e.tool = tool
	if tool != Select {
		e.setSelection(model.Rect{})
	}
	e.toolsChanged()
}

// Piece returns the chosen piece.
func (e *Editor) Piece() edit.Piece { return e.piece }

// SetPiece chooses a piece, and the brush if the tool in hand paints nothing.
func (e *Editor) SetPiece(piece edit.Piece) {
	e.finish()
	e.piece = piece
	if e.tool == Eraser || e.tool == Select {
		e.SetTool(Brush)
	}
	e.toolsChanged()
}

func (e *Editor) toolsChanged() {
	e.updatePreview()
	e.studio.announce(ToolsChanged)
}

func (e *Editor) levelChanged(switched bool) {
	p := e.studio.level.Puzzle
	if pieces := edit.Pieces(p.Mode); p.Mode != e.mode || !slices.Contains(pieces, e.piece) {
		e.mode, e.piece = p.Mode, pieces[0]
	}
	if !e.applying {
		e.gesture, e.float = nil, nil
		e.selection = edit.Clip(e.selection, p.Size())
		e.studio.Advice.stopHardening()
	}
	if switched {
		e.selection = model.Rect{}
	}
	if e.cursor != nil {
		*e.cursor = edit.Clamp(*e.cursor, p.Size())
	}
	e.toolsChanged()
}

func (e *Editor) here() start { return start{level: e.studio.Level(), timeline: e.studio.timeline} }

// show previews an operation on a starting point. A timeline that stands apart from the
// level's own keeps its place among the bytes, just as that one does.
func (e *Editor) show(from start, op operation) {
	level, timeline := from.level, followLevel
	if from.timeline != followLevel {
		shown := level.Puzzle
		shown.Fallen = min(from.timeline, len(shown.Bytes))
		timeline = op(shown).Fallen
	}
	level.Puzzle = op(level.Puzzle)
	if level.Puzzle.Equal(e.studio.level.Puzzle) {
		return
	}
	e.studio.timeline, e.applying = timeline, true
	e.studio.document.Preview(level)
	e.applying = false
}

// begin gets ready for an edit of the whole level.
func (e *Editor) begin() start {
	e.finish()
	e.studio.Play.Leave()
	e.setSelection(model.Rect{})
	return e.here()
}

// apply makes an operation one undo step.
func (e *Editor) apply(op operation) {
	e.show(e.begin(), op)
	e.studio.document.Commit()
}

// replace changes the level in one undo step.
func (e *Editor) replace(level model.Level) {
	e.finish()
	e.studio.document.Replace(level)
}

// finish ends whatever is under way, and keeps what it has done.
func (e *Editor) finish() {
	e.gesture = nil
	e.studio.Advice.stopHardening()
	e.studio.document.Commit()
}

// escape backs out of one thing, and reports whether there was one.
func (e *Editor) escape() bool {
	switch {
	case e.gesture != nil:
		e.studio.timeline, e.selection = e.gesture.from.timeline, e.gesture.selection
		e.gesture = nil
		e.studio.document.Cancel()
	case !e.selection.Empty():
		e.setSelection(model.Rect{})
	case e.cursor != nil:
		e.cursor = nil
	default:
		return false
	}
	e.toolsChanged()
	return true
}

// HasCursor reports whether the keyboard's cell cursor is on.
func (e *Editor) HasCursor() bool { return e.cursor != nil }

// ToggleCursor switches the cell cursor on or off.
func (e *Editor) ToggleCursor() {
	e.finish()
	if e.cursor != nil {
		e.cursor = nil
	} else {
		size := e.studio.level.Puzzle.Size()
		at := model.Point{X: size.Width / 2, Y: size.Height / 2}
		e.cursor = &at
		e.studio.Viewport.reveal(at)
		e.studio.say("Arrows move the cursor, Enter uses the tool and Delete erases.")
	}
	e.toolsChanged()
}

// MoveCursor moves the cell cursor, and drags with it if a gesture is under way.
func (e *Editor) MoveCursor(d model.Direction) {
	*e.cursor = edit.Clamp(e.cursor.Step(d), e.studio.level.Puzzle.Size())
	e.studio.Viewport.reveal(*e.cursor)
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
	if at != nil && !e.studio.level.Puzzle.Size().Contains(*at) {
		at = nil
	}
	if at == e.hover || at != nil && e.hover != nil && *at == *e.hover {
		return
	}
	e.hover = at
	e.updatePreview()
	e.studio.announce(PointerChanged)
}

// focus returns the cell that the user is pointing at, by keys or by mouse.
func (e *Editor) focus() (model.Point, bool) {
	at := cmp.Or(e.cursor, e.hover)
	if at == nil || !e.studio.level.Puzzle.Size().Contains(*at) {
		return model.Point{}, false
	}
	return *at, true
}

// fillPreviewCells caps the preview of a fill, which is worked out on every move of the pointer.
const fillPreviewCells = 20_000

func (e *Editor) updatePreview() {
	at, ok := e.focus()
	p := e.studio.Puzzle()
	switch {
	case !ok || e.gesture != nil:
		e.preview = nil
	case e.tool == Eraser || e.tool == Select:
		e.preview = []model.Point{at}
	case e.tool == Fill:
		e.preview = edit.Footprint(p, e.piece, edit.Flood(p, p.Fallen, at, fillPreviewCells))
	default:
		e.preview = edit.Footprint(p, e.piece, []model.Point{at})
	}
}
