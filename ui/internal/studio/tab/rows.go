package tab

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"time"

	"gridwright/solver"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/words"
)

// view says which levels have a row, and in what order.
type view struct {
	filter   string
	table    table
	rows     []int // the indexes of the levels, unless every level has a row in its own order
	arranged bool  // whether rows is in use

	revision   int  // of the store, when the rows were arranged
	stale, due bool // a level has changed since; they are about to be arranged again
}

// Row is a level as the levels pane shows it.
type Row struct {
	Index           int
	Title           string
	Summary         string
	Tone            words.Tone
	Repeats         string // the name of the earlier level that it repeats, if any
	Current, Chosen bool
	Thumbnail       *image.RGBA     // nil until it is drawn
	Cells           [Columns]string // only while the table is open
}

// Rows returns the number of levels that pass the filter.
func (l *List) Rows() int {
	if l.view.arranged {
		return len(l.view.rows)
	}
	return len(l.entries)
}

// Index returns the index of the level in a row.
func (l *List) Index(row int) int {
	if l.view.arranged {
		return l.view.rows[row]
	}
	return row
}

// CurrentRow returns the row of the level being edited, and whether it passes the filter.
// If it does not, the row is the one that would follow it.
func (l *List) CurrentRow() (int, bool) { return l.rowOf(l.Current()) }

func (l *List) rowOf(index int) (int, bool) {
	if !l.view.arranged {
		return index, true
	}
	if row := slices.Index(l.view.rows, index); row >= 0 {
		return row, true
	}
	if l.Sorted() {
		return 0, false
	}
	row, _ := slices.BinarySearch(l.view.rows, index)
	return row, false
}

// Row returns a row, and has its thumbnail and verdict worked out if they are missing.
func (l *List) Row(row int) Row {
	index := l.Index(row)
	l.want(index)
	described := l.describe(index)
	if described.Thumbnail = l.thumbnail(index); l.TableOpen() {
		described.Cells = l.Cells(index)
	}
	return described
}

func (l *List) describe(index int) Row {
	row := Row{Index: index, Title: l.name(index), Current: index == l.Current(), Chosen: l.isChosen(index)}
	if repeats := l.entries[index].repeats; repeats > 0 {
		row.Repeats = l.name(repeats - 1)
	}
	row.Summary, row.Tone = l.summary(index)
	return row
}

func (l *List) name(index int) string { return words.LevelName(l.Level(index), index) }

func (l *List) summary(index int) (string, words.Tone) {
	a := l.answer(index)
	if !a.Known {
		return "", words.Neutral
	}
	return summarise(l.store, l.subject(index), a)
}

// summarise words an answer in a word or two. It is empty while nothing is known.
func summarise(store *answers.Store, subject answers.Subject, a answers.Answer) (string, words.Tone) {
	switch mode := subject.Puzzle.Mode; {
	case a.Optimal:
		return words.Amount(mode, a.Goal, a.Amount()), words.Good
	case a.Solved():
		return "≤ " + words.Amount(mode, a.Goal, a.Amount()), words.Good
	case a.Status == solver.Invalid:
		return "draft", words.Doubtful
	case a.Status == solver.Limited && a.Known:
		return "no answer yet", words.Neutral
	case a.Status == solver.Limited:
		return "", words.Neutral
	}
	if blocker, _ := store.Blockers.Get(subject.Timeless()); blocker != nil && blocker.Number <= subject.Puzzle.Fallen {
		return fmt.Sprintf("cut at byte %d", blocker.Number), words.Bad
	}
	return "unsolvable", words.Bad
}

// Filter returns the text that rows must hold.
func (l *List) Filter() string { return l.view.filter }

// SetFilter shows only the levels whose number, title, author or verdict holds a text.
func (l *List) SetFilter(text string) {
	l.view.filter = text
	l.arrangeRows()
}

func (l *List) arrangeRows() {
	v := &l.view
	v.revision, v.stale, v.rows = l.store.Revision(), false, v.rows[:0]
	l.bus.Announce(events.List)
	text := strings.ToLower(strings.TrimSpace(v.filter))
	if v.arranged = text != "" || v.table.open; !v.arranged {
		return
	}
	for index := range l.entries {
		if text == "" || l.matches(index, text) {
			v.rows = append(v.rows, index)
		}
	}
	if l.Sorted() {
		l.sortRows(v.rows)
	}
	if v.table.open {
		l.summariseTable()
	}
}

func (l *List) matches(index int, text string) bool {
	summary, _ := l.summary(index)
	texts := []string{strconv.Itoa(index + 1), l.name(index), l.Level(index).Info.Author, summary}
	if l.entries[index].repeats > 0 {
		texts = append(texts, "repeats")
	}
	return strings.Contains(strings.ToLower(strings.Join(texts, "\n")), text)
}

// syncRows arranges the rows again soon, if their levels or verdicts have changed. Solve All
// brings verdicts faster than a long list can be filtered.
func (l *List) syncRows() {
	const delay = 250 * time.Millisecond
	v := &l.view
	if v.arranged && !v.due && (v.stale || v.revision != l.store.Revision()) {
		v.due = true
		l.scope.After(delay, func() {
			v.due = false
			l.arrangeRows()
		})
	}
}
