package levels

import (
	"errors"
	"fmt"
	"slices"

	"gridwright/levels/internal/source"
	"gridwright/model"
)

// WriteOptions are the choices of an export. The zero value changes no board.
type WriteOptions struct {
	RunLength bool // in Sokoban text, write each board on one line, and code the solutions too
	AddWalls  bool // close each open Storekeeper board with a wall, as other programs need
}

// Encode writes as much of a collection as a format can hold; [Losses] says what that leaves
// out. It fails if no level is left, or if the file would be past a limit and so unreadable.
func Encode(c model.Collection, f Format, options WriteOptions) ([]byte, error) {
	choice := f.traits().choose(c, nil)
	if err := choice.check(); err != nil {
		return nil, err
	}
	c = f.AsWritten(options.walled(c))
	written := model.Collection{Info: c.Info, Levels: make([]model.Level, len(choice.held))}
	var budget source.Budget
	for i, index := range choice.held {
		level := c.Levels[index]
		if err := spend(&budget, level); err != nil {
			return nil, fmt.Errorf("level %d: %w", index+1, err)
		}
		written.Levels[i] = level
	}
	data, err := choice.encode(written, options)
	if len(data) > source.MaxFileSize {
		return nil, source.ErrFileSize
	}
	return data, err
}

// walled returns the collection with the walls that the options ask for.
func (o WriteOptions) walled(c model.Collection) model.Collection {
	if !o.AddWalls {
		return c
	}
	c.Levels = slices.Clone(c.Levels)
	for i, level := range c.Levels {
		if level.Puzzle.Mode != model.Storekeeper || level.Puzzle.Enclosed() || level.Puzzle.Grid.Equal(model.NewGrid(level.Puzzle.Size(), nil)) {
			continue
		}
		walled := level.Puzzle.WalledIn()
		// The locks move as far as the pieces have.
		if before, after := level.Puzzle.Grid.Find(^model.Wall), walled.Grid.Find(^model.Wall); len(before) > 0 {
			level = level.Reframed(model.Rect{Origin: before[0].Sub(after[0]), Size: walled.Size()})
		}
		c.Levels[i].Puzzle, c.Levels[i].Locks = walled, level.Locks
	}
	return c
}

func spend(budget *source.Budget, level model.Level) error {
	if level.Puzzle.Size().Area() == 0 {
		return errors.New("the board has no cells")
	}
	for _, s := range level.Solutions {
		if err := budget.AddMoves(len(s.Moves)); err != nil {
			return err
		}
	}
	return budget.AddBoard(level.Puzzle.Size())
}

// choice is the indexes of the levels that a format takes, and of those that it leaves out, by reason.
type choice struct {
	traits
	held, otherMode, bare, surplus []int
}

// choose takes a level that is too bare only if isWritten, which may be nil, says that its text exists.
func (t traits) choose(c model.Collection, isWritten func(index int) bool) choice {
	chosen := choice{traits: t}
	for i, level := range c.Levels {
		list := &chosen.held
		switch {
		case !slices.Contains(t.modes, level.Puzzle.Mode):
			list = &chosen.otherMode
		case t.tooBare != nil && t.tooBare(level.Puzzle) && (isWritten == nil || !isWritten(i)):
			list = &chosen.bare
		case t.single && len(chosen.held) > 0:
			list = &chosen.surplus
		}
		*list = append(*list, i)
	}
	return chosen
}

// check says why no level is held, if none is.
func (c choice) check() error {
	switch {
	case len(c.held) > 0:
		return nil
	case len(c.bare) > 0:
		return errors.New(c.whyBare())
	case len(c.otherMode) > 0 && len(c.modes) == 1:
		return errors.New(c.whyOtherMode())
	}
	return fmt.Errorf("there is no level that the %s format can hold", c.name)
}

func (t traits) whyBare() string {
	return "the " + t.name + " format cannot hold a level with so little on it"
}

func (t traits) whyOtherMode() string {
	return "the " + t.name + " format holds only " + t.modes[0].Terms().Name + " levels"
}

// Save writes a collection to a file with [Encode] and [WriteFile], and returns its new stamp.
func Save(path string, c model.Collection, f Format, options WriteOptions) (Stamp, error) {
	data, err := Encode(c, f, options)
	if err != nil {
		return Stamp{}, fileError("save", path, err)
	}
	if err := WriteFile(path, data); err != nil {
		return Stamp{}, err
	}
	return StampOf(data), nil
}
