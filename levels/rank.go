package levels

import (
	"errors"
	"slices"

	"gridwright/levels/internal/source"
	"gridwright/model"
)

// certainty is how sure a format is that a text is its own.
type certainty uint8

const (
	absent    certainty = iota
	scrap               // it reads, but so would much other text; it can only contest a plausible reading
	nearMiss            // it does not read, and may not have been meant to
	plausible           // nothing in it belongs to this format alone
	likely              // it could only be outdone by a whole board
	sure                // a whole board that no other format spells so
	named               // the file's extension says so, and it reads
	marked              // it has what no other format has
)

// reading is one format's view of a text.
type reading struct {
	source.Content
	format    Format
	certainty certainty
	err       error
	text      string // that the spans are of
}

// explained returns how much of the text the reading accounts for.
func (r reading) explained() (length int) {
	for _, s := range r.Spans {
		length += s.End - s.Start
	}
	return length
}

// contests reports whether two readings make different levels of the same lines.
func (r reading) contests(other reading) bool {
	return r.format != other.format && r.err == nil && other.err == nil && len(r.Spans) > 0 && len(other.Spans) > 0 &&
		r.Spans[0].Start < other.Spans[len(other.Spans)-1].End && other.Spans[0].Start < r.Spans[len(r.Spans)-1].End
}

// best returns the surest reading of a text, and of equally sure ones that which explains the
// most. If it has a fault, that is the nearest miss. A format is not asked once it could not win.
func (d detector) best(text string) reading {
	best := reading{err: source.ErrAbsent, certainty: absent}
	var offers []reading
	for _, reader := range d.readers() {
		if reader.most < best.certainty || best.certainty == marked {
			continue
		}
		next := reader.offer(text)
		if errors.Is(next.err, source.ErrAbsent) || next.certainty == absent {
			continue
		}
		offers = append(offers, next)
		if next.certainty > scrap && (next.certainty > best.certainty || next.certainty == best.certainty && outweighs(next, best)) {
			best = next
		}
	}
	if rival := slices.IndexFunc(offers, best.contests); rival >= 0 && best.certainty == plausible {
		return d.breakTie(best, offers[rival])
	}
	return best
}

func outweighs(a, b reading) bool {
	return a.explained() > b.explained() || a.explained() == b.explained() && a.err == nil && b.err != nil
}

// breakTie settles the two kinds of text that have two readings, by the options or the name.
func (d detector) breakTie(a, b reading) reading {
	if a.format > b.format {
		a, b = b, a
	}
	switch {
	case a.format == Matrix && b.format == ByteList:
		return d.boardOrList(a, b)
	case a.format == LeetCode && b.format == SokobanText:
		return gridOrDraft(a, b)
	case a.certainty > b.certainty || a.certainty == b.certainty && outweighs(a, b):
		return a
	}
	return b
}

func (d detector) boardOrList(board, list reading) reading {
	switch {
	case d.asked(model.FallingBytes):
		return list
	case d.asked(model.Robot):
		return board
	case extensionOf(d.name) == Matrix.Extension():
		board.Assumed = append(board.Assumed, "This could be a list of Falling bytes too. It is taken for a Robot board, as the file is .json.")
		return board
	}
	return reading{certainty: plausible, err: &AmbiguousError{Modes: []model.Mode{model.Robot, model.FallingBytes}}}
}

// gridOrDraft settles a board of # . and B alone, which LeetCode and Sokoban both have. A
// rectangle with no spaces is far likelier to be floor than to be targets from wall to wall.
func gridOrDraft(grid, draft reading) reading {
	board := draft.Collection.Levels[0].Puzzle.Grid
	if len(draft.Collection.Levels) > 1 || board.Size() != grid.Collection.Levels[0].Puzzle.Size() || len(board.Find(model.Goal)) == 0 {
		return draft
	}
	grid.Warnings = append(grid.Warnings, `The board has no keeper to tell its format by. It was read as a LeetCode grid, with "." for floor; `+
		`name the file .xsb to read it as Sokoban text.`)
	return grid
}
