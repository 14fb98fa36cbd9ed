package edit

import (
	"slices"

	"gridwright/model"
)

// Footprint returns the cells that painting a piece along a stroke would cover.
func Footprint(p model.Puzzle, piece Piece, stroke []model.Point) []model.Point {
	stroke = slices.DeleteFunc(slices.Clone(stroke), func(at model.Point) bool { return !p.Size().Contains(at) })
	tools := toolsFor(p.Mode)
	switch {
	case len(stroke) == 0:
		return nil
	case piece == Player:
		return tools.footprint(p, stroke)
	case tools.single.Has(piece.Cell()):
		return lastCell(p, stroke)
	}
	return stroke
}

// Paint puts a piece on each cell of a stroke. Bytes join the list after the first timeline
// of them, and late ones at its end.
func Paint(p model.Puzzle, piece Piece, timeline int, stroke ...model.Point) model.Puzzle {
	cells := Footprint(p, piece, stroke)
	if len(cells) == 0 {
		return p
	}
	if piece == Byte {
		return insertBytes(p, timeline, cells)
	}
	if piece == LateByte {
		return appendBytes(p, cells)
	}
	single, thing := toolsFor(p.Mode).single, piece.Cell()
	if single.Has(thing) {
		p.Grid = remove(p.Grid, thing, p.Grid.Find(thing)...)
	}
	p.Grid = p.Grid.With(func(c model.Cell) model.Cell {
		switch {
		case piece == Goal:
			return c&^model.Wall | thing
		case piece == Player:
			return c&model.Goal | thing
		case c.Has(single):
			return c
		case piece == Box:
			return c&model.Goal | thing
		}
		return thing
	}, cells...)
	return p
}

func remove(grid model.Grid, things model.Cell, cells ...model.Point) model.Grid {
	return grid.With(func(c model.Cell) model.Cell { return c &^ things }, cells...)
}

// Erase takes the topmost thing off each cell of a stroke: a wall, else its bytes, else a box
// or the player, else a goal.
func Erase(p model.Puzzle, stroke ...model.Point) model.Puzzle {
	size, before := p.Size(), p.Grid
	var landings []int32
	if len(p.Bytes) > 0 {
		landings = p.Landings()
	}
	cells, unbyte, playerGone := slices.Clone(before.Cells()), make([]bool, len(landings)), false
	for _, at := range stroke {
		if !size.Contains(at) {
			continue
		}
		switch index, cell := size.Index(at), before.At(at); {
		case cell.Has(model.Wall):
			cells[index] = cell &^ model.Wall
		case landings != nil && landings[index] != 0:
			unbyte[index] = true
		case cell.Has(model.Box | model.Player):
			cells[index] = cell & model.Goal
			playerGone = playerGone || cell.Has(model.Player)
		default:
			cells[index] = model.Floor
		}
	}
	p.Grid = model.NewGrid(size, cells)
	if _, whole := RobotPose(model.Puzzle{Mode: p.Mode, Grid: before}); whole && playerGone {
		p.Grid = remove(p.Grid, model.Player, p.Grid.Find(model.Player)...)
	}
	return filterBytes(p, func(_ int, at model.Point) (model.Point, bool) { return at, !unbyte[size.Index(at)] })
}

// Grabbed returns the piece that a drag from a cell picks up while brush is chosen.
// A goal stays put under a brush that would stand something on it.
func Grabbed(p model.Puzzle, at model.Point, brush Piece) (Piece, bool) {
	switch cell := p.Grid.At(at); {
	case cell.Has(model.Player):
		return Player, true
	case cell.Has(model.Box):
		return Box, true
	default:
		return Goal, cell.Has(model.Goal) && brush != Box && brush != Player
	}
}

// Move carries the piece at one cell to another, and reports whether there is room for it.
func Move(p model.Puzzle, piece Piece, from, to model.Point) (model.Puzzle, bool) {
	sources := []model.Point{from}
	if pose, whole := RobotPose(p); whole && piece == Player {
		sources = []model.Point{pose.A, pose.B}
	}
	thing, obstacles := piece.Cell(), model.Wall|model.Box|model.Player
	if piece == Goal {
		obstacles = model.Wall | model.Goal
	}
	grid := remove(p.Grid, thing, sources...)
	var destinations []model.Point
	for _, source := range sources {
		destination := source.Add(to.Sub(from))
		if grid.At(destination).Has(obstacles) && from != to {
			return p, false
		}
		destinations = append(destinations, destination)
	}
	p.Grid = grid.With(func(c model.Cell) model.Cell { return c | thing }, destinations...)
	return p, true
}
