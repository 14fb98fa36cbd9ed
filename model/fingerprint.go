package model

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"slices"
)

// Fingerprint identifies a puzzle up to turning, mirroring and the padding round it.
// It is for comparing within one run of a program, not for storing.
type Fingerprint [sha256.Size]byte

// Fingerprint returns the same value for puzzles that repeat each other.
func (p Puzzle) Fingerprint() Fingerprint {
	p = p.essence()
	var least Fingerprint
	for s := range Symmetries {
		if sum := p.Transformed(s).digest(); s == 0 || bytes.Compare(sum[:], least[:]) < 0 {
			least = sum
		}
	}
	return least
}

// essence turns the floor that nobody can reach to wall, and trims the wall all round.
func (p Puzzle) essence() Puzzle {
	p = p.WithoutDecoration()
	inside := p.Grid.playerRegion()
	if !slices.Contains(inside, true) {
		return p
	}
	cells := slices.Clone(p.Grid.cells)
	low, high := Point{X: MaxSide, Y: MaxSide}, Point{}
	for index, cell := range cells {
		if !inside[index] && !cell.Has(Box|Goal|Player) {
			cells[index] = Wall
			continue
		}
		at := p.Size().Point(index)
		low, high = Point{X: min(low.X, at.X), Y: min(low.Y, at.Y)}, Point{X: max(high.X, at.X), Y: max(high.Y, at.Y)}
	}
	p.Grid = NewGrid(p.Size(), cells)
	return p.Reframed(Bounds(low, high))
}

func (p Puzzle) digest() Fingerprint {
	data := make([]byte, 0, 64+len(p.Grid.cells)+4*len(p.Bytes))
	for _, n := range []int{int(p.Mode), p.Size().Width, p.Size().Height, p.Fallen, p.Rate} {
		data = binary.AppendVarint(data, int64(n))
	}
	for _, cell := range p.Grid.cells {
		data = append(data, byte(cell))
	}
	for _, b := range p.Bytes {
		data = binary.LittleEndian.AppendUint32(data, uint32(b.X)<<16|uint32(b.Y))
	}
	return sha256.Sum256(data)
}
