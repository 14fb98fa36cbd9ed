package model

import (
	"cmp"
	"slices"
	"strings"
)

// Info is what people write about a level or a collection.
type Info struct {
	Title      string
	Author     string
	Notes      string     // free text, with lines ended by "\n"
	Properties []Property // other keys found in a file, kept in order to be written back
}

// Property is a "Key: value" pair that has no field of its own.
type Property struct{ Key, Value string }

// Solution is a sequence of moves stored with a level: a solution, or a game in progress if
// [Solution.IsSavedGame] says so. An edit may have broken it, so [Replay] it before relying on it.
type Solution struct {
	Name  string
	Moves Moves
	Notes string
	// Undone is how many moves at the end were taken back, and can be redone.
	Undone int
	// Reverse is a game that another program played backwards, in its notation, such as
	// "[rr]LL". It is kept but not played, and Moves is then empty.
	Reverse string
}

// SavedGameName is the name that marks stored moves as a game in progress. More words may follow it.
const SavedGameName = "SaveGame"

// IsSavedGame reports whether the moves are a game in progress or a reverse game, and so no
// solution. Moves that were taken back show that, and so does a name that speaks of a saved game or
// a snapshot, and not first of a solution.
func (s Solution) IsSavedGame() bool {
	name, _, _ := strings.Cut(strings.ToLower(s.Name[:min(len(s.Name), 100)]), "solution")
	return s.Reverse != "" || s.Undone > 0 || slices.ContainsFunc([]string{"savegame", "save game", "saved game", "snapshot"},
		func(word string) bool { return strings.Contains(name, word) })
}

// Bookmark is a named position of a game, given by the moves that lead to it from the start.
type Bookmark struct {
	Name  string
	Moves Moves
}

// Level is a puzzle with what is written about it.
type Level struct {
	Info      Info
	Puzzle    Puzzle
	Solutions []Solution
	Locks     []Point // cells that the designer locked against automatic edits, in reading order
	Bookmarks []Bookmark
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

// Equal reports whether every field is the same.
func (s Solution) Equal(other Solution) bool {
	return s.Name == other.Name && s.Notes == other.Notes && s.Undone == other.Undone && s.Reverse == other.Reverse &&
		sameElements(s.Moves, other.Moves)
}

// Equal reports whether the name and moves are the same.
func (b Bookmark) Equal(other Bookmark) bool {
	return b.Name == other.Name && sameElements(b.Moves, other.Moves)
}

// Equal reports whether the text, puzzle, solutions, locks and bookmarks are the same.
func (l Level) Equal(other Level) bool {
	return l.Info.Equal(other.Info) && l.Puzzle.Equal(other.Puzzle) && sameElements(l.Locks, other.Locks) &&
		slices.EqualFunc(l.Solutions, other.Solutions, Solution.Equal) && slices.EqualFunc(l.Bookmarks, other.Bookmarks, Bookmark.Equal)
}

// Transformed returns the level turned or mirrored, with its moves and locks.
func (l Level) Transformed(s Symmetry) Level {
	l.Puzzle = l.Puzzle.Transformed(s)
	l.Solutions, l.Bookmarks = slices.Clone(l.Solutions), slices.Clone(l.Bookmarks)
	for i, solution := range l.Solutions {
		l.Solutions[i].Moves, l.Solutions[i].Reverse = solution.Moves.Transformed(s), transformedLetters(solution.Reverse, s)
	}
	for i, bookmark := range l.Bookmarks {
		l.Bookmarks[i].Moves = bookmark.Moves.Transformed(s)
	}
	return l.withLocksMoved(func(at Point) Point { return s.Point(at, l.Puzzle.Size()) })
}

func transformedLetters(text string, s Symmetry) string {
	return strings.Map(func(letter rune) rune {
		for _, letters := range [...]string{stepLetters, pushLetters} {
			if dir := strings.IndexRune(letters, letter); dir >= 0 {
				return rune(letters[s.direction(Direction(dir))])
			}
		}
		return letter
	}, text)
}

// Reframed returns the part of the level inside frame, as [Puzzle.Reframed] does. Locks stay on
// their cells, and those left outside are dropped.
func (l Level) Reframed(frame Rect) Level {
	l.Puzzle = l.Puzzle.Reframed(frame)
	return l.withLocksMoved(func(at Point) Point { return at.Sub(frame.Origin) })
}

func (l Level) withLocksMoved(place func(Point) Point) Level {
	var locks []Point
	for _, at := range l.Locks {
		if to := place(at); l.Puzzle.Size().Contains(to) {
			locks = append(locks, to)
		}
	}
	slices.SortFunc(locks, func(a, b Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
	l.Locks = locks
	return l
}
