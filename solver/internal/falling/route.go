// Package falling answers both questions of Falling bytes in time linear in the board and the list.
//
// The route is a breadth-first search. In a race the next bytes land between one layer and the
// next: walls only grow, so the earliest visit to a cell is the best, and one visit is enough.
//
// The blocker is found by running time backwards: see [FirstBlocker].
package falling

import (
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/flat"
	"gridwright/solver/internal/search"
)

// What is known of a cell. A fixed wall starts as 0.
const (
	fresh    = 1 << iota // it is free, and the search has yet to find it
	visited              // the search has been there; the bits above hold the step that led to it
	flagBits = iota
)

// An entry in a layer is a cell, then the direction of the step into it.
const (
	dirBits = 2
	dirMask = 1<<dirBits - 1
)

// wave is a breadth-first search, one step at a time.
type wave struct {
	flat.Layout
	puzzle      model.Puzzle
	cells       []uint8
	steps       int
	landed      int
	layer, next []uint32
}

func newWave(p model.Puzzle) *wave {
	w := &wave{Layout: flat.NewLayout(p.Size()), puzzle: p}
	w.cells = w.Floor(p.Grid)
	w.land(p.FallenAfter(0))
	if start := w.Cell(p.Grid.Find(model.Player)[0]); w.cells[start] == fresh {
		w.cells[start] = 0
		w.layer = []uint32{uint32(start) << dirBits}
	}
	return w
}

// land lets bytes fall until this many have.
func (w *wave) land(count int) {
	cells, stride := w.cells[w.Stride+1:], w.Stride
	for _, b := range w.puzzle.Bytes[w.landed:count] {
		cells[int(b.Y)*stride+int(b.X)] &^= fresh
	}
	w.landed = count
}

// advance visits the cells of the layer, and finds those of the next.
func (w *wave) advance() {
	w.steps++
	if w.puzzle.Rate > 0 {
		w.land(w.puzzle.FallenAfter(w.steps))
	}
	next := slices.Grow(w.next[:0], len(w.layer)<<dirBits+1)
	w.layer, w.next = spread(w.cells, w.Stride, w.layer, next[:cap(next)]), w.layer
}

func spread(cells []uint8, stride int, layer, next []uint32) []uint32 {
	count := 0
	// Walls are too random to predict, so every step is written down, and kept only if it counts.
	try := func(cell int, dir model.Direction) {
		known := cells[cell]
		next[count] = uint32(cell)<<dirBits | uint32(dir)
		count += int(known & fresh)
		cells[cell] = known &^ fresh
	}
	for _, entry := range layer {
		cell := int(entry >> dirBits)
		cells[cell] = visited | uint8(entry&dirMask)<<flagBits
		try(cell+1, model.Right)
		try(cell+stride, model.Down)
		try(cell-1, model.Left)
		try(cell-stride, model.Up)
	}
	return next[:count]
}

// retrace returns the steps that led to a cell visited after this many.
func (w *wave) retrace(cell, steps int) model.Moves {
	moves := make(model.Moves, steps)
	for i := steps - 1; i >= 0; i-- {
		dir := model.Direction(w.cells[cell] >> flagBits & dirMask)
		moves[i].Dir = dir
		cell -= w.Steps[dir]
	}
	return moves
}

// Route finds a shortest route to the exit of a valid puzzle.
func Route(meter *search.Meter, p model.Puzzle) (search.Outcome, error) {
	var outcome search.Outcome
	err := meter.Reserve(p.Size().Area())
	if err != nil {
		return outcome, err
	}
	w := newWave(p)
	exit := w.Cell(p.Grid.Find(model.Goal)[0])
	for ; len(w.layer) > 0; outcome.Bound++ {
		if err = meter.Spend(len(w.layer)); err != nil {
			break
		}
		if w.advance(); w.cells[exit]&visited != 0 {
			outcome.Solved, outcome.Optimal, outcome.Moves = true, true, w.retrace(exit, outcome.Bound)
			break
		}
	}
	if meter.Trace {
		outcome.Searched = flat.Unframe(&w.Layout, func(cell int) bool { return w.cells[cell]&visited != 0 })
	}
	return outcome, err
}

// Distances returns, row by row, the fewest steps to each cell, or -1. The puzzle needs a start
// and all its bytes on the board, but no exit.
func Distances(p model.Puzzle) []int32 {
	w := newWave(p)
	found := make([]int32, w.Len()) // the steps plus one
	for ; len(w.layer) > 0; w.advance() {
		for _, entry := range w.layer {
			found[entry>>dirBits] = int32(w.steps + 1)
		}
	}
	return flat.Unframe(&w.Layout, func(cell int) int32 { return found[cell] - 1 })
}
