package board

import (
	"iter"
	"math/bits"
)

// Set is a set of cells, one bit each. Sets that meet in a method come from one [Board].
type Set []uint64

// Has reports whether cell is in the set.
func (s Set) Has(cell int) bool { return s[cell>>6]>>(cell&63)&1 != 0 }

// Add puts cell in the set.
func (s Set) Add(cell int) { s[cell>>6] |= 1 << (cell & 63) }

// Remove takes cell out of the set.
func (s Set) Remove(cell int) { s[cell>>6] &^= 1 << (cell & 63) }

// Move replaces one cell by another.
func (s Set) Move(from, to int) {
	s.Remove(from)
	s.Add(to)
}

// First returns the lowest cell, or 0, which is always a wall, if the set is empty.
func (s Set) First() int {
	for k, word := range s {
		if word != 0 {
			return k<<6 | bits.TrailingZeros64(word)
		}
	}
	return 0
}

// Empty reports whether the set has no cells.
func (s Set) Empty() bool { return s.First() == 0 }

// All yields the cells in rising order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for k, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(k<<6 | bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// Count returns the number of cells.
func (s Set) Count() int {
	count := 0
	for _, word := range s {
		count += bits.OnesCount64(word)
	}
	return count
}

// Shared returns the number of cells that are also in other.
func (s Set) Shared(other Set) int {
	count := 0
	for k, word := range s {
		count += bits.OnesCount64(word & other[k])
	}
	return count
}

// Within reports whether every cell is also in other.
func (s Set) Within(other Set) bool {
	for k, word := range s {
		if word&^other[k] != 0 {
			return false
		}
	}
	return true
}

// Union makes s the cells in a or b.
func (s Set) Union(a, b Set) {
	for k := range s {
		s[k] = a[k] | b[k]
	}
}

// Intersect makes s the cells in both a and b.
func (s Set) Intersect(a, b Set) {
	for k := range s {
		s[k] = a[k] & b[k]
	}
}

// Subtract makes s the cells in a but not in b.
func (s Set) Subtract(a, b Set) {
	for k := range s {
		s[k] = a[k] &^ b[k]
	}
}

// Window returns the 64 cells from first on as one word. Cells off either end are absent.
func (s Set) Window(first int) uint64 {
	k, shift := first>>6, uint(first&63)
	var word uint64
	if uint(k) < uint(len(s)) {
		word = s[k] >> shift
	}
	if uint(k+1) < uint(len(s)) {
		word |= s[k+1] << 1 << (63 - shift)
	}
	return word
}

// Missing returns how many cells are not in other, and one of them.
func (s Set) Missing(other Set) (cell, count int) {
	for k, word := range s {
		if word &^= other[k]; word != 0 {
			cell, count = k<<6|bits.TrailingZeros64(word), count+bits.OnesCount64(word)
		}
	}
	return cell, count
}

// Hash mixes the set, and one more number such as the keeper's cell, into 64 bits.
func (s Set) Hash(extra int) uint64 {
	const odd = 0x9E3779B97F4A7C15
	hash := uint64(extra+1) * 0xD6E8FEB86659FD93
	for _, word := range s {
		high, low := bits.Mul64(hash^word, odd)
		hash = high ^ low
	}
	return hash * odd
}
