package share

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gridwright/model"
)

// board is a puzzle as the page holds it, and as it comes back in results.
type board struct {
	Mode   model.Mode `json:"mode"`
	Rows   []string   `json:"rows"`            // a digit for each cell: its [model.Cell]
	Bytes  []int      `json:"bytes,omitempty"` // the index of the cell that each lands on
	Fallen int        `json:"fallen,omitempty"`
	Rate   int        `json:"rate,omitempty"`
}

const cellDigits = "0123456789abcdef"

func boardOf(p model.Puzzle) board {
	b := board{Mode: p.Mode, Fallen: p.Fallen, Rate: p.Rate}
	for cells := range slices.Chunk(p.Grid.Cells(), p.Size().Width) {
		row := make([]byte, len(cells))
		for x, cell := range cells {
			row[x] = cellDigits[cell]
		}
		b.Rows = append(b.Rows, string(row))
	}
	for _, each := range p.Bytes {
		b.Bytes = append(b.Bytes, p.Size().Index(each.Point()))
	}
	return b
}

// puzzle returns a valid puzzle, or an error.
func (b board) puzzle() (model.Puzzle, error) {
	if len(b.Rows) == 0 || len(b.Rows[0]) == 0 {
		return model.Puzzle{}, errors.New("it has no board")
	}
	size := model.Size{Width: len(b.Rows[0]), Height: len(b.Rows)}
	if max(size.Width, size.Height) > model.MaxSide {
		return model.Puzzle{}, fmt.Errorf("its board is over %d cells across", model.MaxSide)
	}
	var cells []model.Cell
	for y, row := range b.Rows {
		if len(row) != size.Width || strings.Trim(row, cellDigits) != "" {
			return model.Puzzle{}, fmt.Errorf("row %d of its board is damaged", y+1)
		}
		for _, digit := range row {
			cells = append(cells, model.Cell(strings.IndexRune(cellDigits, digit)))
		}
	}
	p := model.Puzzle{Mode: b.Mode, Grid: model.NewGrid(size, cells), Fallen: b.Fallen, Rate: b.Rate}
	for i, index := range b.Bytes {
		if index < 0 || index >= size.Area() {
			return model.Puzzle{}, fmt.Errorf("byte %d is off its board", i+1)
		}
		p.Bytes = append(p.Bytes, model.ByteAt(size.Point(index)))
	}
	return p, p.Validate()
}
