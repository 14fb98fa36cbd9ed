package grids

import (
	"strings"
	"unicode/utf8"
)

func isSeparator(c byte) bool {
	return c == ' ' || c == ',' || c == ';' || c == '\t' || c == '|' || c == '"' || c == '\'' || c == '`'
}

// split makes the row from a line or a string that starts at this offset. Its items are its
// words if it has several, or else its characters.
func (r *row) split(at int, text string) {
	start, end := 0, len(text)
	for start < end && (isSeparator(text[start]) || strings.IndexByte("[{(", text[start]) >= 0) {
		start++
	}
	for start < end && (isSeparator(text[end-1]) || strings.IndexByte(`]})\`, text[end-1]) >= 0) {
		end--
	}
	text, at = text[start:end], at+start
	r.reset(at)
	for i := 0; i < len(text) && !r.spaced; i++ {
		r.spaced = isSeparator(text[i])
	}
	for i := 0; i < len(text); {
		next := i + 1
		switch {
		case isSeparator(text[i]):
			i++
			continue
		case r.spaced:
			for next < len(text) && !isSeparator(text[next]) {
				next++
			}
		case text[i] >= utf8.RuneSelf:
			_, width := utf8.DecodeRuneInString(text[i:])
			next = i + width
		}
		r.add(at+i, text[i:next])
		if i = next; r.others > 64 && !r.mostlyCells() {
			return // plainly not a row, however long it goes on
		}
	}
}
