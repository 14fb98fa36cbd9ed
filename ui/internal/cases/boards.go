package cases

import (
	"iter"
	"math"
	"math/rand/v2"

	"gridwright/model"
	"gridwright/solver"
)

func square(side int) model.Size { return model.Size{Width: side, Height: side} }

// part returns the number that is this fraction of the way from least to most.
func part(least, most int, fraction float64) int {
	return least + int(math.Round(fraction*float64(most-least)))
}

// walled returns the problem's board with a wall on each free cell that isWall picks. A size that
// the problem does not allow gives a board with no cells, which is no legal input.
func walled(mode model.Mode, size model.Size, isWall func(model.Point) bool) model.Puzzle {
	p, _ := solver.ClassicBoard(mode, size)
	var walls []model.Point
	for index, cell := range p.Grid.Cells() {
		if at := size.Point(index); cell == model.Floor && isWall(at) {
			walls = append(walls, at)
		}
	}
	return with(p, model.Wall, walls...)
}

func nowhere(model.Point) bool { return false }

// with returns p with nothing but content on each of these cells.
func with(p model.Puzzle, content model.Cell, cells ...model.Point) model.Puzzle {
	p.Grid = p.Grid.With(func(model.Cell) model.Cell { return content }, cells...)
	return p
}

func isWall(p model.Puzzle, at model.Point) bool { return p.Grid.At(at).Has(model.Wall) }

func randomCell(random *rand.Rand, size model.Size) model.Point {
	return size.Point(random.IntN(size.Area()))
}

// toggleWall builds or removes a wall on a random cell, unless that has a piece.
func toggleWall(random *rand.Rand, p model.Puzzle) model.Puzzle {
	at := randomCell(random, p.Size())
	if cell := p.Grid.At(at); cell&^model.Wall == 0 {
		return with(p, cell^model.Wall, at)
	}
	return p
}

// band is a run of rows, columns or list entries.
type band struct{ first, length int }

// bands cuts so many things into halves, then quarters, and so on down to single ones.
func bands(count int) iter.Seq[band] {
	return func(yield func(band) bool) {
		for length := max(count/2, 1); length > 0; length /= 2 {
			for first := 0; first < count; first += length {
				if !yield(band{first, min(length, count-first)}) {
					return
				}
			}
		}
	}
}

func (b band) has(index int) bool { return index >= b.first && index < b.first+b.length }

// cut returns a grid without some of its columns and rows.
func cut(grid model.Grid, columns, rows band) model.Grid {
	size := grid.Size()
	cells := make([]model.Cell, 0, size.Area())
	for index, cell := range grid.Cells() {
		if at := size.Point(index); !columns.has(at.X) && !rows.has(at.Y) {
			cells = append(cells, cell)
		}
	}
	return model.NewGrid(model.Size{Width: size.Width - columns.length, Height: size.Height - rows.length}, cells)
}

// fewerWalls yields p without each band of its walls.
func fewerWalls(p model.Puzzle, yield func(model.Puzzle) bool) {
	walls := p.Grid.Find(model.Wall)
	for b := range bands(len(walls)) {
		if !yield(with(p, model.Floor, walls[b.first:][:b.length]...)) {
			return
		}
	}
}

// fewestMoves is the plain breadth-first search of which each mistake is a variation. States with
// the same key count as one. It returns -1 if no final state can be reached.
func fewestMoves[S any](start S, keys int, key func(S) int, final func(S) bool, moves func(from S, visit func(S))) int {
	seen := make([]bool, keys)
	seen[key(start)] = true
	var next []S
	visit := func(state S) {
		if !seen[key(state)] {
			seen[key(state)], next = true, append(next, state)
		}
	}
	for count, layer := 0, []S{start}; len(layer) > 0; count, layer, next = count+1, next, layer[:0] {
		for _, state := range layer {
			if final(state) {
				return count
			}
			moves(state, visit)
		}
	}
	return -1
}
