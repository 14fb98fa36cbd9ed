package fess

// When the aim is fewer pushes, the plan is made by waste too. A box that has to be parked then goes where
// that costs least, and the real search counts the waste that the plan has still to come in advance.
//
//	######
//	#.. $      a box may have to go past its target and
//	#. $       be brought back, which wastes two pushes
//	######

// A plan's weight is its waste, and in the low bits how many moves park a box: each is one more step
// that the real search has to take.
const (
	parkingBits  = 3
	mostParkings = 1<<parkingBits - 1
)

// plansByWaste reports whether the search is for the plan with the least waste.
func (s *search) plansByWaste() bool { return s.exits != nil && s.byWaste }

// enqueueForPlan puts the children in a cell for the boxes that are left. If one can leave without
// waste, that is the only move.
func (s *search) enqueueForPlan(state int) {
	home := s.space.cell(uint32(sortKey(0).then(int32(s.at.Boxes.Count()), 12).then(s.own[regions], 8)))
	var free *child
	for i := range s.children {
		if c := &s.children[i]; c.move.leaves && c.waste == 0 && (free == nil || c.rank < free.rank) {
			free = c
		}
	}
	if free != nil {
		s.enqueue(home, state, free, int(s.node.weight))
		return
	}
	for i := range s.children {
		c := &s.children[i]
		weight := int(s.node.weight) + int(c.waste)<<parkingBits
		if !c.move.leaves && weight&mostParkings < mostParkings {
			weight++
		}
		if weight < s.exits.lightest {
			s.enqueue(home, state, c, weight)
		}
	}
}

// notePlan keeps the best state, in which no box is left, until the search finds a lighter one.
func (s *search) notePlan() {
	s.bestRank, s.exits.lightest = 0, int(s.node.weight)
	s.finished = s.exits.lightest == 0
}

// wastesOnPath returns the waste up to each state of the best path.
func (s *search) wastesOnPath() []int {
	var wastes []int
	for _, state := range s.path(s.best) {
		wastes = append(wastes, int(s.states.At(state).weight>>parkingBits))
	}
	return wastes
}

// plannedWaste returns the waste that the plan has still to come in a position.
func (s *search) plannedWaste(f *features) int {
	if len(s.planWastes) == 0 {
		return 0
	}
	return s.planWastes[min(int(f[unpacked]), len(s.planWastes)-1)]
}
