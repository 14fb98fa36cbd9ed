package design

import (
	"gridwright/model"
	"gridwright/solver/internal/walls"
)

// rivalry rewards other ways to the goal that are a little longer than the best. Rewarding cost
// alone ends in one long corridor, with nothing to decide. It blocks the solution at a few places
// in turn, and sees what is left.
func (s *Search) rivalry(d Draft) int {
	const places = 3
	trail, reward := walls.Needed(d.Puzzle, d.Moves), 0
	for place := 1; place <= places; place++ {
		rival, proved := s.solve(walls.With(d.Puzzle, trail[len(trail)*place/(places+1)]))
		// A way that is longer by two may only sidestep the block.
		if extra := rival.Cost - d.Cost; proved && extra > 2 && extra <= 4+d.Cost/3 {
			reward += d.Cost
		}
	}
	return reward
}

// speckles counts the places where two walls touch only at a corner, which look like noise.
func speckles(grid model.Grid) int {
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
