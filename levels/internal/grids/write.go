package grids

import "gridwright/model"

// EncodeLetters returns the board as a JSON grid of # . S B T. A cell that holds several
// things is written as the one on top.
func EncodeLetters(grid model.Grid) []byte {
	return encode(grid, func(cell model.Cell) string {
		switch {
		case cell.Has(model.Wall):
			return `"#"`
		case cell.Has(model.Player):
			return `"S"`
		case cell.Has(model.Box):
			return `"B"`
		case cell.Has(model.Goal):
			return `"T"`
		}
		return `"."`
	})
}

// EncodeDigits returns the board's walls as a JSON grid of 0 and 1.
func EncodeDigits(grid model.Grid) []byte {
	return encode(grid, func(cell model.Cell) string {
		if cell.Has(model.Wall) {
			return "1"
		}
		return "0"
	})
}

func encode(grid model.Grid, spell func(model.Cell) string) []byte {
	size := grid.Size()
	text := make([]byte, 0, size.Area()*(len(spell(model.Floor))+1)+4*size.Height+2)
	text = append(text, "[["...)
	for index, cell := range grid.Cells() {
		switch {
		case index == 0:
		case index%size.Width == 0:
			text = append(text, "],\n ["...)
		default:
			text = append(text, ',')
		}
		text = append(text, spell(cell)...)
	}
	return append(text, "]]\n"...)
}
