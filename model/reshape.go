package model

import "slices"

// Symmetry is one of the eight ways to lay a board down. Its bits are applied in the order
// transpose, flip left to right, flip top to bottom.
type Symmetry uint8

// The symmetries that have a name. There are [Symmetries] in all, counting 0, which does nothing.
const (
	FlipHorizontal Symmetry = 1 << iota
	FlipVertical
	transpose
	Symmetries

	RotateClockwise     = transpose | FlipHorizontal
	RotateAnticlockwise = transpose | FlipVertical
)

func (s Symmetry) size(size Size) Size {
	if s&transpose != 0 {
		return Size{Width: size.Height, Height: size.Width}
	}
	return size
}

// Point returns where p goes on a board whose size afterwards is given.
func (s Symmetry) Point(p Point, after Size) Point {
	if s&transpose != 0 {
		p.X, p.Y = p.Y, p.X
	}
	if s&FlipHorizontal != 0 {
		p.X = after.Width - 1 - p.X
	}
	if s&FlipVertical != 0 {
		p.Y = after.Height - 1 - p.Y
	}
	return p
}

func (s Symmetry) direction(d Direction) Direction {
	if s&transpose != 0 {
		d = [...]Direction{Up: Left, Down: Right, Left: Up, Right: Down}[d]
	}
	if d.Vertical() && s&FlipVertical != 0 || !d.Vertical() && s&FlipHorizontal != 0 {
		d = d.Opposite()
	}
	return d
}

// Transformed returns the puzzle turned or mirrored.
func (p Puzzle) Transformed(s Symmetry) Puzzle {
	size := s.size(p.Size())
	return p.remapped(size, func(at Point) Point { return s.Point(at, size) })
}

// Transformed returns the moves that do the same on a puzzle turned or mirrored in that way.
func (moves Moves) Transformed(s Symmetry) Moves {
	turned := make(Moves, len(moves))
	for i, m := range moves {
		// The robot's cell A comes before its cell B along its length, which is across the turn.
		length := Down
		if m.Dir.Vertical() {
			length = Right
		}
		if after := s.direction(length); m.IsTurn() && (after == Up || after == Left) {
			m.Kind = TurnA + TurnB - m.Kind
		}
		turned[i] = Move{Dir: s.direction(m.Dir), Kind: m.Kind}
	}
	return turned
}

// Reframed returns the part of the puzzle inside frame. Where frame reaches past the board
// there is new floor. Bytes left outside are dropped, and no longer count as fallen.
func (p Puzzle) Reframed(frame Rect) Puzzle {
	return p.remapped(frame.Size, func(at Point) Point { return at.Sub(frame.Origin) })
}

func (p Puzzle) remapped(size Size, place func(Point) Point) Puzzle {
	cells := make([]Cell, size.Area())
	for y := range p.Size().Height {
		for x, cell := range p.Grid.cells[y*p.Size().Width:][:p.Size().Width] {
			if cell == Floor {
				continue
			}
			if to := place(Point{X: x, Y: y}); size.Contains(to) {
				cells[size.Index(to)] = cell
			}
		}
	}
	after := Puzzle{Mode: p.Mode, Grid: NewGrid(size, cells), Fallen: p.Fallen, Rate: p.Rate}
	after.Bytes = slices.Grow(after.Bytes, len(p.Bytes))
	for i, b := range p.Bytes {
		if to := place(b.Point()); size.Contains(to) {
			after.Bytes = append(after.Bytes, ByteAt(to))
		} else if i < p.Fallen {
			after.Fallen--
		}
	}
	return after
}

// openSides reports on which sides the player can walk up to the edge of the board.
// Without a player, any floor on the edge counts.
func (p Puzzle) openSides() (open [Directions]bool) {
	size, inside := p.Size(), p.Grid.playerRegion()
	noPlayer := !slices.Contains(inside, true)
	for index, cell := range p.Grid.cells {
		if inside[index] || noPlayer && !cell.Has(Wall) {
			at := size.Point(index)
			for d := range Directions {
				open[d] = open[d] || !size.Contains(at.Step(d))
			}
		}
	}
	return open
}

// Enclosed reports whether walls keep the player from the edge of the board.
func (p Puzzle) Enclosed() bool { return p.openSides() == [Directions]bool{} }

// WalledIn returns the puzzle with a line of wall added along each side that is open, which
// leaves its answer as it was. The result may be larger than [MaxSide].
func (p Puzzle) WalledIn() Puzzle {
	var grow [Directions]int
	for d, open := range p.openSides() {
		if open {
			grow[d] = 1
		}
	}
	old := Rect{Origin: Point{X: grow[Left], Y: grow[Up]}, Size: p.Size()}
	size := Size{Width: old.Size.Width + grow[Left] + grow[Right], Height: old.Size.Height + grow[Up] + grow[Down]}
	p = p.Reframed(Rect{Origin: Point{}.Sub(old.Origin), Size: size})
	for index := range p.Grid.cells {
		if !old.Contains(size.Point(index)) {
			p.Grid.cells[index] = Wall
		}
	}
	return p
}
