package clearing

import (
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/store"
)

// subsets is a trie of positions, by their boxes in order. It finds one that is a given position with
// at least one box taken away. If that one wasted no more, the given one need not be searched.
type subsets struct {
	worker  *race.Worker
	nodes   store.List[trieNode]
	reaches store.List[uint64] // for each position, the keeper's region and then the waste

	// Of the present query.
	waste uint64
	steps int
}

// trieNode is a box, or else the end of a position.
type trieNode struct {
	cell    uint16 // 0 at the end
	fewest  uint16 // boxes in a position below
	child   int32  // at the end: where the keeper's region begins in [subsets.reaches]
	sibling int32  // 0 for none
}

func newSubsets(w *race.Worker) *subsets {
	t := &subsets{worker: w}
	t.nodes.Push(w, trieNode{})
	return t
}

func (t *subsets) free() {
	t.nodes.Free(t.worker)
	t.reaches.Free(t.worker)
}

func (t *subsets) add(p *board.Position, waste int32) {
	node, count := int32(0), uint16(p.Boxes.Count())
	for box := range p.Boxes.All() {
		next := t.nodes.At(int(node)).child
		for next != 0 && int(t.nodes.At(int(next)).cell) != box {
			next = t.nodes.At(int(next)).sibling
		}
		if next == 0 {
			next = t.addChild(node, trieNode{cell: uint16(box), fewest: count})
		}
		node = next
		n := t.nodes.At(int(node))
		n.fewest = min(n.fewest, count)
	}
	t.addChild(node, trieNode{child: int32(t.reaches.Len()), fewest: count})
	for _, word := range p.Reach {
		t.reaches.Push(t.worker, word)
	}
	t.reaches.Push(t.worker, uint64(waste))
}

func (t *subsets) addChild(parent int32, n trieNode) int32 {
	added, p := int32(t.nodes.Len()), t.nodes.At(int(parent))
	n.sibling, p.child = p.child, added
	t.nodes.Push(t.worker, n)
	return added
}

// hasEasier reports whether a position with only some of p's boxes has p's keeper in its region,
// and no more waste.
func (t *subsets) hasEasier(p *board.Position, waste int32) bool {
	t.steps, t.waste = 0, uint64(waste)
	found := t.below(t.nodes.At(0).child, p, uint16(p.Boxes.Count()))
	t.worker.Spend(8 * t.steps)
	return found
}

// below searches a node, its later siblings, and all that is under them.
func (t *subsets) below(node int32, p *board.Position, count uint16) bool {
	for node != 0 {
		n := t.nodes.At(int(node))
		t.steps++
		switch {
		case n.fewest >= count: // nothing below has fewer boxes
		case n.cell == 0:
			inRegion := *t.reaches.At(int(n.child) + p.Keeper>>6)>>(p.Keeper&63)&1 != 0
			if inRegion && *t.reaches.At(int(n.child) + len(p.Reach)) <= t.waste {
				return true
			}
		case p.Boxes.Has(int(n.cell)) && t.below(n.child, p, count):
			return true
		}
		node = n.sibling
	}
	return false
}
