// Package store holds search states in flat tables, with no allocation for each state.
//
// The tables start tiny, since most searches are, and grow by pages, so that growing never
// copies much. They ask the race for all their memory. When it refuses they still take the
// item, and the engine stops at its next [race.Worker.Spend].
package store

import (
	"unsafe"

	"gridwright/solver/internal/sokoban/race"
)

const (
	pageBits  = 12
	pageItems = 1 << pageBits
	firstSize = 16
)

// List is a list or a stack. The zero value is empty.
type List[T any] struct {
	pages [][]T
	count int
}

// Len returns the number of items.
func (l *List[T]) Len() int { return l.count }

// At returns item i. The pointer is good until the next Push.
func (l *List[T]) At(i int) *T { return &l.pages[i>>pageBits][i&(pageItems-1)] }

// Push adds an item at the end.
func (l *List[T]) Push(w *race.Worker, item T) {
	if page := l.count >> pageBits; page == len(l.pages) || l.count&(pageItems-1) == len(l.pages[page]) {
		l.pages = grown(w, l.pages, pageItems)
	}
	*l.At(l.count) = item
	l.count++
}

// Pop removes the last item.
func (l *List[T]) Pop() T {
	l.count--
	return *l.At(l.count)
}

// Clear empties the list and keeps its memory.
func (l *List[T]) Clear() { l.count = 0 }

// Free empties the list and gives its memory back.
func (l *List[T]) Free(w *race.Worker) {
	for _, page := range l.pages {
		w.Release(bytesOf[T](len(page)))
	}
	*l = List[T]{}
}

// grown makes more room: the first page grows until it is full size, and then pages are added.
func grown[T any](w *race.Worker, pages [][]T, full int) [][]T {
	switch {
	case len(pages) == 0:
		return append(pages, allocate[T](w, full/pageItems*firstSize))
	case len(pages[0]) < full:
		larger := allocate[T](w, 4*len(pages[0]))
		w.Release(bytesOf[T](copy(larger, pages[0])))
		pages[0] = larger
		return pages
	default:
		return append(pages, allocate[T](w, full))
	}
}

func allocate[T any](w *race.Worker, count int) []T {
	w.Charge(bytesOf[T](count))
	return make([]T, count)
}

func bytesOf[T any](count int) int {
	var item T
	return count * int(unsafe.Sizeof(item))
}
