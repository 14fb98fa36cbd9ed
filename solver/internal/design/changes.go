package design

import (
	"gridwright/model"
	"gridwright/solver/internal/walls"
)

const pieces = model.Box | model.Goal | model.Player

func (s *Search) direction() model.Direction { return model.Direction(s.IntN(int(model.Directions))) }

func (s *Search) pick(points []model.Point) model.Point { return points[s.IntN(len(points))] }

func (s *Search) within(r model.Rect) model.Point {
	return r.Origin.Add(model.Point{X: s.IntN(r.Size.Width), Y: s.IntN(r.Size.Height)})
}

// onTrail returns a cell of the area, which the solution needs if it needs any.
func (s *Search) onTrail() model.Point {
	if len(s.trail) == 0 {
		return s.within(s.area)
	}
	return s.pick(s.trail)
}

// near returns a cell up to two steps away, which may be outside the area.
func (s *Search) near(at model.Point) model.Point {
	if at = at.Step(s.direction()); s.IntN(2) == 0 {
		return at.Step(s.direction())
	}
	return at
}

// spot returns a cell anywhere in the area, or near the solution.
func (s *Search) spot() model.Point {
	if s.IntN(3) == 0 {
		return s.within(s.area)
	}
	return s.near(s.onTrail())
}

// varyWalls builds a wall across the solution, takes one down, or both: a wall that blocks the
// only way needs a gap nearby, or the change would be thrown away.
func (s *Search) varyWalls(p model.Puzzle) (model.Puzzle, bool) {
	build, raze := s.onTrail(), s.spot()
	choice := s.IntN(6)
	switch choice {
	case 0:
		build = s.spot()
	case 1, 2:
		raze = s.near(build)
	}
	builds, razes := choice < 5, choice > 0 && choice != 4
	if builds && (!s.area.Contains(build) || p.Grid.At(build) != model.Floor) ||
		razes && (!s.area.Contains(raze) || p.Grid.At(raze) != model.Wall) {
		return p, false
	}
	if builds {
		p = walls.With(p, build)
	}
	if razes {
		p = walls.Without(p, raze)
	}
	return p, true
}

// moved returns the puzzle with a piece taken from some cells and put on others, provided that
// all are in the area, and that the new ones have no wall and nothing that clashes.
func (s *Search) moved(p model.Puzzle, piece, clashes model.Cell, from, to []model.Point) (model.Puzzle, bool) {
	grid := p.Grid.With(func(c model.Cell) model.Cell { return c &^ piece }, from...)
	for i := range from {
		if !s.area.Contains(from[i]) || !s.area.Contains(to[i]) || grid.At(to[i]).Has(model.Wall|piece|clashes) {
			return p, false
		}
	}
	p.Grid = grid.With(func(c model.Cell) model.Cell { return c | piece }, to...)
	return p, true
}

// varyPiece moves a piece of one cell, near by or far.
func (s *Search) varyPiece(p model.Puzzle, piece, clashes model.Cell) (model.Puzzle, bool) {
	from, to := s.pick(p.Grid.Find(piece)), s.within(s.area)
	if s.IntN(3) > 0 {
		to = s.near(from)
	}
	if from == to {
		return p, false
	}
	return s.moved(p, piece, clashes, []model.Point{from}, []model.Point{to})
}

// strew covers about so many percent of a block with short runs of wall.
func (s *Search) strew(size model.Size, cells []model.Cell, block model.Rect, percent int) {
	for left := block.Size.Area() * percent / 100; left > 0; {
		at, dir := s.within(block), s.direction()
		for run := 1 + s.IntN(3); run > 0 && block.Contains(at); run-- {
			cells[size.Index(at)] = model.Wall
			at, left = at.Step(dir), left-1
		}
	}
}

// sealed returns the puzzle with walls on the floor that is cut off from the player.
func sealed(p model.Puzzle) model.Puzzle {
	inside := p.Grid.Region(func(c model.Cell) bool { return !c.Has(model.Wall) }, p.Grid.Find(model.Player)...)
	var cutOff []model.Point
	for i, cell := range p.Grid.Cells() {
		if !inside[i] && !cell.Has(pieces) {
			cutOff = append(cutOff, p.Size().Point(i))
		}
	}
	return walls.With(p, cutOff...)
}
