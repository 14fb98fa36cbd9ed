package model

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
)

// Fingerprint is a hash of a puzzle.
type Fingerprint [sha256.Size]byte

// Fingerprint returns the same value for puzzles that repeat each other: those that are the same
// up to turning, mirroring, decoration and the padding round them. It is the same in every release.
func (p Puzzle) Fingerprint() Fingerprint {
	fingerprint, _ := p.Canonical()
	return fingerprint
}

// Digest returns the same value only for puzzles that are [Puzzle.Equal]. It is for comparing
// within one run of a program, not for storing.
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
