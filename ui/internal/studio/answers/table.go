package answers

import (
	"container/list"
	"context"
	"iter"

	"gridwright/ui/internal/studio/jobs"
)

// Table holds the answers to one kind of question. Past its budget it forgets those that have
// gone unread for longest, which costs only the time to work them out again.
type Table[K comparable, V any] struct {
	rows    map[K]*list.Element
	order   list.List // of *row, the latest read first
	weight  int
	budget  int
	weigh   func(V) int
	changed func()
}

type row[K comparable, V any] struct {
	key    K
	value  V
	weight int
}

const (
	rowWeight = 256 // a row's key and bookkeeping, in bytes
	// keptAlways is how many rows stay whatever they weigh, since all of them may be on the screen.
	keptAlways = 2
)

// NewTable returns a table that keeps to a budget in bytes, as weigh estimates them, and calls
// changed after each [Table.Put].
func NewTable[K comparable, V any](budget int, weigh func(V) int, changed func()) *Table[K, V] {
	return &Table[K, V]{rows: map[K]*list.Element{}, budget: budget, weigh: weigh, changed: changed}
}

// Get returns the answer for a key, and whether there is one.
func (t *Table[K, V]) Get(key K) (value V, known bool) {
	element, known := t.rows[key]
	if !known {
		return value, false
	}
	t.order.MoveToFront(element)
	return element.Value.(*row[K, V]).value, true
}

// Len returns the number of answers.
func (t *Table[K, V]) Len() int { return len(t.rows) }

// Has reports whether there is an answer for a key.
func (t *Table[K, V]) Has(key K) bool {
	_, known := t.Get(key)
	return known
}

// Put records the answer for a key.
func (t *Table[K, V]) Put(key K, value V) {
	if old, known := t.rows[key]; known {
		t.remove(old)
	}
	r := &row[K, V]{key: key, value: value, weight: rowWeight + t.weigh(value)}
	t.rows[key], t.weight = t.order.PushFront(r), t.weight+r.weight
	for t.weight > t.budget && t.order.Len() > keptAlways {
		t.remove(t.order.Back())
	}
	t.changed()
}

// Delete drops the answer for a key, if there is one.
func (t *Table[K, V]) Delete(key K) {
	if old, known := t.rows[key]; known {
		t.remove(old)
		t.changed()
	}
}

// All visits every key with its answer, in any order.
func (t *Table[K, V]) All() iter.Seq2[K, V] {
	return func(yield func(K, V) bool) {
		for key, element := range t.rows {
			if !yield(key, element.Value.(*row[K, V]).value) {
				return
			}
		}
	}
}

func (t *Table[K, V]) remove(element *list.Element) {
	r := t.order.Remove(element).(*row[K, V])
	delete(t.rows, r.key)
	t.weight -= r.weight
}

// Find starts a job that works out the answer for a key, unless the table has it. The job is nil then.
func (t *Table[K, V]) Find(scope *jobs.Scope, class jobs.Class, key K, work func(context.Context, jobs.Share) V) *jobs.Job {
	if t.Has(key) {
		return nil
	}
	return scope.Start(class, func(ctx context.Context, share jobs.Share) func() {
		value := work(ctx, share)
		return func() { t.Put(key, value) }
	})
}
