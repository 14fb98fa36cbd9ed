// Package falling answers both questions of Falling bytes in time linear in the board and the list.
//
// The route is a breadth-first search. In a race the next bytes land between one layer and the
// next: walls only grow, so the earliest visit to a cell is the best, and one visit is enough.
//
// The blocker is found by running time backwards: see [FirstBlocker].
package falling

import (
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
	puzzle model.Puzzle
	cells  []uint8
	steps  int
	landed int
	front  flat.Front
}

func newWave(p model.Puzzle, from model.Point) *wave {
	w := &wave{Layout: flat.NewLayout(p.Size()), puzzle: p}
	w.cells = w.Floor(p.Grid)
	w.land(p.FallenAfter(0))
	if start := w.Cell(from); w.cells[start] == fresh {
		w.cells[start] = 0
		w.front.Begin(uint32(start) << dirBits)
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
	layer, next := w.front.Open(int(model.Directions))
	w.front.Advance(spread(w.cells, w.Stride, layer, next))
}

// spread writes down every step, and keeps it only if it counts, since walls are too random
// for the processor to predict a branch on them.
func spread(cells []uint8, stride int, layer, next []uint32) (count int) {
	rise := uint32(stride) << dirBits
	for _, entry := range layer {
		cell, here := int(entry>>dirBits), entry&^dirMask
		row, above, below := (*[3]uint8)(cells[cell-1:cell+2]), &cells[cell-stride], &cells[cell+stride]
		left, right, up, down := row[0], row[2], *above, *below
		row[0], row[2], *above, *below = left&^fresh, right&^fresh, up&^fresh, down&^fresh
		row[1] = visited | uint8(entry&dirMask)<<flagBits

		out, kept := (*[4]uint32)(next[count:count+4]), right&fresh
		out[0] = here + 1<<dirBits + uint32(model.Right)
		out[kept] = here + rise + uint32(model.Down)
		kept += down & fresh
		out[kept] = here - 1<<dirBits + uint32(model.Left)
		kept += left & fresh
		out[kept] = here - rise + uint32(model.Up)
		count += int(kept + up&fresh)
	}
	return count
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

// Ends returns the start and the exit of a valid puzzle.
func Ends(p model.Puzzle) (start, exit model.Point) {
	// A list that came without a board has them in its corners, which spares a pass over the grid.
	if corner := p.Size().Point(p.Size().Area() - 1); p.Grid.At(start).Has(model.Player) && p.Grid.At(corner).Has(model.Goal) {
		return start, corner
	}
	ends := p.Grid.Find(model.Player | model.Goal)
	start, exit = ends[0], ends[len(ends)-1]
	if p.Grid.At(start).Has(model.Player) {
		return start, exit
	}
	return exit, start
}

// Route finds a shortest route to the exit of a valid puzzle.
func Route(meter *search.Meter, p model.Puzzle) (search.Outcome, error) {
	var outcome search.Outcome
	err := meter.Reserve(p.Size().Area())
	if err != nil {
		return outcome, err
	}
	start, goal := Ends(p)
	w := newWave(p, start)
	exit := w.Cell(goal)
	for ; w.front.Len() > 0; outcome.Bound++ {
		if err = meter.Spend(w.front.Len()); err != nil {
			break
		}
		w.advance()
		if w.cells[exit]&visited != 0 {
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
	w := newWave(p, p.Grid.Find(model.Player)[0])
	found := make([]int32, w.Len()) // the steps plus one
	for ; w.front.Len() > 0; w.advance() {
		for _, entry := range w.front.Layer() {
			found[entry>>dirBits] = int32(w.steps + 1)
		}
	}
	return flat.Unframe(&w.Layout, func(cell int) int32 { return found[cell] - 1 })
}
