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
	cell, hand, ahead := blocker+f.Steps[bank], -f.Steps[bank], f.Steps[bank^2]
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
			if points := f.points(loop); encloses(points, f.Point(start)) != encloses(points, f.Point(exit)) {
				return withoutFrame(points, f.Size)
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

func (f *flood) points(cells []int32) []model.Point {
	points := make([]model.Point, len(cells))
	for i, cell := range cells {
		points[i] = f.Point(int(cell))
	}
	return points
}

// encloses reports whether a loop goes round p, by counting how often it passes above it.
func encloses(loop []model.Point, p model.Point) bool {
	inside, previous := false, loop[len(loop)-1]
	for _, at := range loop {
		if at.X == p.X && previous.X > p.X && at.Y < p.Y || previous.X == p.X && at.X > p.X && previous.Y < p.Y {
			inside = !inside
		}
		previous = at
	}
	return inside
}

// withoutFrame cuts a loop down to the stretch through its first point that runs from edge to
// edge of the board. A loop that stays on the board is left whole.
func withoutFrame(loop []model.Point, size model.Size) []model.Point {
	first := slices.IndexFunc(loop, func(p model.Point) bool { return !size.Contains(p) })
	if first < 0 {
		return loop
	}
	last := len(loop) - 1
	for size.Contains(loop[last]) {
		last--
	}
	return slices.Concat(loop[last+1:], loop[:first])
}
