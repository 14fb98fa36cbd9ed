package robot

import (
	"iter"
	"math/bits"

	"gridwright/model"
)

// side is that of a tile: the square of cells that fits in a word.
const side = 8

// cells is a set of the cells of a tile. Bit 0 is the top left, and each byte is a row.
type cells uint64

const (
	firstColumn cells = 0x0101010101010101
	lastColumn        = firstColumn << (side - 1)
)

// These move each cell by one, and drop those that leave the tile.
func (c cells) up() cells    { return c >> side }
func (c cells) down() cells  { return c << side }
func (c cells) left() cells  { return c &^ firstColumn >> 1 }
func (c cells) right() cells { return c &^ lastColumn << 1 }

// These return the cells so dropped, as they arrive in the next tile.
func (c cells) offTop() cells    { return c << (side * (side - 1)) }
func (c cells) offBottom() cells { return c >> (side * (side - 1)) }
func (c cells) offLeft() cells   { return c & firstColumn << (side - 1) }
func (c cells) offRight() cells  { return c & lastColumn >> (side - 1) }

func (c cells) count() int { return bits.OnesCount64(uint64(c)) }

// tiling cuts a board into tiles, numbered row by row inside a frame of empty ones.
type tiling struct {
	stride, count int
}

func newTiling(size model.Size) tiling {
	stride := (size.Width+side-1)/side + 2
	return tiling{stride: stride, count: stride * ((size.Height+side-1)/side + 2)}
}

// locate returns the tile and the bit of a cell, which may be just off the board.
func (t tiling) locate(at model.Point) (tile int, bit cells) {
	x, y := uint(at.X+side), uint(at.Y+side)
	return int(y/side)*t.stride + int(x/side), 1 << (y%side*side + x%side)
}

// points yields the cells of a set.
func (t tiling) points(tile int, set cells) iter.Seq[model.Point] {
	corner := model.Point{X: (tile%t.stride - 1) * side, Y: (tile/t.stride - 1) * side}
	return func(yield func(model.Point) bool) {
		for ; set != 0; set &= set - 1 {
			bit := bits.TrailingZeros64(uint64(set))
			if !yield(corner.Add(model.Point{X: bit % side, Y: bit / side})) {
				return
			}
		}
	}
}

// floor returns the cells of each tile that have no wall.
func (t tiling) floor(grid model.Grid) []cells {
	floor, size := make([]cells, t.count), grid.Size()
	for y := range size.Height {
		tile, first := t.locate(model.Point{Y: y})
		row := grid.Cells()[y*size.Width:][:size.Width]
		for ; len(row) >= side; tile, row = tile+1, row[side:] {
			floor[tile] |= floorOfEight((*[side]model.Cell)(row)) * first
		}
		for x, cell := range row {
			floor[tile] |= cells(^cell&model.Wall/model.Wall) * first << x
		}
	}
	return floor
}

// floorOfEight packs a row of a tile. The multiplication gathers a bit from each byte into the top one.
func floorOfEight(c *[side]model.Cell) cells {
	const gather = 0x0102040810204080
	eight := cells(c[0]) | cells(c[1])<<8 | cells(c[2])<<16 | cells(c[3])<<24 |
		cells(c[4])<<32 | cells(c[5])<<40 | cells(c[6])<<48 | cells(c[7])<<56
	return ^eight / cells(model.Wall) & firstColumn * gather >> 56
}
