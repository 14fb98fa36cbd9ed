package generator

import (
	"gridwright/model"
	"gridwright/solver/internal/walls"
)

func (s *routeSearch) direction() model.Direction {
	return model.Direction(s.IntN(int(model.Directions)))
}

func (s *routeSearch) pick(points []model.Point) model.Point { return points[s.IntN(len(points))] }

func (s *routeSearch) within(r model.Rect) model.Point {
	return r.Origin.Add(model.Point{X: s.IntN(r.Size.Width), Y: s.IntN(r.Size.Height)})
}

// onSolution returns a cell of the area, which the solution needs if it needs any.
func (s *routeSearch) onSolution() model.Point {
	if len(s.focus) == 0 {
		return s.within(s.area)
	}
	return s.pick(s.focus)
}

// near returns a cell up to two steps away, which may be outside the area.
func (s *routeSearch) near(at model.Point) model.Point {
	at = at.Step(s.direction())
	if s.IntN(2) == 0 {
		return at.Step(s.direction())
	}
	return at
}

// spot returns a cell anywhere in the area, or near the solution.
func (s *routeSearch) spot() model.Point {
	if s.IntN(3) == 0 {
		return s.within(s.area)
	}
	return s.near(s.onSolution())
}

// varyWalls adds a wall across the solution, removes one, or both: a wall that blocks the
// only way needs a gap nearby, or the change would be thrown away.
func (s *routeSearch) varyWalls(p model.Puzzle) (model.Puzzle, bool) {
	add, remove := s.onSolution(), s.spot()
	choice := s.IntN(6)
	switch choice {
	case 0:
		add = s.spot()
	case 1, 2:
		remove = s.near(add)
	}
	adds, removes := choice < 5, choice > 0 && choice != 4
	if adds && (!s.area.Contains(add) || p.Grid.At(add) != model.Floor) ||
		removes && (!s.area.Contains(remove) || p.Grid.At(remove) != model.Wall) {
		return p, false
	}
	if adds {
		p = walls.With(p, add)
	}
	if removes {
		p = walls.Without(p, remove)
	}
	return p, true
}

// moved returns the puzzle with a piece taken from some cells and put on others, provided that
// all are in the area, and that the new ones have no wall and nothing that clashes.
func (s *routeSearch) moved(p model.Puzzle, piece, clashes model.Cell, from, to []model.Point) (model.Puzzle, bool) {
	grid := p.Grid.With(func(c model.Cell) model.Cell { return c &^ piece }, from...)
	for i := range from {
		if !s.area.Contains(from[i]) || !s.area.Contains(to[i]) || grid.At(to[i]).Has(model.Wall|piece|clashes) {
			return p, false
		}
	}
	p.Grid = grid.With(func(c model.Cell) model.Cell { return c | piece }, to...)
	return p, true
}

// vary returns the puzzle with a small change of a kind that the plan allows, or false if the one it
// chose will not do.
func (s *routeSearch) vary(p model.Puzzle) (model.Puzzle, bool) {
	choices := 2
	if s.change.Has(model.Wall) {
		choices = 12
	}
	switch choice := s.IntN(choices); {
	case choice == 0 && s.change.Has(model.Goal):
		from := p.Grid.Find(model.Goal)
		return s.moved(p, model.Goal, model.Player, from, []model.Point{s.nearOrFar(from[0])})
	case choice == 1 && s.change.Has(model.Player):
		from := p.Grid.Find(model.Player)
		return s.moved(p, model.Player, model.Goal, from, s.rules.player(s, s.nearOrFar(from[0])))
	case s.change.Has(model.Wall):
		varied, usable := s.rules.varyObstacles(s, p)
		if !usable {
			return p, false
		}
		return s.wallSymmetry.Completed(p, varied)
	default:
		return p, false
	}
}

func (s *routeSearch) nearOrFar(at model.Point) model.Point {
	if s.IntN(3) == 0 {
		return s.within(s.area)
	}
	return s.near(at)
}

// scatterWalls covers about so many percent of a block with short runs of wall.
func (s *routeSearch) scatterWalls(size model.Size, cells []model.Cell, block model.Rect, percent int) {
	for left := block.Size.Area() * percent / 100; left > 0; {
		at, dir := s.within(block), s.direction()
		for run := 1 + s.IntN(3); run > 0 && block.Contains(at); run-- {
			cells[size.Index(at)] = model.Wall
			at, left = at.Step(dir), left-1
		}
	}
}

// playerFloor marks, row by row, the cells that no wall separates from the player.
func playerFloor(p model.Puzzle) []bool {
	return p.Grid.Region(func(c model.Cell) bool { return !c.Has(model.Wall) }, p.Grid.Find(model.Player)...)
}

// exits returns the neighbours of a cell that are not wall.
func exits(grid model.Grid, at model.Point) (open []model.Point) {
	for d := range model.Directions {
		if !grid.At(at.Step(d)).Has(model.Wall) {
			open = append(open, at.Step(d))
		}
	}
	return open
}

// Sealed returns the puzzle with walls on the floor that is cut off from the player.
func Sealed(p model.Puzzle) model.Puzzle {
	inside := playerFloor(p)
	var cutOff []model.Point
	for i, cell := range p.Grid.Cells() {
		if !inside[i] && !cell.Has(pieces) {
			cutOff = append(cutOff, p.Size().Point(i))
		}
	}
	return walls.With(p, cutOff...)
}
