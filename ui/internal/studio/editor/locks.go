package editor

import (
	"cmp"
	"slices"

	"gridwright/model"
	"gridwright/ui/internal/studio/edit"
)

// withLocks returns the level with some cells of its board locked, or unlocked.
func withLocks(level model.Level, cells []model.Point, locked bool) model.Level {
	chosen := make(map[model.Point]bool, len(cells))
	locks := slices.Clone(level.Locks)
	for _, at := range cells {
		if level.Puzzle.Size().Contains(at) {
			chosen[at], locks = true, append(locks, at)
		}
	}
	if !locked {
		locks = slices.DeleteFunc(locks, func(at model.Point) bool { return chosen[at] })
	}
	slices.SortFunc(locks, func(a, b model.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
	level.Locks = slices.Compact(locks)
	return level
}

// PressLock begins a gesture that locks the cells that it passes. It unlocks them instead if unlock
// is set, or if the first is locked.
func (e *Editor) PressLock(at model.Point, unlock bool) {
	from := e.begin()
	locked, stroke := !unlock && !slices.Contains(from.level.Locks, at), []model.Point{at}
	e.gesture = &gesture{from: from, frame: model.Rect{Size: e.size()}, last: at, drag: func(to model.Point) {
		stroke = append(stroke, edit.Line(stroke[len(stroke)-1], to)...)
		if level := withLocks(from.level, stroke, locked); !level.Equal(e.level()) {
			e.document.Preview(level)
		}
	}}
	e.gesture.drag(at)
	e.toolsChanged()
}

// ToggleLocks locks the selection, or else the cell pointed at. If all of that is locked, it unlocks it.
func (e *Editor) ToggleLocks() {
	cells := edit.Block(edit.Clip(e.selection, e.size()))
	if at, pointed := e.Pointed(); pointed && len(cells) == 0 {
		cells = []model.Point{at}
	}
	if len(cells) == 0 {
		e.bus.Say("Select some cells, or point at one, to lock or unlock.")
		return
	}
	e.endGesture()
	level := withLocks(e.level(), cells, true)
	if len(level.Locks) == len(e.level().Locks) {
		level = withLocks(level, cells, false)
	}
	e.document.Replace(level)
}

// UnlockAll removes every lock, in one undo step.
func (e *Editor) UnlockAll() {
	level := e.begin().level
	level.Locks = nil
	e.document.Replace(level)
}

// SetUnrelated replaces the puzzle, in one undo step, by one that owes it nothing. So the locks go.
func (e *Editor) SetUnrelated(p model.Puzzle) {
	from := e.begin()
	from.level.Locks = nil
	e.apply(from, func(model.Puzzle) model.Puzzle { return p })
}

// SetCropped replaces the puzzle, in one undo step, by one that covers the given frame of it.
// The locks stay on their cells.
func (e *Editor) SetCropped(p model.Puzzle, frame model.Rect) {
	e.reframe(frame, func(model.Puzzle) model.Puzzle { return p })
}
