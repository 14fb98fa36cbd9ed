package levels

import (
	"cmp"
	"errors"

	"gridwright/levels/internal/source"
	"gridwright/model"
)

// certainty is how likely a text is to be in a format.
type certainty uint8

const (
	ruledOut      certainty = iota
	veryUnlikely            // it reads, but so would much other text; it can only contest a possible reading
	unlikely                // it does not read, and may not have been meant to
	possible                // nothing in it belongs to this format alone
	likely                  // only a whole board could outdo it
	veryLikely              // it is a whole board that no other format spells so
	almostCertain           // the file's extension says so, and it reads
	certain                 // it has what no other format has
)

// reading is one format's view of a text.
type reading struct {
	source.Content
	format    Format
	certainty certainty
	err       error
	text      string                  // that the spans are of
	quote     string                  // the mail's ">" that was taken off each line
	spell     func(row string) string // puts a new row into the symbols of a legend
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
	return r.err == nil && other.err == nil && len(r.Spans) > 0 && len(other.Spans) > 0 &&
		r.Spans[0].Start < other.Spans[len(other.Spans)-1].End && other.Spans[0].Start < r.Spans[len(r.Spans)-1].End
}

// best returns the surest reading of a text, and of equally sure ones that which explains the
// most. If it has a fault, that is the nearest miss. A format is not asked once it could not win.
func (d detector) best(text string) reading {
	best := reading{err: source.ErrAbsent, certainty: ruledOut}
	var offers [SokobanXML + 1]reading // by format
	for _, reader := range d.readers() {
		if reader.most < best.certainty || best.certainty == certain {
			continue
		}
		next := reader.offer(text)
		if errors.Is(next.err, source.ErrAbsent) || next.certainty == ruledOut {
			continue
		}
		offers[next.format] = next
		if next.certainty > veryUnlikely && next.beats(best) {
			best = next
		}
	}
	// Two kinds of text have two readings, which the options or the file's name may settle.
	tied := func(a, b Format) bool {
		return best.certainty == possible && (best.format == a || best.format == b) && offers[a].contests(offers[b])
	}
	switch {
	case tied(Matrix, ByteList):
		return d.boardOrList(offers[Matrix], offers[ByteList])
	case tied(LeetCode, SokobanText):
		return gridOrDraft(offers[LeetCode], offers[SokobanText])
	}
	return best
}

func (r reading) beats(other reading) bool {
	order := cmp.Or(cmp.Compare(r.certainty, other.certainty), cmp.Compare(r.explained(), other.explained()))
	return order > 0 || order == 0 && r.err == nil && other.err != nil
}

func (d detector) boardOrList(board, list reading) reading {
	switch {
	case d.asked(model.FallingBytes):
		return list
	case d.asked(model.Robot):
		return board
	case extensionOf(d.name) == Matrix.Extension():
		board.Assumed = append(board.Assumed, Assumption{Of: OfMode, Sentence: "This could be a list of Falling bytes too. It is taken for a Robot board, as the file is .json."})
		return board
	}
	return reading{certainty: possible, err: &AmbiguousError{Modes: []model.Mode{model.Robot, model.FallingBytes}}}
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
