package window

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"gridwright/ui/internal/window/parts"
)

// shortList is rows of unequal height that scroll with their page. It makes a row anew only when
// its item changes, so the others keep their place under the pointer.
type shortList[T any] struct {
	view   *fyne.Container
	same   func(a, b T) bool
	newRow func(index int, item T) fyne.CanvasObject

	shown []T
	rows  []fyne.CanvasObject
	limit int
}

// rowsAtATime is how many rows a short list has at first, and gains when more are asked for.
const rowsAtATime = 30

func newShortList[T any](same func(a, b T) bool, newRow func(int, T) fyne.CanvasObject) *shortList[T] {
	return &shortList[T]{view: parts.Column(2), same: same, newRow: newRow, limit: rowsAtATime}
}

func equal[T comparable](a, b T) bool { return a == b }

func (l *shortList[T]) show(items []T) {
	rows := make([]fyne.CanvasObject, min(len(items), l.limit))
	for i := range rows {
		if i < len(l.rows) && l.same(items[i], l.shown[i]) {
			rows[i] = l.rows[i]
		} else {
			rows[i] = l.newRow(i, items[i])
		}
	}
	if len(items) == len(l.shown) && slices.Equal(rows, l.rows) {
		return
	}
	l.shown, l.rows, l.view.Objects = items, rows, slices.Clone(rows)
	if left := len(items) - len(rows); left > 0 {
		l.view.Add(parts.NewButton(nil, parts.Face{Label: fmt.Sprintf("%d more…", left)}, func() {
			l.limit += rowsAtATime
			l.show(items)
		}))
	}
	l.view.Refresh()
}
