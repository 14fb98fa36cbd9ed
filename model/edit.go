package model

import "slices"

// edit is a change to a document. It holds the side of the change that the document does
// not, so doing and undoing are the same act: swapping the two.
type edit interface{ toggle(*Document) }

type editGroup []edit

// The members touch different levels, so their order does not matter.
func (g editGroup) toggle(d *Document) {
	for _, e := range g {
		e.toggle(d)
	}
}

type infoEdit struct{ other Info }

func (e *infoEdit) toggle(d *Document) { d.info, e.other = e.other, d.info }

// listEdit swaps a stretch of the list of levels.
type listEdit struct {
	at, present int
	absent      []*Level
}

func (e *listEdit) toggle(d *Document) {
	removed := slices.Clone(d.levels[e.at:][:e.present])
	d.levels = slices.Replace(d.levels, e.at, e.at+e.present, e.absent...)
	e.present, e.absent = len(e.absent), removed
}

type orderEdit struct{ from, to int }

func (e *orderEdit) toggle(d *Document) {
	level := d.levels[e.from]
	d.levels = slices.Insert(slices.Delete(d.levels, e.from, e.from+1), e.to, level)
	e.from, e.to = e.to, e.from
}

// levelEdit changes one level. The grid and the bytes can be huge, so it keeps only their
// differences. The rest is small or shared, and kept whole.
type levelEdit struct {
	index int
	rest  Level
	grid  gridDiff
	bytes bytesDiff
}

// newLevelEdit returns the edit whose first toggle turns the level present into other.
func newLevelEdit(index int, present, other Level) *levelEdit {
	return &levelEdit{
		index: index,
		rest:  withoutBoard(other),
		grid:  diffGrids(present.Puzzle.Grid, other.Puzzle.Grid),
		bytes: diffBytes(present.Puzzle.Bytes, other.Puzzle.Bytes),
	}
}

func withoutBoard(level Level) Level {
	level.Puzzle.Grid, level.Puzzle.Bytes = Grid{}, nil
	return level
}

func (e *levelEdit) toggle(d *Document) {
	present, other := *d.levels[e.index], e.rest
	other.Puzzle.Grid = e.grid.toggle(present.Puzzle.Grid)
	other.Puzzle.Bytes = e.bytes.toggle(present.Puzzle.Bytes)
	d.levels[e.index], e.rest = &other, withoutBoard(present)
}
