package generator

import (
	"context"
	"fmt"

	"gridwright/model"
	"gridwright/solver/internal/walls"
)

// robotRules designs Robot levels, which start as the original does: from corner to corner.
type robotRules struct{}

func (robotRules) room(size model.Size) model.Rect { return model.Rect{Size: size} }

func (robotRules) check(b Spec) error {
	if b.Size.Area() < 3 {
		return fmt.Errorf("a %v board has no room for the robot and its goal", b.Size)
	}
	return costFits(b, 2*b.Size.Area())
}

func (robotRules) random(s *Search, spec Spec, clutter int) model.Puzzle {
	cells := make([]model.Cell, spec.Size.Area())
	s.scatterWalls(spec.Size, cells, s.area, 30*clutter/100)
	cells[0], cells[1], cells[len(cells)-1] = model.Player, model.Player, model.Goal
	NewSymmetry(spec.Size, spec.Symmetry).impose(cells)
	return model.Puzzle{Mode: model.Robot, Grid: model.NewGrid(spec.Size, cells)}
}

func (robotRules) vary(s *Search, p model.Puzzle) (model.Puzzle, bool) {
	switch s.IntN(12) {
	case 0:
		return s.varyPiece(p, model.Goal, model.Player)
	case 1:
		pose := walls.Start(p)
		to := s.near(pose.A)
		return s.moved(p, model.Player, model.Goal, []model.Point{pose.A, pose.B}, []model.Point{to, to.Step(s.direction())})
	default:
		return s.varyWalls(p)
	}
}

// score rewards seconds, turns, rival ways, and the poses off the best way.
func (robotRules) score(ctx context.Context, s *Search, d Draft) int {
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
