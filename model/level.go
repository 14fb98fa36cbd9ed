package model

import "slices"

// Info is what people write about a level or a collection.
type Info struct {
	Title      string
	Author     string
	Notes      string     // free text, with lines ended by "\n"
	Properties []Property // other keys found in a file, kept in order to be written back
}

// Property is a "Key: value" pair that has no field of its own.
type Property struct{ Key, Value string }

// Solution is a sequence of moves stored with a level. An edit may have broken it, so
// [Replay] it before relying on it.
type Solution struct {
	Name  string
	Moves Moves
	Notes string
}

// Level is a puzzle with what is written about it.
type Level struct {
	Info      Info
	Puzzle    Puzzle
	Solutions []Solution
}

// Collection is the content of a file.
type Collection struct {
	Info   Info
	Levels []Level
}

// Equal reports whether all the text is the same.
func (i Info) Equal(other Info) bool {
	return i.Title == other.Title && i.Author == other.Author && i.Notes == other.Notes &&
		slices.Equal(i.Properties, other.Properties)
}

// Equal reports whether the name, moves and notes are the same.
func (s Solution) Equal(other Solution) bool {
	return s.Name == other.Name && s.Notes == other.Notes && sameElements(s.Moves, other.Moves)
}

// Equal reports whether the text, puzzle and solutions are the same.
func (l Level) Equal(other Level) bool {
	return l.Info.Equal(other.Info) && l.Puzzle.Equal(other.Puzzle) &&
		slices.EqualFunc(l.Solutions, other.Solutions, Solution.Equal)
}
