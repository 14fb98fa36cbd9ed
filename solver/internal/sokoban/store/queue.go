package store

import "gridwright/solver/internal/sokoban/race"

// Queues holds the items of several priority queues with small keys, so that a bucket costs one
// number.
type Queues[T any] struct {
	worker *race.Worker
	links  List[link[T]]
	unused int32
	held   int // bytes in buckets
}

// link is an item in a bucket, or a free place for one.
type link[T any] struct {
	item T
	next int32 // 0 for none
}

// Queue gives out the item with the lowest key, and of those the latest. The zero value is empty.
type Queue struct {
	buckets []int32 // by key: the latest link
	lowest  int
	count   int
}

// Len returns the number of items.
func (q *Queue) Len() int { return q.count }

// NewQueues returns a store with no items.
func NewQueues[T any](w *race.Worker) *Queues[T] {
	qs := &Queues[T]{worker: w}
	qs.Clear()
	return qs
}

// Push adds an item to a queue, under a key that is not negative.
func (qs *Queues[T]) Push(q *Queue, key int, item T) {
	if key >= len(q.buckets) {
		more := key + key/8 + 1 - len(q.buckets)
		qs.worker.Charge(4 * more)
		qs.held += 4 * more
		q.buckets = append(make([]int32, 0, len(q.buckets)+more), q.buckets...)[:len(q.buckets)+more]
	}
	place := qs.unused
	if place == 0 {
		place = int32(qs.links.Len())
		qs.links.Push(qs.worker, link[T]{})
	}
	l := qs.links.At(int(place))
	qs.unused, *l, q.buckets[key] = l.next, link[T]{item: item, next: q.buckets[key]}, place
	if q.count++; q.count == 1 || key < q.lowest {
		q.lowest = key
	}
}

// Pop takes from a queue that is not empty.
func (qs *Queues[T]) Pop(q *Queue) T {
	for q.buckets[q.lowest] == 0 {
		q.lowest++
	}
	place := q.buckets[q.lowest]
	l := qs.links.At(int(place))
	q.buckets[q.lowest], l.next, qs.unused = l.next, qs.unused, place
	q.count--
	return l.item
}

// Clear empties the queues, which must be all that have items, and keeps the memory.
func (qs *Queues[T]) Clear(all ...*Queue) {
	for _, q := range all {
		clear(q.buckets)
		q.count = 0
	}
	qs.links.Clear()
	qs.links.Push(qs.worker, link[T]{}) // so that 0 can stand for none
	qs.unused = 0
}

// Free gives the memory back. The queues must not be used again.
func (qs *Queues[T]) Free() {
	qs.links.Free(qs.worker)
	qs.worker.Release(qs.held)
}
