// Package symbols reads boards that have their own letters or digits for the pieces.
//
// Given a table of the symbols, it puts the rows into Sokoban's and leaves every other line as it
// is, so that the Sokoban reader does the rest. Given none, it finds what looks like a board, for
// the user to say what its symbols mean.
package symbols

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"gridwright/levels/internal/source"
)

// board is some rows, a character to a cell.
type board struct {
	source.Span // its lines, without the last one's end; empty for a list
	rows        []string
	offsets     []int  // of each row
	separator   string // between the cells in the text
	inCode      bool
}

func (b *board) add(at int, row string) {
	b.rows, b.offsets = append(b.rows, row), append(b.offsets, at)
}

var (
	innermost = regexp.MustCompile(`[\[({][^\[\](){}]*[\])}]`)
	listItem  = regexp.MustCompile(`"[^"\n]*"|'[^'\n]*'|[^\s,;]+`)
)

// listBoards returns the boards that are lists of lists, or lists of strings, in any language.
func listBoards(text string) []board {
	var boards []board
	var open board
	closeBoard := func() {
		if len(open.rows) > 1 {
			boards = append(boards, open)
		}
		open = board{}
	}
	for at := 0; ; {
		match := innermost.FindStringIndex(text[at:])
		if match == nil {
			closeBoard()
			return boards
		}
		start, end := at+match[0], at+match[1]
		rows := rowsIn(text[start+1 : end-1])
		if len(rows) != 1 || strings.ContainsAny(text[at:start], "]})=") {
			closeBoard()
		}
		for _, row := range rows {
			open.add(start, row)
		}
		if at = end; len(rows) != 1 {
			closeBoard()
		}
	}
}

// rowsIn returns the row that a list of single symbols is, or the rows of a list of strings.
func rowsIn(list string) []string {
	items := listItem.FindAllString(list, -1)
	singles, quoted := 0, 0
	for i, item := range items {
		if len(item) > 2 && (item[0] == '"' || item[0] == '\'') {
			items[i] = item[1 : len(item)-1]
			quoted++
		}
		if utf8.RuneCountInString(items[i]) == 1 {
			singles++
		}
	}
	switch {
	case singles > 2 && singles == len(items) && !strings.Contains(list, items[0]+`":`): // and not {"x": 2, "y": 1}
		return []string{strings.Join(items, "")}
	case singles == 0 && quoted == len(items):
		return items
	}
	return nil
}

// lineBoards returns each run of lines that isRow accepts. Cells are taken to be separated if
// they are in every line of the run, and never by a character that isSymbol accepts.
func lineBoards(text string, isSymbol func(rune) bool, isRow func(cells string) bool) []board {
	var boards []board
	var open board
	closeBoard := func() {
		if len(open.rows) > 0 {
			boards = append(boards, open.joined(isSymbol))
		}
		open = board{}
	}
	for at, whole := range source.Lines(text) {
		line := strings.TrimRight(source.Plain(whole), " \t")
		inner, quoted := insideQuotes(line)
		if quoted = quoted && !isSymbol('"'); quoted {
			line = inner
		}
		cells := strings.Map(func(r rune) rune {
			if r == ' ' || strings.ContainsRune(separators, r) && !isSymbol(r) {
				return -1
			}
			return r
		}, line)
		if cells == "" || !isRow(cells) {
			closeBoard()
			continue
		}
		if len(open.rows) == 0 {
			open.Start = at
		}
		open.add(at, line)
		open.End, open.inCode = at+len(whole), open.inCode || quoted
	}
	closeBoard()
	return boards
}

// insideQuotes returns the string that is all a line of code holds.
func insideQuotes(line string) (inner string, ok bool) {
	inner, opened := strings.CutPrefix(strings.TrimLeft(line, " \t+"), `"`)
	inner, closed := strings.CutSuffix(strings.TrimRight(inner, " ,;+"), `"`)
	return strings.TrimSuffix(inner, `\n`), opened && closed && !strings.Contains(inner, `"`)
}

const separators = ",;\t|"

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
	cells := strings.Split(strings.TrimSuffix(strings.TrimPrefix(line, "|"), separator), separator)
	for i, cell := range cells {
		if cells[i] = strings.Trim(cell, ` "`); cells[i] == "" {
			cells[i] = " "
		} else if utf8.RuneCountInString(cells[i]) > 1 {
			return "", false
		}
	}
	return strings.Join(cells, ""), len(cells) > 1
}
