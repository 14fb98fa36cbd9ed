// Package symbols reads boards that have their own letters or digits for the pieces.
//
// Given a table of the symbols, it puts the rows into Sokoban's and leaves every other line as it
// is, so that the Sokoban reader does the rest. Given none, it finds what looks like a board, for
// the user to say what its symbols mean.
package symbols

import (
	"cmp"
	"iter"
	"strings"
	"unicode/utf8"

	"gridwright/levels/internal/code"
	"gridwright/levels/internal/source"
)

// board is some rows, a character to a cell.
type board struct {
	source.Span // its lines, without the last one's end
	rows        []string
	offsets     []int  // of each row
	separator   string // between the cells in the text
}

// blockBoards returns the boards of some rows in a program. All the items of a list are one
// board, whatever they look like.
func blockBoards(b code.Block, isSymbol func(rune) bool, isRow func(cells string) bool) []board {
	if !b.HasBreaks {
		isRow = func(string) bool { return true }
	}
	return lineBoards(b.Lines, isSymbol, isRow)
}

// lineBoards returns each run of lines that isRow accepts. Cells are taken to be separated if
// they are in every line of the run, and never by a character that isSymbol accepts.
func lineBoards(lines iter.Seq2[int, string], isSymbol func(rune) bool, isRow func(cells string) bool) []board {
	var boards []board
	var open board
	closeBoard := func() {
		if len(open.rows) > 0 {
			boards = append(boards, open.joined(isSymbol))
		}
		open = board{}
	}
	for at, whole := range lines {
		line := strings.TrimRight(source.Plain(whole), " \t")
		if cells := withoutSeparators(line, isSymbol); cells == "" || !isRow(cells) {
			closeBoard()
			continue
		}
		if len(open.rows) == 0 {
			open.Start = at
		}
		open.rows, open.offsets, open.End = append(open.rows, line), append(open.offsets, at), at+len(whole)
	}
	closeBoard()
	return boards
}

const separators = ",;\t|"

func withoutSeparators(line string, isSymbol func(rune) bool) string {
	return strings.Map(func(r rune) rune {
		if r == ' ' || strings.ContainsRune(separators, r) && !isSymbol(r) {
			return -1
		}
		return r
	}, line)
}

// joined returns the board without what separates its cells.
func (b board) joined(isSymbol func(rune) bool) board {
	for _, separator := range separators + " " {
		if separator != ' ' && isSymbol(separator) {
			continue
		}
		rows := make([]string, 0, len(b.rows))
		for _, line := range b.rows {
			if row, ok := joinCells(line, string(separator)); ok {
				rows = append(rows, row)
			}
		}
		if len(rows) == len(b.rows) {
			b.rows, b.separator = rows, string(separator)
			break
		}
	}
	return b
}

// joinCells takes an empty cell for a space, as a spreadsheet leaves the floor empty.
func joinCells(line, separator string) (row string, ok bool) {
	if separator == " " {
		var cells []rune
		margin := len(line) - len(strings.TrimLeft(line, " "))
		for i, r := range []rune(line[margin%2:]) {
			if i%2 == 0 {
				cells = append(cells, r)
			} else if r != ' ' {
				return "", false
			}
		}
		return string(cells), true
	}
	count := 0
	var cells strings.Builder
	for _, cell := range source.NewSeparators(separator).Cells(strings.TrimPrefix(line, "|")) {
		if utf8.RuneCountInString(cell) > 1 {
			return "", false
		}
		cells.WriteString(cmp.Or(cell, " "))
		count++
	}
	return cells.String(), count > 1 && strings.Contains(line, separator)
}
