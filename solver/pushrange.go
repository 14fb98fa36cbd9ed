package solver

import (
	"context"

	"gridwright/model"
	"gridwright/solver/internal/onebox"
)

// PushRange marks, row by row, every cell that one box can be pushed to while the other boxes
// stay where they are, with the cell that it stands on. It takes time linear in the board.
// It returns nil if there is no box on that cell, no single keeper, or ctx ends first.
func PushRange(ctx context.Context, p model.Puzzle, box model.Point) []bool {
	if p.Mode != model.Storekeeper || !p.Size().Contains(box) || !p.Grid.At(box).Has(model.Box) {
		return nil
	}
	grid := p.Grid.With(func(c model.Cell) model.Cell { return c&model.Player | model.Wall }, p.Grid.Find(model.Box)...).
		With(func(c model.Cell) model.Cell { return model.Box | model.Goal | c&model.Player }, box)
	if keeper, found := lonePlayer(grid); !found || keeper == box || p.Grid.At(box).Has(model.Wall) {
		return nil
	}
	cells, _ := onebox.Range(unlimited(ctx), grid) // nil once ctx has ended
	return cells
}
