package grids

import (
	"strings"

	"gridwright/levels/internal/source"
	"gridwright/model"
)

var separators = source.NewSeparators(" ,;\t|\"'`")

// split makes the row from a line or a string that starts at this offset. Its items are its
// words if it has several, or else its characters.
func (r *row) split(at int, text string) {
	start, end := 0, len(text)
	for start < end && (separators[text[start]] || strings.IndexByte("[{(", text[start]) >= 0) {
		start++
	}
	for start < end && (separators[text[end-1]] || strings.IndexByte(`]})\`, text[end-1]) >= 0) {
		end--
	}
	text, at = text[start:end], at+start
	r.reset(at)
	if len(text) > 16 && r.takeWhole(text) {
		return
	}
	r.spaced = separators.In(text)
	for offset, cell := range separators.Cells(text) {
		if cell != "" {
			r.add(at+offset, cell)
		}
		if r.others > 64 && !r.mostlyCells() || r.items() > model.MaxSide {
			return // not a row or too long a row, however it goes on
		}
	}
}

// takeWhole is a short cut for the rows of large boards, which are nothing but cells of one kind.
func (r *row) takeWhole(text string) bool {
	count := func(cell string) int { return strings.Count(text, cell) }
	switch text[0] {
	case '0', '1':
		if count("0")+count("1") != len(text) {
			return false
		}
		r.digits, r.digit = len(text), item{r.at, text[:1]}
	case '#', '.':
		if count("#")+count(".") != len(text) {
			return false
		}
		r.letters, r.letter = len(text), item{r.at, text[:1]}
	default:
		return false
	}
	r.cells, r.end = append(r.cells, text[:min(len(text), model.MaxSide)]...), r.at+len(text)
	return true
}
