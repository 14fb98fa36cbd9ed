package editor

import (
	"cmp"
	"errors"
	"fmt"

	"gridwright/model"
	"gridwright/ui/internal/studio/edit"
)

// chosenBytes is a range, and the list that it was chosen in. It lapses when that is no longer
// the level's list.
type chosenBytes struct {
	edit.ByteRange
	list []model.Byte
}

var errNoByteChosen = errors.New("no byte is selected")

// ChosenBytes returns the byte on the one selected cell, or else the range chosen in the list.
func (e *Editor) ChosenBytes() edit.ByteRange {
	list := e.level().Puzzle.Bytes
	if e.selection.Size.Area() == 1 {
		number := edit.ByteNumber(e.level().Puzzle, e.selection.Origin)
		return edit.ByteRange{First: number, Last: number}
	}
	if len(list) == 0 || len(list) != len(e.chosen.list) || &list[0] != &e.chosen.list[0] {
		return edit.ByteRange{}
	}
	return e.chosen.ByteRange
}

// ChooseBytes chooses the bytes between two numbers, and moves the timeline to the second.
func (e *Editor) ChooseBytes(from, to int) error {
	if count := len(e.level().Puzzle.Bytes); count == 0 {
		return errors.New("the list has no bytes")
	} else if min(from, to) < 1 || max(from, to) > count {
		return fmt.Errorf("the bytes are numbered from 1 to %d", count)
	}
	e.begin()
	e.choose(min(from, to), max(from, to)-min(from, to)+1)
	e.SetTimeline(to)
	return nil
}

func (e *Editor) choose(first, count int) {
	e.chosen = chosenBytes{}
	if count > 0 {
		e.chosen = chosenBytes{edit.ByteRange{First: first, Last: first + count - 1}, e.level().Puzzle.Bytes}
	}
}

// MoveBytes gives the first of the chosen bytes another number. The rest follow it.
func (e *Editor) MoveBytes(first int) error {
	chosen := e.ChosenBytes()
	if chosen.Len() == 0 {
		return errNoByteChosen
	}
	if most := len(e.level().Puzzle.Bytes) - chosen.Len() + 1; first < 1 || first > most {
		return fmt.Errorf("the new number must be from 1 to %d", most)
	}
	e.apply(e.begin(), func(p model.Puzzle) model.Puzzle { return edit.MoveBytes(p, chosen, first) })
	e.choose(first, chosen.Len())
	return nil
}

// InsertBytes adds bytes after the chosen ones, or else at the end of the list, and chooses them.
func (e *Editor) InsertBytes(added []model.Byte) {
	e.replaceBytes(cmp.Or(e.ChosenBytes().Last, len(e.level().Puzzle.Bytes)), 0, added)
}

// ReplaceBytes puts other bytes, or none, in the place of the chosen ones.
func (e *Editor) ReplaceBytes(added []model.Byte) error {
	chosen := e.ChosenBytes()
	if chosen.Len() == 0 {
		return errNoByteChosen
	}
	e.replaceBytes(chosen.First-1, chosen.Len(), added)
	return nil
}

func (e *Editor) replaceBytes(index, count int, added []model.Byte) {
	e.apply(e.begin(), func(p model.Puzzle) model.Puzzle { return edit.ReplaceBytes(p, index, count, added) })
	e.choose(index+1, len(added))
}
