package model

import (
	"fmt"
	"strings"
	"unicode"
)

// MoveKind says what a move does besides going in its direction.
type MoveKind uint8

// The kinds of move.
const (
	Step  MoveKind = iota // a step or a slide
	Push                  // a step into a box
	TurnA                 // a quarter turn in which the robot's left or top cell stays
	TurnB                 // a quarter turn in which its right or bottom cell stays
	Pull                  // a step that draws a box along, in a game played backwards
)

// Move is one move in any mode. For a turn, Dir is the side turned towards.
type Move struct {
	Dir  Direction
	Kind MoveKind
}

// IsTurn reports whether the move turns the robot.
func (m Move) IsTurn() bool { return m.Kind == TurnA || m.Kind == TurnB }

// String returns the move in the notation of [Moves].
func (m Move) String() string { return Moves{m}.String() }

// Moves is a sequence of moves. It is written with u, d, l and r for steps, a capital for a
// push or pull, and a capital followed by a or b for a turn.
type Moves []Move

const (
	stepLetters = "udlr"
	pushLetters = "UDLR"
)

func (moves Moves) String() string {
	var text strings.Builder
	text.Grow(len(moves))
	for _, m := range moves {
		if m.Kind == Step {
			text.WriteByte(stepLetters[m.Dir])
			continue
		}
		text.WriteByte(pushLetters[m.Dir])
		if m.IsTurn() {
			text.WriteByte('a' + byte(m.Kind-TurnA))
		}
	}
	return text.String()
}

// ParseMoves reads the notation of [Moves], ignoring white space.
func ParseMoves(text string) (Moves, error) {
	moves := make(Moves, 0, len(text))
	for _, letter := range text {
		last := len(moves) - 1
		if dir := strings.IndexRune(stepLetters, letter); dir >= 0 {
			moves = append(moves, Move{Dir: Direction(dir)})
		} else if dir := strings.IndexRune(pushLetters, letter); dir >= 0 {
			moves = append(moves, Move{Dir: Direction(dir), Kind: Push})
		} else if (letter == 'a' || letter == 'b') && last >= 0 && moves[last].Kind == Push {
			moves[last].Kind = TurnA + MoveKind(letter-'a')
		} else if !unicode.IsSpace(letter) {
			return nil, fmt.Errorf("move %d: %q is not a move", len(moves)+1, letter)
		}
	}
	return moves, nil
}

// BoxMetrics counts the box lines, which are runs of pushes in one direction with no step between,
// and the box changes: the first push, and each that moves another box than the one before.
// The moves must be as they were made.
func (moves Moves) BoxMetrics() (lines, changes int) {
	var keeper, lastBox Point
	for i, m := range moves {
		keeper = keeper.Step(m.Dir)
		if m.Kind != Push {
			continue
		}
		if i == 0 || moves[i-1] != m {
			lines++
		}
		if changes == 0 || keeper != lastBox {
			changes++
		}
		lastBox = keeper.Step(m.Dir)
	}
	return lines, changes
}
