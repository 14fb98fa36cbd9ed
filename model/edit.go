package model

import "slices"

// edit is a change to a document. It holds the side of the change that the document does
// not, so doing and undoing are the same act: swapping the two.
type edit interface {
	toggle(*Document) Event
	// weight estimates the bytes that the edit alone keeps in memory.
	weight() int
}

const (
	editBytes = 256 // an edit's own fields
	moveBytes = 2
)

type infoEdit struct{ other Info }

func (e *infoEdit) toggle(d *Document) Event {
	d.info, e.other = e.other, d.info
	return Event{Kind: InfoEdited}
}

func (e *infoEdit) weight() int { return editBytes + len(e.other.Notes) }

// orderEdit rearranges the list of levels, as [Document.Arrange] describes.
type orderEdit struct {
	order  []int
	absent []*Level
}

func (e *orderEdit) toggle(d *Document) Event {
	order, added := e.order, e.absent
	levels, inverse := make([]*Level, len(order)), slices.Repeat([]int{NewLevel}, len(d.levels))
	for place, from := range order {
		if from == NewLevel {
			levels[place], added = added[0], added[1:]
		} else {
			levels[place], inverse[from] = d.levels[from], place
		}
	}
	e.order, e.absent = inverse, nil
	for from, place := range inverse {
		if place == NewLevel {
			e.absent = append(e.absent, d.levels[from])
		}
	}
	d.levels = levels
	return Event{Kind: LevelsArranged, Order: order}
}

func (e *orderEdit) weight() int {
	weight := editBytes + 8*len(e.order)
	for _, level := range e.absent {
		weight += editBytes + level.Puzzle.Size().Area() + byteBytes*len(level.Puzzle.Bytes) + unsharedWeight(*level, Level{})
	}
	return weight
}

// levelEdits changes several levels, each at most once.
type levelEdits []*levelEdit

func (edits levelEdits) toggle(d *Document) Event {
	for _, e := range edits {
		e.toggle(d)
	}
	return edits.event()
}

func (edits levelEdits) event() Event {
	event := Event{Kind: LevelsEdited, Levels: make([]int, len(edits))}
	for i, e := range edits {
		event.Levels[i] = e.index
	}
	return event
}

func (edits levelEdits) weight() int {
	weight := 0
	for _, e := range edits {
		weight += editBytes + e.restWeight + e.grid.weight() + e.bytes.weight()
	}
	return weight
}

// levelEdit changes one level. The grid and the bytes can be huge, so it keeps only their
// differences. The rest is mostly small or shared, and kept whole.
type levelEdit struct {
	index      int
	rest       Level
	restWeight int
	grid       gridDiff
	bytes      bytesDiff
}

// newLevelEdit returns the edit whose first toggle turns the level present into other.
func newLevelEdit(index int, present, other Level) *levelEdit {
	return &levelEdit{
		index:      index,
		rest:       withoutBoard(other),
		restWeight: unsharedWeight(other, present),
		grid:       diffGrids(present.Puzzle.Grid, other.Puzzle.Grid),
		bytes:      diffBytes(present.Puzzle.Bytes, other.Puzzle.Bytes),
	}
}

func withoutBoard(level Level) Level {
	level.Puzzle.Grid, level.Puzzle.Bytes = Grid{}, nil
	return level
}

// unsharedWeight estimates the bytes of a level's notes, locks and moves that another level does not have too.
func unsharedWeight(level, other Level) int {
	const pointBytes = 16
	weight := 0
	if level.Info.Notes != other.Info.Notes {
		weight += len(level.Info.Notes)
	}
	if !sameElements(level.Locks, other.Locks) {
		weight += pointBytes * len(level.Locks)
	}
	for i, solution := range level.Solutions {
		if i >= len(other.Solutions) || !sameElements(solution.Moves, other.Solutions[i].Moves) {
			weight += moveBytes * len(solution.Moves)
		}
	}
	return weight
}

func (e *levelEdit) toggle(d *Document) {
	present, other := *d.levels[e.index], e.rest
	other.Puzzle.Grid = e.grid.toggle(present.Puzzle.Grid)
	other.Puzzle.Bytes = e.bytes.toggle(present.Puzzle.Bytes)
	d.levels[e.index], e.rest = &other, withoutBoard(present)
}
