package fess

// A search that follows an outline is one by waste, in which the waste that the outline has still to
// come is counted in advance. So a wasteful move costs nothing if the outline makes it too.

// shortcut is a later stage of the outline, which only one box keeps a position from.
type shortcut struct{ box, stage int }

// enqueueByOutline is [search.enqueueByWaste] with a cell for each stage.
func (s *search) enqueueByOutline(state int) {
	outline, n := s.finder.outline, s.states.At(state)
	last := len(outline) - 1
	own := s.findStage(last - int(min(n.key, uint32(last))))
	n.key = uint32(last - own) // the stages left
	home := s.space.cell(uint32(sortKey(0).then(s.own[unpacked], 12).then(int32(n.key), 12)))
	left := int(s.own[distance])
	waste := int(s.node.pushes) + left - s.finder.least
	if c := s.freePacker(); c != nil {
		s.enqueue(home, state, c, 2*(waste+outline[own].Waste+s.plannedWaste(&s.own)))
		return
	}
	for i := range s.children {
		c := &s.children[i]
		if c.dead {
			continue
		}
		stage, more := s.stageAfter(c.move, own), max(0, int(c.move.pushes)+int(c.features[distance])-left)
		weight := 2 * (waste + more + more&1 + outline[stage].Waste + s.plannedWaste(&c.features))
		if stage == own && c.features[unpacked] >= s.own[unpacked] {
			weight++ // so that the moves of the outline and the plan go first
		}
		s.enqueue(home, state, c, weight)
	}
}

// findStage returns the last stage that fits s.at, or else the given one. It lists the shortcuts.
func (s *search) findStage(reached int) int {
	outline := s.finder.outline
	s.shortcuts = s.shortcuts[:0]
	s.worker.Spend(4 * len(s.others) * (len(outline) - reached))
	for stage := len(outline) - 1; stage > reached; stage-- {
		switch box, astray := s.at.Boxes.Missing(outline[stage].Cells); {
		case astray == 0 && outline[stage].Reach.Has(s.at.Keeper):
			return stage
		case astray == 1:
			s.shortcuts = append(s.shortcuts, shortcut{box: box, stage: stage})
		}
	}
	return reached
}

// stageAfter returns the stage that a move from s.at comes to.
func (s *search) stageAfter(m move, own int) int {
	for _, cut := range s.shortcuts {
		stage := s.finder.outline[cut.stage]
		if cut.box == int(m.from) && stage.Cells.Has(int(m.to)) && stage.Reach.Has(int(m.to)+s.direction.Steps[m.side]) {
			return cut.stage
		}
	}
	return own
}
