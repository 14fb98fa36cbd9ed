// Package words puts results into words, for the commands and the window. All of it is pure
// functions of values.
package words

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dustin/go-humanize/english"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/modes"
)

// Count spells a number of things, such as "1 box" or "1,200 boxes".
func Count(n int, one, several string) string { return english.Plural(n, one, several) }

// Moves spells a number of moves.
func Moves(n int) string { return Count(n, "move", "moves") }

// Levels spells a number of levels.
func Levels(n int) string { return Count(n, "level", "levels") }

// Cost spells the cost of a solution, with "at most" unless it is proved the least.
func Cost(mode model.Mode, cost int, optimal bool) string {
	if optimal {
		return mode.FormatCost(cost)
	}
	return "at most " + mode.FormatCost(cost)
}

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

// Capital returns text with a capital first letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Sentence turns an error's text into a sentence.
func Sentence(text string) string { return Capital(strings.TrimSuffix(text, ".")) + "." }

// Lines joins texts with line breaks, and leaves out those that are empty.
func Lines(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n")
}

// Series joins phrases, as in "its title, its notes, and 2 levels".
func Series(phrases []string) string { return english.OxfordWordSeries(phrases, "and") }
