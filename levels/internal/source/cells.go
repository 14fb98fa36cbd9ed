package source

import (
	"iter"
	"unicode/utf8"
)

// Separators is a set of the characters that may part the cells of a line.
type Separators [256]bool

// NewSeparators returns the set of some ASCII characters.
func NewSeparators(chars string) *Separators {
	var set Separators
	for _, c := range []byte(chars) {
		set[c] = true
	}
	return &set
}

// In reports whether a line has any of the separators.
func (s *Separators) In(line string) bool {
	for i := range len(line) {
		if s[line[i]] {
			return true
		}
	}
	return false
}

// Cells yields each cell of a line and its offset, without the spaces and quotes round it. A cell
// may be empty. If the line has no separator, each character is a cell.
func (s *Separators) Cells(line string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		separated := s.In(line)
		for at := 0; at < len(line); {
			start, end := at, at
			if separated {
				for end < len(line) && !s[line[end]] {
					end++
				}
				at = end + 1
				for start < end && (line[start] == ' ' || line[start] == '"') {
					start++
				}
				for start < end && (line[end-1] == ' ' || line[end-1] == '"') {
					end--
				}
			} else {
				_, width := utf8.DecodeRuneInString(line[at:])
				at, end = at+width, at+width
			}
			if !yield(start, line[start:end]) {
				return
			}
		}
	}
}
