// Package editor turns tools, gestures and the selection into edits of a document.
//
// A gesture previews by applying its operation again to the level that it began from. Any other
// change to the document commits those previews first, and its event ends the gesture.
package editor

import (
	"slices"

	"gridwright/model"
	"gridwright/ui/internal/studio/edit"
	"gridwright/ui/internal/studio/events"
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

// Editor edits the current level of a document.
type Editor struct {
	document *model.Document
	bus      *events.Bus

	tool     Tool
	piece    edit.Piece
	mirror   edit.Mirror
	mode     model.Mode // the one that piece was chosen in
	timeline int        // bytes shown as fallen, or followLevel

	hover, cursor *model.Point
	preview       []model.Point // the cells that the tool would touch there
	selection     model.Rect
	chosen        chosenBytes
	float         *floating
	gesture       *gesture
	converted     conversion
}

// start is a level, and the timeline on it, that previews are worked out from.
type start struct {
	level    model.Level
	timeline int
}

// operation changes a puzzle.
type operation func(model.Puzzle) model.Puzzle

// New returns an editor for a document.
func New(document *model.Document, bus *events.Bus) *Editor {
	e := &Editor{document: document, bus: bus, timeline: followLevel}
	e.mode = e.level().Puzzle.Mode
	e.piece = edit.Pieces(e.mode)[0]
	document.OnEvent(e.documentChanged)
	return e
}

func (e *Editor) level() model.Level { return *e.document.Level(e.document.Current()) }

func (e *Editor) size() model.Size { return e.level().Puzzle.Size() }

func (e *Editor) documentChanged(event model.Event) {
	if mode := e.level().Puzzle.Mode; mode != e.mode || !slices.Contains(edit.Pieces(mode), e.piece) {
		e.mode, e.piece = mode, edit.Pieces(mode)[0]
	}
	switch {
	case event.Switched:
		e.gesture, e.float, e.selection, e.timeline, e.converted = nil, nil, model.Rect{}, followLevel, conversion{}
	case event.Kind == model.LevelsEdited:
		e.gesture, e.float, e.selection = nil, nil, edit.Clip(e.selection, e.size())
	case event.Kind != model.LevelPreviewed:
		e.gesture = nil
	}
	if e.cursor != nil {
		*e.cursor = edit.Clamp(*e.cursor, e.size())
	}
	e.toolsChanged()
}

// Tool returns the chosen tool.
func (e *Editor) Tool() Tool { return e.tool }

// SetTool chooses a tool.
func (e *Editor) SetTool(tool Tool) {
	e.endGesture()
	e.tool = tool
	if tool != Select {
		e.SetSelection(model.Rect{})
	}
	e.toolsChanged()
}

// Piece returns the chosen piece.
func (e *Editor) Piece() edit.Piece { return e.piece }

// SetPiece chooses a piece, and the brush if the tool in hand paints nothing.
func (e *Editor) SetPiece(piece edit.Piece) {
	e.endGesture()
	e.piece = piece
	if e.tool == Eraser || e.tool == Select {
		e.SetTool(Brush)
	}
	e.toolsChanged()
}

// Mirror returns where else strokes are drawn.
func (e *Editor) Mirror() edit.Mirror { return e.mirror }

// SetMirror chooses where else strokes are drawn.
func (e *Editor) SetMirror(mirror edit.Mirror) {
	e.endGesture()
	e.mirror = mirror
	if size := e.size(); mirror == edit.QuarterTurn && size.Width != size.Height {
		e.bus.Say("A quarter turn needs a square board. On this one, strokes get a half turn.")
	}
	e.toolsChanged()
}

func (e *Editor) toolsChanged() {
	e.updatePreview()
	e.bus.Announce(events.Tools)
}

func (e *Editor) here() start { return start{level: e.level(), timeline: e.timeline} }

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
	if !level.Equal(e.level()) {
		e.timeline = timeline
		e.document.Preview(level)
	}
}

// begin gets ready for an edit of the whole level.
func (e *Editor) begin() start {
	e.endGesture()
	e.SetSelection(model.Rect{})
	return e.here()
}

// apply makes an operation one undo step.
func (e *Editor) apply(from start, op operation) {
	e.show(from, op)
	e.document.Commit()
}

// Escape backs out of the gesture, or else the selection, or else the cursor. It reports whether
// there was one.
func (e *Editor) Escape() bool {
	switch g := e.gesture; {
	case g != nil:
		e.timeline, e.selection, e.gesture = g.from.timeline, g.selection, nil
		e.document.Cancel()
	case e.HasSelection(), e.ChosenBytes().Len() > 0:
		e.SetSelection(model.Rect{})
	case e.cursor != nil:
		e.cursor = nil
	default:
		return false
	}
	e.toolsChanged()
	return true
}

// PutAway ends the gesture, and drops the selection and the cursor.
func (e *Editor) PutAway() {
	e.begin()
	e.cursor = nil
	e.toolsChanged()
}
