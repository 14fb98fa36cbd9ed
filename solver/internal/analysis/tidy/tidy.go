// Package tidy reshapes a level once it is known which of its cells can go: it fills them and any
// sealed floor, strips the walls that are then surplus, and crops the board.
package tidy

import (
	"slices"

	"gridwright/model"
)

// Result is a tidied puzzle. The frame and the lists use the cells of the old one.
type Result struct {
	Puzzle           model.Puzzle
	Frame            model.Rect
	Filled, Stripped []model.Point
}

func isOpen(c model.Cell) bool { return !c.Has(model.Wall) }

// Apply tidies a valid puzzle, given the cells to wall and the locked cells, all on the board.
func Apply(p model.Puzzle, spare, locks []model.Point, crop bool) Result {
	size, old := p.Size(), p.Grid
	player := old.Find(model.Player)
	wasFloor := old.Region(isOpen, player...)
	grid := old.With(func(model.Cell) model.Cell { return model.Wall }, spare...)
	floor := grid.Region(isOpen, player...)
	cells, locked := grid.Cells(), marked(size, locks) // With made a copy

	// Only Storekeeper has an outside, and boxes and targets that are there for show.
	outside, shown := make([]bool, size.Area()), make([]bool, size.Area())
	if p.Mode == model.Storekeeper {
		apart := func(at model.Point) bool { return wasFloor[size.Index(at)] }
		outside = old.Region(isOpen, slices.DeleteFunc(border(size), apart)...)
		shown = grid.Region(isOpen, slices.DeleteFunc(grid.Find(model.Box|model.Goal), func(at model.Point) bool { return outside[size.Index(at)] })...)
	}
	kept := make([]bool, size.Area())
	for i, cell := range cells {
		kept[i] = floor[i] || shown[i] || cell.Has(model.Box|model.Goal)
		if !kept[i] && !outside[i] && !locked[i] {
			cells[i] |= model.Wall
		}
	}
	near := grown(size, kept)
	stripped := make([]bool, size.Area())
	if p.Mode == model.Storekeeper {
		stripped = strip(size, cells, near, locked)
	}

	result := Result{Frame: model.Rect{Size: size}}
	if crop {
		result.Frame = frame(p, near, locks)
	}
	for i, was := range old.Cells() {
		switch at := size.Point(i); {
		case was.Has(model.Wall):
			if stripped[i] || !result.Frame.Contains(at) {
				result.Stripped = append(result.Stripped, at)
			}
		case cells[i].Has(model.Wall) || stripped[i]:
			result.Filled = append(result.Filled, at)
		}
	}
	p.Grid = grid
	result.Puzzle = p.Reframed(result.Frame)
	return result
}

func marked(size model.Size, points []model.Point) []bool {
	marks := make([]bool, size.Area())
	for _, at := range points {
		marks[size.Index(at)] = true
	}
	return marks
}

func border(size model.Size) (cells []model.Point) {
	for x := range size.Width {
		cells = append(cells, model.Point{X: x}, model.Point{X: x, Y: size.Height - 1})
	}
	for y := range size.Height {
		cells = append(cells, model.Point{Y: y}, model.Point{X: size.Width - 1, Y: y})
	}
	return cells
}

// grown marks the cells that are marked, or touch one that is at a side or a corner.
func grown(size model.Size, marks []bool) []bool {
	near := make([]bool, len(marks))
	for i, on := range marks {
		if !on {
			continue
		}
		at := size.Point(i)
		for y := max(at.Y-1, 0); y <= min(at.Y+1, size.Height-1); y++ {
			for x := max(at.X-1, 0); x <= min(at.X+1, size.Width-1); x++ {
				near[y*size.Width+x] = true
			}
		}
	}
	return near
}

// strip clears the walls that are near nothing, from the edge of the board inwards, and marks them.
// A thick block of wall within the level stays, since clearing its middle would seal a cell.
func strip(size model.Size, cells []model.Cell, near, locked []bool) []bool {
	stays := make([]model.Cell, len(cells))
	for i := range stays {
		if near[i] || locked[i] && cells[i].Has(model.Wall) {
			stays[i] = model.Wall
		}
	}
	stripped := model.NewGrid(size, stays).Region(isOpen, border(size)...)
	for i := range stripped {
		if stripped[i] = stripped[i] && cells[i].Has(model.Wall); stripped[i] {
			cells[i] = model.Floor
		}
	}
	return stripped
}

// frame returns the least block that holds the marked cells, the locks and every byte.
func frame(p model.Puzzle, near []bool, locks []model.Point) model.Rect {
	size := p.Size()
	low, high := model.Point{X: size.Width, Y: size.Height}, model.Point{}
	hold := func(at model.Point) {
		low, high = model.Point{X: min(low.X, at.X), Y: min(low.Y, at.Y)}, model.Point{X: max(high.X, at.X), Y: max(high.Y, at.Y)}
	}
	for i, on := range near {
		if on {
			hold(size.Point(i))
		}
	}
	for _, at := range locks {
		hold(at)
	}
	if p.Mode == model.FallingBytes {
		for _, b := range p.Bytes {
			hold(b.Point())
		}
	}
	return model.Bounds(low, high)
}

// Ways returns the cells of a shortest walk to each of ends that can be reached, from the nearest
// of starts.
func Ways(grid model.Grid, starts, ends []model.Point) (ways []model.Point) {
	if len(ends) == 0 {
		return nil
	}
	size := grid.Size()
	seen, done := marked(size, starts), marked(size, starts)
	came := make([]model.Direction, size.Area())
	for layer, next := slices.Clone(starts), []model.Point(nil); len(layer) > 0; layer, next = next, layer[:0] {
		for _, from := range layer {
			for d := range model.Directions {
				if to := from.Step(d); isOpen(grid.At(to)) && !seen[size.Index(to)] {
					seen[size.Index(to)], came[size.Index(to)] = true, d
					next = append(next, to)
				}
			}
		}
	}
	for _, at := range ends {
		for ; seen[size.Index(at)] && !done[size.Index(at)]; at = at.Step(came[size.Index(at)].Opposite()) {
			done[size.Index(at)], ways = true, append(ways, at)
		}
	}
	return ways
}
