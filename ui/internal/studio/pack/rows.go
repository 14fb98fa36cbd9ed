package pack

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"gridwright/ui/internal/studio/events"
)

// Rows says which levels have a row, and in what order.
type Rows struct {
	list   *List
	filter string
	order  Order

	indexes    []int // of the levels, while arranged
	arranged   bool  // false if every level has a row, in the pack's order
	revision   int   // of the store, when the rows were arranged
	stale, due bool  // a level has changed since; they are about to be arranged again
}

// Len returns the number of levels that pass the filter.
func (r *Rows) Len() int {
	if r.arranged {
		return len(r.indexes)
	}
	return len(r.list.entries)
}

// Index returns the index of the level in a row.
func (r *Rows) Index(row int) int {
	if r.arranged {
		return r.indexes[row]
	}
	return row
}

// Current returns the row of the level being edited, and whether it passes the filter.
// If it does not, the row is the one that would follow it.
func (r *Rows) Current() (int, bool) { return r.rowOf(r.list.Current()) }

func (r *Rows) rowOf(index int) (int, bool) {
	if !r.arranged {
		return index, true
	}
	if row := slices.Index(r.indexes, index); row >= 0 {
		return row, true
	}
	if r.Sorted() {
		return 0, false
	}
	row, _ := slices.BinarySearch(r.indexes, index)
	return row, false
}

// Filter returns the text that rows must hold.
func (r *Rows) Filter() string { return r.filter }

// SetFilter shows only the levels whose number, title, author or verdict holds a text.
func (r *Rows) SetFilter(text string) {
	r.filter = text
	r.arrange()
}

// Order returns the order of the rows.
func (r *Rows) Order() Order { return r.order }

// Sorted reports whether the rows are in another order than the pack's.
func (r *Rows) Sorted() bool { return r.order != Order{} }

func (r *Rows) arrange() {
	r.revision, r.stale, r.indexes = r.list.store.Revision(), false, r.indexes[:0]
	r.list.bus.Announce(events.List)
	text := strings.ToLower(strings.TrimSpace(r.filter))
	r.arranged = text != "" || r.Sorted()
	if !r.arranged {
		return
	}
	for index := range r.list.Count() {
		if text == "" || r.matches(index, text) {
			r.indexes = append(r.indexes, index)
		}
	}
	if r.Sorted() {
		r.order.sort(r.list, r.indexes)
	}
}

func (r *Rows) matches(index int, text string) bool {
	summary, _ := r.list.summary(index)
	texts := []string{strconv.Itoa(index + 1), r.list.Name(index), r.list.Level(index).Info.Author, summary}
	if r.list.entries[index].repeats > 0 {
		texts = append(texts, "repeats")
	}
	return strings.Contains(strings.ToLower(strings.Join(texts, "\n")), text)
}

// sync arranges the rows again soon, if their levels or verdicts have changed. Solve All
// brings verdicts faster than a long list can be filtered.
func (r *Rows) sync() {
	const delay = 250 * time.Millisecond
	if r.arranged && !r.due && (r.stale || r.revision != r.list.store.Revision()) {
		r.due = true
		r.list.scope.After(delay, func() {
			r.due = false
			r.arrange()
		})
	}
}
