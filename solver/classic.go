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
	switch result := Solve(context.Background(), p, Options{costOnly: true}); {
	case result.Status != Solved:
		return errors.New("there must be a way to the " + p.Mode.Terms().Goal)
	case p.Mode == model.FallingBytes && result.Blocker == nil:
		return errors.New("some byte must block the way")
	}
	return nil
}
