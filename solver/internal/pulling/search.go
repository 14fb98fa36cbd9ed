// Package pulling finds starts for a Storekeeper room by playing backwards from the solved board.
//
// A pull undoes a push, so every position that pulls lead to is solvable. [Search] pulls breadth
// first, from each region in which the keeper may end. The layer of a position is then its fewest
// pushes, and one search tries every start:
//
//	#######    #######    #######
//	#*@   #    #.$@  #    #. $@ #    layers 0, 1 and 2
//	#######    #######    #######
//
// That holds for each position reached, even if the search is cut short. Where there are too many
// positions to get far that way, [Farthest] pulls best first, and proves only a lower bound.
package pulling

import (
	"context"
	"math/bits"
	"slices"
	"sort"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
)

// Search is a breadth-first search of one room. A position is the boxes and the cells that the
// keeper can walk to. Positions are numbered as they are found, so the deepest come last.
//
// The zero value is ready for [Search.Begin], and keeps its memory from one room to the next.
type Search struct {
	layout
	// CountSolutions, if set before Begin, makes [Search.Single] work, at some cost in speed.
	CountSolutions bool
	// SkipTraps, if set before Begin, lets it leave out positions in which the keeper is shut in for good.
	// They lead only to more of their kind, so the pushes of the others are as exact as ever.
	SkipTraps bool

	floor   board.Set
	boxes   int
	sets    []uint64 // for each position, its boxes and then its reach
	parents []int32  // the position that each was pulled from
	layers  []int    // the first position of each
	head    int      // the next position to pull from
	slots   []uint32 // a hash table of the positions, by their boxes alone

	// For each position, a sum of one hash for each pull on the way to it, which is the same for the
	// same pulls in any order. It is severalSolutions if two shortest ways have different sums.
	sums []uint64

	scratch [3]board.Set
}

const severalSolutions = 1<<64 - 1

// MostPositions is the most that a search can hold, however much memory it has.
const MostPositions = 1 << 30

// Begin starts on the room of a grid's walls and targets, which must have some floor.
// The table is made ready for about so many positions, and grows if there are more.
func (s *Search) Begin(room model.Grid, expected int) {
	s.layout = newLayout(room)
	s.floor = s.setOf(room, model.Wall, false)
	s.sets, s.parents, s.sums, s.layers, s.head = s.sets[:0], s.parents[:0], s.sums[:0], append(s.layers[:0], 0), 0
	for i := range s.scratch {
		s.scratch[i] = slices.Grow(s.scratch[i][:0], s.words)[:s.words]
	}
	targets, open, reach := s.SetOf(room, model.Goal), s.scratch[0], s.scratch[1]
	s.boxes = targets.Count()
	open.Subtract(s.floor, targets)
	for open.Count() > 0 {
		s.fill(reach, open, open.First())
		open.Subtract(open, reach)
		s.sets, s.parents = append(append(s.sets, targets...), reach...), append(s.parents, -1)
		if s.CountSolutions {
			s.sums = append(s.sums, 0)
		}
	}
	s.resize(max(expected, s.Len()))
	s.layers = append(s.layers, s.Len())
}

// Capacity returns how many positions of the present room fit in so many bytes.
func (s *Search) Capacity(memory int64) int {
	const (
		parentAndSlots = 4 + 16
		growth         = 3 // a list that grows leaves its old copies to the garbage collector
	)
	each := 16*s.words + parentAndSlots
	if s.CountSolutions {
		each += 8
	}
	return int(min(memory/int64(growth*each), MostPositions))
}

// Work returns the effort so far, in positions of a room that fits in one word.
func (s *Search) Work() int {
	if s.words == 1 && !s.CountSolutions {
		if s.SkipTraps {
			return 2 * s.Len() // the traps are found too, though not kept
		}
		return s.Len()
	}
	return s.Len() * (2 + s.words/2)
}

// Run goes on until it has found all the positions, or about so many in all, or ctx ends.
// It reports whether it has found them all.
func (s *Search) Run(ctx context.Context, most int) bool {
	return s.RunWithin(ctx, func(int) int { return most })
}

