package editor

import (
	"fmt"

	"gridwright/model"
	"gridwright/ui/internal/studio/edit"
	"gridwright/ui/internal/studio/events"
)

// conversion is the latest change of the current level's mode.
type conversion struct{ from, to model.Puzzle }

// SetMode puts the level under another mode's rules, but a blank one gives way to that mode's own.
// Until the level is edited, going back to its first mode brings back whatever the other modes had
// no use for.
func (e *Editor) SetMode(mode model.Mode) {
	from := e.Puzzle()
	if mode == from.Mode {
		return
	}
	if e.level().Puzzle.Equal(edit.Blank(from.Mode)) {
		e.SetPuzzle(edit.Blank(mode))
		return
	}
	if e.converted.to.Equal(e.level().Puzzle) {
		from = e.converted.from
	}
	e.converted = conversion{from: from, to: edit.Convert(from, mode)}
	e.SetPuzzle(e.converted.to)
	if mode != from.Mode {
		e.bus.Say(fmt.Sprintf("Changed this level to %s. Switch back, or undo, to have it as it was.", mode.Terms().Name))
	}
}

// SetPuzzle replaces the puzzle in one undo step, and puts the timeline back at the level's own.
func (e *Editor) SetPuzzle(p model.Puzzle) {
	level := e.level()
	level.Puzzle, e.timeline = p, followLevel
	e.document.Replace(level)
	e.bus.Announce(events.Level)
}

// transformLevel flips or rotates the level, with its stored moves and its locks.
func (e *Editor) transformLevel(symmetry model.Symmetry) {
	from := e.begin()
	from.level = from.level.Transformed(symmetry)
	e.apply(from, func(p model.Puzzle) model.Puzzle { return p })
}

// reframe applies an operation that makes the board the given frame, and moves the locks with it.
func (e *Editor) reframe(frame model.Rect, op operation) {
	from := e.begin()
	if len(from.level.Locks) > 0 {
		from.level.Locks = from.level.Reframed(frame).Locks
	}
	e.apply(from, op)
}

// Resize makes the board the given frame, which may reach past any edge.
func (e *Editor) Resize(frame model.Rect) error {
	if err := edit.CheckSize(frame.Size); err != nil {
		return err
	}
	e.reframe(frame, func(p model.Puzzle) model.Puzzle { return edit.Resize(p, frame) })
	return nil
}

// Crop cuts the board down to the selection, or else to what is drawn on it.
func (e *Editor) Crop() {
	p := e.level().Puzzle
	frame := edit.Clip(e.selection, p.Size())
	if frame.Empty() {
		frame = edit.Content(p)
	}
	if frame.Empty() || frame.Size == p.Size() {
		e.bus.Say("There is no empty margin to crop. Select the part to keep.")
		return
	}
	e.reframe(frame, func(p model.Puzzle) model.Puzzle { return p.Reframed(frame) })
}

// WallIn adds a wall along each side of the board that is open.
func (e *Editor) WallIn() {
	p := e.level().Puzzle
	if p.Enclosed() {
		e.bus.Say("The level is already walled in.")
		return
	}
	walled := p.WalledIn()
	if err := edit.CheckSize(walled.Size()); err != nil {
		e.bus.Say(fmt.Sprintf("There is no room for a wall: %v.", err))
		return
	}
	// Any piece shows how far the board has shifted.
	frame, pieces := model.Rect{Size: walled.Size()}, model.Box|model.Goal|model.Player
	if before := p.Grid.Find(pieces); len(before) > 0 {
		frame.Origin = before[0].Sub(walled.Grid.Find(pieces)[0])
	}
	e.reframe(frame, model.Puzzle.WalledIn)
}

// TurnRobot stands the robot up, or lays it down.
func (e *Editor) TurnRobot() {
	if turned, ok := edit.TurnRobot(e.level().Puzzle); ok {
		e.SetPuzzle(turned)
	} else {
		e.bus.Say("There is no robot with room to turn.")
	}
}

// SetFallen sets how many bytes have landed when the level starts.
func (e *Editor) SetFallen(fallen int) error {
	p := e.level().Puzzle
	if fallen < 0 || fallen > len(p.Bytes) {
		return fmt.Errorf("between 0 and %d bytes can have fallen", len(p.Bytes))
	}
	p.Fallen = fallen
	e.SetPuzzle(p)
	return nil
}

// SetRate sets how many bytes land with each step.
func (e *Editor) SetRate(rate int) error {
	if rate < 0 {
		return fmt.Errorf("the bytes landing with each step cannot be %d", rate)
	}
	e.apply(e.begin(), func(p model.Puzzle) model.Puzzle {
		p.Rate = rate
		return p
	})
	return nil
}

// SetRace has a byte land with each step, or none. It says so, as its switch is among those that edit nothing.
func (e *Editor) SetRace(on bool) {
	rate, notice := 0, "The level is no longer a race: no byte lands while the walker moves."
	if on {
		rate, notice = 1, "The level is now a race: a byte lands with each step. Undo takes that back."
	}
	_ = e.SetRate(rate) // it refuses only a negative one
	e.bus.Say(notice)
}

// TypeInfo changes the level's title, author or notes. What is typed before
// [Editor.EndTyping] is one undo step.
func (e *Editor) TypeInfo(info model.Info) {
	level := e.level()
	level.Info, e.float = info, nil // a float would land on the level as it was before the typing
	e.document.Preview(level)
}

// EndTyping ends the undo step of [Editor.TypeInfo].
func (e *Editor) EndTyping() {
	if e.gesture == nil {
		e.document.Commit()
	}
}
