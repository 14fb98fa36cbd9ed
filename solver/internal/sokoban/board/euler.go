package board

// Tightening returns by how much a box on a cell raises the Euler number of the open floor: its
// regions, less the islands that the keeper can walk round. A box that stands alone makes an
// island, and gives -1. One that touches two islands, or one twice, cuts a way and gives 1.
//
// It needs only the eight neighbours, which is why it can stand in for a count of the regions.
func (b *Board) Tightening(open Set, cell int) int {
	above, level, below := open.Window(cell-b.stride-1)&7, open.Window(cell-1)&5, open.Window(cell+b.stride-1)&7
	return int(tightening[above|level<<3|below<<6])
}

// tightening is indexed by a bit for each open cell of a 3 by 3 square.
var tightening = func() (table [512]int8) {
	for open := range table {
		table[open] = -1
		for _, side := range [...]int{0o002, 0o010, 0o040, 0o200} {
			if open&side == side {
				table[open]++
			}
		}
		for _, corner := range [...]int{0o013, 0o046, 0o310, 0o640} {
			if open&corner == corner {
				table[open]--
			}
		}
	}
	return table
}()

// TighteningBy is [Board.Tightening] for moving a box, which has not been done.
func (b *Board) TighteningBy(open Set, from, to int) int {
	before := b.Tightening(open, from)
	open.Add(from)
	after := b.Tightening(open, to)
	open.Remove(from)
	return after - before
}

// Tightness returns by how much all the boxes together raise the Euler number. It overwrites scratch.
func (b *Board) Tightness(boxes, scratch Set) int {
	copy(scratch, b.Floor)
	sum := 0
	for box := range boxes.All() {
		scratch.Remove(box)
		sum += b.Tightening(scratch, box)
	}
	return sum
}
