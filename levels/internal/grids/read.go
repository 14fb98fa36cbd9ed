package grids

import (
	"errors"
	"strings"

	"gridwright/levels/internal/source"
	"gridwright/model"
)

// Found is the boards of a text. Its flags hold for an error too.
type Found struct {
	source.Content
	Sure      bool // no other format spells anything this way
	Lettered  bool // it is made of # . S B T
	Bracketed bool // it is written as nested lists
	Rows      int  // of the first board
}

// Parse reads every board in text: those written as nested lists, or else those written as
// plain lines.
func Parse(text string) (Found, error) {
	text = source.Plain(text)
	lists := harvest{text: text}
	if strings.ContainsAny(text, "[{(") {
		if err := scanLists(&lists); err != nil {
			return Found{Sure: true, Bracketed: true}, err
		}
		lists.found.Bracketed = true
	}
	if lists.best == sure {
		return lists.result()
	}
	lines := harvest{text: text}
	scanLines(&lines)
	if lists.best >= lines.best {
		return lists.result()
	}
	return lines.result()
}

// harvest keeps the surest sheets that it is offered.
type harvest struct {
	text   string
	best   confidence
	found  Found
	budget source.Budget

	// Of the doubtful sheets only the largest counts, as most are scraps of the text around.
	largest int
	errAt   int
	err     error
}

// done reports whether nothing further could change the result.
func (h *harvest) done() bool { return h.best == sure && h.err != nil }

// offer takes a sheet, with a fault that only its reader could see, if any.
func (h *harvest) offer(s *sheet, faultAt int, fault error) {
	level := s.confidence()
	if level == notABoard || level < h.best || h.done() || level == doubtful && s.items() <= h.largest {
		return
	}
	if level > h.best || level == doubtful {
		*h = harvest{text: h.text, best: level, largest: s.items(), found: Found{Sure: level == sure, Lettered: s.lettered(), Rows: s.size.Height}}
	}
	if h.errAt, h.err = s.fault(); h.err == nil || fault != nil && faultAt < h.errAt {
		h.errAt, h.err = faultAt, fault
	}
	if h.err == nil {
		h.errAt, h.err = s.at, h.budget.AddBoard(s.size)
	}
	if h.err == nil {
		h.found.Collection.Levels = append(h.found.Collection.Levels, model.Level{Puzzle: s.puzzle()})
	}
}

func (h *harvest) result() (Found, error) {
	switch {
	case h.best == notABoard:
		return Found{}, source.ErrAbsent
	case h.err != nil:
		return h.found, source.At(h.text, h.errAt, h.err)
	}
	return h.found, nil
}

var (
	errCutShort = errors.New("the board is cut short: a bracket is never closed")
	errEmptyRow = errors.New("this row has no cells")
	errLoose    = errors.New("this stands among the rows of a board, and is not a row")
)
