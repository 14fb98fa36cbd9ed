package clearing

import "gridwright/solver/internal/sokoban/race"

// Sketch returns a good solution of the easier puzzle where [Prove] would take too long to find the
// best, or nil if it finds none. It proves nothing.
//
// Positions are sorted by the boxes left and by how they cut up the floor. The classes take turns, and
// each goes on from its least wasteful position.
func Sketch(w *race.Worker) Outline {
	const enough, most = 100 * race.Millisecond, 1000 * race.Millisecond // after a solution, and in all
	s := newSearch(w)
	if s == nil {
		return nil
	}
	s.room.cells, s.sketching = w.Board.Goals, true
	defer s.free()
	end := w.Spent() + most
	for busy := s.begin(w.Board.Boxes); busy && w.Spend(5*len(s.queues)) && w.Spent() < end; {
		busy = s.takeTurns()
		if s.solution != nil {
			end = min(end, w.Spent()+enough)
		}
	}
	return s.solution
}

// takeTurns takes a step in each class, and reports whether any may lead to a better solution.
func (s *search) takeTurns() (busy bool) {
	for class := len(s.queues) - 1; class >= 0 && s.worker.Spend(0); class-- {
		if s.queues[class].Len() == 0 {
			continue
		}
		next := s.steps.Pop(&s.queues[class])
		waste := int(s.seen.At(int(next.parent)).waste) + s.wasteOf(next.push)
		if s.solution == nil || waste < s.solution[0].Waste {
			s.take(next, waste)
			busy = true
		}
	}
	return busy
}

// class returns the class of s.at.
func (s *search) class() int {
	const mostCorrals = 11
	corrals := 0
	s.shut.Subtract(s.at.Open, s.at.Reach)
	copy(s.corral.Boxes, s.at.Boxes)
	for ; corrals < mostCorrals && !s.shut.Empty(); corrals++ {
		s.direction.Place(s.corral, s.shut.First())
		s.shut.Subtract(s.shut, s.corral.Reach)
		s.worker.Spend(30 * len(s.shut))
	}
	return s.at.Boxes.Count()*(mostCorrals+1) + corrals
}
