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
	grid  model.Grid
	fault error // why there is no grid
}

// reader holds what reading one file needs throughout.
type reader struct {
	text    string
	budget  source.Budget
	placer  source.Placer
	content source.Content

	rows    []string // of the board being read
	offsets []int    // of the line that each came from
}

// boards fails only for a limit. Any other fault stays with its board.
func (r *reader) boards() ([]board, error) {
	var boards []board
	end := 0
	for b := range blocks(r.text) {
		if b.Start < end { // the rest of a board that a spoiled row cut in two
			continue
		}
		next, err := r.board(b)
		if errors.Is(err, source.ErrLimit) {
			return nil, err
		} else if err != nil {
			next = board{span: r.withSpoiledRows(b.span, end), fault: err}
		}
		boards, end = append(boards, next), next.End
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
		return board{}, r.placer.In(b.Start, 0, err)
	}
	ragged := slices.ContainsFunc(r.rows, func(row string) bool { return len(row) != size.Width })
	lines := b.span
	if b.core.End > 0 && b.core != b.span && ragged {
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
	indent := sharedTabs(lines.Of(r.text))
	for at, line := range source.Lines(lines.Of(r.text)) {
		at += lines.Start
		line, err := expand(rowText(line[indent:]))
		if err != nil {
			return r.placer.In(at, 0, err)
		}
		for row := range strings.SplitSeq(strings.TrimSuffix(line, "|"), "|") {
			if strings.IndexByte(row, '\t') >= 0 && len(row) <= model.MaxSide {
				row = expandTabs(row)
				r.content.Warn(r.placer.Text, at, "a tab in a row was read as floor up to the next eighth column.")
			}
			if len(row) > model.MaxSide || len(r.rows) == model.MaxSide {
				return r.placer.In(at, 0, source.ErrSide)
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
	if !strings.ContainsFunc(line, func(r rune) bool { return r > '0' && r <= '9' || r == '(' }) {
		return line, nil
	}
	rows, err := runlength.Expand(line, func(length int) error {
		if length > (model.MaxSide+1)*model.MaxSide {
			return source.ErrSide
		}
		return nil
	})
	if errors.Is(err, runlength.ErrMalformed) && !strings.Contains(line, "|") {
		return line, nil // what is wrong with it is found cell by cell
	}
	return rows, err
}

// grid makes a board of the gathered rows that came from these lines.
func (r *reader) grid(lines span) (model.Grid, error) {
	first, _ := slices.BinarySearch(r.offsets, lines.Start)
	end, _ := slices.BinarySearch(r.offsets, lines.End)
	grid, bad := GridOf(r.rows[first:end])
	if bad == nil {
		return grid, nil
	}
	at := r.offsets[first+bad.Row]
	column := strings.IndexByte(rowText(source.FirstLine(r.text[at:])), r.rows[first+bad.Row][bad.Column])
	return grid, r.placer.In(at, max(column, 0), bad)
}

// neighbours returns the lines above and below some lines. Each is empty if there is none.
func neighbours(text string, lines span) [2]span {
	before, _ := cutLastLine(text[:lines.Start])
	return [...]span{{Start: len(before), End: lines.Start}, lineAt(text, lines.End)}
}

// checkNeighbours refuses a board that is not whole because the line next to it is a spoiled row.
func (r *reader) checkNeighbours(lines span, grid model.Grid) error {
	for _, neighbour := range neighbours(r.text, lines) {
		row := rowText(source.FirstLine(neighbour.Of(r.text)))
		if !resemblesRow(row, r.firstRow(lines)) {
			continue
		}
		if _, bad := GridOf([]string{row}); bad != nil && (!enclosed(grid) || len(grid.Find(model.Player)) == 0) {
			return r.placer.In(neighbour.Start, bad.Column, bad)
		}
	}
	return nil
}

func (r *reader) firstRow(lines span) string {
	return strings.TrimLeft(rowText(source.FirstLine(lines.Of(r.text))), " -_")
}

// resemblesRow reports whether a line starts with a wall and has another, or is as long as a
// board's first row and has the same ends, or one character throughout, or is half walls.
func resemblesRow(line, first string) bool {
	line = strings.TrimLeft(line, " -_")
	if len(line) < 3 || len(line) > model.MaxSide {
		return false
	}
	if line[0] == '#' && strings.Count(line, "#") > 1 {
		return true
	}
	return len(line) == len(first) && !strings.Contains(line, ":") &&
		(line[0] == first[0] && line[len(line)-1] == first[len(first)-1] || strings.Trim(line, line[:1]) == "" && !isRule(line) || 2*strings.Count(line, "#") > len(line))
}

// withSpoiledRows widens a faulty board to all the lines round it that may be its rows.
func (r *reader) withSpoiledRows(lines span, from int) span {
	first := r.firstRow(lines)
	belongs := func(line span) bool {
		text := source.FirstLine(line.Of(r.text))
		kind, found := classifyRow(text) // a line of many rows is another board
		return line.Start >= from && found.rows < 3 && (kind == walled || kind == flawed || resemblesRow(rowText(text), first))
	}
	whole := lines
	for above := neighbours(r.text, whole)[0]; belongs(above); above = neighbours(r.text, above)[0] {
		whole.Start = above.Start
	}
	for below := lineAt(r.text, whole.End); belongs(below); below = lineAt(r.text, below.End) {
		whole.End = below.End
	}
	return whole
}
