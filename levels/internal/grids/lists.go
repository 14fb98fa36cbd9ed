package grids

import (
	"slices"
	"strings"

	"gridwright/levels/internal/code"
	"gridwright/levels/internal/source"
	"gridwright/model"
)

// frame is an open bracket. Until it closes, it may turn out to be a row, a board or neither.
type frame struct {
	row   row   // the single items in it
	sheet sheet // the rows in it
	code  bool  // it holds statements or keys, so is no board itself

	fromString bool // its last row was one string
}

// listScanner finds lists of lists in any language, by knowing none: all three kinds of bracket
// are alike, and names such as vec! or intArrayOf between the rows are passed over.
type listScanner struct {
	*candidates
	frames  [source.MaxDepth]frame
	depth   int
	scratch row
}

// scanLists also reads the boards in some strings of several lines, in their turn. It returns only
// the error that makes the whole text unreadable.
func scanLists(c *candidates, inStrings []code.Block) error {
	s := listScanner{candidates: c}
	text, tokens, laid := c.text, code.NewScanner(c.text), ""
	if len(inStrings) > 0 {
		laid = code.Lay(len(text), inStrings)
	}
	for read := 0; !s.done(); {
		if s.depth == 0 {
			tokens.SkipToList()
		} else if f := s.top(); len(inStrings) == 0 && f.sheet.size.Height == 0 {
			for at := 0; at >= 0 && f.row.items() < model.MaxSide; {
				if at = tokens.NextCell(); at >= 0 {
					f.row.add(at, text[at:at+1])
				}
			}
		}
		t := tokens.Next()
		for ; len(inStrings) > 0 && inStrings[0].Start <= t.Start; inStrings = inStrings[1:] {
			scanLines(c, laid, inStrings[0].Lines)
			read, c.found.InCode = inStrings[0].End, c.best == sure
		}
		if t.Kind == code.End {
			break
		} else if t.Start < read {
			tokens.Skip(read)
		} else if err := s.visit(tokens, t); err != nil {
			return err
		}
	}
	for ; s.depth > 0; s.depth-- {
		if f := s.top(); !f.code && f.sheet.size.Height > 0 && f.sheet.size.Width > 1 {
			f.sheet.noted = fault{len(strings.TrimRight(text, " \n")), errCutShort}
			s.offer(&f.sheet)
		}
	}
	return nil
}

func (s *listScanner) visit(tokens *code.Scanner, t code.Token) error {
	switch {
	case t.Kind == code.Open:
		if s.depth == len(s.frames) {
			if !slices.ContainsFunc(s.frames[:], func(f frame) bool { return f.code }) {
				return source.At(s.text, t.Start, source.ErrDepth)
			}
			s.depth = 0 // in a program, some closing brackets were taken for comments or strings
		}
		s.open(t.Start)
	case s.depth == 0:
	case t.Kind == code.Close:
		s.close(t.Start)
	case t.Kind == code.Sign:
		s.top().code = true
	case t.Kind == code.Word:
		s.bare(t.Start, t.Of(s.text))
	case t.Kind == code.String:
		if inside := t.Inside.Of(s.text); len(inside) > 1 && strings.ContainsAny(inside, "[{(\n") {
			tokens.Enter(t)
		} else {
			s.quoted(t.Inside.Start, inside)
		}
	}
	if s.depth > 1 && s.top().row.items() > model.MaxSide && s.top().row.strays() == 0 {
		return source.At(s.text, s.top().row.at, source.ErrSide)
	}
	return nil
}

func (s *listScanner) top() *frame { return &s.frames[s.depth-1] }

func (s *listScanner) open(at int) {
	s.depth++
	f := s.top()
	f.row.reset(at)
	f.sheet.reset()
	f.code, f.fromString = false, false
}

func (s *listScanner) close(at int) {
	f := s.top()
	s.depth--
	switch rows := f.sheet.size.Height; {
	case f.code:
	case rows == 1 && f.fromString && f.row.items() == 0 && s.depth > 0 && !s.top().code:
		s.addRow(&s.scratch, true) // list("#T.#") is one row, not a board of one
	case rows > 0:
		if f.sheet.size.Width > 1 || f.sheet.lettered() || s.depth == 0 { // grid[0][1] is no board
			s.offer(&f.sheet)
		}
	case s.depth == 0:
	case f.row.items() > 0:
		f.row.spaced = true
		s.addRow(&f.row, false)
	case s.top().sheet.size.Height > 0 && strings.HasSuffix(strings.TrimRight(s.text[:f.row.at], " \n"), ",") &&
		strings.IndexAny(s.text[at+1:min(at+2, len(s.text))], ",]}\n") == 0:
		s.top().sheet.note(f.row.at, errEmptyRow)
	}
}

func (s *listScanner) addRow(r *row, fromString bool) {
	f := s.top()
	f.sheet.addRow(r)
	f.fromString = fromString
}

// quoted reads a string: a cell if it is one character, or else a whole row.
func (s *listScanner) quoted(at int, content string) {
	f := s.top()
	if trimmed := strings.TrimSpace(content); len(trimmed) <= 1 || f.row.letters+f.row.digits > 0 {
		f.row.add(at, trimmed)
		return
	}
	s.scratch.split(at, content)
	if s.scratch.mostlyCells() || f.sheet.size.Height > 0 && f.fromString {
		s.addRow(&s.scratch, true)
		return
	}
	f.row.add(at, content)
	if s.scratch.letters+s.scratch.digits > 0 {
		f.sheet.note(at-1, errLoose)
	}
}

// bare reads what is not in quotes: a cell, a row or a name.
func (s *listScanner) bare(at int, word string) {
	f := s.top()
	if f.sheet.size.Height > 0 && source.IsDigit(word[0]) {
		f.sheet.note(at, errLoose)
	}
	if len(word) > 1 && word[0] == '#' || len(word) > 2 && strings.Trim(word, "#.SBT") == "" { // [#T.#, #.B#]
		s.scratch.split(at, word)
		s.addRow(&s.scratch, true)
	} else {
		f.row.add(at, word)
	}
}
