package fess

// In a search by waste, a move's weight is the waste on its path: by how much its pushes, and the
// matching bound after them, exceed the bound at the start. So each cell goes on from the cheapest
// position that has come so far. It often finds the very best solution, but on a hard puzzle none.

// tooLong reports whether a path that needs so many more pushes after the position being expanded
// cannot beat the solutions that there are.
func (s *search) tooLong(more int) bool {
	return s.exits == nil && int(s.node.pushes)+more >= min(s.worker.Cost(), s.finder.fewest)
}

// enqueueByWaste puts the children in the cell of the position being expanded. If a box can be
// packed without waste, that is the only move: trying it at every later time would gain little.
func (s *search) enqueueByWaste(state int) {
	home := s.space.cell(uint32(sortKey(0).then(s.own[unpacked], 12).then(s.own[regions], 8)))
	spent, left := int(s.node.pushes), int(s.own[distance])
	waste := spent + left - s.finder.least
	if c := s.freePacker(); c != nil {
		s.enqueue(home, state, c, waste+s.plannedWaste(&s.own))
		return
	}
	for i := range s.children {
		if c := &s.children[i]; !c.dead {
			more := max(0, int(c.move.pushes)+int(c.features[distance])-left)
			s.enqueue(home, state, c, waste+more+more&1+s.plannedWaste(&c.features))
		}
	}
}

// freePacker returns the best move that packs a box and does no harm, if there is one.
func (s *search) freePacker() *child {
	own := &s.own
	for {
		var best *child
		for i := range s.children {
			c := &s.children[i]
			f := &c.features
			if !c.dead && f[unpacked] < own[unpacked] && f[stray] <= own[stray] && f[regions] <= own[regions] &&
				int32(c.move.pushes)+f[distance] <= own[distance] && (best == nil || c.rank < best.rank) {
				best = c
			}
		}
		if best == nil || !s.worker.Spend(3*len(s.children)) {
			return nil
		}
		if left := s.try(best); !best.dead && int(best.move.pushes)+left <= int(own[distance]) {
			return best
		}
		best.dead = true
	}
}
