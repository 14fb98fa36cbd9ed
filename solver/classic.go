package solver

import (
	"context"
	"errors"

	"gridwright/model"
	"gridwright/solver/internal/classic"
)

// CheckClassic returns nil if p is a legal input of its mode's original problem: LeetCode 1263,
// Programmers 60063, or day 18 of Advent of Code 2024. The problem's own format then holds it
// whole. Otherwise the error names the first constraint that it breaks, or is a
// [*model.InvalidError]. It searches only boards of a legal size, and so is always quick.
func CheckClassic(p model.Puzzle) error {
	if err := p.Validate(); err != nil {
		return err
	}
	if err := classic.CheckLayout(p); err != nil || p.Mode == model.Storekeeper {
		return err
	}
	switch result := (request{costOnly: true}).solve(context.Background(), p); {
	case result.Status != Solved:
		return errors.New("there must be a way to the " + p.Mode.Terms().Goal)
	case p.Mode == model.FallingBytes && result.Blocker == nil:
		return errors.New("some byte must block the way")
	}
	return nil
}

// ClassicSizes returns the smallest and the largest board of a mode's original problem.
// Falling bytes has none between them.
func ClassicSizes(mode model.Mode) (smallest, largest model.Size) {
	square := func(side int) model.Size { return model.Size{Width: side, Height: side} }
	switch mode {
	case model.Robot:
		return square(classic.MinRobotSide), square(classic.MaxRobotSide)
	case model.FallingBytes:
		return square(classic.ExampleBytesSide), square(classic.FullBytesSide)
	default:
		return model.Size{Width: 3, Height: 1}, square(classic.MaxStorekeeperSide)
	}
}

// ClassicBoard returns a board with only what the original problem fixes: the start, the goal and
// the number of bytes fallen, or in Storekeeper nothing. It fails if the size is not allowed.
func ClassicBoard(mode model.Mode, size model.Size) (model.Puzzle, error) {
	if err := classic.CheckSize(mode, size); err != nil {
		return model.Puzzle{}, err
	}
	cells := make([]model.Cell, size.Area())
	p := model.Puzzle{Mode: mode, Grid: model.NewGrid(size, cells)}
	switch mode {
	case model.Robot:
		cells[0], cells[1], cells[len(cells)-1] = model.Player, model.Player, model.Goal
	case model.FallingBytes:
		cells[0], cells[len(cells)-1] = model.Player, model.Goal
		p.Fallen, _ = classic.Fallen(size)
	case model.Storekeeper:
	}
	return p, nil
}
