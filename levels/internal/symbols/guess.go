package symbols

import (
	"slices"
	"strings"
	"unicode/utf8"

	"gridwright/levels/internal/code"
	"gridwright/levels/internal/source"
)

// mostSymbols is the seven pieces, with room for a second floor and a second wall.
const mostSymbols = 9

// Sample is what looks like a board, in symbols whose meaning is not known.
type Sample struct {
	Rows    []string // of the first such board
	Symbols []rune   // of all the boards, the commonest first
}

// Guess looks in the start of a text for three rows or more that are drawn with few symbols, and
// are walled or all as long.
func Guess(text string) (Sample, bool) {
	const enough = 1 << 20
	text = text[:min(len(text), enough)]
	never := func(rune) bool { return false }
	isRow := func(cells string) bool {
		return utf8.RuneCountInString(cells) > 1 && len(tally(cells)) < mostSymbols-1 && !strings.ContainsAny(cells, `:"`)
	}
	var sample Sample
	var all []string
	var boards []board
	for _, b := range code.Blocks(text, func(line string) bool { return isRow(withoutSeparators(line, never)) }) {
		if b.InList || b.HasBreaks { // any few short words have few symbols
			boards = append(boards, blockBoards(b, never, isRow)...)
		}
	}
	for _, b := range append(boards, lineBoards(source.Lines(text), never, isRow)...) {
		rows := shapely(b.rows)
		if b.separator == "" { // a title that touched the board may have hidden it
			rows = shapely(board{rows: rows}.joined(never).rows)
		}
		if len(rows) < 3 || !mayBeCells(strings.Join(rows, "")) {
			continue
		}
		all = append(all, rows...)
		if sample.Rows == nil {
			sample.Rows = rows
		}
	}
	counts := tally(strings.Join(all, ""))
	for symbol := range counts {
		sample.Symbols = append(sample.Symbols, symbol)
	}
	slices.SortFunc(sample.Symbols, func(a, b rune) int {
		if counts[a] != counts[b] {
			return counts[b] - counts[a]
		}
		return int(a - b)
	})
	return sample, sample.Rows != nil
}

// mayBeCells reports whether the symbols of some rows are enough for a level, and few enough.
func mayBeCells(cells string) bool {
	symbols := len(tally(cells))
	// A separator that is left over parts numbers, not cells.
	numbers := strings.ContainsAny(cells, ",;\t") ||
		strings.Trim(cells, "0123456789 ") == "" && !strings.Contains(cells, "  ") && 3*strings.Count(cells, " ") > len(cells)
	return symbols >= 4 && symbols <= mostSymbols+1 && !numbers && strings.Trim(cells, "#.SBT") != ""
}

func tally(text string) map[rune]int {
	counts := map[rune]int{}
	for _, symbol := range text {
		counts[symbol]++
	}
	return counts
}

// shapely returns the longest run of rows in which each is as long as the next, or has the same
// symbol at both ends. That leaves out a title that touches the board.
func shapely(rows []string) []string {
	width := func(i int) int { return utf8.RuneCountInString(rows[i]) }
	var best []string
	start := 0
	for i, row := range rows {
		cells := []rune(strings.TrimSpace(row))
		walled := len(cells) > 2 && cells[0] == cells[len(cells)-1]
		if !walled && (width(i) < 4 || (i == 0 || width(i-1) != width(i)) && (i == len(rows)-1 || width(i+1) != width(i))) {
			start = i + 1
		} else if i+1-start > len(best) {
			best = rows[start : i+1]
		}
	}
	return best
}
