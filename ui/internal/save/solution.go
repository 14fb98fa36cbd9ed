package save

import (
	"slices"

	"gridwright/model"
)

// WithSolution returns the level with these moves among its stored solutions, and whether they are new.
func WithSolution(level model.Level, moves model.Moves) (_ model.Level, added bool) {
	if slices.ContainsFunc(level.Solutions, func(s model.Solution) bool { return !s.IsSavedGame() && SameMoves(s.Moves, moves) }) {
		return level, false
	}
	level.Solutions = append(slices.Clip(level.Solutions), model.Solution{Moves: moves})
	return level, true
}

// SameMoves does not tell a push from a step, as files often have the letter case wrong.
func SameMoves(a, b model.Moves) bool {
	return slices.EqualFunc(a, b, func(a, b model.Move) bool { return a == b || a.Dir == b.Dir && !a.IsTurn() && !b.IsTurn() })
}
