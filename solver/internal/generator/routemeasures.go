package generator

import (
	"context"

	"gridwright/model"
	"gridwright/solver/internal/walls"
)

// rivalRoutes rewards other ways to the goal that are a little longer than the best. Rewarding cost
// alone ends in one long corridor, with nothing to decide. It blocks the solution at a few places
// in turn, and sees what is left.
func (s *routeSearch) rivalRoutes(ctx context.Context, d Draft) int {
	const places = 3
	trail, reward := walls.Needed(d.Puzzle, d.Moves), 0
	for place := 1; place <= places; place++ {
		rival, proved := s.solve(ctx, walls.With(d.Puzzle, trail[len(trail)*place/(places+1)]))
		// A way that is longer by two may only sidestep the block.
		if extra := rival.Cost - d.Cost; proved && extra > 2 && extra <= 4+d.Cost/3 {
			reward += d.Cost
		}
	}
	return reward
}

// rivalCells returns the cells that some of the other shortest solutions need, and the draft's does not.
func rivalCells(d Draft, shortest []model.Moves) (cells []model.Point) {
	const sample = 4
	size := d.Puzzle.Size()
	seen := make([]bool, size.Area())
	for _, at := range walls.Needed(d.Puzzle, d.Moves) {
		seen[size.Index(at)] = true
	}
	for i := 0; i < len(shortest); i += 1 + len(shortest)/sample {
		for _, at := range walls.Needed(d.Puzzle, shortest[len(shortest)-1-i]) {
			if !seen[size.Index(at)] {
				seen[size.Index(at)], cells = true, append(cells, at)
			}
		}
	}
	return cells
}

// cornerContacts counts the places where two walls touch only at a corner, which look like noise.
func cornerContacts(grid model.Grid) int {
	cells, width, count := grid.Cells(), grid.Size().Width, 0
	for row := 0; row+width < len(cells); row += width {
		for i := row; i < row+width-1; i++ {
			a, b, c, d := cells[i], cells[i+1], cells[i+width], cells[i+width+1]
			if (a&d&^(b|c) | b&c&^(a|d)).Has(model.Wall) {
				count++
			}
		}
	}
	return count
}

// bends counts the changes of direction.
func bends(moves model.Moves) int {
	count := 0
	for i := 1; i < len(moves); i++ {
		if moves[i].Dir != moves[i-1].Dir {
			count++
		}
	}
	return count
}
