package edit

import "gridwright/model"

// Line returns the cells from one point to another, each touching the last at a side or a
// corner. Nothing here moves diagonally, so even a slanted line of wall has no gap.
func Line(from, to model.Point) []model.Point {
	gap := to.Sub(from)
	steps := max(gap.X, -gap.X, gap.Y, -gap.Y)
	cells := []model.Point{from}
	for step := 1; step <= steps; step++ {
		cells = append(cells, from.Add(model.Point{X: nearest(gap.X*step, steps), Y: nearest(gap.Y*step, steps)}))
	}
	return cells
}

// nearest divides, rounding halves away from zero.
func nearest(n, divisor int) int {
	if n < 0 {
		return -nearest(-n, divisor)
	}
	return (2*n + divisor) / (2 * divisor)
}

// Outline returns the cells round the edge of a block.
func Outline(r model.Rect) []model.Point {
	var cells []model.Point
	for y := range r.Size.Height {
		stride := max(1, r.Size.Width-1)
		if y == 0 || y == r.Size.Height-1 {
			stride = 1
		}
		for x := 0; x < r.Size.Width; x += stride {
			cells = append(cells, r.Origin.Add(model.Point{X: x, Y: y}))
		}
	}
	return cells
}

// Block returns all the cells of a block.
func Block(r model.Rect) []model.Point {
	cells := make([]model.Point, r.Size.Area())
	for index := range cells {
		cells[index] = r.Origin.Add(r.Size.Point(index))
	}
	return cells
}

// Flood returns, nearest first, at most limit of the cells that are joined to from by cells
// that look like it at the timeline's position.
func Flood(p model.Puzzle, timeline int, from model.Point, limit int) []model.Point {
	size := p.Size()
	if !size.Contains(from) {
		return nil
	}
	landed := make([]bool, size.Area())
	for _, b := range p.Bytes[:min(timeline, len(p.Bytes))] {
		landed[size.Index(b.Point())] = true
	}
	seen := make([]bool, size.Area())
	seen[size.Index(from)] = true
	cells := []model.Point{from}
	for next := 0; next < len(cells) && len(cells) < limit; next++ {
		for d := range model.Directions {
			at := cells[next].Step(d)
			if size.Contains(at) && !seen[size.Index(at)] &&
				p.Grid.At(at) == p.Grid.At(from) && landed[size.Index(at)] == landed[size.Index(from)] {
				seen[size.Index(at)] = true
				cells = append(cells, at)
			}
		}
	}
	return cells[:min(len(cells), limit)]
}

// Clamp returns the cell of a board that is nearest to a point.
func Clamp(at model.Point, size model.Size) model.Point {
	return model.Point{X: max(0, min(at.X, size.Width-1)), Y: max(0, min(at.Y, size.Height-1))}
}

// Clip returns the part of a block that is on a board.
func Clip(r model.Rect, size model.Size) model.Rect {
	last := r.Origin.Add(farCorner(r.Size))
	if r.Empty() || last.X < 0 || last.Y < 0 || r.Origin.X >= size.Width || r.Origin.Y >= size.Height {
		return model.Rect{}
	}
	return model.Bounds(Clamp(r.Origin, size), Clamp(last, size))
}
