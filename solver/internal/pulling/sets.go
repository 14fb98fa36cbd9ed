package pulling

import (
	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
)

// pullInSets adds the positions that are one pull from those up to end, which are all in one layer.
func (s *Search) pullInSets(end int) {
	steps, boxes := s.steps(), s.scratch[2]
	for ; s.head < end; s.head++ {
		copy(boxes, s.Boxes(s.head))
		reach := s.Reach(s.head)
		for box := range s.Boxes(s.head).All() {
			for way, step := range steps {
				to, keeper := box+step, box+2*step
				if keeper < 0 || keeper >= wordBits*s.words || !reach.Has(to) || !reach.Has(keeper) || s.wraps(box, keeper, model.Direction(way)) {
					continue
				}
				boxes.Move(box, to)
				s.add(boxes, keeper, box*len(steps)+way)
				boxes.Move(to, box)
			}
		}
	}
}

// wraps reports whether going a way from one cell to another would leave the end of a row.
func (s *Search) wraps(from, to int, way model.Direction) bool {
	return s.words == 1 && !way.Vertical() && from/s.stride != to/s.stride
}

// add enters the position that a pull from the head leads to, unless it is known.
func (s *Search) add(boxes board.Set, keeper, pull int) {
	var sum uint64 = severalSolutions
	if s.CountSolutions && s.sums[s.head] != severalSolutions {
		sum = s.sums[s.head] + mix(uint64(pull+1))
	}
	position, slot := s.probe(boxes, keeper)
	if position >= 0 {
		if s.CountSolutions && position >= s.layers[len(s.layers)-1] && s.sums[position] != sum {
			s.sums[position] = severalSolutions
		}
		return
	}
	open, reach := s.scratch[0], s.scratch[1]
	open.Subtract(s.floor, boxes)
	s.fill(reach, open, keeper)
	s.sets, s.parents = append(append(s.sets, boxes...), reach...), append(s.parents, int32(s.head))
	if s.CountSolutions {
		s.sums = append(s.sums, sum)
	}
	_, tag := place(hashOf(boxes), uint32(len(s.slots)-1))
	s.slots[slot] = tag | uint32(s.Len())
}

// fill makes region the cells of open that are joined to seed. It spreads through a word at a time,
// sweeping down the room and up again until nothing is added.
func (s *Search) fill(region, open board.Set, seed int) {
	if s.words == 1 {
		floor := s.wordFloor()
		region[0] = floor.fill(1<<seed, ^open[0])
		return
	}
	clear(region)
	region.Add(seed)
	for grown := true; grown; {
		grown = false
		for k := range region {
			s.spread(region, open, k)
		}
		for k := len(region) - 1; k >= 0; k-- {
			grown = s.spread(region, open, k) || grown
		}
	}
}

// spread fills word k of a region as far as it can, and reports whether that added anything.
func (s *Search) spread(region, open board.Set, k int) bool {
	before, first := region[k], k*wordBits
	if before == open[k] {
		return false
	}
	word := before | open[k]&(region.Window(first-1)|region.Window(first+1)|region.Window(first-s.stride)|region.Window(first+s.stride))
	if word == before && before == 0 {
		return false
	}
	for last := uint64(0); word != last; {
		last = word
		// The addition carries the region along a whole run of open cells at once.
		word |= open[k] & ((open[k] + word) ^ open[k] | word>>1 | word<<uint(s.stride) | word>>uint(s.stride))
	}
	region[k] = word
	return word != before
}
