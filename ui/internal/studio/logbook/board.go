package logbook

import (
	"sync"

	"gridwright/model"
)

// Board is a puzzle with its key in the logbook. The key is worked out when it is first
// needed, so making a board costs the UI thread nothing. It is safe for concurrent use.
type Board struct {
	Puzzle    model.Puzzle
	canonical func() (model.Fingerprint, model.Symmetry)
}

// BoardOf returns a puzzle's board.
func BoardOf(p model.Puzzle) *Board {
	return &Board{Puzzle: p, canonical: sync.OnceValues(p.Canonical)}
}

// Fingerprint returns the key, which is the same however the board is turned or decorated.
func (b *Board) Fingerprint() model.Fingerprint {
	fingerprint, _ := b.canonical()
	return fingerprint
}

// turnIn turns an entry's moves from this board's layout to the one that is stored.
func (b *Board) turnIn(e Entry) Entry {
	_, symmetry := b.canonical()
	return e.transformed(symmetry)
}

// turnOut turns stored moves to fit this board, and leaves out whatever then fails its replay.
func (b *Board) turnOut(e Entry) Entry {
	_, symmetry := b.canonical()
	return e.transformed(symmetry.Inverse()).replayed(b.Puzzle)
}
