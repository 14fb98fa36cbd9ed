package onebox

import (
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/search"
)

// walker finds the keeper's shortest walks round the box. A walk is sought only where one is
// known to exist, and the search stops on arrival, so a short walk is cheap on any board.
type walker struct {
	*room
	meter *search.Meter
	// steps is one more than the length of the walk to each cell in the queue, and 0 elsewhere.
	steps    []int32
	queue    []int32
	expanded int
}

func newWalker(meter *search.Meter, r *room) (*walker, error) {
	if err := meter.Reserve(2 * 4 * r.Len()); err != nil {
		return nil, err
	}
	return &walker{room: r, meter: meter, steps: make([]int32, r.Len())}, nil
}

// begin starts afresh from a cell, with the box on another.
func (w *walker) begin(from, box int) {
	for _, cell := range w.queue {
		w.steps[cell] = 0
	}
	// The box heads the queue as if it had been dealt with, which keeps the search off it.
	w.queue, w.expanded = append(w.queue[:0], int32(box), int32(from)), 1
	w.steps[box], w.steps[from] = -1, 1
}

// distance carries the search on until it finds a cell that is in reach.
func (w *walker) distance(to int) (int, error) {
	for ; w.steps[to] == 0; w.expanded++ {
		if err := w.meter.Work(1); err != nil {
			return 0, err
		}
		cell := int(w.queue[w.expanded])
		for _, step := range w.Steps {
			if next := cell + step; w.floor[next] != 0 && w.steps[next] == 0 {
				w.steps[next] = w.steps[cell] + 1
				w.queue = append(w.queue, int32(next))
			}
		}
	}
	return int(w.steps[to] - 1), nil
}

// round returns the length of the walk between two joined sides of the box. The search must
// have begun from the first. Most walks hug the box, and need no search.
func (w *walker) round(box int, from, to model.Direction) (int, error) {
	here, there := w.Steps[from], w.Steps[to]
	switch to {
	case from:
		return 0, nil
	case from.Opposite():
		for _, beside := range [...]int{box + w.Steps[from^2], box + w.Steps[from^3]} {
			if w.floor[beside+here]&w.floor[beside]&w.floor[beside+there] != 0 {
				return 4, nil
			}
		}
	default:
		if w.floor[box+here+there] != 0 {
			return 2, nil
		}
	}
	return w.distance(box + there)
}

// spell returns the moves that make these pushes, with a shortest walk before each.
func (w *walker) spell(box int, pushes []model.Direction) (model.Moves, error) {
	const bytesPerMove = 2 * 3 // the slice may have grown twice too long, and is replayed
	moves, keeper := make(model.Moves, 0, 2*len(pushes)), w.keeper
	for _, push := range pushes {
		// Searching from the far end lets the walk be read off forwards.
		w.begin(box-w.Steps[push], box)
		length, err := w.distance(keeper)
		if err == nil {
			err = w.meter.Reserve(bytesPerMove * (length + 1))
		}
		if err != nil {
			return nil, err
		}
		moves = slices.Grow(moves, length+1)
		for dir := push; length > 0; length-- {
			for int(w.steps[keeper+w.Steps[dir]]) != length {
				dir = (dir + 1) % model.Directions
			}
			moves, keeper = append(moves, model.Move{Dir: dir}), keeper+w.Steps[dir]
		}
		moves = append(moves, model.Move{Dir: push, Kind: model.Push})
		keeper, box = box, box+w.Steps[push]
	}
	return moves, nil
}
