package grids

import (
	"strings"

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

// scanLists returns only the error that makes the whole text unreadable.
func scanLists(c *candidates) error {
	s := listScanner{candidates: c}
	text := c.text
	for at := 0; at < len(text) && !s.done(); {
		switch c := text[at]; {
		case c == '[' || c == '{' || c == '(':
			if s.depth == len(s.frames) {
				return source.At(text, at, source.ErrDepth)
			}
			s.open(at)
			at++
		case s.depth == 0 || c == ' ' || c == ',' || c == '\n' || c == '\t' || c == '\\' || c == '`':
			at++
		case c == ']' || c == '}' || c == ')':
			s.close(at)
			at++
		case c == '"' || c == '\'':
			at = s.quoted(at)
		default:
			at = s.bare(at)
		}
		if s.depth > 1 && s.top().row.items() > model.MaxSide && s.top().row.strays() == 0 {
			return source.At(text, s.top().row.at, source.ErrSide)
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
func (s *listScanner) quoted(at int) (next int) {
	rest := s.text[at+1:]
	length := 0
	for length < len(rest) && rest[length] != s.text[at] && rest[length] != '\n' && strings.IndexByte("[{(", rest[length]) < 0 {
		length++
	}
	if length == len(rest) || rest[length] != s.text[at] {
		return at + 1 // an apostrophe, or a string that holds a list
	}
	content, f := strings.TrimSuffix(rest[:length], `\`), s.top()
	if trimmed := strings.TrimSpace(content); len(trimmed) <= 1 || f.row.letters+f.row.digits > 0 {
		f.row.add(at+1, trimmed)
	} else if s.scratch.split(at+1, content); s.scratch.mostlyCells() || f.sheet.size.Height > 0 && f.fromString {
		s.addRow(&s.scratch, true)
	} else {
		f.row.add(at+1, content)
		if s.scratch.letters+s.scratch.digits > 0 {
			f.sheet.note(at, errLoose)
		}
	}
	return at + length + 2
}

// bare reads what is not in quotes: a cell, a name, a comment or a sign that this is code.
func (s *listScanner) bare(at int) (next int) {
	rest, f := s.text[at:], s.top()
	switch {
	case strings.HasPrefix(rest, "/*"):
		_, after, _ := strings.Cut(rest, "*/")
		return len(s.text) - len(after)
	case strings.HasPrefix(rest, "//"), rest[0] == '#' && isComment(rest):
		_, after, _ := strings.Cut(rest, "\n")
		return len(s.text) - len(after)
	case rest[0] == ';' || rest[0] == '=' || rest[0] == ':':
		f.code = true
		return at + 1
	}
	length := 1
	for length < len(rest) && !endsWord(rest[length]) {
		length++
	}
	word := rest[:length]
	if f.sheet.size.Height > 0 && source.IsDigit(word[0]) {
		f.sheet.note(at, errLoose)
	}
	if length > 1 && word[0] == '#' || length > 2 && strings.Trim(word, "#.SBT") == "" { // [#T.#, #.B#]
		s.scratch.split(at, word)
		s.addRow(&s.scratch, true)
	} else {
		f.row.add(at, word)
	}
	return at + length
}

func endsWord(c byte) bool {
	switch c {
	case '\n', '[', ']', '{', '}', '(', ')', '=', ':', '\\':
		return true
	}
	return isSeparator(c)
}

// isComment tells Python's "# remark" from a wall that has no quotes round it.
func isComment(text string) bool {
	head := text[:min(len(text), 16)]
	rest := strings.TrimLeft(head, "#.SBT ")
	return rest != "" && strings.IndexByte(",]})\n", rest[0]) < 0 && strings.Contains(head[:len(head)-len(rest)], " ")
}
