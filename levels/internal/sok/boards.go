package sok

import (
	"errors"
	"slices"
	"strings"

	"gridwright/levels/internal/runlength"
	"gridwright/levels/internal/source"
	"gridwright/model"
)

// board is a level's grid and the lines that it was read from.
type board struct {
	span
	grid model.Grid
}

// reader holds what reading one file needs throughout.
type reader struct {
	text    string
	budget  source.Budget
	content source.Content

	rows    []string // of the board being read
	offsets []int    // of the line that each came from
}

func (r *reader) boards() ([]board, error) {
	var boards []board
	for b := range blocks(r.text) {
		next, err := r.board(b)
		if err != nil {
			return nil, err
		}
		boards = append(boards, next)
	}
	return boards, nil
}

// board settles whether the loose lines at a block's ends are rows. They are if they fill out
// a rectangle, or if the walls leave the keeper a way to them. Otherwise they are text.
func (r *reader) board(b block) (board, error) {
	if err := r.gather(b.span); err != nil {
		return board{}, err
	}
	size := SizeOf(r.rows)
	if err := r.budget.AddBoard(size); err != nil {
		return board{}, source.At(r.text, b.start, err)
	}
	ragged := slices.ContainsFunc(r.rows, func(row string) bool { return len(row) != size.Width })
	lines := b.span
	if b.core.end > 0 && b.core != b.span && ragged {
		core, err := r.grid(b.core)
		if err != nil {
			return board{}, err
		}
		if enclosed(core) {
			lines = b.core
		}
	}
	grid, err := r.grid(lines)
	if err == nil {
		err = r.checkNeighbours(lines, grid)
	}
	return board{span: lines, grid: grid}, err
}

func enclosed(grid model.Grid) bool { return model.Puzzle{Grid: grid}.Enclosed() }

// gather expands some lines into rows.
func (r *reader) gather(lines span) error {
	r.rows, r.offsets = r.rows[:0], r.offsets[:0]
	indent := sharedTabs(lines.of(r.text))
	for at, line := range source.Lines(lines.of(r.text)) {
		at += lines.start
		line, err := expand(rowText(line[indent:]))
		if err != nil {
			return source.At(r.text, at, err)
		}
		for row := range strings.SplitSeq(strings.TrimSuffix(line, "|"), "|") {
			if strings.IndexByte(row, '\t') >= 0 && len(row) <= model.MaxSide {
				row = expandTabs(row)
				r.content.Warn(r.text, at, "a tab in a row was read as floor up to the next eighth column.")
			}
			if len(row) > model.MaxSide || len(r.rows) == model.MaxSide {
				return source.At(r.text, at, source.ErrSide)
			}
			r.rows, r.offsets = append(r.rows, row), append(r.offsets, at)
		}
	}
	return nil
}

// sharedTabs counts the tabs that all the lines start with, which are a margin and not floor.
func sharedTabs(text string) int {
	tabs := len(text)
	for _, line := range source.Lines(text) {
		if tabs = min(tabs, len(line)-len(strings.TrimLeft(line, "\t"))); tabs == 0 {
			break
		}
	}
	return tabs
}

func expandTabs(row string) string {
	var out []byte
	for i := range len(row) {
		if row[i] == '\t' {
			out = append(out, "        "[len(out)%8:]...)
		} else {
			out = append(out, row[i])
		}
	}
	return string(out)
}

func expand(line string) (string, error) {
	if !strings.ContainsAny(line, "123456789(") {
		return line, nil
	}
	length, err := runlength.Length(line)
	switch {
	case errors.Is(err, runlength.ErrMalformed):
		return line, nil // what is wrong with it is found cell by cell
	case err != nil:
		return "", err
	case length > (model.MaxSide+1)*model.MaxSide:
		return "", source.ErrSide
	}
	return string(runlength.Expand(make([]byte, 0, length), line)), nil
}

// grid makes a board of the gathered rows that came from these lines.
func (r *reader) grid(lines span) (model.Grid, error) {
	first, _ := slices.BinarySearch(r.offsets, lines.start)
	end, _ := slices.BinarySearch(r.offsets, lines.end)
	grid, bad := GridOf(r.rows[first:end])
	if bad == nil {
		return grid, nil
	}
	at := r.offsets[first+bad.Row]
	line, _, _ := strings.Cut(r.text[at:], "\n")
	number, _ := source.Place(r.text, at)
	column := strings.IndexByte(rowText(line), r.rows[first+bad.Row][bad.Column])
	return grid, &source.Error{Line: number, Column: max(column, 0) + 1, Cause: bad}
}

// checkNeighbours refuses a board that is open because the line next to it is a spoiled row.
func (r *reader) checkNeighbours(lines span, grid model.Grid) error {
	_, above := cutLastLine(r.text[:lines.start])
	below, _, _ := strings.Cut(r.text[lines.end:], "\n")
	for _, neighbour := range [...]struct {
		at   int
		line string
	}{{lines.start - len(above) - 1, above}, {lines.end, below}} {
		row := rowText(neighbour.line)
		if !strings.HasPrefix(strings.TrimLeft(row, " -_"), "#") || strings.Count(row, "#") < 2 || len(row) > model.MaxSide {
			continue
		}
		if _, bad := GridOf([]string{row}); bad != nil && !enclosed(grid) {
			number, _ := source.Place(r.text, neighbour.at)
			return &source.Error{Line: number, Column: bad.Column + 1, Cause: bad}
		}
	}
	return nil
}

// cutLastLine splits whole lines before the last of them, which it returns without its end.
func cutLastLine(text string) (before, line string) {
	text = strings.TrimSuffix(text, "\n")
	start := strings.LastIndexByte(text, '\n') + 1
	return text[:start], text[start:]
}
