package onebox

import (
	"gridwright/model"
	"gridwright/solver/internal/search"
)

// Farthest returns the start that needs the most pushes, in a room with one target and no pieces,
// among those whose box is on a cell that is allowed. It pulls breadth first from the target.
// It returns false if there is none, or if the meter stops it.
func Farthest(meter *search.Meter, grid model.Grid, allowed func(model.Point) bool) (box, keeper model.Point, found bool) {
	target := grid.Find(model.Goal)[0]
	r, err := newRoom(meter, grid.With(func(c model.Cell) model.Cell { return c | model.Player }, target))
	if err != nil {
		return box, keeper, false
	}
	seen := make([]bool, int(model.Directions)*r.Len())
	var queue []state
	// A state is reached with the keeper behind the box, as after a push that way.
	reach := func(cell int, pushed model.Direction) {
		if at := stateOf(cell, pushed); !seen[at] && r.floor[cell-r.Steps[pushed]] != 0 {
			seen[at], queue = true, append(queue, at)
		}
	}
	for d := range model.Directions {
		reach(r.Cell(target), d)
	}
	for head := 0; head < len(queue); head++ { //nolint:intrange // the queue grows meanwhile
		if meter.Work(1) != nil {
			return box, keeper, false
		}
		at, dir := queue[head], queue[head].pushed()
		cell := at.cell() - r.Steps[dir]
		if here := r.Point(at.cell()); here != target && allowed(here) {
			box, keeper, found = here, r.Point(cell), true
		}
		for before := range model.Directions {
			if r.floor[cell-r.Steps[dir]] != 0 && r.sides[cell].joined(before.Opposite(), dir.Opposite()) {
				reach(cell, before)
			}
		}
	}
	return box, keeper, found
}
