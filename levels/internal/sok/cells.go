// Package sok reads and writes Sokoban text: the .xsb and .sok files of other programs.
//
// The format has no markup. A line is a row because it looks like one and stands among others,
// and a title because of where it stands. So reading takes two passes: the first finds the
// boards, and the second shares out the text between them. Both note which lines each part of a
// level came from, so that a save can replace the parts that changed and copy the rest.
package sok

import (
	"fmt"

	"gridwright/levels/internal/source"
	"gridwright/model"
)

var pieces = [256]model.Cell{
	'#': model.Wall, 'W': model.Wall, '.': model.Goal, '$': model.Box, 'b': model.Box, '*': model.Box | model.Goal, 'B': model.Box | model.Goal,
	'@': model.Player, 'p': model.Player, '+': model.Player | model.Goal, 'P': model.Player | model.Goal,
}

func cellOf(c byte) (cell model.Cell, ok bool) {
	return pieces[c], pieces[c] != model.Floor || c == ' ' || c == '-' || c == '_'
}

// letterOf writes a cell that has no letter of its own as the thing on top.
func letterOf(cell model.Cell, floor byte) byte {
	switch {
	case cell.Has(model.Wall):
		return '#'
	case cell.Has(model.Player) && cell.Has(model.Goal):
		return '+'
	case cell.Has(model.Player):
		return '@'
	case cell.Has(model.Box) && cell.Has(model.Goal):
		return '*'
	case cell.Has(model.Box):
		return '$'
	case cell.Has(model.Goal):
		return '.'
	}
	return floor
}

// Rows returns the rows of a grid at their full width.
func Rows(grid model.Grid, floor byte) []string {
	letters := make([]byte, grid.Size().Area())
	for i, cell := range grid.Cells() {
		letters[i] = letterOf(cell, floor)
	}
	all, width, rows := string(letters), grid.Size().Width, make([]string, grid.Size().Height)
	for y := range rows {
		rows[y] = all[y*width:][:width]
	}
	return rows
}

// CellError is a character that is no cell.
type CellError struct {
	Row, Column int // from 0
	quoted      string
}

func (e *CellError) Error() string {
	return fmt.Sprintf("%s is not a Sokoban cell: a board is made of # @ + $ * . and floor", e.quoted)
}

// SizeOf returns the size of the board that has these rows.
func SizeOf(rows []string) model.Size {
	size := model.Size{Height: len(rows)}
	for _, row := range rows {
		size.Width = max(size.Width, len(row))
	}
	return size
}

// GridOf returns the board that has these rows. Short rows end in floor.
func GridOf(rows []string) (model.Grid, *CellError) {
	size := SizeOf(rows)
	cells := make([]model.Cell, size.Area())
	for y, row := range rows {
		for x := range len(row) {
			cell, ok := cellOf(row[x])
			if !ok {
				return model.Grid{}, &CellError{Row: y, Column: x, quoted: source.QuoteFirst(row[x:])}
			}
			cells[y*size.Width+x] = cell
		}
	}
	return model.NewGrid(size, cells), nil
}
