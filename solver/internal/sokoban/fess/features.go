package fess

import "gridwright/solver/internal/sokoban/board"

// feature is one way in which a position can be better than another. Less is always better.
type feature int

const (
	unpacked  feature = iota // steps left to take, says the guide
	stray                    // boxes that the guide will have no use for where they are
	regions                  // see regions.go
	cutLinks                 // see rooms.go
	blockings                // see hotspots.go
	distance                 // the matching bound
	featureCount
)

type features [featureCount]int32

// guide measures progress.
type guide interface {
	// lift prepares to judge positions that have these boxes and one more.
	lift(others board.Set)
	// with returns the first two features, with that box on a cell; 0 for nowhere.
	with(cell int) (unpacked, stray int)
}

// overlap is the guide that counts the boxes off one set of cells, and those on another.
type overlap struct {
	wanted, unwanted board.Set
	missing, astray  int
}

func (o *overlap) lift(others board.Set) {
	o.missing, o.astray = others.Count()-others.Shared(o.wanted), others.Shared(o.unwanted)
}

func (o *overlap) with(cell int) (unpacked, stray int) {
	unpacked, stray = o.missing, o.astray
	if cell != 0 && !o.wanted.Has(cell) {
		unpacked++
	}
	if o.unwanted.Has(cell) {
		stray++
	}
	return unpacked, stray
}

// style says how a search weighs the features.
type style struct {
	strayFirst  bool // before unpacked
	byBlockings bool // they too tell cells apart
	byDistance  bool // in place of the guide's features
	loosening   bool // see hub.go
	byWaste     bool // see waste.go
}

// A rank has a move's weight in its top bits, and the features below.
const (
	weightShift = 54
	maxWeight   = 1<<(64-weightShift) - 1
)

// sortKey packs numbers into one that compares as they do in order.
type sortKey uint64

func (d sortKey) then(value int32, bits uint) sortKey {
	return d<<bits | sortKey(min(max(value, 0), 1<<bits-1))
}

// progress returns the features that come first, in 20 bits.
func (st style) progress(f *features) sortKey {
	switch {
	case st.byDistance:
		return sortKey(0).then(f[distance]/2, 20)
	case st.strayFirst:
		return sortKey(0).then(f[stray], 10).then(f[unpacked], 10)
	default:
		return sortKey(0).then(f[unpacked], 12).then(f[stray], 8)
	}
}

// key names the cell for a position. A better position has a lower key.
func (st style) key(f *features) uint32 {
	if st.loosening {
		return uint32(sortKey(0).then(f[regions], 8).then(f[cutLinks], 8).then(f[unpacked], 10))
	}
	key := st.progress(f).then(f[regions], 5)
	if st.byBlockings {
		return uint32(key.then(f[blockings], 7))
	}
	return uint32(key << 7)
}

// rank orders the moves of equal weight. It leaves the two lowest bits free.
func (st style) rank(f *features, pushes int) uint64 {
	if st.loosening {
		return uint64(sortKey(0).then(f[regions], 8).then(f[cutLinks], 8).then(f[stray], 10).then(f[unpacked], 10).then(f[distance]+int32(pushes), 13) << 2)
	}
	last := f[distance]
	switch {
	case st.byDistance:
		last = f[unpacked]
	case !st.byWaste:
		last += int32(pushes) // so that the least wasteful goes first, and not the longest
	}
	return uint64(st.progress(f).then(f[regions], 6).then(f[cutLinks], 5).then(f[blockings], 8).then(last, 13) << 2)
}
