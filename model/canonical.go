package model

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"slices"
)

// Canonical returns the puzzle's fingerprint, and the symmetry that lays it down in the one way
// that all puzzles with that fingerprint share. Moves carry over from one such puzzle to another
// by the first one's symmetry, and then the inverse of the second one's.
//
// Fingerprints are stored, so what is hashed here must never change.
func (p Puzzle) Canonical() (Fingerprint, Symmetry) {
	e := essenceOf(p)
	least := e.laid(0)
	for s := Symmetry(1); s < Symmetries; s++ {
		if other := e.laid(s); other.compare(least) < 0 {
			least = other
		}
	}
	hash, buffer := sha256.New(), []byte(p.Mode.String()+"\n")
	for _, n := range [...]int{least.size.Width, least.size.Height, min(p.Fallen, len(p.Bytes)), p.Rate} {
		buffer = binary.AppendVarint(buffer, int64(n))
	}
	for y := range least.size.Height {
		for x := range least.size.Width {
			buffer = append(buffer, byte(least.cell(x, y)))
		}
		hash.Write(buffer)
		buffer = buffer[:0]
	}
	for i := range e.bytes {
		buffer = binary.AppendVarint(buffer, int64(least.landing(i)))
	}
	hash.Write(buffer)
	return Fingerprint(hash.Sum(buffer[:0])), least.symmetry
}

// Inverse returns the symmetry that undoes s.
func (s Symmetry) Inverse() Symmetry {
	switch s {
	case RotateClockwise:
		return RotateAnticlockwise
	case RotateAnticlockwise:
		return RotateClockwise
	default:
		return s
	}
}

// essence is the part of a puzzle that play depends on.
type essence struct {
	grid  Grid // without decoration, and with wall wherever the player cannot go and no piece stands
	frame Rect // the smallest that holds all but that wall
	bytes []Byte
}

func essenceOf(p Puzzle) *essence {
	grid, size := p.WithoutDecoration().Grid, p.Size()
	inside := grid.playerRegion()
	if !slices.Contains(inside, true) {
		return &essence{grid: grid, frame: Rect{Size: size}, bytes: p.Bytes}
	}
	cells := slices.Clone(grid.cells)
	low, high := Point{X: size.Width, Y: size.Height}, Point{}
	for y := range size.Height {
		for x := range size.Width {
			if index := y*size.Width + x; inside[index] || cells[index].Has(Box|Goal|Player) {
				low, high = Point{X: min(low.X, x), Y: min(low.Y, y)}, Point{X: max(high.X, x), Y: y}
			} else {
				cells[index] = Wall
			}
		}
	}
	return &essence{grid: NewGrid(size, cells), frame: Bounds(low, high), bytes: p.Bytes}
}

// layout reads an essence as if it had been cropped and then turned, without making that copy.
type layout struct {
	*essence
	symmetry            Symmetry
	size                Size
	first, across, down int // the index in the grid of the top left cell, and the steps from it
}

func (e *essence) laid(s Symmetry) layout {
	index := func(x, y int) int {
		return e.grid.size.Index(s.Inverse().Point(Point{X: x, Y: y}, e.frame.Size).Add(e.frame.Origin))
	}
	first := index(0, 0)
	return layout{essence: e, symmetry: s, size: s.size(e.frame.Size), first: first, across: index(1, 0) - first, down: index(0, 1) - first}
}

func (l layout) cell(x, y int) Cell { return l.grid.cells[l.first+x*l.across+y*l.down] }

// landing returns the index of the cell that a byte lands on. It is -1 for a byte that lands on
// wall, which still takes its turn in a race, and -2 for one off the board, which makes a draft.
func (l layout) landing(i int) int {
	at := l.bytes[i].Point()
	switch {
	case !l.grid.size.Contains(at):
		return -2
	case l.grid.At(at) == Wall:
		return -1
	}
	return l.size.Index(l.symmetry.Point(at.Sub(l.frame.Origin), l.size))
}

// compare orders two layouts of one essence by their width, then their cells, then their bytes.
func (l layout) compare(other layout) int {
	if l.size != other.size {
		return cmp.Compare(l.size.Width, other.size.Width)
	}
	for y := range l.size.Height {
		for x := range l.size.Width {
			if order := cmp.Compare(l.cell(x, y), other.cell(x, y)); order != 0 {
				return order
			}
		}
	}
	for i := range l.bytes {
		if order := cmp.Compare(l.landing(i), other.landing(i)); order != 0 {
			return order
		}
	}
	return 0
}
