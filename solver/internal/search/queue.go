package search

// Queue hands out values by least key. It is a binary heap that, unlike container/heap, does
// not allocate for each value.
type Queue[T any] struct{ items []item[T] }

type item[T any] struct {
	key   int64
	value T
}

// Len returns the number of values waiting.
func (q *Queue[T]) Len() int { return len(q.items) }

// Push adds a value.
func (q *Queue[T]) Push(key int64, value T) {
	at := len(q.items)
	q.items = append(q.items, item[T]{})
	for parent := (at - 1) / 2; at > 0 && q.items[parent].key > key; parent = (at - 1) / 2 {
		q.items[at], at = q.items[parent], parent
	}
	q.items[at] = item[T]{key: key, value: value}
}

// Pop removes a value with the least key. The queue must not be empty.
func (q *Queue[T]) Pop() (key int64, value T) {
	items, count := q.items, len(q.items)-1
	least, last, at := items[0], items[count], 0
	for child := 1; child < count; child = 2*at + 1 {
		if child+1 < count && items[child+1].key < items[child].key {
			child++
		}
		if items[child].key >= last.key {
			break
		}
		items[at], at = items[child], child
	}
	items[at], q.items = last, items[:count]
	return least.key, least.value
}
