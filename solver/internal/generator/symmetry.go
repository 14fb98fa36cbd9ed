package generator

import (
	"slices"

	"gridwright/model"
)

// Symmetry is a turn or a reflection that leaves a board's walls as they are.
type Symmetry struct {
	image []int // where each cell goes, row by row; nil for no symmetry
}

// NewSymmetry returns a symmetry of a board, which must be square if s swaps rows and columns.
func NewSymmetry(size model.Size, s model.Symmetry) Symmetry {
	if s == 0 {
		return Symmetry{}
	}
	// Bytes keep their order when a puzzle is turned, so a list of every cell shows where each goes.
	p := model.Puzzle{Grid: model.NewGrid(size, nil), Bytes: make([]model.Byte, size.Area())}
	for i := range p.Bytes {
		p.Bytes[i] = model.ByteAt(size.Point(i))
	}
	image := make([]int, size.Area())
	for i, b := range p.Transformed(s).Bytes {
		image[i] = size.Index(b.Point())
	}
	return Symmetry{image}
}

// orbit returns a cell and all its images.
func (s Symmetry) orbit(cell int) []int {
	cells := []int{cell}
	for s.image != nil && s.image[cells[len(cells)-1]] != cell {
		cells = append(cells, s.image[cells[len(cells)-1]])
	}
	return cells
}

// Holds reports whether the puzzle's walls have the symmetry.
func (s Symmetry) Holds(p model.Puzzle) bool {
	cells := p.Grid.Cells()
	for i, image := range s.image {
		if (cells[i] ^ cells[image]).Has(model.Wall) {
			return false
		}
	}
	return true
}

// Completed repeats on all its images each wall that has been added or removed. It reports false
// if that would bury a piece.
func (s Symmetry) Completed(before, after model.Puzzle) (model.Puzzle, bool) {
	cells := slices.Clone(after.Grid.Cells())
	for i, cell := range after.Grid.Cells() {
		if !(cell ^ before.Grid.Cells()[i]).Has(model.Wall) {
			continue
		}
		for _, image := range s.orbit(i) {
			if cell.Has(model.Wall) && cells[image].Has(pieces) {
				return after, false
			}
			cells[image] = cells[image]&^model.Wall | cell&model.Wall
		}
	}
	after.Grid = model.NewGrid(after.Size(), cells)
	return after, true
}

// Part takes back each wall that has been added without all its images.
func (s Symmetry) Part(before, after model.Puzzle) model.Puzzle {
	cells := slices.Clone(after.Grid.Cells())
	isOpen := func(cell int) bool { return !after.Grid.Cells()[cell].Has(model.Wall) }
	for i := range s.image {
		if !isOpen(i) && slices.ContainsFunc(s.orbit(i), isOpen) {
			cells[i] = before.Grid.Cells()[i]
		}
	}
	after.Grid = model.NewGrid(after.Size(), cells)
	return after
}

// impose copies walls and floor to their images. The images of a piece's cell are left open.
func (s Symmetry) impose(cells []model.Cell) {
	for i := range s.image {
		orbit := s.orbit(i)
		wall := cells[i] & model.Wall
		if slices.ContainsFunc(orbit, func(image int) bool { return cells[image].Has(pieces) }) {
			wall = model.Floor
		}
		for _, image := range orbit {
			cells[image] = cells[image]&^model.Wall | wall
		}
	}
}
