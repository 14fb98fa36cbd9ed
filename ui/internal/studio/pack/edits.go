package pack

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gridwright/model"
	"gridwright/ui/internal/studio/edit"
	"gridwright/ui/internal/words"
)

// Edits changes the pack. Each edit acts on all the chosen levels, and is one undo step.
type Edits struct {
	list   *List
	rows   *Rows
	chosen *Chosen
}

// Add puts a blank level after the current one.
func (e *Edits) Add() {
	e.Insert(model.Level{Puzzle: edit.Blank(e.list.Level(e.list.Current()).Puzzle.Mode)})
}

// Insert puts levels after the last chosen one, and chooses them.
func (e *Edits) Insert(added ...model.Level) { e.insertAt(slices.Max(e.chosen.Indexes())+1, added) }

// Append puts levels at the end, and chooses them.
func (e *Edits) Append(added ...model.Level) { e.insertAt(e.list.Count(), added) }

func (e *Edits) insertAt(index int, added []model.Level) {
	if len(added) > 0 {
		e.rows.filter = ""
		e.list.document.Insert(index, added...)
		e.chosen.choose(index, span(index, len(added))...)
	}
}

// ReplaceWith puts levels in the place of all that there are, and chooses them.
func (e *Edits) ReplaceWith(added ...model.Level) {
	e.rows.filter = ""
	e.list.document.Arrange(slices.Repeat([]int{model.NewLevel}, len(added)), added, 0)
	e.chosen.choose(0, span(0, len(added))...)
}

// Duplicate puts copies of the chosen levels after the last of them.
func (e *Edits) Duplicate() {
	copies := e.chosen.Levels()
	for i, index := range e.chosen.Indexes() {
		copies[i].Info.Title = "Copy of " + e.list.Name(index)
	}
	e.Insert(copies...)
}

// KeepCopy puts a copy of the current level after it, to compare with or to go back to. The level
// itself stays current.
func (e *Edits) KeepCopy() {
	current := e.list.Current()
	kept := e.list.Level(current)
	taken := map[string]bool{}
	for index := range e.list.Count() {
		taken[e.list.Level(index).Info.Title] = true
	}
	name := cmp.Or(kept.Info.Title, e.list.Name(current))
	for version := 1; version == 1 || taken[kept.Info.Title]; version++ {
		kept.Info.Title = fmt.Sprintf("%s, version %d", name, version)
	}
	e.InsertBehind(0, kept)
	e.list.bus.Say("Kept a copy as the next level. Edit on, and compare the two.")
}

// InsertBehind puts a level after the current one and so many more. The current level stays so.
func (e *Edits) InsertBehind(more int, added model.Level) {
	current := e.list.Current()
	index := min(current+1+more, e.list.Count())
	e.list.document.Arrange(slices.Insert(e.list.All(), index, model.NewLevel), []model.Level{added}, current)
}

// Delete removes the chosen levels. If those are all, a blank one takes their place.
func (e *Edits) Delete() {
	chosen, kept := e.chosen.Indexes(), e.chosen.unchosen()
	if len(kept) == 0 {
		e.ReplaceWith(model.Level{Puzzle: edit.Blank(e.list.Level(e.list.Current()).Puzzle.Mode)})
	} else {
		e.list.document.Arrange(kept, nil, min(chosen[0], len(kept)-1))
	}
	e.list.bus.Say("Deleted " + words.Levels(len(chosen)) + ".")
}

// MoveBy moves the chosen levels, gathered together, one place down for 1, or up for -1.
func (e *Edits) MoveBy(way int) {
	chosen := e.chosen.Indexes()
	if way < 0 {
		e.MoveTo(chosen[0] - 1)
	} else {
		e.MoveTo(chosen[len(chosen)-1] + 1)
	}
}

// MoveTo gathers the chosen levels where the level at an index stands: after it if it comes
// after the first of them, and otherwise before it.
func (e *Edits) MoveTo(index int) {
	chosen, others := e.chosen.Indexes(), e.chosen.unchosen()
	if index < 0 || index >= e.list.Count() {
		return
	}
	if e.rows.Sorted() {
		e.list.bus.Say("The table is sorted. Keep its order, or sort it by number, before moving levels.")
		return
	}
	if index > chosen[0] {
		index++
	}
	place, _ := slices.BinarySearch(others, index)
	e.list.reorder(slices.Insert(others, place, chosen...))
}

// editChosen changes each chosen level. Its place among them is counted from 0.
func (e *Edits) editChosen(change func(level *model.Level, place int)) {
	changed := map[int]model.Level{}
	for place, index := range e.chosen.Indexes() {
		level := e.list.Level(index)
		change(&level, place)
		changed[index] = level
	}
	e.list.document.ReplaceAll(changed)
}

// SetAuthor gives the chosen levels an author.
func (e *Edits) SetAuthor(author string) {
	e.editChosen(func(level *model.Level, _ int) { level.Info.Author = author })
}

// Renumber gives the chosen levels titles from a pattern, as [NumberedTitle] does, counting on from first.
func (e *Edits) Renumber(pattern string, first int) {
	e.editChosen(func(level *model.Level, place int) {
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
