// Package edit holds the editor's operations, as pure functions from puzzle to puzzle.
package edit

import "gridwright/model"

// Piece is something to paint with.
type Piece uint8

// The pieces. Each mode offers some of them.
const (
	Wall Piece = iota
	Box
	Goal
	Player
	Byte
	LateByte // a byte that is still to fall
)

// Cell returns what the piece puts in a cell. Bytes live in a list, not in cells.
func (piece Piece) Cell() model.Cell {
	return [...]model.Cell{Wall: model.Wall, Box: model.Box, Goal: model.Goal, Player: model.Player, Byte: model.Floor, LateByte: model.Floor}[piece]
}

// Name returns what a mode calls the piece.
func (piece Piece) Name(mode model.Mode) string {
	terms := mode.Terms()
	return [...]string{Wall: "wall", Box: "box", Goal: terms.Goal, Player: terms.Player, Byte: "byte", LateByte: "byte still to fall"}[piece]
}

// modeTools is all that the editor needs to know about a mode.
type modeTools struct {
	pieces []Piece
	// single holds the things that a level has one of: placing one takes the old one away,
	// and a wall painted across one leaves it be.
	single model.Cell
	// footprint returns the cells that the player covers when put down at the end of a stroke.
	footprint func(p model.Puzzle, stroke []model.Point) []model.Point
	blank     func() model.Puzzle
}

func toolsFor(mode model.Mode) modeTools {
	return [...]modeTools{
		model.Storekeeper: {
			pieces: []Piece{Wall, Box, Goal, Player}, single: model.Player,
			footprint: lastCell, blank: blankRoom,
		},
		model.Robot: {
			pieces: []Piece{Wall, Player, Goal}, single: model.Player | model.Goal,
			footprint: robotFootprint, blank: func() model.Puzzle { return blankField(model.Robot, 10) },
		},
		model.FallingBytes: {
			pieces: []Piece{Byte, Wall, Player, Goal, LateByte}, single: model.Player | model.Goal,
			footprint: lastCell, blank: blankMemory,
		},
	}[mode]
}

// Pieces returns a mode's pieces in the order of its palette.
func Pieces(mode model.Mode) []Piece { return toolsFor(mode).pieces }

// Blank returns a small, whole puzzle to start designing from. It is a legal input of the mode's original problem.
func Blank(mode model.Mode) model.Puzzle { return toolsFor(mode).blank() }

func lastCell(_ model.Puzzle, stroke []model.Point) []model.Point { return stroke[len(stroke)-1:] }

func blankRoom() model.Puzzle {
	p := model.Puzzle{Mode: model.Storekeeper, Grid: model.NewGrid(model.Size{Width: 9, Height: 7}, nil)}
	p = Paint(p, Player, 0, model.Point{X: 2, Y: 3})
	p = Paint(p, Box, 0, model.Point{X: 4, Y: 3})
	return Paint(p, Goal, 0, model.Point{X: 6, Y: 3}).WalledIn()
}

func blankField(mode model.Mode, side int) model.Puzzle {
	p := model.Puzzle{Mode: mode, Grid: model.NewGrid(model.Size{Width: side, Height: side}, nil)}
	return Paint(Paint(p, Player, 0, model.Point{}), Goal, 0, farCorner(p.Size()))
}

// blankMemory has what the problem asks of its small size: twelve bytes fallen, and a later one that blocks.
func blankMemory() model.Puzzle {
	p := blankField(model.FallingBytes, 7)
	for _, top := range []model.Point{{X: 1}, {X: 3, Y: 3}, {X: 5}} {
		for _, at := range Line(top, top.Add(model.Point{Y: 3})) {
			p.Bytes = append(p.Bytes, model.ByteAt(at))
		}
	}
	p.Fallen, p.Bytes = len(p.Bytes), append(p.Bytes, model.ByteAt(model.Point{X: 2, Y: 3}))
	return p
}

func farCorner(size model.Size) model.Point {
	return model.Point{X: size.Width - 1, Y: size.Height - 1}
}
