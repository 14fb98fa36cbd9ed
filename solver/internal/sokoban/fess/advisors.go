package fess

// enqueueByAdvice puts the children in the cell of the position being expanded. A move weighs
// nothing if an advisor names it or it is new to the cell, and otherwise one.
func (s *search) enqueueByAdvice(state int) {
	for f := range featureCount {
		s.advise(func() *child { return s.bestFor(f) })
	}
	s.advise(s.opener)
	n := s.states.At(state)
	n.key = min(n.key, s.key(&s.own))
	home := s.space.cell(n.key)
	for i := range s.children {
		c, weight := &s.children[i], int(n.weight)
		if c.dead {
			continue
		}
		// In a plan each needless move would be one more step that the real search has to take.
		if isNew := s.exits == nil && home.isNew(c.move); !isNew && !c.advised {
			weight++
		}
		s.enqueue(home, state, c, weight)
	}
}

// advise marks an advisor's choice. It asks again, a few times, if that turns out to be dead.
func (s *search) advise(choose func() *child) {
	const tries = 4
	for range tries {
		s.worker.Spend(3 * len(s.children))
		c := choose()
		if c == nil || c.advised {
			return
		}
		s.try(c)
		if !c.dead {
			c.advised = true
			return
		}
	}
}

// eligible reports whether an advisor may name a move: none may undo packing.
func (s *search) eligible(c *child) bool {
	return !c.dead && (s.byDistance || s.loosening || c.features[unpacked] <= s.own[unpacked])
}

// bestFor returns the move that most improves a feature, if any does. The lesser features may not
// be bought with more regions.
func (s *search) bestFor(f feature) *child {
	var best *child
	for i := range s.children {
		c := &s.children[i]
		if c.features[f] >= s.own[f] || !s.eligible(c) || f > regions && c.features[regions] > s.own[regions] {
			continue
		}
		if best == nil || c.features[f] < best.features[f] || c.features[f] == best.features[f] && c.rank < best.rank {
			best = c
		}
	}
	return best
}

// opener returns the best move that lets the keeper into another region, though it shut one too.
func (s *search) opener() *child {
	var best *child
	for i := range s.children {
		c := &s.children[i]
		if c.opens && s.eligible(c) && c.features[regions] <= s.own[regions] && (best == nil || c.rank < best.rank) {
			best = c
		}
	}
	return best
}
