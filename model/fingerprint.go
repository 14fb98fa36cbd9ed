package model

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"slices"
)

// Fingerprint is a hash of a puzzle. It is for comparing within one run of a program, not for storing.
type Fingerprint [sha256.Size]byte

// Fingerprint returns the same value for puzzles that repeat each other: those that are the same
// up to turning, mirroring and the padding round them.
func (p Puzzle) Fingerprint() Fingerprint {
	p = p.essence()
	var least Fingerprint
	for s := range Symmetries {
		if sum := p.Transformed(s).Digest(); s == 0 || bytes.Compare(sum[:], least[:]) < 0 {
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

// Digest returns the same value only for puzzles that are [Puzzle.Equal].
func (p Puzzle) Digest() Fingerprint {
	const chunk = 1024 // so that a large board is not copied whole
	hash, buffer := sha256.New(), make([]byte, 0, byteBytes*chunk)
	for _, n := range [...]int{int(p.Mode), p.Size().Width, p.Size().Height, p.Fallen, p.Rate} {
		buffer = binary.AppendVarint(buffer, int64(n))
	}
	hash.Write(buffer)
	for cells := range slices.Chunk(p.Grid.cells, cap(buffer)) {
		buffer = buffer[:len(cells)]
		for i, cell := range cells {
			buffer[i] = byte(cell)
		}
		hash.Write(buffer)
	}
	for list := range slices.Chunk(p.Bytes, chunk) {
		buffer = buffer[:0]
		for _, b := range list {
			buffer = binary.LittleEndian.AppendUint32(buffer, uint32(b.X)<<16|uint32(b.Y))
		}
		hash.Write(buffer)
	}
	return Fingerprint(hash.Sum(buffer[:0]))
}
