package model

import (
	"fmt"
	"slices"
)

// Cell is the set of things on one square. A draft may hold any combination.
type Cell uint8

// What a cell can hold. Each mode has its own names for [Goal] and [Player].
const (
	Wall   Cell = 1 << iota
	Box         // Storekeeper only
	Goal        // a target, the robot's goal or the exit
	Player      // the keeper, one half of the robot or the walker's start

	Floor Cell = 0
)

// Has reports whether the cell holds any of things.
func (c Cell) Has(things Cell) bool { return c&things != 0 }

// Grid is a rectangle of cells that never changes. Off the board counts as wall.
type Grid struct {
	size  Size
	cells []Cell
}

// NewGrid returns the grid of these cells, given row by row; nil stands for bare floor.
// The grid takes the slice over. NewGrid panics if its length does not match the size.
func NewGrid(size Size, cells []Cell) Grid {
	if cells == nil {
		cells = make([]Cell, size.Area())
	}
	if len(cells) != size.Area() {
		panic(fmt.Sprintf("model: %d cells for a %v grid", len(cells), size))
	}
	return Grid{size: size, cells: cells}
}

// Size returns the width and height.
func (g Grid) Size() Size { return g.size }

// Cells returns the cells row by row. The slice is shared: clone it before writing to it.
func (g Grid) Cells() []Cell { return g.cells }

// At returns the cell at p, or [Wall] off the board.
func (g Grid) At(p Point) Cell {
	if !g.size.Contains(p) {
		return Wall
	}
	return g.cells[g.size.Index(p)]
}

// Equal reports whether two grids have the same size and cells.
func (g Grid) Equal(other Grid) bool {
	return g.size == other.size && sameElements(g.cells, other.cells)
}

// With returns a copy in which each of points on the board has been passed through change.
func (g Grid) With(change func(Cell) Cell, points ...Point) Grid {
	cells := slices.Clone(g.cells)
	for _, p := range points {
		if g.size.Contains(p) {
			cells[g.size.Index(p)] = change(cells[g.size.Index(p)])
		}
	}
	return Grid{size: g.size, cells: cells}
}

// Find returns, in reading order, the cells that hold any of things.
func (g Grid) Find(things Cell) []Point {
	var found []Point
	for i := nextWith(g.cells, 0, things); i < len(g.cells); i = nextWith(g.cells, i+1, things) {
		found = append(found, g.size.Point(i))
	}
	return found
}

// nextWith returns the first index from start whose cell holds any of things, or len(cells).
func nextWith(cells []Cell, start int, things Cell) int {
	// Pieces are rare, so rule out a block of cells at a time.
	const block = 32
	mask, c := uint64(things)*0x0101010101010101, cells[start:]
	for len(c) > block && mask&(firstEight(c)|firstEight(c[8:])|firstEight(c[16:])|firstEight(c[24:])) == 0 {
		c = c[block:]
	}
	for len(c) > 0 && !c[0].Has(things) {
		c = c[1:]
	}
	return len(cells) - len(c)
}

// firstEight packs cells into a word. It compiles to one load.
func firstEight(c []Cell) uint64 {
	return uint64(c[0]) | uint64(c[1])<<8 | uint64(c[2])<<16 | uint64(c[3])<<24 |
		uint64(c[4])<<32 | uint64(c[5])<<40 | uint64(c[6])<<48 | uint64(c[7])<<56
}

// Region marks, row by row, the cells joined to any of seeds by cells that are passable.
func (g Grid) Region(passable func(Cell) bool, seeds ...Point) []bool {
	marked := make([]bool, len(g.cells))
	var todo []int32
	visit := func(index int) {
		if !marked[index] && passable(g.cells[index]) {
			marked[index] = true
			todo = append(todo, int32(index))
		}
	}
	for _, seed := range seeds {
		if g.size.Contains(seed) {
			visit(g.size.Index(seed))
		}
	}
	for width := g.size.Width; len(todo) > 0; {
		index := int(todo[len(todo)-1])
		todo = todo[:len(todo)-1]
		if index >= width {
			visit(index - width)
		}
		if index+width < len(g.cells) {
			visit(index + width)
		}
		if index%width > 0 {
			visit(index - 1)
		}
		if index%width < width-1 {
			visit(index + 1)
		}
	}
	return marked
}

// playerRegion marks the cells that no wall separates from the player.
func (g Grid) playerRegion() []bool {
	return g.Region(func(c Cell) bool { return !c.Has(Wall) }, g.Find(Player)...)
}

// sameElements is slices.Equal, but instant for a slice that two snapshots share.
func sameElements[T comparable](a, b []T) bool {
	return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0] || commonPrefix(a, b) == len(a))
}

// commonPrefix returns how many elements two slices agree on. Arrays are compared as blocks of
// memory, which is many times quicker than element by element.
func commonPrefix[T comparable](a, b []T) int {
	const block = 256
	n, length := 0, min(len(a), len(b))
	for n+block <= length && *(*[block]T)(a[n:]) == *(*[block]T)(b[n:]) {
		n += block
	}
	for n < length && a[n] == b[n] {
		n++
	}
	return n
}
