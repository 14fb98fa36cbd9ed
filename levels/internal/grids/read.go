package grids

import (
	"errors"
	"slices"
	"strings"

	"gridwright/levels/internal/code"
	"gridwright/levels/internal/source"
	"gridwright/model"
)

// Found is the boards of a text. Its flags and spans hold for an error too.
type Found struct {
	source.Content
	Sure      bool // no other format spells anything this way
	Lettered  bool // it is made of # . S B T
	Bracketed bool // it is written as nested lists
	Rows      int  // of the first board
}

// Parse reads every board in text: those written as nested lists, or else those written as
// plain lines. The text must be [source.Plain].
func Parse(text string) (Found, error) {
	lists := candidates{text: text}
	inStrings := rowsInStrings(text)
	if len(inStrings) > 0 || strings.ContainsAny(text, "[{(") {
		if err := scanLists(&lists, inStrings); err != nil {
			return Found{Sure: true, Bracketed: true}, err
		}
		lists.found.Bracketed = true
	}
	if lists.best == sure {
		return lists.result()
	}
	lines := candidates{text: text}
	scanLines(&lines, text, source.Lines(text))
	if lists.best >= lines.best {
		return lists.result()
	}
	return lines.result()
}

// rowsInStrings returns the boards that a program's strings make, unless as the rows of a plain list.
func rowsInStrings(text string) []code.Block {
	if len(text) > source.LargestPage || !mayHaveRowsInStrings(text) {
		return nil
	}
	var r row
	blocks := code.Blocks(text, func(line string) bool {
		r.split(0, line)
		return r.items() > 1 && r.mostlyCells() && !r.spellsWord() && !strings.ContainsAny(line, "[]{}()")
	})
	return slices.DeleteFunc(blocks, func(b code.Block) bool {
		eachIsALevel := !b.HasBreaks && !slices.ContainsFunc(b.Rows, func(r code.Row) bool { return !strings.Contains(r.Text, "S") })
		return b.InList || eachIsALevel
	})
}

// mayHaveRowsInStrings spares large boards a second scan, as they have no strings, or one for each cell.
func mayHaveRowsInStrings(text string) bool {
	has := func(marks string) bool {
		return slices.ContainsFunc([]byte(marks), func(mark byte) bool { return strings.IndexByte(text, mark) >= 0 })
	}
	if has("`\\<") || !has(`"'[{/`) {
		return has("`\\<")
	}
	for i := 1; i < len(text); i++ {
		if inRow[text[i]] && (inRow[text[i-1]] || text[i-1] == ' ' && i > 1 && inRow[text[i-2]]) {
			return true
		}
	}
	return false
}

var inRow = [256]bool{'#': true, '.': true, 'S': true, 'B': true, 'T': true, '0': true, '1': true}

// candidates keeps the grids with the highest confidence.
type candidates struct {
	text   string
	best   confidence
	found  Found
	budget source.Budget

	// Of the doubtful sheets only the largest counts, as most are scraps of the text around.
	largest int
	fault
}

// done reports whether nothing further could change the result.
func (c *candidates) done() bool { return c.best == sure && c.err != nil }

func (c *candidates) offer(s *sheet) {
	const page = 300 // more text than a caption
	level := s.confidence()
	if level != notABoard && len(c.text) > page+16*s.items() && !s.standsOut() {
		return
	}
	if level == notABoard || level < c.best || c.done() || level == doubtful && s.items() <= c.largest {
		return
	}
	if level > c.best || level == doubtful {
		*c = candidates{text: c.text, best: level, largest: s.items(), found: Found{Sure: level == sure, Lettered: s.lettered(), Rows: s.size.Height}}
	}
	c.found.Spans = append(c.found.Spans, s.spans...)
	c.fault = s.fault()
	if c.err == nil {
		c.fault = fault{s.at, c.budget.AddBoard(s.size)}
	}
	if c.err == nil {
		c.found.Collection.Levels = append(c.found.Collection.Levels, model.Level{Puzzle: s.puzzle()})
	}
}

func (c *candidates) result() (Found, error) {
	switch {
	case c.best == notABoard:
		return Found{}, source.ErrAbsent
	case c.err != nil:
		return c.found, source.At(c.text, c.at, c.err)
	}
	return c.found, nil
}

var (
	errCutShort = errors.New("the board is cut short: a bracket is never closed")
	errEmptyRow = errors.New("this row has no cells")
	errLoose    = errors.New("this stands among the rows of a board, and is not a row")
)
