package solver

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"gridwright/model"
	"gridwright/solver/internal/walls"
)

// Explanation says why a puzzle has no solution.
type Explanation struct {
	Text string // one sentence
	// Reach marks, row by row, how far the piece that Text speaks of can get.
	Reach []bool
	// Culprits are the cells at fault: the stuck boxes, the targets that cannot be filled, or the
	// walls and bytes of the barrier.
	Culprits []model.Point
}

// noSolution is the reason of last resort.
const noSolution = "There is no solution."

// Explain says why a puzzle that is known to be unsolvable is so. It takes time about linear
// in the board, and with several boxes up to a few tenths of a second more to find the ones at
// fault. An invalid puzzle gets its problems as the text, and if ctx ends first the text says only
// that there is no solution.
func Explain(ctx context.Context, p model.Puzzle) Explanation {
	if err := p.Validate(); err != nil {
		return Explanation{Text: err.Error()}
	}
	why := explain(ctx, p.WithoutDecoration())
	if why.Culprits == nil && why.Reach != nil {
		why.Culprits = toolsFor(p.Mode).barrier(p, why.Reach)
	}
	return why
}

// explain leaves out the barrier, which the sentence does not need.
func explain(ctx context.Context, p model.Puzzle) Explanation {
	for _, goal := range p.Grid.Find(model.Goal) {
		if p.Grid.At(goal).Has(model.Wall) {
			text := fmt.Sprintf("The %s at %v is under a wall.", p.Mode.Terms().Goal, goal)
			return Explanation{Text: text, Reach: Reach(p), Culprits: []model.Point{goal}}
		}
	}
	why, err := toolsFor(p.Mode).explain(ctx, p)
	if err != nil {
		return Explanation{Text: noSolution}
	}
	return why
}

// openRegion marks the cells that no wall separates from the player.
func openRegion(grid model.Grid) []bool {
	return grid.Region(func(c model.Cell) bool { return !c.Has(model.Wall) }, grid.Find(model.Player)...)
}

// nearest returns the marked cell that is the fewest rows and columns from goal.
func nearest(marked []bool, size model.Size, goal model.Point) model.Point {
	best, least := goal, size.Width+size.Height
	for y := range size.Height {
		for x, on := range marked[y*size.Width:][:size.Width] {
			if at := (model.Point{X: x, Y: y}); on && walls.Apart(at, goal) < least {
				best, least = at, walls.Apart(at, goal)
			}
		}
	}
	return best
}

// listed names a few cells, such as "1,2; 3,4 and 5,6", and counts the rest.
func listed(points []model.Point) string {
	const most = 4
	var names []string
	for _, at := range points[:min(len(points), most)] {
		names = append(names, at.String())
	}
	if len(points) > most {
		names = append(names[:most-1], fmt.Sprintf("%d more cells", len(points)-most+1))
	}
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], "; ") + " and " + names[last]
}

// where returns those of points for which holds is true.
func where(points []model.Point, holds func(model.Point) bool) []model.Point {
	return slices.DeleteFunc(slices.Clone(points), func(at model.Point) bool { return !holds(at) })
}
