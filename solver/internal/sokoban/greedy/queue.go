package greedy

import (
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/store"
)

// step is a push or a pull from a state.
type step struct {
	parent int32 // -1 at the start
	move   board.Push
}

// link is a step in a bucket, or a free place for one.
type link struct {
	step
	next int32 // 0 for none
}

// queues holds the steps of all the queues of one search, so that a bucket costs one number.
type queues struct {
	worker *race.Worker
	links  store.List[link]
	unused int32
	held   int // bytes in buckets
}

// queue gives out the step with the lowest key, and of those the latest. The zero value is empty.
type queue struct {
	buckets []int32 // by key: the latest link
	lowest  int
	count   int
}

func newQueues(w *race.Worker) *queues {
	qs := &queues{worker: w}
	qs.links.Push(w, link{}) // so that 0 can stand for none
	return qs
}

func (qs *queues) push(q *queue, key int, s step) {
	if key >= len(q.buckets) {
		more := key + key/8 + 1 - len(q.buckets)
		qs.worker.Charge(4 * more)
		qs.held += 4 * more
		q.buckets = append(make([]int32, 0, len(q.buckets)+more), q.buckets...)[:len(q.buckets)+more]
	}
	place := qs.unused
	if place == 0 {
		place = int32(qs.links.Len())
		qs.links.Push(qs.worker, link{})
	}
	l := qs.links.At(int(place))
	qs.unused, *l, q.buckets[key] = l.next, link{step: s, next: q.buckets[key]}, place
	if q.count++; q.count == 1 || key < q.lowest {
		q.lowest = key
	}
}

// pop takes from a queue that is not empty.
func (qs *queues) pop(q *queue) step {
	for q.buckets[q.lowest] == 0 {
		q.lowest++
	}
	place := q.buckets[q.lowest]
	l := qs.links.At(int(place))
	q.buckets[q.lowest], l.next, qs.unused = l.next, qs.unused, place
	q.count--
	return l.step
}

func (qs *queues) free() {
	qs.links.Free(qs.worker)
	qs.worker.Release(qs.held)
}
