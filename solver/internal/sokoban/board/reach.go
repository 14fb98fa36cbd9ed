package board

import "math/bits"

// Fill makes region the cells of open that are joined to seed, which must be one of them.
//
// It spreads through a word, that is several rows, at a time, and goes back a word whenever it
// spills upwards. An addition carries the region along a whole run of open cells at once.
func (b *Board) Fill(region, open Set, seed int) {
	for k := range region {
		region[k] = 0
	}
	region.Add(seed)
	if b.stride >= 64 {
		b.fillWide(region, open, seed)
		return
	}
	row, rest := uint(b.stride)&63, uint(64-b.stride)&63
	open = open[:len(region)]
	for k, last := seed>>6, seed>>6; k <= last; {
		word, free := region[k], open[k]
		for before := uint64(0); word != before; {
			before = word
			word = along(word, free) | (word>>1|word<<row|word>>row)&free
			word |= (word>>1 | word<<row | word>>row) & free
		}
		region[k] = word
		if k+1 < len(region) {
			if below := (word>>63 | word>>rest) & open[k+1]; below != 0 {
				region[k+1] |= below
				last = max(last, k+1)
			}
		}
		if k > 0 {
			if above := (word<<63 | word<<rest) & open[k-1] &^ region[k-1]; above != 0 {
				region[k-1] |= above
				k--
				continue
			}
		}
		k++
	}
}

// fillWide is for boards whose rows are longer than a word.
func (b *Board) fillWide(region, open Set, seed int) {
	span := b.stride>>6 + 1 // how many words away a neighbour can be
	region[seed>>6] = 0
	for k, last := max(0, seed>>6-span), seed>>6+span; k <= last && k < len(region); {
		across, down := b.Flanked(region, k)
		word := (region[k] | across | down) & open[k]
		if k == seed>>6 {
			word |= 1 << (seed & 63)
		}
		if word == region[k] {
			k++
			continue
		}
		region[k] = along(word, open[k]) | bits.Reverse64(along(bits.Reverse64(word), bits.Reverse64(open[k])))
		k, last = max(0, k-span), max(last, k+span)
	}
}

// along spreads cells up through the runs of open that they are in.
func along(cells, open uint64) uint64 { return cells | ((open+cells)^open)&open }

// Flanked returns word k of the cells that have a cell of set to the left or right, and of those
// that have one above or below.
func (b *Board) Flanked(set Set, k int) (across, down uint64) {
	var before, after uint64
	if k > 0 {
		before = set[k-1]
	}
	if k+1 < len(set) {
		after = set[k+1]
	}
	word := set[k]
	across = word<<1 | before>>63 | word>>1 | after<<63
	if b.stride >= 64 {
		return across, set.Window(k<<6-b.stride) | set.Window(k<<6+b.stride)
	}
	row, rest := uint(b.stride)&63, uint(64-b.stride)&63
	return across, word<<row | before>>rest | word>>row | after<<rest
}

// Touching makes result the cells of among that are next to a cell of set, which is not result.
func (b *Board) Touching(result, among, set Set) {
	for k, word := range among {
		if word != 0 {
			across, down := b.Flanked(set, k)
			word &= across | down
		}
		result[k] = word
	}
}

// Around returns certain cells, and the floor within so many steps of them.
func (b *Board) Around(cells Set, steps int) Set {
	near, edge := b.NewSet(), b.NewSet()
	copy(near, cells)
	for range steps {
		b.Touching(edge, b.Floor, near)
		near.Union(near, edge)
	}
	return near
}

// Position is where the boxes are, and where the keeper can walk among them.
type Position struct {
	Boxes  Set
	Open   Set // floor with no box
	Reach  Set
	Keeper int
}

// NewPosition returns a position with room for the board's sets.
func (b *Board) NewPosition() *Position {
	p := &Position{}
	b.NewSets(&p.Boxes, &p.Open, &p.Reach)
	return p
}

// Copy makes p the same as other.
func (p *Position) Copy(other *Position) {
	copy(p.Boxes, other.Boxes)
	copy(p.Open, other.Open)
	copy(p.Reach, other.Reach)
	p.Keeper = other.Keeper
}

// Place puts the keeper among p.Boxes, and works out the rest of p.
func (b *Board) Place(p *Position, keeper int) {
	p.Keeper = keeper
	p.Open.Subtract(b.Floor, p.Boxes)
	b.Fill(p.Reach, p.Open, keeper)
}

// Regions returns the lowest cell of each part into which boxes cut the floor.
func (b *Board) Regions(boxes Set) []int {
	var left, region Set
	b.NewSets(&left, &region)
	var lowest []int
	for left.Subtract(b.Floor, boxes); !left.Empty(); left.Subtract(left, region) {
		lowest = append(lowest, left.First())
		b.Fill(region, left, left.First())
	}
	return lowest
}
