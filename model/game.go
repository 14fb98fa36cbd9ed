package model

import (
	"errors"
	"fmt"
)

// position is one mode's state of play.
type position interface {
	player() Pose
	// play makes a move and returns it as it was made, or changes nothing and says why not.
	play(Move) (Move, error)
	// undo takes back the last move that play returned.
	undo(Move)
	cost() int
	won() bool
	snapshot() Puzzle
}

// Why a move is illegal, for the reasons that several modes share.
var (
	errWall   = errors.New("a wall is in the way")
	errNoTurn = errors.New("only the robot can turn")
)

// Game is a puzzle being played. It never alters the puzzle that it began from.
type Game struct {
	position position
	moves    Moves
}

// NewGame begins a game, or returns an [*InvalidError].
func NewGame(p Puzzle) (*Game, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	return &Game{position: p.Mode.rules().begin(p)}, nil
}

// IllegalMoveError says which move broke the rules, and how.
type IllegalMoveError struct {
	Number int // from 1
	Move   Move
	From   Pose
	Cause  error
}

func (e *IllegalMoveError) Error() string {
	return fmt.Sprintf("move %d (%v) from %v is illegal: %v", e.Number, e.Move, e.From.A, e.Cause)
}

func (e *IllegalMoveError) Unwrap() error { return e.Cause }

// Play makes a move, or returns an [*IllegalMoveError] and changes nothing. Whether a step
// pushes is decided by the board, not by the kind given: stored solutions often have it wrong.
func (g *Game) Play(m Move) error {
	made, err := g.position.play(m)
	if err != nil {
		return &IllegalMoveError{Number: len(g.moves) + 1, Move: m, From: g.Player(), Cause: err}
	}
	g.moves = append(g.moves, made)
	return nil
}

// Undo takes back the last move, and reports whether there was one.
func (g *Game) Undo() bool {
	last := len(g.moves) - 1
	if last < 0 {
		return false
	}
	g.position.undo(g.moves[last])
	g.moves = g.moves[:last]
	return true
}

// Moves returns the moves as they were made. The slice is valid until the next Play or Undo.
func (g *Game) Moves() Moves { return g.moves }

// Cost returns the pushes, seconds or steps spent so far.
func (g *Game) Cost() int { return g.position.cost() }

// Won reports whether the puzzle is solved as things stand.
func (g *Game) Won() bool { return g.position.won() }

// Player returns where the keeper, robot or walker is.
func (g *Game) Player() Pose { return g.position.player() }

// Position returns the puzzle that starts where the game now stands.
func (g *Game) Position() Puzzle { return g.position.snapshot() }

// ErrUnfinished is returned by [Replay] for moves that are legal but do not solve the puzzle.
var ErrUnfinished = errors.New("the moves are legal but do not solve the level")

// Replay plays moves from the start, and returns no error only if they solve the puzzle.
// Unless the puzzle is invalid, it also returns the game as far as the moves were legal.
func Replay(p Puzzle, moves Moves) (*Game, error) {
	game, err := NewGame(p)
	if err != nil {
		return nil, err
	}
	game.moves = make(Moves, 0, len(moves))
	for _, m := range moves {
		if err := game.Play(m); err != nil {
			return game, err
		}
	}
	if !game.Won() {
		return game, ErrUnfinished
	}
	return game, nil
}
