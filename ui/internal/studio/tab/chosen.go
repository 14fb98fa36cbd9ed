package tab

import (
	"cmp"

	"gridwright/model"
	"gridwright/ui/internal/studio/events"
)

// choice is the levels that are chosen besides the current one, which always is.
type choice struct {
	others map[*entry]bool
	anchor *entry // where a range starts, if not at the current level
}

func (l *List) isChosen(index int) bool {
	return index == l.Current() || l.choice.others[l.entries[index]]
}

// Chosen returns the indexes of the chosen levels, in order. There is always at least one.
func (l *List) Chosen() []int {
	if len(l.choice.others) == 0 {
		return []int{l.Current()}
	}
	var chosen []int
	for index := range l.entries {
		if l.isChosen(index) {
			chosen = append(chosen, index)
		}
	}
	return chosen
}

// ChosenLevels returns the chosen levels, in order.
func (l *List) ChosenLevels() []model.Level {
	var chosen []model.Level
	for _, index := range l.Chosen() {
		chosen = append(chosen, l.Level(index))
	}
	return chosen
}

// CreditedLevels returns the chosen levels for another collection. One with no author of its own
// takes this collection's, so that the credit travels with it.
func (l *List) CreditedLevels() []model.Level {
	chosen := l.ChosenLevels()
	for i := range chosen {
		chosen[i].Info.Author = cmp.Or(chosen[i].Info.Author, l.Info().Author)
	}
	return chosen
}

// choose makes a level current, and chooses others with it.
func (l *List) choose(current int, others ...int) {
	l.document.Select(current)
	l.choice = choice{others: make(map[*entry]bool, len(others))}
	for _, index := range others {
		if index != current {
			l.choice.others[l.entries[index]] = true
		}
	}
	l.bus.Announce(events.List | events.Tools)
}

// Select makes a level current, and the only one chosen.
func (l *List) Select(index int) {
	if index >= 0 && index < len(l.entries) {
		l.choose(index)
	}
}

// SelectBy goes to the next row, for 1, or the one before, for -1. With extend, the rows that it
// passes stay chosen.
func (l *List) SelectBy(way int, extend bool) {
	row, shown := l.CurrentRow()
	if shown || way < 0 {
		row += way
	}
	switch {
	case row < 0 || row >= l.Rows():
	case extend:
		l.ChooseTo(l.Index(row))
	default:
		l.Select(l.Index(row))
	}
}

// ToggleChosen adds a level to those chosen, or takes it out, as a click with Ctrl does.
func (l *List) ToggleChosen(index int) {
	if !l.isChosen(index) {
		l.choose(index, l.Chosen()...)
		return
	}
	var rest []int
	for _, other := range l.Chosen() {
		if other != index {
			rest = append(rest, other)
		}
	}
	if index != l.Current() {
		l.choose(l.Current(), rest...)
	} else if rest != nil {
		l.choose(rest[len(rest)-1], rest...)
	}
}

// ChooseTo chooses the rows from the last one clicked to a level's, as a click with Shift does.
func (l *List) ChooseTo(index int) {
	anchor := l.Current()
	for i, e := range l.entries {
		if e == l.choice.anchor {
			anchor = i
		}
	}
	from, _ := l.rowOf(anchor)
	to, _ := l.rowOf(index)
	l.chooseRows(index, min(from, to), max(from, to))
	l.choice.anchor = l.entries[anchor]
}

// ChooseAll chooses every level that passes the filter.
func (l *List) ChooseAll() {
	if _, shown := l.CurrentRow(); shown {
		l.chooseRows(l.Current(), 0, l.Rows()-1)
	} else if l.Rows() > 0 {
		l.chooseRows(l.Index(0), 0, l.Rows()-1)
	}
}

// ChooseOthers chooses the levels that are not chosen, in place of those that are.
func (l *List) ChooseOthers() {
	var others []int
	for index := range l.entries {
		if !l.isChosen(index) {
			others = append(others, index)
		}
	}
	if others != nil {
		l.choose(others[0], others...)
	}
}

func (l *List) chooseRows(current, first, last int) {
	var indexes []int
	for row := first; row <= min(last, l.Rows()-1); row++ {
		indexes = append(indexes, l.Index(row))
	}
	l.choose(current, indexes...)
}
