// Package modeltest draws puzzles as text, for tests.
//
//	#  wall     @  player (the robot is two)    $  box
//	-  floor    +  player on a goal             *  box on a goal
//	.  goal     !  goal under a wall            %  player on a wall
package modeltest

import (
	"fmt"
	"strings"

	"gridwright/model"
)

// letters is indexed by cell; a space marks the combinations that have no letter.
const letters = "-#$ .!* @%  +   "

// Parse reads a board whose rows are separated by white space. Short rows end in floor.
// It panics on an unknown letter.
func Parse(mode model.Mode, board string) model.Puzzle {
	rows := strings.Fields(board)
	size := model.Size{Height: len(rows)}
	for _, row := range rows {
		size.Width = max(size.Width, len(row))
	}
	cells := make([]model.Cell, size.Area())
	for y, row := range rows {
		for x, letter := range row {
			cell := strings.IndexRune(letters, letter)
			if cell < 0 {
				panic(fmt.Sprintf("modeltest: %q at %d,%d is no cell", letter, x, y))
			}
			cells[y*size.Width+x] = model.Cell(cell)
		}
	}
	return model.Puzzle{Mode: mode, Grid: model.NewGrid(size, cells)}
}

// Draw is the inverse of [Parse], with one space between rows and "?" for a cell with no letter.
func Draw(grid model.Grid) string {
	var text strings.Builder
	for index, cell := range grid.Cells() {
		if index > 0 && index%grid.Size().Width == 0 {
			text.WriteByte(' ')
		}
		if letter := letters[cell]; letter != ' ' {
			text.WriteByte(letter)
		} else {
			text.WriteByte('?')
		}
	}
	return text.String()
}

// Bytes reads "x,y" pairs separated by white space. It panics on anything else.
func Bytes(list string) []model.Byte {
	var bytes []model.Byte
	for pair := range strings.FieldsSeq(list) {
		var b model.Byte
		if _, err := fmt.Sscanf(pair, "%d,%d", &b.X, &b.Y); err != nil {
			panic(fmt.Sprintf("modeltest: %q is no byte", pair))
		}
		bytes = append(bytes, b)
	}
	return bytes
}

// Moves reads moves in their usual notation. It panics on anything else.
func Moves(text string) model.Moves {
	moves, err := model.ParseMoves(text)
	if err != nil {
		panic(err)
	}
	return moves
}
