package fewestpushes

import (
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
	"gridwright/solver/internal/sokoban/deadlock"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/store"
)

// side is the search from one end.
type side struct {
	index     int
	direction board.SearchDirection
	distances *bound.Distances
	learner   *deadlock.Learner

	// To the other end, and back to this one. Neither takes frozen boxes for wall, since both
	// sides must give a position the very same bounds.
	ahead, behind *bound.Matching

	queue   []store.List[step] // by key
	key     int                // the lowest that has any steps
	waiting int                // steps in the queue
}

// newSide returns nil if the worker has to stop.
func newSide(w *race.Worker, index int, sd board.SearchDirection) *side {
	d := &side{index: index, direction: sd, distances: bound.Open(w, sd), ahead: bound.NewMatching(w), behind: bound.NewMatching(w)}
	if d.distances == nil {
		return nil
	}
	if d.learner = deadlock.NewLearner(w, sd, d.distances.Live); d.learner == nil {
		return nil
	}
	return d
}

func (d *side) enqueue(w *race.Worker, key int, next step) {
	key = max(key, d.key)
	for key >= len(d.queue) {
		d.queue = append(d.queue, store.List[step]{})
	}
	d.queue[key].Push(w, next)
	d.waiting++
}

// lowest moves on to the lowest key that has steps waiting, and returns it. There must be one.
func (d *side) lowest(w *race.Worker) int {
	for ; d.queue[d.key].Len() == 0; d.key++ {
		d.queue[d.key].Free(w)
	}
	return d.key
}
