package meet

import (
	"sync"
	"sync/atomic"
	"unsafe"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
)

// entry says how a position was first reached. The position itself is not kept.
type entry struct {
	key    uint64 // its hash, with the lowest bit set if it was reached by pulling; 0 for an empty slot
	carry  board.Carry
	before uint16 // the lowest cell that the keeper could reach before the carry; 0 at the start
}

const (
	entryBytes = int(unsafe.Sizeof(entry{}))
	shardBits  = 6
	firstSlots = 16
)

// table is a hash table that several threads may use. It is split into shards, so that they
// seldom wait for each other and growing never takes long.
type table struct {
	race   *race.Race
	room   atomic.Int64 // bytes that it may still take
	full   atomic.Bool  // once set, nothing is added, so no entry lacks its parent
	shards [1 << shardBits]shard
}

type shard struct {
	sync.Mutex
	slots []entry // open addressing
	count int
	_     [24]byte // a cache line to each shard
}

func newTable(r *race.Race) *table {
	t := &table{race: r}
	t.room.Store(r.Memory / 4)
	return t
}

func keyOf(boxes board.Set, keeper int, pull bool) uint64 {
	key := boxes.Hash(keeper)&^1 | 2
	if pull {
		key |= 1
	}
	return key
}

// find returns the entry for a position, from whichever end it was reached.
func (t *table) find(key uint64) (entry, bool) {
	s := &t.shards[key>>(64-shardBits)]
	s.Lock()
	defer s.Unlock()
	if s.slots == nil {
		return entry{}, false
	}
	e := *s.slot(key)
	return e, e.key != 0
}

// add enters a position unless it is there, and reports whether it was reached from the other end.
func (t *table) add(e entry) (met bool) {
	s := &t.shards[e.key>>(64-shardBits)]
	s.Lock()
	defer s.Unlock()
	if s.count >= len(s.slots)/4*3 && !t.grow(s) && s.slots == nil {
		return false
	}
	slot := s.slot(e.key)
	if slot.key == 0 && !t.full.Load() {
		*slot = e
		s.count++
	}
	return slot.key == e.key^1
}

// slot returns where a position is, or else where it belongs.
func (s *shard) slot(key uint64) *entry {
	mask := len(s.slots) - 1
	for i := int(key>>16) & mask; ; i = (i + 1) & mask {
		if e := &s.slots[i]; e.key == 0 || e.key|1 == key|1 {
			return e
		}
	}
}

// grow doubles a shard, or marks the table as full if there is no memory for that.
func (t *table) grow(s *shard) bool {
	old, size := s.slots, max(2*len(s.slots), firstSlots)
	if t.full.Load() || t.room.Add(-int64((size-len(old))*entryBytes)) < 0 || !t.race.ReserveShared(size*entryBytes) {
		t.full.Store(true)
		return false
	}
	s.slots = make([]entry, size)
	for _, e := range old {
		if e.key != 0 {
			*s.slot(e.key) = e
		}
	}
	t.race.ReleaseShared(len(old) * entryBytes)
	return true
}
