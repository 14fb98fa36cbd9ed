package walls

import "gridwright/model"

// Enclosure knows the outer wall of a closed level, so that a tool can keep the level closed.
// A level is closed if walls keep the player, and every box and goal that counts, from the edge of
// the board. An open level has no outdoors and no outer wall.
type Enclosure struct {
	puzzle   model.Puzzle
	outdoors []bool // row by row, the floor that is joined to the edge; nil if the level is open
}

// NewEnclosure finds the outdoors of a valid puzzle.
func NewEnclosure(p model.Puzzle) Enclosure {
	size := p.Size()
	var edge []model.Point
	for i, cell := range p.Grid.Cells() {
		if at := size.Point(i); !cell.Has(model.Wall) && onEdge(size, at) {
			edge = append(edge, at)
		}
	}
	outdoors := p.Grid.Region(func(c model.Cell) bool { return !c.Has(model.Wall) }, edge...)
	for _, at := range p.WithoutDecoration().Grid.Find(model.Player | model.Box | model.Goal) {
		if outdoors[size.Index(at)] || onEdge(size, at) {
			return Enclosure{puzzle: p}
		}
	}
	return Enclosure{puzzle: p, outdoors: outdoors}
}

func onEdge(size model.Size, at model.Point) bool {
	return at.X == 0 || at.Y == 0 || at.X == size.Width-1 || at.Y == size.Height-1
}

// Closed reports whether the level is closed.
func (e Enclosure) Closed() bool { return e.outdoors != nil }

// IsOutdoors reports whether a cell is outdoors, or on the edge of a closed level's board.
func (e Enclosure) IsOutdoors(at model.Point) bool {
	size := e.puzzle.Size()
	return e.Closed() && (e.outdoors[size.Index(at)] || onEdge(size, at))
}

// IsOuter reports whether a cell is outdoors, or part of the outer wall.
func (e Enclosure) IsOuter(at model.Point) bool { return e.IsOutdoors(at) || e.Behind(at) != nil }

// Behind returns the outdoor floor that touches some cells, if only at a corner. Walls there keep
// the level closed once those cells are cleared.
func (e Enclosure) Behind(cells ...model.Point) (behind []model.Point) {
	if !e.Closed() {
		return nil
	}
	size, near := e.puzzle.Size(), model.Bounds(cells...)
	for y := near.Origin.Y - 1; y <= near.Origin.Y+near.Size.Height; y++ {
		for x := near.Origin.X - 1; x <= near.Origin.X+near.Size.Width; x++ {
			if at := (model.Point{X: x, Y: y}); size.Contains(at) && e.outdoors[size.Index(at)] && adjoins(at, cells) {
				behind = append(behind, at)
			}
		}
	}
	return behind
}

func adjoins(at model.Point, cells []model.Point) bool {
	for _, cell := range cells {
		if gap := model.Bounds(at, cell).Size; gap.Width <= 2 && gap.Height <= 2 {
			return true
		}
	}
	return false
}

// Filled returns the puzzle with walls on all the empty floor outdoors.
func (e Enclosure) Filled() model.Puzzle {
	var empty []model.Point
	for i, outdoors := range e.outdoors {
		if outdoors && e.puzzle.Grid.Cells()[i] == model.Floor {
			empty = append(empty, e.puzzle.Size().Point(i))
		}
	}
	return With(e.puzzle, empty...)
}
