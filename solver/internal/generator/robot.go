package generator

import (
	"context"
	"fmt"

	"gridwright/model"
)

// robotRules designs Robot levels, which start as the original does: from corner to corner.
type robotRules struct{}

func (robotRules) check(b *Plan) error {
	if b.Size.Area() < 3 {
		return fmt.Errorf("a %v board has no room for the robot and its goal", b.Size)
	}
	return b.costFits(2 * b.Size.Area())
}

func (robotRules) random(s *routeSearch, clutter int) model.Puzzle {
	cells := make([]model.Cell, s.Size.Area())
	s.scatterWalls(s.Size, cells, s.area, 30*clutter/100)
	cells[0], cells[1], cells[len(cells)-1] = model.Player, model.Player, model.Goal
	s.wallSymmetry.impose(s.Size, cells)
	return model.Puzzle{Mode: model.Robot, Grid: model.NewGrid(s.Size, cells)}
}

func (robotRules) player(s *routeSearch, at model.Point) []model.Point {
	return []model.Point{at, at.Step(s.direction())}
}

func (robotRules) varyObstacles(s *routeSearch, p model.Puzzle) (model.Puzzle, bool) {
	return s.varyWalls(p)
}

// score rewards seconds, turns, rival ways, and the poses off the best way.
func (robotRules) score(ctx context.Context, s *routeSearch, d Draft) int {
	turns := 0
	for _, m := range d.Moves {
		if m.IsTurn() {
			turns++
		}
	}
	decoys := min(int(d.Explored)-d.Cost, 3*d.Cost)
	return 8*d.Cost + 8*turns + 2*decoys + s.rivalRoutes(ctx, d) - 4*cornerContacts(d.Puzzle.Grid)
}

func (robotRules) finish(d Draft) model.Puzzle { return Sealed(d.Puzzle) }