// RunWithin is [Search.Run] with a limit for each layer, on the positions of up to so many pushes.
func (s *Search) RunWithin(ctx context.Context, limit func(pushes int) int) bool {
	const batch = 256 // positions to pull from between looks at the limits
	mostPulls := int(model.Directions) * s.boxes
	for s.head < s.Len() {
		if s.head == s.layers[len(s.layers)-1] {
			s.layers = append(s.layers, s.Len())
		}
		most := limit(len(s.layers) - 1)
		if s.Len() >= most || ctx.Err() != nil {
			return false
		}
		end := min(s.layers[len(s.layers)-1], s.head+1+min(batch, (most-s.Len())/(mostPulls+1)))
		s.makeRoom((end-s.head)*mostPulls + 1)
		if s.words == 1 && !s.CountSolutions {
			s.pullInWord(end)
		} else {
			s.pullInSets(end)
		}
	}
	return true
}

// Len returns the number of positions found.
func (s *Search) Len() int { return len(s.parents) }

// Growth returns, for each number of pushes, how many positions have been found that need no more.
func (s *Search) Growth() []int { return append(slices.Clone(s.layers[1:]), s.Len()) }

// Boxes returns the boxes of a position. The set must not be changed.
func (s *Search) Boxes(position int) board.Set { return s.sets[2*s.words*position:][:s.words] }

// Reach returns the cells that the keeper can walk to in a position. The set must not be changed.
func (s *Search) Reach(position int) board.Set { return s.sets[(2*position+1)*s.words:][:s.words] }

// Pushes returns the fewest pushes that solve a position.
func (s *Search) Pushes(position int) int { return sort.SearchInts(s.layers, position+1) - 1 }

// Layer returns the first position that needs so many pushes, which some position must.
func (s *Search) Layer(pushes int) int { return s.layers[pushes] }

// Single reports whether all the shortest solutions of a position make the same pushes. It is false
// for one whose layer the search has not finished.
func (s *Search) Single(position int) bool {
	return s.sums[position] != severalSolutions && s.layers[s.Pushes(position)] <= s.head
}

// Find returns the position with these boxes and the keeper on this cell, if it has been found.
func (s *Search) Find(boxes board.Set, keeper int) (position int, found bool) {
	position, _ = s.probe(boxes, keeper)
	return position, position >= 0
}

// makeRoom sees that so many more positions can be added without growing anything.
func (s *Search) makeRoom(more int) {
	if need := s.Len() + more; need > cap(s.parents) || 2*s.words*need > cap(s.sets) {
		extra := max(more, s.Len()/2)
		s.sets, s.parents = slices.Grow(s.sets, 2*s.words*extra), slices.Grow(s.parents, extra)
	}
	if 2*s.Len() > len(s.slots) || s.Len()+more >= len(s.slots) {
		s.resize(s.Len() + more)
	}
}

// resize makes the table at least twice as large as so many positions, and enters those found.
func (s *Search) resize(positions int) {
	size := 1 << bits.Len(uint(2*max(positions, 512)-1))
	s.slots = slices.Grow(s.slots[:0], size)[:size]
	clear(s.slots)
	mask := uint32(size - 1)
	for position := range s.Len() {
		slot, tag := place(hashOf(s.Boxes(position)), mask)
		for s.slots[slot] != 0 {
			slot = (slot + 1) & mask
		}
		s.slots[slot] = tag | uint32(position+1)
	}
}

func mix(word uint64) uint64 {
	high, low := bits.Mul64(word, 0x9e3779b97f4a7c15)
	return (high ^ low) * 0xd6e8feb86659fd93
}

func hashOf(boxes board.Set) (hash uint64) {
	for _, word := range boxes {
		hash = mix(hash ^ word)
	}
	return hash
}

// place returns where a hash belongs in the table, and its tag. A slot holds one more than its
// position in the bits of the mask, and the tag in the rest, which saves most looks at the boxes.
func place(hash uint64, mask uint32) (slot, tag uint32) {
	return uint32(hash>>33) & mask, uint32(hash>>1) &^ mask
}

// probe returns the position with these boxes and the keeper in its reach. If there is none it returns
// -1, and the slot that it would take. Asking so spares a flood fill for each position seen before.
func (s *Search) probe(boxes board.Set, keeper int) (position int, slot uint32) {
	mask := uint32(len(s.slots) - 1)
	slot, tag := place(hashOf(boxes), mask)
	for ; s.slots[slot] != 0; slot = (slot + 1) & mask {
		position := int(s.slots[slot]&mask) - 1
		if s.slots[slot]&^mask == tag && s.Reach(position).Has(keeper) && slices.Equal(s.Boxes(position), boxes) {
			return position, slot
		}
	}
	return -1, slot
}
