package deadlock

import (
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
)

// patterns holds the deadlocks that have been proved in one search direction. A pattern is a few
// boxes and a region for the keeper. More boxes never make a puzzle easier, so it matches every
// position that has those boxes, whatever else it has.
//
// It is a trie over the boxes' cells in rising order. A second trie has each pattern once for
// each of its boxes, with that box first, which is all that a move needs to look at. Any thread
// may read them without a lock.
type patterns struct {
	race            *race.Race
	byLowest, byAny []atomic.Pointer[patternNode]

	adding sync.Mutex
	room   int // bytes that it may still take
}

type patternNode struct {
	cell    int
	sibling *patternNode
	child   atomic.Pointer[patternNode]
	keepers atomic.Pointer[board.Set] // where the keeper makes the boxes so far a deadlock, or nil
}

func newPatterns(r *race.Race) *patterns {
	cells := r.Board.Cells
	roots := make([]atomic.Pointer[patternNode], 2*cells)
	return &patterns{race: r, byLowest: roots[:cells], byAny: roots[cells:], room: int(min(r.Memory/32, 16<<20))}
}

// match reports whether a position has one of the patterns, and how many nodes it looked at.
func (t *patterns) match(boxes board.Set, keeper int) (found bool, nodes int) {
	for box := range boxes.All() {
		if root := t.byLowest[box].Load(); root != nil && root.match(boxes, keeper, &nodes) {
			return true, nodes
		}
	}
	return false, nodes
}

// matchWith is match for the patterns that have a box on one cell.
func (t *patterns) matchWith(box int, boxes board.Set, keeper int) (found bool, nodes int) {
	root := t.byAny[box].Load()
	found = root != nil && root.match(boxes, keeper, &nodes)
	return found, nodes
}

func (n *patternNode) match(boxes board.Set, keeper int, nodes *int) bool {
	if keepers := n.keepers.Load(); keepers != nil && keepers.Has(keeper) {
		return true
	}
	for child := n.child.Load(); child != nil; child = child.sibling {
		if *nodes++; boxes.Has(child.cell) && child.match(boxes, keeper, nodes) {
			return true
		}
	}
	return false
}

// add enters a position as a pattern, if there is memory for it.
func (t *patterns) add(p *board.Position) {
	const nodeBytes = int(unsafe.Sizeof(patternNode{}))
	t.adding.Lock()
	defer t.adding.Unlock()
	count := p.Boxes.Count()
	most := (count + 1) * (count*nodeBytes + 8*len(p.Reach) + 24)
	if t.room < most || !t.race.ReserveShared(most) {
		return
	}
	t.room -= most
	keepers := slices.Clone(p.Reach)
	insert(t.byLowest, p.Boxes.First(), p.Boxes, &keepers)
	for box := range p.Boxes.All() {
		insert(t.byAny, box, p.Boxes, &keepers)
	}
}

// insert adds a path for the first box and then the others.
func insert(roots []atomic.Pointer[patternNode], first int, boxes board.Set, keepers *board.Set) {
	n := nodeFor(&roots[first], first)
	for box := range boxes.All() {
		if box != first {
			n = nodeFor(&n.child, box)
		}
	}
	if known := n.keepers.Load(); known != nil {
		both := slices.Clone(*known)
		both.Union(both, *keepers)
		keepers = &both
	}
	n.keepers.Store(keepers)
}

// nodeFor finds or adds a cell's node in a list of siblings.
func nodeFor(list *atomic.Pointer[patternNode], cell int) *patternNode {
	for n := list.Load(); n != nil; n = n.sibling {
		if n.cell == cell {
			return n
		}
	}
	n := &patternNode{cell: cell, sibling: list.Load()}
	list.Store(n)
	return n
}
