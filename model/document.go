package model

import (
	"maps"
	"slices"
)

// Document is a collection being edited. It always has at least one level, one of which is
// current. It is not safe for concurrent use: hand [Document.Collection] to other goroutines.
type Document struct {
	info    Info
	levels  []*Level
	current int

	history  history
	unedited *Level // the current level as it was before the preview, if there is one

	revision  int
	listeners []func(Event)
}

// NewDocument opens a collection for editing. It panics if the collection has no level.
func NewDocument(c Collection) *Document {
	if len(c.Levels) == 0 {
		panic("model: a document needs a level")
	}
	return &Document{info: c.Info, levels: pointersTo(c.Levels)}
}

func pointersTo(levels []Level) []*Level {
	pointers := make([]*Level, len(levels))
	for i, level := range levels {
		pointers[i] = &level
	}
	return pointers
}

// Collection returns a snapshot of the content.
func (d *Document) Collection() Collection {
	levels := make([]Level, len(d.levels))
	for i, level := range d.levels {
		levels[i] = *level
	}
	return Collection{Info: d.info, Levels: levels}
}

// Info returns what is written about the collection.
func (d *Document) Info() Info { return d.info }

// Len returns the number of levels.
func (d *Document) Len() int { return len(d.levels) }

// Level returns the level at an index, to be read only. An edit replaces the pointer, so
// the pointer identifies this version of the level.
func (d *Document) Level(index int) *Level { return d.levels[index] }

// Current returns the index of the level being edited.
func (d *Document) Current() int { return d.current }

// Revision returns a number that grows with every change to the content.
func (d *Document) Revision() int { return d.revision }

// OnEvent has listener called after every change of content, current level or saved state.
func (d *Document) OnEvent(listener func(Event)) { d.listeners = append(d.listeners, listener) }

func (d *Document) notify(event Event) {
	if event.ChangesContent() {
		d.revision++
	}
	for _, listener := range d.listeners {
		listener(event)
	}
}

// Select makes the level at an index current.
func (d *Document) Select(index int) {
	if index == d.current || index < 0 || index >= len(d.levels) {
		return
	}
	d.Commit()
	d.current = index
	d.notify(Event{Kind: LevelSelected, Switched: true})
}

// Preview replaces the current level without making an undo step yet. A gesture previews any
// number of times, then ends with [Document.Commit] or [Document.Cancel]. Any other edit
// commits it first.
func (d *Document) Preview(level Level) {
	if level.Equal(*d.levels[d.current]) {
		return
	}
	if d.unedited == nil {
		d.unedited = d.levels[d.current]
	}
	d.levels[d.current] = &level
	d.notify(Event{Kind: LevelPreviewed, Levels: []int{d.current}})
}

// Commit makes the previews one undo step, unless they came to nothing.
func (d *Document) Commit() {
	if d.unedited == nil {
		return
	}
	before, after := d.unedited, d.levels[d.current]
	d.unedited = nil
	if !before.Equal(*after) {
		d.history.record(levelEdits{newLevelEdit(d.current, *after, *before)}, d.current, d.current)
	}
	d.notify(Event{Kind: PreviewCommitted})
}

// Cancel drops the previews.
func (d *Document) Cancel() {
	if d.unedited != nil {
		d.levels[d.current], d.unedited = d.unedited, nil
		d.notify(Event{Kind: LevelsEdited, Levels: []int{d.current}})
	}
}

// Replace changes the current level in one undo step.
func (d *Document) Replace(level Level) { d.ReplaceAll(map[int]Level{d.current: level}) }

// ReplaceAll changes the levels at the map's indexes in one undo step.
func (d *Document) ReplaceAll(levels map[int]Level) {
	d.Commit()
	var edits levelEdits
	for _, index := range slices.Sorted(maps.Keys(levels)) {
		if level, old := levels[index], d.levels[index]; !level.Equal(*old) {
			edits, d.levels[index] = append(edits, newLevelEdit(index, level, *old)), &level
		}
	}
	if edits != nil {
		d.history.record(edits, d.current, d.current)
		d.notify(edits.event())
	}
}

// SetInfo changes what is written about the collection.
func (d *Document) SetInfo(info Info) {
	if !info.Equal(d.info) {
		d.do(&infoEdit{other: info}, d.current)
	}
}

// Insert adds levels before an index, and makes the first of them current.
func (d *Document) Insert(index int, levels ...Level) {
	d.Arrange(slices.Insert(indexes(len(d.levels)), index, slices.Repeat([]int{NewLevel}, len(levels))...), levels, index)
}

// NewLevel stands, in an order of levels, for one that was not in the list before.
const NewLevel = -1

// Arrange reorders, deletes and adds any number of levels in one undo step. Order has, for each
// place in the new list, the index of a present level, or [NewLevel] for the next of those added.
// No index may come twice. Current is the place of the level that is current afterwards.
// An order that is empty, or that changes nothing, is ignored.
func (d *Document) Arrange(order []int, added []Level, current int) {
	if len(order) > 0 && !slices.Equal(order, indexes(len(d.levels))) {
		d.do(&orderEdit{order: slices.Clone(order), absent: pointersTo(added)}, current)
	}
}

func indexes(n int) []int {
	all := make([]int, n)
	for i := range all {
		all[i] = i
	}
	return all
}

func (d *Document) do(e edit, current int) {
	d.Commit()
	event := e.toggle(d)
	d.history.record(e, d.current, current)
	d.finish(event, current)
}

// finish makes a level current after an edit, and announces both.
func (d *Document) finish(event Event, current int) {
	was := current
	if event.Kind == LevelsArranged {
		was = event.Order[current]
	}
	event.Switched, d.current = was != d.current, current
	d.notify(event)
}

// CanUndo reports whether [Document.Undo] would do anything.
func (d *Document) CanUndo() bool { return len(d.history.done) > 0 || d.unedited != nil }

// CanRedo reports whether [Document.Redo] would do anything.
func (d *Document) CanRedo() bool { return len(d.history.undone) > 0 }

// Undo takes back the last step, and makes the level that it touched current. The steps kept
// take at most about 128 MiB: past that the oldest are forgotten, though never the latest.
func (d *Document) Undo() {
	d.Commit()
	if s, ok := moveLast(&d.history.done, &d.history.undone); ok {
		d.finish(s.edit.toggle(d), s.before)
	}
}

// Redo repeats the step that was last undone.
func (d *Document) Redo() {
	d.Commit()
	if s, ok := moveLast(&d.history.undone, &d.history.done); ok {
		d.finish(s.edit.toggle(d), s.after)
	}
}

// Modified reports whether the content differs from what was opened or last saved.
func (d *Document) Modified() bool { return d.unedited != nil || d.history.saved != d.history.last() }

// MarkSaved records that the content as it stands is on disk.
func (d *Document) MarkSaved() {
	d.Commit()
	d.history.saved = d.history.last()
	d.notify(Event{Kind: SavedStateChanged})
}

// MarkUnsaved records that no state in the history is on disk, as after a recovery.
func (d *Document) MarkUnsaved() {
	d.history.saved = -1
	d.notify(Event{Kind: SavedStateChanged})
}
