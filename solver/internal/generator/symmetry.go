package generator

import (
	"slices"

	"gridwright/model"
)

// Symmetry is a group of turns and reflections about the middle of a frame. The zero value has none.
type Symmetry struct {
	frame model.Rect
	ways  []model.Symmetry // all but the one that does nothing
}

// IsNone reports whether it asks nothing of a board.
func (s Symmetry) IsNone() bool { return len(s.ways) == 0 }

func swapsAxes(way model.Symmetry) bool { return way > model.FlipHorizontal|model.FlipVertical }

// NewSymmetry returns the group that one turn or reflection makes. The frame must be square if that
// swaps rows and columns.
func NewSymmetry(frame model.Rect, way model.Symmetry) Symmetry {
	switch way {
	case 0:
		return Symmetry{}
	case model.RotateClockwise, model.RotateAnticlockwise:
		return Symmetry{frame, []model.Symmetry{model.RotateClockwise, model.FlipHorizontal | model.FlipVertical, model.RotateAnticlockwise}}
	default:
		return Symmetry{frame, []model.Symmetry{way}}
	}
}

// allSymmetries returns every way that takes a frame to itself.
func allSymmetries(frame model.Rect) Symmetry {
	s := Symmetry{frame: frame}
	for way := model.Symmetry(1); way < model.Symmetries; way++ {
		if !swapsAxes(way) || frame.Size.Width == frame.Size.Height {
			s.ways = append(s.ways, way)
		}
	}
	return s
}

// Of returns the part of the group that leaves these things of a grid as they are.
func (s Symmetry) Of(grid model.Grid, things model.Cell) Symmetry {
	s.ways = slices.DeleteFunc(slices.Clone(s.ways), func(way model.Symmetry) bool {
		return !Symmetry{s.frame, []model.Symmetry{way}}.Holds(grid, things)
	})
	return s
}

func (s Symmetry) image(at model.Point, way model.Symmetry) model.Point {
	return way.Point(at.Sub(s.frame.Origin), s.frame.Size).Add(s.frame.Origin)
}

// orbit returns a cell and its images, which may repeat or be off the board.
func (s Symmetry) orbit(at model.Point) []model.Point {
	cells := append(make([]model.Point, 0, model.Symmetries), at)
	for _, way := range s.ways {
		cells = append(cells, s.image(at, way))
	}
	return cells
}

// Holds reports whether these things of a grid have the symmetry.
func (s Symmetry) Holds(grid model.Grid, things model.Cell) bool {
	for _, way := range s.ways {
		for i, cell := range grid.Cells() {
			if (cell ^ grid.At(s.image(grid.Size().Point(i), way))).Has(things) {
				return false
			}
		}
	}
	return true
}

// Completed repeats on all its images each wall that has been added or removed. It reports false
// if that would bury a piece. The frame must be the whole board.
func (s Symmetry) Completed(before, after model.Puzzle) (model.Puzzle, bool) {
	if s.IsNone() {
		return after, true
	}
	size, cells := after.Size(), slices.Clone(after.Grid.Cells())
	for i, cell := range after.Grid.Cells() {
		if !(cell ^ before.Grid.Cells()[i]).Has(model.Wall) {
			continue
		}
		for _, at := range s.orbit(size.Point(i)) {
			image := &cells[size.Index(at)]
			if cell.Has(model.Wall) && image.Has(pieces) {
				return after, false
			}
			*image = *image&^model.Wall | cell&model.Wall
		}
	}
	after.Grid = model.NewGrid(size, cells)
	return after, true
}

// Part takes back each wall that has been added without all its images.
func (s Symmetry) Part(before, after model.Puzzle) model.Puzzle {
	if s.IsNone() {
		return after
	}
	size, cells := after.Size(), slices.Clone(after.Grid.Cells())
	isOpen := func(at model.Point) bool { return !after.Grid.At(at).Has(model.Wall) }
	for i := range cells {
		if at := size.Point(i); !isOpen(at) && slices.ContainsFunc(s.orbit(at), isOpen) {
			cells[i] = before.Grid.Cells()[i]
		}
	}
	after.Grid = model.NewGrid(size, cells)
	return after
}

// impose copies walls and floor to their images, which must be on the board. The images of a
// piece's cell are left open.
func (s Symmetry) impose(size model.Size, cells []model.Cell) {
	if s.IsNone() {
		return
	}
	for i := range cells {
		orbit, wall := s.orbit(size.Point(i)), cells[i]&model.Wall
		if slices.ContainsFunc(orbit, func(at model.Point) bool { return cells[size.Index(at)].Has(pieces) }) {
			wall = model.Floor
		}
		for _, at := range orbit {
			cells[size.Index(at)] = cells[size.Index(at)]&^model.Wall | wall
		}
	}
}
