package fess

import (
	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/store"
)

// candidate is a move that has not been tried.
type candidate struct {
	rank   uint64 // the weight of its path, then the features of where it leads: least first
	parent int32
	move   move
}

// cell holds, as a binary heap, the candidates from all positions with the same features.
type cell struct {
	key     uint32
	heap    store.List[candidate]
	offered board.Set // see [cell.isNew]
}

func (c *cell) push(w *race.Worker, item candidate) {
	i := c.heap.Len()
	c.heap.Push(w, item)
	for ; i > 0 && item.rank < c.heap.At((i-1)/2).rank; i = (i - 1) / 2 {
		*c.heap.At(i) = *c.heap.At((i - 1) / 2)
	}
	*c.heap.At(i) = item
}

func (c *cell) pop() candidate {
	top, item := *c.heap.At(0), c.heap.Pop()
	i, size := 0, c.heap.Len()
	for child := 1; child < size; i, child = child, 2*child+1 {
		if child+1 < size && c.heap.At(child+1).rank < c.heap.At(child).rank {
			child++
		}
		if item.rank <= c.heap.At(child).rank {
			break
		}
		*c.heap.At(i) = *c.heap.At(child)
	}
	*c.heap.At(i) = item
	return top
}

// isNew reports whether this is the cell's first move to leave a box and the keeper so. Most moves
// are on offer again in each position, whatever else has moved; one that has only now become
// possible is a sign that a tangle is coming loose.
func (c *cell) isNew(m move) bool {
	ending := int(m.to)*int(model.Directions) + int(m.side)
	seen := c.offered.Has(ending)
	c.offered.Add(ending)
	return !seen
}

// space is the feature space: the cells that have been reached, which take turns.
type space struct {
	worker     *race.Worker
	byKey      map[uint32]*cell
	all        []*cell
	best       *cell
	improvedAt int64 // what the worker had spent when it reached that cell
	turn, next int
}

func (s *space) cell(key uint32) *cell {
	c := s.byKey[key]
	if c == nil {
		c = &cell{key: key, offered: make(board.Set, int(model.Directions)*s.worker.Board.Words())}
		s.worker.Charge(8 * len(c.offered))
		s.byKey[key], s.all = c, append(s.all, c)
		if s.best == nil || key < s.best.key {
			s.best, s.improvedAt = c, s.worker.Spent()
		}
	}
	return c
}

// choose returns the cell whose turn it is, or nil if all are empty. The best has extra turns.
func (s *space) choose() *cell {
	const bestEvery = 4
	if s.turn++; s.turn%bestEvery == 0 && s.best != nil && s.best.heap.Len() > 0 {
		return s.best
	}
	for range s.all {
		if s.next = (s.next + 1) % len(s.all); s.all[s.next].heap.Len() > 0 {
			return s.all[s.next]
		}
	}
	return nil
}

func (s *space) free() {
	for _, c := range s.all {
		c.heap.Free(s.worker)
		s.worker.Release(8 * len(c.offered))
	}
}
