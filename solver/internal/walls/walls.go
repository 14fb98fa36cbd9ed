// Package walls reasons about which walls matter: those that a solution must not meet, those
// that shut the player in, and those worth breaking through. A byte that has landed is a wall.
package walls

import (
	"slices"

	"gridwright/model"
)

// Apart returns the rows plus the columns between two cells.
func Apart(a, b model.Point) int { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }

// Touches reports whether one of the four neighbours of a cell is marked.
func Touches(size model.Size, marked []bool, at model.Point) bool {
	for d := range model.Directions {
		if next := at.Step(d); size.Contains(next) && marked[size.Index(next)] {
			return true
		}
	}
	return false
}

// bytesOf returns the bytes that count, as the rules of the other modes ignore any list.
func bytesOf(p model.Puzzle) []model.Byte {
	if p.Mode != model.FallingBytes {
		return nil
	}
	return p.Bytes
}

// fallen returns the bytes that have landed before the first step.
func fallen(p model.Puzzle) []model.Byte {
	bytes := bytesOf(p)
	return bytes[:min(max(p.Fallen, 0), len(bytes))]
}

// Falling returns the bytes that land while the player moves. Only a race has any.
func Falling(p model.Puzzle) []model.Byte {
	if p.Rate <= 0 {
		return nil
	}
	return bytesOf(p)[len(fallen(p)):]
}

// Solid marks, row by row, the walls and the bytes that have landed before the first step.
func Solid(p model.Puzzle) []bool {
	solid := make([]bool, p.Size().Area())
	for i, cell := range p.Grid.Cells() {
		solid[i] = cell.Has(model.Wall)
	}
	for _, b := range fallen(p) {
		solid[p.Size().Index(b.Point())] = true
	}
	return solid
}

// obstacles marks, row by row, all that can get in the player's way: in a race, every byte.
func obstacles(p model.Puzzle) []bool {
	solid := Solid(p)
	for _, b := range Falling(p) {
		solid[p.Size().Index(b.Point())] = true
	}
	return solid
}

// With returns the puzzle with walls on these cells.
func With(p model.Puzzle, cells ...model.Point) model.Puzzle {
	p.Grid = p.Grid.With(func(c model.Cell) model.Cell { return c | model.Wall }, cells...)
	return p
}

// Without returns the puzzle with no wall on these cells, and no byte that lands on them.
// The other fallen bytes stay fallen, and no more join them.
func Without(p model.Puzzle, cells ...model.Point) model.Puzzle {
	p.Grid = p.Grid.With(func(c model.Cell) model.Cell { return c &^ model.Wall }, cells...)
	if len(bytesOf(p)) == 0 {
		return p
	}
	size, gone := p.Size(), make([]bool, p.Size().Area())
	for _, at := range cells {
		gone[size.Index(at)] = true
	}
	kept, landed := make([]model.Byte, 0, len(p.Bytes)), p.Fallen
	for i, b := range p.Bytes {
		if !gone[size.Index(b.Point())] {
			kept = append(kept, b)
		} else if i < p.Fallen {
			landed--
		}
	}
	p.Bytes, p.Fallen = kept, landed
	return p
}

// Start returns where the player of a valid puzzle stands.
func Start(p model.Puzzle) model.Pose {
	cells := p.Grid.Find(model.Player)
	return model.PoseOf(cells[0], cells[len(cells)-1])
}

// Needed lists, once each, the cells that legal moves need to be free of wall: where the player
// and the pushed boxes go, and what the robot sweeps as it turns.
func Needed(p model.Puzzle, moves model.Moves) []model.Point {
	size, pose := p.Size(), Start(p)
	seen := make([]bool, size.Area())
	var cells []model.Point
	need := func(points ...model.Point) {
		for _, at := range points {
			if !seen[size.Index(at)] {
				seen[size.Index(at)] = true
				cells = append(cells, at)
			}
		}
	}
	need(pose.A, pose.B)
	for _, m := range moves {
		need(pose.A.Step(m.Dir), pose.B.Step(m.Dir))
		pose = pose.After(m)
		if m.Kind == model.Push {
			need(pose.A.Step(m.Dir))
		}
	}
	return cells
}

// Bordering lists the obstacles that are out of reach but next to it, or that bury the start.
// Taking away any others can never let the player get further.
func Bordering(p model.Puzzle, reach []bool) []model.Point {
	size, start := p.Size(), Start(p).A
	var cells []model.Point
	for i, solid := range obstacles(p) {
		if !solid || reach[i] {
			continue
		}
		if at := size.Point(i); at == start || Touches(size, reach, at) {
			cells = append(cells, at)
		}
	}
	return cells
}

// Barrier lists the bordering obstacles that face the one goal, and so leaves out those that
// are surrounded by cells within reach.
func Barrier(p model.Puzzle, reach []bool) []model.Point {
	size, goal := p.Size(), p.Grid.Find(model.Goal)[0]
	bordering := Bordering(p, reach)
	if slices.Contains(bordering, goal) {
		return []model.Point{goal}
	}
	shut := make([]model.Cell, size.Area())
	for i, reached := range reach {
		if reached {
			shut[i] = model.Wall
		}
	}
	for _, at := range bordering {
		shut[size.Index(at)] = model.Wall
	}
	beyond := model.NewGrid(size, shut).Region(func(c model.Cell) bool { return c == model.Floor }, goal)
	return slices.DeleteFunc(bordering, func(at model.Point) bool { return !Touches(size, beyond, at) })
}
