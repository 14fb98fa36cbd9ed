package board

import (
	"math/bits"
	"slices"

	"gridwright/model"
)

// Sides says, for each side of a box, which sides the keeper can walk to from there: a mask of
// directions, which is empty if that side is blocked.
type Sides [model.Directions]uint8

// Groups returns the number of separate parts of the floor that touch the box.
func (s Sides) Groups() int {
	groups := 0
	for d, mask := range s {
		if bits.TrailingZeros8(mask) == d {
			groups++
		}
	}
	return groups
}

// Islands tells in constant time whether the keeper can walk round a box.
//
// Walls and boxes that touch, if only at a corner, form an island. A box cuts the floor in two
// exactly where it closes a ring, that is where it touches one island twice.
//
//	#######
//	#a$b  #    the box touches the outer wall above and, through the
//	# #   #    pillar and the other box, below: no way from a to b
//	#  $  #
//	#######
type Islands struct {
	board  *Board
	label  []int32 // by cell; 0 for open floor
	parent []int32 // union-find over labels
	boxes  []int
}

// NewIslands returns the islands of the walls alone.
func (b *Board) NewIslands() *Islands {
	is := &Islands{board: b, label: slices.Clone(b.walls), parent: make([]int32, b.wallIslands+b.Count+1)}
	is.Set(nil)
	return is
}

// Ring returns the steps to the eight neighbours, clockwise from the one above.
func (b *Board) Ring() [8]int {
	s := b.stride
	return [...]int{-s, 1 - s, 1, 1 + s, s, s - 1, -1, -s - 1}
}

func (b *Board) labelWalls() {
	b.walls = make([]int32, b.Cells)
	ring, todo := b.Ring(), make([]int, 0, 64)
	for first := range b.Cells {
		if b.Floor.Has(first) || b.walls[first] != 0 {
			continue
		}
		b.wallIslands++
		b.walls[first] = int32(b.wallIslands)
		for todo = append(todo, first); len(todo) > 0; {
			cell := todo[len(todo)-1]
			todo = todo[:len(todo)-1]
			for _, step := range ring {
				if next := cell + step; next >= 0 && next < b.Cells && b.walls[next] == 0 && !b.Floor.Has(next) {
					b.walls[next] = int32(b.wallIslands)
					todo = append(todo, next)
				}
			}
		}
	}
}

// Set replaces the boxes that stand among the walls.
func (is *Islands) Set(boxes Set) {
	for _, cell := range is.boxes {
		is.label[cell] = 0
	}
	is.boxes = is.boxes[:0]
	for i := range is.parent {
		is.parent[i] = int32(i)
	}
	ring, fresh := is.board.Ring(), int32(is.board.wallIslands)
	for cell := range boxes.All() {
		var own, last int32
		for _, step := range &ring {
			label := is.label[cell+step]
			if label == 0 || label == last {
				continue
			}
			last = label
			root := is.find(label)
			if own == 0 {
				own = root
			} else {
				is.parent[max(own, root)] = min(own, root)
				own = min(own, root)
			}
		}
		if own == 0 {
			fresh++
			own = fresh
		}
		is.label[cell] = own
		is.boxes = append(is.boxes, cell)
	}
}

func (is *Islands) find(label int32) int32 {
	for is.parent[label] != label {
		is.parent[label] = is.parent[is.parent[label]]
		label = is.parent[label]
	}
	return label
}

// Sides returns the ways round one more box, put on an open cell.
func (is *Islands) Sides(cell int) Sides {
	s, label := is.board.stride, is.label
	// Clockwise from above: each side, and the island in the gap after it, if any.
	clockwise := [...]model.Direction{model.Up, model.Right, model.Down, model.Left}
	side := [...]int32{label[cell-s], label[cell+1], label[cell+s], label[cell-1]}
	gap := [...]int32{label[cell-s+1], label[cell+s+1], label[cell+s-1], label[cell-s-1]}
	var open uint8
	gaps := 0
	for i, d := range clockwise {
		if side[i] != 0 {
			gap[i] = 0
			continue
		}
		open |= 1 << d
		if gap[i] = max(gap[i], side[(i+1)&3]); gap[i] != 0 {
			gap[i] = is.find(gap[i])
			gaps++
		}
	}
	var sides Sides
	for d := range sides {
		sides[d] = open * (open >> d & 1)
	}
	for i := 0; gaps > 1 && i < 3; i++ {
		var between uint8
		for j := i + 1; gap[i] != 0 && j < 4; j++ {
			between |= 1 << clockwise[j]
			if gap[i] == gap[j] {
				sides.cut(between)
			}
		}
	}
	return sides
}

// cut parts the sides in mask from the others.
func (s *Sides) cut(mask uint8) {
	for d := range s {
		if mask>>d&1 != 0 {
			s[d] &= mask
		} else {
			s[d] &^= mask
		}
	}
}

// Walls returns the number of islands that have wall in them.
func (is *Islands) Walls() int {
	count := 0
	for label := int32(1); label <= int32(is.board.wallIslands); label++ {
		if is.parent[label] == label {
			count++
		}
	}
	return count
}

// Bridges returns by how many one more box, on an open cell, would lessen [Islands.Walls].
func (is *Islands) Bridges(cell int) int {
	var met [4]int32
	count, last := 0, int32(0)
	for _, step := range is.board.Ring() {
		label := is.label[cell+step]
		if label == 0 || label == last {
			continue
		}
		last = label
		// The root is the lowest label, and those of walls come first.
		if root := is.find(label); root <= int32(is.board.wallIslands) && !slices.Contains(met[:count], root) {
			met[count] = root
			count++
		}
	}
	return max(count-1, 0)
}
