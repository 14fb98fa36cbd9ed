package falling

import (
	"slices"

	"gridwright/model"
)

// chained marks a wall that is on the loop being traced.
const chained = free << 1

// chain returns the barrier that the blocker closes. The start's side lies towards bank.
//
// It walks round the start's side with one hand on the wall, listing the walls that it touches.
// When a wall comes up again, all since then was a spur, and is dropped: a loop without the
// blocker cannot part start from exit, as there was a route until the blocker landed. So one of
// the loops from the blocker back to the blocker does part them. The frame counts as wall.
//
//	S . . a
//	. x b .    a, b, c and d are the chain; x is a spur
//	. . c .
//	. d . E
func (f *flood) chain(blocker int, bank model.Direction, start, exit int) []model.Point {
	cells := f.cells
	loop := append(make([]int32, 0, 4*f.Stride), int32(blocker))
	// The walker stands at cell, with the wall at cell+hand, and faces cell+ahead.
	first := blocker + f.Steps[bank]
	cell, hand, ahead := first, -f.Steps[bank], f.Steps[bank^2]
	for {
		switch {
		case cells[cell+ahead]&(fresh|free) == 0:
			hand, ahead = ahead, -hand
		case cells[cell+ahead+hand]&(fresh|free) == 0:
			cell += ahead
		default:
			cell, hand, ahead = cell+ahead+hand, -ahead, hand
			continue
		}
		wall := cell + hand
		if wall == blocker {
			// The last loop needs no test, and is usually the only one.
			if cell == first || f.encloses(loop, start) != f.encloses(loop, exit) {
				return f.withoutFrame(loop)
			}
		} else if cells[wall]&chained == 0 {
			cells[wall] |= chained
			loop = append(loop, int32(wall))
			continue
		}
		for last := len(loop) - 1; int(loop[last]) != wall; last-- {
			cells[loop[last]] &^= chained
			loop = loop[:last]
		}
	}
}

// encloses reports whether a loop goes round a cell, by counting the sideways steps whose
// left end is straight above it.
func (f *flood) encloses(loop []int32, cell int) bool {
	inside, previous := false, int(loop[len(loop)-1])
	for _, next := range loop {
		left, right := previous, int(next)
		previous = right
		switch right - left {
		case -1, -1 - f.Stride, -1 + f.Stride:
			left = right
		case f.Stride, -f.Stride:
			continue
		}
		if left < cell && uint32(cell-left)%uint32(f.Stride) == 0 {
			inside = !inside
		}
	}
	return inside
}

// withoutFrame cuts a loop down to the stretch through its first cell that runs from edge to
// edge of the board. A loop that stays on the board is left whole.
func (f *flood) withoutFrame(loop []int32) []model.Point {
	inFrame := func(cell int32) bool { return !f.Size.Contains(f.Point(int(cell))) }
	if first := slices.IndexFunc(loop, inFrame); first >= 0 {
		last := len(loop) - 1
		for !inFrame(loop[last]) {
			last--
		}
		loop = slices.Concat(loop[last+1:], loop[:first])
	}
	points := make([]model.Point, len(loop))
	for i, cell := range loop {
		points[i] = f.Point(int(cell))
	}
	return points
}
