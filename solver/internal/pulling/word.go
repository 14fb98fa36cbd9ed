package pulling

import "math/bits"

// wordFloor is the floor of a room that fits in one word. Its rows have nothing between them, so a
// step sideways must land on a cell that can be entered from that side.
type wordFloor struct {
	all, fromLeft, fromRight uint64
	stride                   uint
}

func (s *Search) wordFloor() wordFloor {
	var firstColumn uint64
	for y := range s.frame.Size.Height {
		firstColumn |= 1 << (y * s.stride)
	}
	all := s.floor[0]
	return wordFloor{all: all, fromLeft: all &^ firstColumn, fromRight: all &^ (firstColumn << (s.stride - 1)), stride: uint(s.stride)}
}

// fill returns the floor that is joined to a region, going round the boxes.
func (f *wordFloor) fill(region, boxes uint64) uint64 {
	open, fromLeft, fromRight, stride := f.all&^boxes, f.fromLeft&^boxes, f.fromRight&^boxes, f.stride&63
	for {
		// A test that the processor cannot predict costs more than a few steps too many.
		region |= region<<1&fromLeft | region>>1&fromRight | (region<<stride|region>>stride)&open
		region |= region<<1&fromLeft | region>>1&fromRight | (region<<stride|region>>stride)&open
		region |= region<<1&fromLeft | region>>1&fromRight | (region<<stride|region>>stride)&open
		next := region | region<<1&fromLeft | region>>1&fromRight | (region<<stride|region>>stride)&open
		if next == region {
			return region
		}
		region = next
	}
}

// beside returns the cells that have one of a region above them, below, to the left and to the right.
func (f *wordFloor) beside(region uint64) (above, below, left, right uint64) {
	return region << (f.stride & 63), region >> (f.stride & 63), region << 1 & f.fromLeft, region >> 1 & f.fromRight
}

// escapes returns 0 if the keeper's reach can never grow again. To gain a cell it must get round a box that
// it has pulled. That takes a loop: in its reach, or through a box that it can pull and also touches on another side.
//
//	#####
//	#$ @#    a trap: the keeper can pull the box, but stays ahead of it
//	#####
func (f *wordFloor) escapes(boxes, reach uint64) uint64 {
	above, below, left, right := f.beside(reach)
	pullable := boxes & ((reach&above)<<(f.stride&63) | (reach&below)>>(f.stride&63) | (reach&left)<<1&f.fromLeft | (reach&right)>>1&f.fromRight)
	twoSides := (left|right)&(above|below) | left&right | above&below
	loops := bits.OnesCount64(reach&left) + bits.OnesCount64(reach&above) + 1 - bits.OnesCount64(reach)
	return pullable&twoSides | uint64(loops)
}

// pullInWord is [Search.pullInSets] for a room of one word, where the generator spends its time.
func (s *Search) pullInWord(end int) {
	floor, steps := s.wordFloor(), s.steps()
	sets, parents, count := s.sets[:cap(s.sets)], s.parents[:cap(s.parents)], s.Len()
	slots, mask, stride := s.slots, uint32(len(s.slots)-1), floor.stride&63
	anywhere := floor.all // the cells on which a keeper may be trapped
	if s.SkipTraps {
		anywhere = 0
	}
	for head := s.head; head < end; head++ {
		boxes, reach := sets[2*head], sets[2*head+1]
		// A box can be pulled a way if the next two cells that way are in reach. If no third cell touches the second, that is a trap.
		above, below, left, right := floor.beside(reach)
		upOrDown, sideways := above|below|anywhere, left|right
		pullable := [...]uint64{
			boxes & ((reach & ((reach & (above | sideways | anywhere)) << stride)) << stride),
			boxes & ((reach & ((reach & (below | sideways | anywhere)) >> stride)) >> stride),
			boxes & floor.fromLeft & ((reach & floor.fromLeft & ((reach & (left | upOrDown)) << 1)) << 1),
			boxes & floor.fromRight & ((reach & floor.fromRight & ((reach & (right | upOrDown)) >> 1)) >> 1),
		}
		// The pulls are listed first, so that the loop that follows has one end to mispredict and not four.
		for ways := nonZero(pullable[0]) | nonZero(pullable[1])<<1 | nonZero(pullable[2])<<2 | nonZero(pullable[3])<<3; ways != 0; {
			way := bits.TrailingZeros64(ways) & 3
			box := pullable[way] & -pullable[way]
			pullable[way] ^= box
			ways &^= (1 - nonZero(pullable[way])) << way
			to := bits.RotateLeft64(box, steps[way])
			next, keeper := boxes^box^to, bits.RotateLeft64(to, steps[way])
			for slot, tag := place(mix(next), mask); ; slot = (slot + 1) & mask {
				entry := slots[slot]
				if entry == 0 {
					region := floor.fill(keeper, next)
					sets[2*count], sets[2*count+1], parents[count] = next, region, int32(head)
					kept := nonZero(anywhere | floor.escapes(next, region))
					count += int(kept)
					slots[slot] = (tag | uint32(count)) & -uint32(kept)
					break
				}
				if seen := 2 * int(entry&mask); entry&^mask == tag && sets[seen-2] == next && sets[seen-1]&keeper != 0 {
					break
				}
			}
		}
	}
	s.sets, s.parents, s.head = sets[:2*count], parents[:count], end
}

// nonZero returns 1 or 0, without a branch.
func nonZero(word uint64) uint64 { return (word | -word) >> 63 }
