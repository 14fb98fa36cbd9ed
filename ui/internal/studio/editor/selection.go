package editor

import (
	"gridwright/model"
	"gridwright/ui/internal/studio/edit"
	"gridwright/ui/internal/studio/events"
)

// floating is the selection once it has been moved, turned or pasted. Until it is dropped,
// what it covers is not lost.
type floating struct {
	from start
	// hold makes the float from the puzzle, so that it can be made at either timeline.
	hold func(model.Puzzle) edit.Float
}

// HasSelection reports whether any cells are selected.
func (e *Editor) HasSelection() bool { return !e.selection.Empty() }

// Selection returns the selected block, which may be empty or reach past the board.
func (e *Editor) Selection() model.Rect { return e.selection }

// SetSelection selects a block, and drops whatever was floating.
func (e *Editor) SetSelection(block model.Rect) {
	e.selection, e.float, e.chosen = block, nil, chosenBytes{}
	e.bus.Announce(events.Tools)
}

// SelectAll selects the whole board.
func (e *Editor) SelectAll() {
	e.SetTool(Select)
	e.SetSelection(model.Rect{Size: e.size()})
}

func (e *Editor) pressSelect(g *gesture, at model.Point) {
	if !e.selection.Contains(at) {
		size := e.size()
		g.drag = func(to model.Point) { e.SetSelection(edit.Clip(model.Bounds(at, to), size)) }
		g.drag(at)
		return
	}
	grip := at.Sub(e.selection.Origin)
	g.drag = func(to model.Point) {
		e.lift()
		e.selection.Origin = to.Sub(grip)
		e.land()
	}
}

func (e *Editor) lift() {
	if e.float == nil {
		block := e.selection
		e.float = &floating{from: e.here(), hold: func(p model.Puzzle) edit.Float { return edit.Lift(p, block) }}
	}
}

func (e *Editor) land() {
	hold, origin := e.float.hold, e.selection.Origin
	e.show(e.float.from, func(p model.Puzzle) model.Puzzle { return hold(p).Land(origin) })
	e.bus.Announce(events.Tools)
}

// Transform flips or rotates the selection, or else the whole level.
func (e *Editor) Transform(symmetry model.Symmetry) {
	if !e.HasSelection() || e.selection == (model.Rect{Size: e.size()}) {
		e.transformLevel(symmetry)
		return
	}
	e.endGesture()
	e.lift()
	hold := e.float.hold
	e.float.hold = func(p model.Puzzle) edit.Float { return hold(p).Transformed(symmetry) }
	e.place(e.selection.Origin)
}

// place lands the float as near to origin as fits on the board, as one undo step.
func (e *Editor) place(origin model.Point) {
	board, size := e.size(), e.float.hold(e.float.from.level.Puzzle).Size()
	room := model.Size{Width: board.Width - size.Width + 1, Height: board.Height - size.Height + 1}
	e.selection = model.Rect{Origin: edit.Clamp(origin, room), Size: size}
	e.land()
	e.document.Commit()
	if room.Width < 1 || room.Height < 1 {
		e.bus.Say("The selection is larger than the board, and is cut off. Undo, and resize first, to keep it all.")
	}
}

// Paste floats a fragment at the pointer, ready to be dragged.
func (e *Editor) Paste(fragment model.Puzzle) {
	origin, pointed := e.Pointed()
	if !pointed {
		origin = e.selection.Origin
	}
	e.SetTool(Select)
	timeline := e.Puzzle().Fallen
	e.float = &floating{from: e.here(), hold: func(p model.Puzzle) edit.Float { return edit.Hold(p, fragment, timeline) }}
	e.place(origin)
}

// Fragment returns the selected cells as the board shows them.
func (e *Editor) Fragment() model.Puzzle {
	p := e.Puzzle()
	return p.Reframed(edit.Clip(e.selection, p.Size()))
}

// Delete clears the selection, or else erases under the cell cursor.
func (e *Editor) Delete() {
	switch {
	case e.HasSelection():
		e.endGesture()
		e.lift()
		hold := e.float.hold
		e.apply(e.float.from, func(p model.Puzzle) model.Puzzle { return hold(p).Discard() })
		e.SetSelection(model.Rect{})
	case e.ChosenBytes().Len() > 0:
		_ = e.ReplaceBytes(nil) // it fails only if none are chosen
	case e.cursor != nil:
		e.apply(e.begin(), func(p model.Puzzle) model.Puzzle { return edit.Erase(p, *e.cursor) })
	}
}
