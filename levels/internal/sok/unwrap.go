package sok

import (
	"regexp"
	"slices"
	"strings"

	"gridwright/levels/internal/code"
	"gridwright/levels/internal/source"
	"gridwright/model"
)

// unnumbered ends each line that has lost its numbers, so that a save does not take it for the
// file's own. It reads as a space.
const unnumbered = "\f"

// Named is what a file's name says that it holds.
type Named uint8

// What a name can say.
const (
	NamedNothing Named = iota // it has no extension, or .txt
	NamedSokoban
	NamedOther
)

// Text is a text whose boards have been freed of what stood round their rows.
type Text struct {
	Lines    string // what is to be read
	original string // with the same offsets and the file's line numbers, to place faults in
	inCode   bool
	quoted   []code.Block // boards in strings that are taken for notes
	missed   []int        // where the code has what looks like a board, but none was found
}

// Unwrap takes away Markdown's fences and row numbers, and the code round boards in a program.
func Unwrap(text string, named Named) Text {
	text = source.Unnumber(source.Unfence(text, holdsRowsOrMoves), unnumbered)
	plain := Text{Lines: text, original: text}
	if !mayBeCode(text, named) {
		return plain
	}
	found := boardsInCode(text)
	if len(found) == 0 {
		return plain
	}
	var bare []code.Block
	for b := range blocks(text) {
		if named == NamedSokoban || b.isSokoban() && !code.Covers(found, b.span) && !isCommentedOut(b.Of(text)) {
			for _, beside := range neighbours(text, b.span) { // a spoiled row must stay an error
				if resemblesRow(source.FirstLine(beside.Of(text)), "") && !code.Covers(found, beside) {
					b.Start, b.End = min(b.Start, beside.Start), max(b.End, beside.End)
				}
			}
			bare = append(bare, code.Row{At: b.Start, Text: strings.TrimSuffix(b.Of(text), "\n")}.Alone())
		}
	}
	// A pack's titles and notes may quote a board, and that does not make it a program.
	overLines := func(b code.Block) bool { return strings.Contains(b.Of(text), "\n") }
	if len(bare) > 0 && (named == NamedSokoban || named == NamedNothing && !slices.ContainsFunc(found, overLines)) {
		plain.quoted = slices.DeleteFunc(found, func(b code.Block) bool { return len(b.Rows) < 3 || code.Covers(bare, b.Span) })
		return plain
	}
	found = append(found, bare...)
	return Text{Lines: code.Lay(len(text), found), original: text, inCode: true, missed: missedBoards(text, found)}
}

var keepersRow = regexp.MustCompile(`#[-_ #$.*]*[@+][-_ #$.*]*#`)

// missedBoards returns the offset of a keeper's row in each stretch between the boards that also
// has walls and a box. The scanner knows no language, so there are spellings that it misses.
func missedBoards(text string, boards []code.Block) (offsets []int) {
	slices.SortFunc(boards, func(a, b code.Block) int { return a.Start - b.Start })
	at := 0
	for _, b := range append(slices.Clip(boards), code.Row{At: len(text)}.Alone()) {
		if between := text[at:max(at, b.Start)]; strings.Contains(between, "###") && strings.Contains(between, "$") {
			if row := keepersRow.FindStringIndex(between); row != nil {
				offsets = append(offsets, at+row[0])
			}
		}
		at = max(at, b.End)
	}
	return offsets
}

func holdsRowsOrMoves(fenced string) bool {
	for _, line := range source.Lines(fenced) {
		if kind, found := classifyRow(line); kind >= walled || found.symbols != 0 || isMoveLine(line) {
			return true
		}
	}
	return false
}

// mayBeCode spares most packs the scanner.
func mayBeCode(text string, named Named) bool {
	marks := []string{`"`, "'", "`", "[", "{", "<", `\`, "/", "%", "&", "\xe2"}
	if named == NamedSokoban {
		marks = []string{`"#`, "'#", "`#", "“#", `\n`}
	}
	return slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(text, mark) })
}

// boardsInCode leaves out a program's banners, which are walls and nothing else, unless they are all that it has.
func boardsInCode(text string) []code.Block {
	var boards, banners []code.Block
	for _, candidate := range code.Blocks(text, mayBeRow) {
		var lines strings.Builder
		var corridors []code.Block
		for _, row := range candidate.Rows {
			lines.WriteString(row.Text + "\n")
			if kind, found := classifyRow(row.Text); kind != loose && found.keepers > 0 && found.isSokoban() {
				corridors = append(corridors, row.Alone())
			}
		}
		var things model.Cell
		for b := range blocks(lines.String()) {
			things |= b.things
		}
		spoiled := strings.Count(lines.String(), "###") > 1 && strings.Contains(lines.String(), "@") && strings.Contains(lines.String(), "$")
		switch {
		case len(corridors) == len(candidate.Rows) && (!candidate.HasBreaks || len(corridors) == 1): // each string is a whole level
			boards = append(boards, corridors...)
		case len(candidate.Rows) == 1: // such as "#@$.*+", the symbols
		case things == model.Wall && (candidate.InList || candidate.HasBreaks):
			banners = append(banners, candidate)
		case things&^model.Wall != 0, spoiled:
			boards = append(boards, splitWhereClosed(candidate)...)
		}
	}
	if len(boards) == 0 && len(banners) > 0 && !claims(text) {
		return banners
	}
	return boards
}

// splitWhereClosed parts boards that follow each other with nothing in the code to show it. One
// ends where a wall shuts its keeper in and another wall follows, if there is a keeper further down.
func splitWhereClosed(b code.Block) (boards []code.Block) {
	const tallest = 100 // each try floods the board so far
	isWall := func(row code.Row) bool {
		return strings.Contains(row.Text, "#") && strings.Trim(row.Text, "#-_ ") == ""
	}
	lastKeeper := len(b.Rows) - 1
	for lastKeeper > 0 && !strings.ContainsAny(b.Rows[lastKeeper].Text, "@+") {
		lastKeeper--
	}
	var rows []string
	for i, row := range b.Rows[:lastKeeper] {
		rows = append(rows, row.Text)
		end, next := row.At+len(row.Text), b.Rows[i+1]
		if len(rows) > tallest || !isWall(row) || !isWall(next) || next.At-end < 2 || SizeOf(rows).Width > tallest {
			continue
		}
		if grid, bad := GridOf(rows); bad == nil && len(grid.Find(model.Player)) > 0 && enclosed(grid) {
			boards = append(boards, code.Block{Span: span{Start: b.Start, End: end}, Rows: b.Rows[i+1-len(rows) : i+1]})
			b.Start, rows = end, nil
		}
	}
	b.Rows = b.Rows[lastKeeper-len(rows):]
	return append(boards, b)
}

// mayBeRow also takes a spoiled row, so that it is an error and does not cut its board in two.
func mayBeRow(text string) bool {
	kind, _ := classifyRow(text)
	return len(text) > 2 && kind != notARow || resemblesRow(text, "")
}

// isCommentedOut reports whether every line starts with a comment's mark that is a cell too.
func isCommentedOut(lines string) bool {
	for _, line := range source.Lines(lines) {
		if line = strings.TrimSpace(line) + " "; !strings.HasPrefix(line, "# ") && !strings.HasPrefix(line, "-- ") {
			return false
		}
	}
	return true
}

// rowText returns a line without what is never part of a row.
func rowText(line string) string {
	line = source.Plain(line)
	if line != "" && line[len(line)-1] > ' ' {
		return line
	}
	return strings.TrimRight(line, " \t\f")
}
