package model

import "slices"

// Document is a collection being edited. It always has at least one level, one of which is
// current. It is not safe for concurrent use: hand [Document.Collection] to other goroutines.
type Document struct {
	info    Info
	levels  []*Level
	current int

	done, undone []step
	steps        int    // how many were ever recorded, to number them
	saved        int    // the number of the step that was last done when saved
	unedited     *Level // the current level as it was before the preview, if there is one

	revision  int
	listeners []func()
}

// step is an edit in the history, with the level that is current on either side of it.
type step struct {
	edit          edit
	number        int
	before, after int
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

// OnChange has listener called after every change of content, current level or saved state.
func (d *Document) OnChange(listener func()) { d.listeners = append(d.listeners, listener) }

func (d *Document) notify() {
	for _, listener := range d.listeners {
		listener()
	}
}

func (d *Document) changed() {
	d.revision++
	d.notify()
}

// Select makes the level at an index current.
func (d *Document) Select(index int) {
	if index == d.current || index < 0 || index >= len(d.levels) {
		return
	}
	d.Commit()
	d.current = index
	d.notify()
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
	d.changed()
}

// Commit makes the previews one undo step, unless they came to nothing.
func (d *Document) Commit() {
	if d.unedited == nil {
		return
	}
	before, after := d.unedited, d.levels[d.current]
	d.unedited = nil
	if !before.Equal(*after) {
		d.record(newLevelEdit(d.current, *after, *before), d.current)
	}
	d.notify()
}

// Cancel drops the previews.
func (d *Document) Cancel() {
	if d.unedited != nil {
		d.levels[d.current], d.unedited = d.unedited, nil
		d.changed()
	}
}

// Replace changes the current level in one undo step.
func (d *Document) Replace(level Level) {
	d.Commit()
	d.Preview(level)
	d.Commit()
}

// ReplaceAll changes the levels at the map's indexes in one undo step.
func (d *Document) ReplaceAll(levels map[int]Level) {
	d.Commit()
	var edits editGroup
	for index, level := range levels {
		if !level.Equal(*d.levels[index]) {
			edits = append(edits, newLevelEdit(index, *d.levels[index], level))
		}
	}
	if edits != nil {
		d.do(edits, d.current)
	}
}

// SetInfo changes what is written about the collection.
func (d *Document) SetInfo(info Info) {
	if !info.Equal(d.info) {
		d.Commit()
		d.do(&infoEdit{other: info}, d.current)
	}
}

// Insert adds levels before an index, and makes the first of them current.
func (d *Document) Insert(index int, levels ...Level) {
	if len(levels) > 0 {
		d.Commit()
		d.do(&listEdit{at: index, absent: pointersTo(levels)}, index)
	}
}

// Delete removes the current level, unless it is the only one.
func (d *Document) Delete() {
	if len(d.levels) > 1 {
		d.Commit()
		d.do(&listEdit{at: d.current, present: 1}, min(d.current, len(d.levels)-2))
	}
}

// MoveTo moves the current level to another index.
func (d *Document) MoveTo(index int) {
	if index != d.current && index >= 0 && index < len(d.levels) {
		d.Commit()
		d.do(&orderEdit{from: d.current, to: index}, index)
	}
}

func (d *Document) do(e edit, current int) {
	e.toggle(d)
	d.record(e, current)
	d.changed()
}

func (d *Document) record(e edit, current int) {
	d.steps++
	d.done = append(d.done, step{edit: e, number: d.steps, before: d.current, after: current})
	d.undone = nil
	d.current = current
}

// CanUndo reports whether [Document.Undo] would do anything.
func (d *Document) CanUndo() bool { return len(d.done) > 0 || d.unedited != nil }

// CanRedo reports whether [Document.Redo] would do anything.
func (d *Document) CanRedo() bool { return len(d.undone) > 0 }

// Undo takes back the last step, and makes the level that it touched current.
func (d *Document) Undo() {
	if s, ok := d.shift(&d.done, &d.undone); ok {
		d.current = s.before
		d.changed()
	}
}

// Redo repeats the step that was last undone.
func (d *Document) Redo() {
	if s, ok := d.shift(&d.undone, &d.done); ok {
		d.current = s.after
		d.changed()
	}
}

func (d *Document) shift(from, to *[]step) (step, bool) {
	d.Commit()
	last := len(*from) - 1
	if last < 0 {
		return step{}, false
	}
	s := (*from)[last]
	*from, *to = slices.Delete(*from, last, last+1), append(*to, s)
	s.edit.toggle(d)
	return s, true
}

func (d *Document) lastStep() int {
	if len(d.done) == 0 {
		return 0
	}
	return d.done[len(d.done)-1].number
}

// Modified reports whether the content differs from what was opened or last saved.
func (d *Document) Modified() bool { return d.unedited != nil || d.saved != d.lastStep() }

// MarkSaved records that the content as it stands is on disk.
func (d *Document) MarkSaved() {
	d.Commit()
	d.saved = d.lastStep()
	d.notify()
}

// MarkUnsaved records that no state in the history is on disk, as after a recovery.
func (d *Document) MarkUnsaved() {
	d.saved = -1
	d.notify()
}
