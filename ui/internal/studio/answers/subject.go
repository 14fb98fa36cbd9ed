package answers

import (
	"slices"

	"gridwright/model"
	"gridwright/ui/internal/modes"
)

// Key identifies a puzzle by its content.
type Key struct {
	board        model.Fingerprint
	fallen, rate int // kept apart, so that moving the timeline needs no new hash
}

// Subject is a puzzle with the keys under which its answers are kept.
type Subject struct {
	Puzzle model.Puzzle
	// Key is the same for puzzles that differ only where nothing can ever go, and so play alike.
	Key Key
	// Exact tells those apart too. It is for questions that may open a wall.
	Exact Key
}

// smallArea is the most cells that the solver takes on with several boxes. Other puzzles are
// solved in about the time that it takes to find out what can be reused, so nothing is.
const smallArea = 128 * 128

func worthReusing(p model.Puzzle) bool { return modes.Of(p.Mode).Boxes && p.Size().Area() <= smallArea }

// SubjectOf works out a puzzle's keys.
func SubjectOf(p model.Puzzle) Subject {
	board := p
	board.Fallen, board.Rate = 0, 0
	s := Subject{Puzzle: p, Exact: Key{board: board.Digest(), rate: p.Rate}}
	s.Key = s.Exact
	if worthReusing(p) {
		s.Key.board = playable(board).Digest()
	}
	return s.WithFallen(p.Fallen)
}

// playable turns to wall all that is walled off from the pieces that count.
func playable(p model.Puzzle) model.Puzzle {
	grid := p.WithoutDecoration().Grid
	inside := grid.Region(func(c model.Cell) bool { return !c.Has(model.Wall) }, grid.Find(model.Player|model.Box|model.Goal)...)
	cells := slices.Clone(grid.Cells())
	for index := range cells {
		if !inside[index] {
			cells[index] |= model.Wall
		}
	}
	p.Grid = model.NewGrid(p.Size(), cells)
	return p
}

// WithFallen returns the subject at another place on its timeline.
func (s Subject) WithFallen(fallen int) Subject {
	s.Puzzle.Fallen = min(fallen, len(s.Puzzle.Bytes))
	s.Key.fallen, s.Exact.fallen = s.Puzzle.Fallen, s.Puzzle.Fallen
	return s
}

// Timeless returns the key for questions that do not depend on the bytes fallen or their rate.
func (s Subject) Timeless() Key { return Key{board: s.Exact.board} }
