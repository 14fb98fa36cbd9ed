package design

import (
	"fmt"

	"gridwright/model"
	"gridwright/solver/internal/walls"
)

// course designs Robot levels, which start as the original does: from corner to corner.
type course struct{}

func (course) room(size model.Size) model.Rect { return model.Rect{Size: size} }

func (course) check(b Brief) error {
	if b.Size.Area() < 3 {
		return fmt.Errorf("a %v board has no room for the robot and its goal", b.Size)
	}
	return costFits(b, 2*b.Size.Area())
}

func (course) sketch(s *Search, brief Brief, clutter int) model.Puzzle {
	cells := make([]model.Cell, brief.Size.Area())
	s.strew(brief.Size, cells, s.area, 30*clutter/100)
	cells[0], cells[1], cells[len(cells)-1] = model.Player, model.Player, model.Goal
	return model.Puzzle{Mode: model.Robot, Grid: model.NewGrid(brief.Size, cells)}
}

func (course) vary(s *Search) (model.Puzzle, bool) {
	p := s.draft.Puzzle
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

// interest rewards seconds, turns, rival ways, and the poses off the best way.
func (course) interest(s *Search, d Draft) int {
	turns := 0
	for _, m := range d.Moves {
		if m.IsTurn() {
			turns++
		}
	}
	decoys := min(int(d.Explored)-d.Cost, 3*d.Cost)
	return 8*d.Cost + 8*turns + 2*decoys + s.rivalry(d) - 4*speckles(d.Puzzle.Grid)
}

func (course) finish(_ *Search, d Draft) model.Puzzle { return sealed(d.Puzzle) }
