package studio

import (
	"errors"
	"fmt"
	"slices"

	"gridwright/model"
	"gridwright/ui/internal/edit"
)

// conversion is the latest change of mode.
type conversion struct {
	index    int // of the level
	from, to model.Puzzle
}

// SetMode puts the level under another mode's rules. Until the level is edited, going back to
// its first mode brings back whatever the other modes had no use for.
func (e *Editor) SetMode(mode model.Mode) {
	s, from := e.studio, e.studio.Puzzle()
	if mode == from.Mode {
		return
	}
	if last := e.converted; last.index == s.index && last.to.Equal(s.level.Puzzle) {
		from = last.from
	}
	s.Play.Leave()
	e.converted = conversion{index: s.index, from: from, to: edit.Convert(from, mode)}
	e.setPuzzle(e.converted.to)
	if mode != from.Mode {
		s.say(fmt.Sprintf("Changed this level to %s. Switch back, or undo, to have it as it was.", mode.Terms().Name))
	}
}

// setPuzzle replaces the puzzle outright, and puts the timeline back at the level's own.
func (e *Editor) setPuzzle(p model.Puzzle) {
	level := e.studio.Level()
	if level.Puzzle.Equal(p) {
		e.studio.SetTimeline(p.Fallen)
		return
	}
	level.Puzzle, e.studio.timeline = p, followLevel
	e.replace(level)
}

// transformLevel flips or rotates the level, and its stored solutions with it.
func (e *Editor) transformLevel(symmetry model.Symmetry) {
	from := e.begin()
	from.level.Solutions = slices.Clone(from.level.Solutions)
	for i, solution := range from.level.Solutions {
		from.level.Solutions[i].Moves = solution.Moves.Transformed(symmetry)
	}
	e.show(from, func(p model.Puzzle) model.Puzzle { return p.Transformed(symmetry) })
	e.studio.document.Commit()
}

// Resize makes the board the given frame, which may reach past any edge.
func (e *Editor) Resize(frame model.Rect) error {
	if err := edit.CheckSize(frame.Size); err != nil {
		return err
	}
	e.apply(func(p model.Puzzle) model.Puzzle { return edit.Resize(p, frame) })
	return nil
}

// Crop cuts the board down to the selection, or else to what is drawn on it.
func (e *Editor) Crop() {
	p := e.studio.level.Puzzle
	frame := edit.Clip(e.selection, p.Size())
	if frame.Empty() {
		frame = edit.Content(p)
	}
	if frame.Empty() || frame.Size == p.Size() {
		e.studio.say("There is no empty margin to crop. Select the part to keep.")
		return
	}
	e.apply(func(p model.Puzzle) model.Puzzle { return p.Reframed(frame) })
}

// WallIn adds a wall along each side of the board that is open.
func (e *Editor) WallIn() {
	p := e.studio.level.Puzzle
	if p.Enclosed() {
		e.studio.say("The level is already walled in.")
	} else if err := edit.CheckSize(p.WalledIn().Size()); err != nil {
		e.studio.complain("There is no room for a wall", err)
	} else {
		e.apply(model.Puzzle.WalledIn)
	}
}

// TurnRobot stands the robot up, or lays it down.
func (e *Editor) TurnRobot() {
	if turned, ok := edit.TurnRobot(e.studio.level.Puzzle); ok {
		e.setPuzzle(turned)
	} else {
		e.studio.say("There is no robot with room to turn.")
	}
}

// SetFallen sets how many bytes have landed when the level starts.
func (e *Editor) SetFallen(fallen int) error {
	p := e.studio.level.Puzzle
	if fallen < 0 || fallen > len(p.Bytes) {
		return fmt.Errorf("between 0 and %d bytes can have fallen", len(p.Bytes))
	}
	p.Fallen = fallen
	e.setPuzzle(p)
	return nil
}

// SetRate sets how many bytes land with each step.
func (e *Editor) SetRate(rate int) error {
	if rate < 0 {
		return fmt.Errorf("the bytes landing with each step cannot be %d", rate)
	}
	e.apply(func(p model.Puzzle) model.Puzzle {
		p.Rate = rate
		return p
	})
	return nil
}

// SelectedByte returns the number of the byte on the one selected cell, or 0.
func (e *Editor) SelectedByte() int {
	if e.selection.Size.Area() != 1 {
		return 0
	}
	return edit.ByteNumber(e.studio.level.Puzzle, e.selection.Origin)
}

// Renumber gives the selected byte another number.
func (e *Editor) Renumber(number int) error {
	p, from := e.studio.level.Puzzle, e.SelectedByte()
	if from == 0 {
		return errors.New("no byte is selected")
	}
	if number < 1 || number > len(p.Bytes) {
		return fmt.Errorf("the bytes are numbered from 1 to %d", len(p.Bytes))
	}
	level := e.studio.Level()
	level.Puzzle = edit.Renumber(p, from, number)
	e.replace(level)
	return nil
}

// TypeInfo changes the level's title, author or notes. What is typed before
// [Editor.EndTyping] is one undo step.
func (e *Editor) TypeInfo(info model.Info) {
	level := e.studio.Level()
	level.Info = info
	e.studio.document.Preview(level)
}

// EndTyping ends the undo step of [Editor.TypeInfo].
func (e *Editor) EndTyping() {
	if e.gesture == nil {
		e.studio.document.Commit()
	}
}
