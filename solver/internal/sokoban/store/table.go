package store

import (
	"slices"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
)

// Table numbers states from 0 in the order that they come, and keeps a value for each. A state
// is a set of boxes and a cell for the keeper. States are compared in full, so that no proof
// rests on a hash.
type Table[T any] struct {
	worker *race.Worker
	words  int
	boxes  [][]uint64
	items  List[item[T]]
	slots  []uint64 // open addressing: the hash's upper half above the state's number plus one
	shift  uint     // takes a hash to its slot
}

type item[T any] struct {
	value  T
	keeper uint16
}

const numberMask = 1<<32 - 1

// NewTable returns an empty table for the race's board.
func NewTable[T any](w *race.Worker) *Table[T] {
	const slotBits = 6
	return &Table[T]{worker: w, words: w.Board.Words(), slots: allocate[uint64](w, 1<<slotBits), shift: 64 - slotBits}
}

// Len returns the number of states.
func (t *Table[T]) Len() int { return t.items.Len() }

// At returns a state's value. The pointer is good until the next Add.
func (t *Table[T]) At(state int) *T { return &t.items.At(state).value }

// Keeper returns a state's cell for the keeper.
func (t *Table[T]) Keeper(state int) int { return int(t.items.At(state).keeper) }

// Boxes returns a state's boxes, which must not be changed.
func (t *Table[T]) Boxes(state int) board.Set {
	first := state & (pageItems - 1) * t.words
	return t.boxes[state>>pageBits][first : first+t.words]
}

func hashOf(boxes board.Set, keeper int) uint64 { return boxes.Hash(keeper) &^ numberMask }

// Find returns the number of a state, if it is there.
func (t *Table[T]) Find(boxes board.Set, keeper int) (state int, found bool) {
	state, _ = t.probe(hashOf(boxes, keeper), boxes, keeper)
	return state, state >= 0
}

// probe returns the number of a state, or else -1 and the slot for it.
func (t *Table[T]) probe(hash uint64, boxes board.Set, keeper int) (state, slot int) {
	for slot = int(hash >> t.shift); t.slots[slot] != 0; slot = (slot + 1) & (len(t.slots) - 1) {
		if t.slots[slot]&^numberMask == hash {
			state = int(t.slots[slot]&numberMask) - 1
			if t.Keeper(state) == keeper && slices.Equal(t.Boxes(state), boxes) {
				return state, slot
			}
		}
	}
	return -1, slot
}

// Add returns the number of a state, and whether it is new. A new state has the zero value.
func (t *Table[T]) Add(boxes board.Set, keeper int) (state int, added bool) {
	hash := hashOf(boxes, keeper)
	state, slot := t.probe(hash, boxes, keeper)
	if state >= 0 {
		return state, false
	}
	state = t.Len()
	if page := state >> pageBits; page == len(t.boxes) || state&(pageItems-1)*t.words == len(t.boxes[page]) {
		t.boxes = grown(t.worker, t.boxes, pageItems*t.words)
	}
	t.items.Push(t.worker, item[T]{keeper: uint16(keeper)})
	copy(t.Boxes(state), boxes)
	t.slots[slot] = hash | uint64(state+1)
	if t.Len() > len(t.slots)/8*5 {
		t.spread()
	}
	return state, true
}

// spread doubles the slots. A large table leaves off if it is refused the memory or the race
// ends: it has room for what the engine adds before it notices.
func (t *Table[T]) spread() {
	const large = 1 << 14
	bytes := bytesOf[uint64](2 * len(t.slots))
	if len(t.slots) < large {
		t.worker.Charge(bytes)
	} else if t.worker.Over() || !t.worker.Reserve(bytes) {
		return
	}
	slots, shift := make([]uint64, 2*len(t.slots)), t.shift-1
	for i, entry := range t.slots {
		if i%large == large-1 && t.worker.Over() {
			return
		}
		if entry == 0 {
			continue
		}
		slot := int(entry >> shift)
		for slots[slot] != 0 {
			slot = (slot + 1) & (len(slots) - 1)
		}
		slots[slot] = entry
	}
	t.worker.Release(bytesOf[uint64](len(t.slots)))
	t.slots, t.shift = slots, shift
}

// Clear empties the table and keeps its memory.
func (t *Table[T]) Clear() {
	t.items.Clear()
	clear(t.slots)
}

// Free gives the table's memory back. The table must not be used again.
func (t *Table[T]) Free() {
	t.items.Free(t.worker)
	for _, page := range t.boxes {
		t.worker.Release(bytesOf[uint64](len(page)))
	}
	t.worker.Release(bytesOf[uint64](len(t.slots)))
	t.boxes, t.slots = nil, nil
}
