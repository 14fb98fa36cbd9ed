package optimise

import (
	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
)

// tolls are moves that a reroute is charged for certain pushes, so that it takes a worse way round them.
// A toll lasts for many reroutes. Otherwise the next would undo the detour before other boxes could use it.
type tolls struct {
	byPush [][model.Directions]int32 // by the box's cell, and the direction
	latest [tollLife]toll
	oldest int
}

const (
	tollLife = 100 // reroutes, at most
	// A detour counts as so many reroutes. On open floor nearly every toll leads to one, and they would
	// pile up faster than a round can undo them.
	detourAge = 45
)

type toll struct {
	push  board.Push
	moves int32
}

func newTolls(b *board.Board) tolls {
	return tolls{byPush: make([][model.Directions]int32, b.Cells)}
}

// on returns the moves charged for a push.
func (t *tolls) on(p board.Push) int32 { return t.byPush[p.From][p.Dir] }

// raise adds a toll, and ends the oldest.
func (t *tolls) raise(p board.Push, moves int) {
	slot := &t.latest[t.oldest]
	t.byPush[slot.push.From][slot.push.Dir] -= slot.moves
	*slot = toll{push: p, moves: int32(moves)}
	t.byPush[p.From][p.Dir] += slot.moves
	t.oldest = (t.oldest + 1) % tollLife
}

// age passes the time of so many reroutes.
func (t *tolls) age(reroutes int) {
	for range reroutes {
		t.raise(board.Push{}, 0)
	}
}
