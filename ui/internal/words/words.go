// Package words holds the wording that the commands and the window share.
package words

import (
	"cmp"
	"fmt"

	"github.com/dustin/go-humanize/english"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/modes"
)

// Moves spells a number of moves.
func Moves(n int) string { return english.Plural(n, "move", "") }

// Levels spells a number of levels.
func Levels(n int) string { return english.Plural(n, "level", "") }

// Score spells a cost, with the number of moves where that is another thing.
func Score(mode model.Mode, cost, moves int) string {
	if modes.Of(mode).Boxes {
		return mode.FormatCost(cost) + ", " + Moves(moves)
	}
	return mode.FormatCost(cost)
}

// Amount spells an amount of what the goal minimises.
func Amount(mode model.Mode, goal solver.Goal, amount int) string {
	if goal == solver.FewestMoves && modes.Of(mode).Boxes {
		return Moves(amount)
	}
	return mode.FormatCost(amount)
}

// Way names a direction.
func Way(d model.Direction) string {
	return [...]string{model.Up: "up", model.Down: "down", model.Left: "left", model.Right: "right"}[d]
}

// LevelName returns a level's title, or else a name made from its index.
func LevelName(level model.Level, index int) string {
	return cmp.Or(levels.Printable(level.Info.Title), fmt.Sprintf("Level %d", index+1))
}
