package tab

import (
	"slices"
	"strconv"
	"strings"

	"gridwright/model"
	"gridwright/ui/internal/studio/edit"
	"gridwright/ui/internal/words"
)

// Each edit here acts on all the chosen levels, and is one undo step.

func span(first, count int) []int {
	indexes := make([]int, count)
	for i := range indexes {
		indexes[i] = first + i
	}
	return indexes
}

func (l *List) unchosen() []int { return slices.DeleteFunc(span(0, l.Count()), l.isChosen) }

// Add puts a blank level after the current one.
func (l *List) Add() { l.Insert(model.Level{Puzzle: edit.Blank(l.Level(l.Current()).Puzzle.Mode)}) }

// Insert puts levels after the last chosen one, and chooses them.
func (l *List) Insert(added ...model.Level) { l.insertAt(slices.Max(l.Chosen())+1, added) }

// Append puts levels at the end, and chooses them.
func (l *List) Append(added ...model.Level) { l.insertAt(l.Count(), added) }

func (l *List) insertAt(index int, added []model.Level) {
	if len(added) > 0 {
		l.view.filter = ""
		l.document.Insert(index, added...)
		l.choose(index, span(index, len(added))...)
	}
}

// ReplaceWith puts levels in the place of all that there are, and chooses them.
func (l *List) ReplaceWith(added ...model.Level) {
	l.view.filter = ""
	l.document.Arrange(slices.Repeat([]int{model.NewLevel}, len(added)), added, 0)
	l.choose(0, span(0, len(added))...)
}

// Duplicate puts copies of the chosen levels after the last of them.
func (l *List) Duplicate() {
	copies := l.ChosenLevels()
	for i, index := range l.Chosen() {
		copies[i].Info.Title = "Copy of " + l.name(index)
	}
	l.Insert(copies...)
}

// Delete removes the chosen levels. If those are all, a blank one takes their place.
func (l *List) Delete() {
	chosen, kept := l.Chosen(), l.unchosen()
	if len(kept) == 0 {
		l.ReplaceWith(model.Level{Puzzle: edit.Blank(l.Level(l.Current()).Puzzle.Mode)})
	} else {
		l.document.Arrange(kept, nil, min(chosen[0], len(kept)-1))
	}
	l.bus.Say("Deleted " + words.Levels(len(chosen)) + ".")
}

// MoveBy moves the chosen levels, gathered together, one place down for 1, or up for -1.
func (l *List) MoveBy(way int) {
	chosen := l.Chosen()
	if way < 0 {
		l.MoveTo(chosen[0] - 1)
	} else {
		l.MoveTo(chosen[len(chosen)-1] + 1)
	}
}

// MoveTo gathers the chosen levels where the level at an index stands: after it if it comes
// after the first of them, and otherwise before it.
func (l *List) MoveTo(index int) {
	chosen, others := l.Chosen(), l.unchosen()
	if index < 0 || index >= l.Count() {
		return
	}
	if l.Sorted() {
		l.bus.Say("The table is sorted. Keep its order, or sort it by number, before moving levels.")
		return
	}
	if index > chosen[0] {
		index++
	}
	place, _ := slices.BinarySearch(others, index)
	l.reorder(slices.Insert(others, place, chosen...))
}

func (l *List) reorder(order []int) { l.document.Arrange(order, nil, slices.Index(order, l.Current())) }

// editChosen changes each chosen level. Its place among them is counted from 0.
func (l *List) editChosen(change func(level *model.Level, place int)) {
	changed := map[int]model.Level{}
	for place, index := range l.Chosen() {
		level := l.Level(index)
		change(&level, place)
		changed[index] = level
	}
	l.document.ReplaceAll(changed)
}

// SetAuthor gives the chosen levels an author.
func (l *List) SetAuthor(author string) {
	l.editChosen(func(level *model.Level, _ int) { level.Info.Author = author })
}

// Renumber gives the chosen levels titles from a pattern, as [NumberedTitle] does, counting on from first.
func (l *List) Renumber(pattern string, first int) {
	l.editChosen(func(level *model.Level, place int) {
		level.Info.Title = NumberedTitle(pattern, first+place, level.Info.Title)
	})
}

// NumberedTitle fills a pattern in. A run of # stands for the number, padded with zeros to that
// many digits, and * for the old title.
func NumberedTitle(pattern string, number int, old string) string {
	var title strings.Builder
	for pattern != "" {
		rest := strings.TrimLeft(pattern, "#")
		switch digits := strconv.Itoa(number); {
		case len(rest) < len(pattern):
			title.WriteString(strings.Repeat("0", max(0, len(pattern)-len(rest)-len(digits))) + digits)
		case pattern[0] == '*':
			title.WriteString(old)
			rest = pattern[1:]
		default:
			title.WriteByte(pattern[0])
			rest = pattern[1:]
		}
		pattern = rest
	}
	return strings.TrimSpace(title.String())
}
