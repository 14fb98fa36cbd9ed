package solver

import (
	"time"

	"gridwright/model"
)

// Status is the verdict on a puzzle.
type Status uint8

// The verdicts. The zero value claims nothing.
const (
	Limited    Status = iota // the search ended, or is still going, with no solution and no proof
	Solved                   // there is a solution, which may not be proved optimal
	Unsolvable               // proved to have no solution
	Invalid                  // not a whole puzzle
)

// String returns "limit", "solved", "unsolvable" or "invalid".
func (s Status) String() string {
	return [...]string{Limited: "limit", Solved: "solved", Unsolvable: "unsolvable", Invalid: "invalid"}[s]
}

// MarshalText implements [encoding.TextMarshaler].
func (s Status) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// Limit says what ended a search before it had a proof.
type Limit uint8

// The limits.
const (
	NoLimit Limit = iota
	TimeLimit
	MemoryLimit
	StateLimit
	SizeLimit // the puzzle is larger than the solver takes on
	Cancelled
)

// Result is what a search found.
type Result struct {
	Status Status
	Reason string // a sentence, unless the status is [Solved]
	Limit  Limit

	Moves      model.Moves // replayed through the model's rules
	Cost       int         // pushes, seconds or steps; -1 without a solution
	Optimal    bool        // proved best for the goal; for [AnySolution], in cost
	LowerBound int         // proved least value of what the goal minimises

	Explored int64 // states searched
	Elapsed  time.Duration

	// Searched marks, row by row, the cells on which the search tried a box, the robot or the
	// walker. It is nil unless [Options.Trace] is set.
	Searched []bool

	// Blocker is the first byte that cuts off the exit, in Falling bytes, if one does.
	Blocker *Blocker
}

// Blocker is the earliest byte after whose landing no route exists.
type Blocker struct {
	Number int // its place in the list, from 1
	At     model.Point
	// Chain is the line of bytes and walls, each touching the next at a side or a corner, that
	// this byte closes between the start and the exit. It includes the byte itself.
	Chain []model.Point
}
