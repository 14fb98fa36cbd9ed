package model

// Puzzle is all that the answer depends on. It may be a draft: see [Puzzle.Problems].
type Puzzle struct {
	Mode Mode
	Grid Grid

	// Bytes, Fallen and Rate belong to [FallingBytes].
	Bytes  []Byte // in the order that they fall
	Fallen int    // how many have landed before the first step
	Rate   int    // how many more land with each step
}

// Byte is the cell that a byte lands on. It is narrower than [Point] as lists run to millions.
type Byte struct{ X, Y uint16 }

// ByteAt returns the byte that lands on p, which must be on a board.
func ByteAt(p Point) Byte { return Byte{X: uint16(p.X), Y: uint16(p.Y)} }

// Point returns the cell.
func (b Byte) Point() Point { return Point{X: int(b.X), Y: int(b.Y)} }

// Size returns the size of the board.
func (p Puzzle) Size() Size { return p.Grid.size }

// Equal reports whether two puzzles are the same in every cell and setting.
func (p Puzzle) Equal(other Puzzle) bool {
	return p.Mode == other.Mode && p.Fallen == other.Fallen && p.Rate == other.Rate &&
		p.Grid.Equal(other.Grid) && sameElements(p.Bytes, other.Bytes)
}
