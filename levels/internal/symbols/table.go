package symbols

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"gridwright/levels/internal/code"
	"gridwright/levels/internal/source"
)

// Pieces are Sokoban's symbols, in the order in which a [Table] is given a file's own.
const Pieces = "#-@$.*+"

// ErrUnknown is wrapped by the error for a symbol that a table lacks.
var ErrUnknown = errors.New("is not in the legend")

// Table says what a file's symbols mean.
type Table struct {
	meaning   map[rune]byte
	own       map[byte]rune // the symbol to write for each of Pieces
	separator string        // between the cells of the first board that was translated
}

// Tables returns the tables that a legend could mean: the pieces that it leaves out keep their
// symbols of Sokoban text, or else those of a LeetCode grid.
func Tables(legend [len(Pieces)]string) []Table {
	return []Table{
		newTable(legend, [...]string{"#W", " -_", "@p", "$b", ".", "*B", "+P"}),
		newTable(legend, [...]string{"#", ".", "S", "B", "T", "", ""}),
	}
}

func newTable(legend, usual [len(Pieces)]string) Table {
	t := Table{meaning: map[rune]byte{}, own: map[byte]rune{}}
	define := func(piece byte, symbols string) {
		for _, symbol := range symbols {
			if _, taken := t.meaning[symbol]; !taken {
				t.meaning[symbol] = piece
				if t.own[piece] == 0 || symbol == ' ' {
					t.own[piece] = symbol
				}
			}
		}
	}
	for i, symbols := range legend {
		define(Pieces[i], symbols)
	}
	for i, symbols := range usual {
		if legend[i] == "" {
			define(Pieces[i], symbols)
		}
	}
	if _, taken := t.meaning[' ']; !taken { // the margin outside the walls
		t.meaning[' '] = '-'
	}
	return t
}

func (t *Table) has(symbol rune) bool { return t.meaning[symbol] != 0 }

// Row returns a row in Sokoban's symbols. If it cannot, it says at which character it stopped.
func (t *Table) Row(row string) (translated string, column int, err error) {
	cells := make([]byte, 0, len(row))
	for _, symbol := range row {
		if !t.has(symbol) {
			return "", len(cells), fmt.Errorf("%s %w", source.Quote(string(symbol)), ErrUnknown)
		}
		cells = append(cells, t.meaning[symbol])
	}
	return string(cells), 0, nil
}

// Spell is the inverse of [Table.Row]. A piece that has no symbol keeps Sokoban's.
func (t *Table) Spell(row string) string {
	cells := make([]string, len(row))
	for i := range len(row) {
		piece := row[i]
		if piece == ' ' {
			piece = '-'
		}
		cells[i] = string(piece)
		if t.own[piece] != 0 {
			cells[i] = string(t.own[piece])
		}
	}
	return strings.Join(cells, t.separator)
}

// resemblesRow reports whether cells are mostly symbols of the table, or have a wall at each end.
func (t *Table) resemblesRow(cells string) bool {
	known, count := 0, 0
	for _, symbol := range cells {
		count++
		if t.has(symbol) {
			known++
		}
	}
	first, _ := utf8.DecodeRuneInString(cells)
	last, _ := utf8.DecodeLastRuneInString(cells)
	return known == count || count > 2 && (known*4 >= count*3 || t.meaning[first] == '#' && t.meaning[last] == '#')
}

// Translate puts every board of a text into Sokoban's symbols, and reports whether they stand in a
// program. Boards in plain lines keep their line numbers. It fails with [source.ErrAbsent] if there is none.
func (t *Table) Translate(text string) (translated string, inCode bool, err error) {
	var boards []board
	var blocks []code.Block
	if !strings.ContainsFunc("\"'`[]", t.has) {
		for _, b := range code.Blocks(text, func(line string) bool { return len(line) > 2 && t.resemblesRow(withoutSeparators(line, t.has)) }) {
			if found := t.onlyBoards(blockBoards(b, t.has, t.resemblesRow)); len(found) > 0 {
				boards, blocks = append(boards, found...), append(blocks, b)
			}
		}
	}
	translated, inCode = text, len(blocks) > 0
	if inCode {
		translated = code.Lay(len(text), blocks)
	} else {
		boards = t.onlyBoards(lineBoards(source.Lines(text), t.has, t.resemblesRow))
	}
	if len(boards) == 0 {
		return "", false, source.ErrAbsent
	}
	var edits source.Edits
	for _, b := range boards {
		for i, row := range b.rows {
			var column int
			if b.rows[i], column, err = t.Row(row); err != nil {
				at := b.offsets[i]
				return "", false, source.At(text, at+max(strings.IndexRune(text[at:], []rune(row)[column]), 0), err)
			}
		}
		edits.Set(b.Span, strings.Join(b.rows, "\n"))
	}
	t.separator = boards[0].separator
	return edits.Apply(translated), inCode, nil
}

func (t *Table) onlyBoards(candidates []board) (boards []board) {
	for _, b := range candidates {
		if b = withoutTitles(b); t.isBoard(b) {
			boards = append(boards, b)
		}
	}
	return boards
}

// isBoard asks for a piece or two, so that a title or a list of sizes is left alone.
func (t *Table) isBoard(b board) bool {
	seen, alike := map[byte]bool{}, 0
	for _, row := range b.rows {
		for _, symbol := range row {
			seen[t.meaning[symbol]] = true
		}
		if t.resemblesRow(row) {
			alike++
		}
	}
	return seen['@'] && seen['$'] && (seen['.'] || seen['#']) && len(b.rows) == 1 && !seen[0] ||
		len(b.rows) > 1 && 2*alike > len(b.rows) && (seen['#'] && (len(b.rows) > 2 || len(seen) > 3) || seen['@'] && seen['$'])
}

// withoutTitles drops a first or last line that is too short for a row: where digits are
// symbols, so is a title such as "12".
func withoutTitles(b board) board {
	short := func(i int) bool { return utf8.RuneCountInString(b.rows[i]) < 3 && len(b.rows) > 2 }
	if short(0) && !short(1) {
		b.rows, b.offsets, b.Start = b.rows[1:], b.offsets[1:], b.offsets[1]
	}
	if last := len(b.rows) - 1; short(last) && !short(last-1) {
		b.rows, b.End = b.rows[:last], b.offsets[last]-1
	}
	return b
}
