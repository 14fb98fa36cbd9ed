package sok

import (
	"slices"
	"strings"

	"gridwright/levels/internal/source"
	"gridwright/model"
)

// editor gathers the edits that turn the lines of one level into those of another.
type editor struct {
	text string
	layout
	source.Edits
}

// remove takes out a part, and a blank line above it that would be left over.
func (e *editor) remove(p part) {
	above, below := neighbours(e.text, p.span)[0], source.FirstLine(e.text[p.End:])
	if above.Start > e.Start && p.kind != boardPart && strings.TrimSpace(above.Of(e.text)+below) == "" {
		p.Start = above.Start
	}
	e.Set(p.span, "")
}

// replace puts text where the parts of a kind were, or where they belong if there are none.
func (e *editor) replace(kind partKind, text string) {
	board, _ := e.find(boardPart)
	for _, p := range e.parts {
		switch {
		case p.kind != kind:
		case text == "" || kind == notePart && p.Start < board.Start: // notes above a board pass for its title
			e.remove(p)
		default:
			e.Set(p.span, text)
			text = ""
		}
	}
	at := e.after(kind)
	if kind == notePart && text != "" && at == board.End && at > 0 {
		text = "\n" + text
	}
	e.Insert(at, text)
}

// removeAll takes out every part, which leaves the comments.
func (e *editor) removeAll() {
	for _, p := range e.parts {
		e.remove(p)
	}
}

func (e *editor) editLevel(was, now model.Level, s style, recode bool) {
	if recode || !was.Puzzle.Grid.Equal(now.Puzzle.Grid) {
		if board, _ := e.find(boardPart); recode || !e.editCells(board.span, was.Puzzle.Grid, now.Puzzle.Grid, s) {
			if strings.HasPrefix(e.text[board.End:], unnumbered) { // column numbers would become a note
				board.End = lineAt(e.text, board.End).End
			}
			e.Set(board.span, s.board(now.Puzzle.Grid))
		}
	}
	e.editFields(was, now)
	s.runLength = recode
	e.editSolutions(was.Solutions, now.Solutions, s)
}

// editFields replaces the parts that would be written differently now.
func (e *editor) editFields(was, now model.Level) {
	before, after := fieldLines(was), fieldLines(now)
	for kind := range solutionPart {
		if before[kind] != after[kind] {
			e.replace(kind, after[kind])
		}
	}
}

// editTitle writes a title where and as the old one was, or else in the file's style.
func (e *editor) editTitle(title string, file style) {
	board, _ := e.find(boardPart)
	_, hasKey := e.find(titleKeyBelow)
	found := false
	for _, p := range e.parts {
		if !p.kind.isTitle() {
			continue
		}
		s := file.withTitleOf(e.text, e.layout, p)
		s.tight, found = true, true
		above, below := s.titleLines(title, p.End <= board.Start)
		if p.End > board.Start {
			if p.kind == titleBelow && hasKey {
				below, _ = strings.CutSuffix(below, keyLine(titleKey, title))
			}
			e.Set(p.span, below)
			continue
		}
		e.Set(p.span, above)
		if !hasKey {
			e.Insert(board.End, below)
		}
	}
	if !found {
		above, below := file.titleLines(title, false)
		e.Insert(board.Start, above)
		e.Insert(board.End, below)
	}
}

// editCells changes only the characters of the cells that differ, and reports whether it could.
// That needs a board of the same size with a line to a row, and a wall at each end of the new rows.
func (e *editor) editCells(board span, was, now model.Grid, s style) bool {
	rows, size := board.Of(e.text), now.Size()
	if was.Size() != size || strings.Trim(rows, "#W@+$*.-_ bBpP\n") != "" || strings.Count(strings.TrimSuffix(rows, "\n"), "\n") != size.Height-1 {
		return false
	}
	var edits source.Edits
	y := 0
	for at, line := range source.Lines(rows) {
		row := []byte(line)
		for x := range size.Width {
			if cell := (model.Point{X: x, Y: y}); was.At(cell) != now.At(cell) {
				row = append(row, strings.Repeat(string(s.floor), max(x+1-len(row), 0))...)
				row[x] = letterOf(now.At(cell), s.floor)
			}
		}
		y++
		if string(row) == line {
			continue
		}
		text := string(row)
		if kind, _ := classifyRow(text); kind != walled || len(rowText(text)) < len(rowText(line)) {
			return false
		}
		if s.spell != nil {
			text = s.spell(text)
		}
		edits.Set(lineAt(e.text, board.Start+at), text+"\n")
	}
	e.Edits = append(e.Edits, edits...)
	return true
}

// editSolutions keeps the lines of each old solution that is still there, in its order.
func (e *editor) editSolutions(was, now []model.Solution, s style) {
	ends, kept := make([]int, len(was)), make([]bool, len(was))
	for _, p := range e.parts {
		if p.kind == solutionPart {
			ends[p.solution] = p.End
		}
	}
	at, next := e.after(notePart), 0
	for _, stored := range now {
		if i := slices.IndexFunc(was[next:], stored.Equal); i >= 0 && !s.runLength {
			next += i + 1
			at, kept[next-1] = ends[next-1], true
			continue
		}
		if next == len(was) && len(e.parts) > 0 { // below any key that followed the last solution
			at = e.parts[len(e.parts)-1].End
		}
		e.Insert(at, s.solution(stored))
	}
	for _, p := range e.parts {
		if p.kind == solutionPart && !kept[p.solution] {
			e.remove(p)
		}
	}
}
