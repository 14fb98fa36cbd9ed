package optimise

import (
	"slices"

	"gridwright/solver/internal/sokoban/board"
)

// waypoint is a position on the solution that is being shortened.
type waypoint struct {
	boxes board.Set
	// excess is by how much the rest of the solution costs more than the bound says it must.
	excess int
}

// near is a waypoint, and how many boxes stand elsewhere in the position at hand.
type near struct {
	*waypoint
	apart int
}

// track is all the waypoints, in order.
type track []waypoint

// layTrack plays a solution through, and returns its track; nil if the worker has to stop.
func (s *sweep) layTrack(pushes []board.Push) track {
	sd, at := s.direction, s.at
	if !s.worker.Reserve((len(pushes) + 1) * (32 + 8*sd.Words())) {
		return nil
	}
	t := make(track, 0, len(pushes)+1)
	copy(at.Boxes, sd.From)
	at.Keeper = sd.Keeper
	if sd.Pull {
		at.Keeper = sd.Board.To(pushes[0])
	}
	sd.Place(at, at.Keeper)
	for i := 0; ; i++ {
		left, _ := s.estimate()
		t = append(t, waypoint{boxes: slices.Clone(at.Boxes), excess: len(pushes) - i - left})
		if !s.worker.Spend(s.stepWork) {
			return nil
		}
		if i == len(pushes) {
			return t
		}
		sd.Play(at, pushes[i])
	}
}

// appendNear appends, latest first, the waypoints from which at most radius boxes stand apart.
func (t track) appendNear(list []near, boxes board.Set, radius int) []near {
	count := boxes.Count()
	for i := len(t) - 1; i >= 0; {
		apart := count - boxes.Shared(t[i].boxes)
		if apart <= radius {
			list = append(list, near{waypoint: &t[i], apart: apart})
		}
		i -= max(1, apart-radius) // a push brings only one box nearer
	}
	return list
}

// apartAfter returns how many boxes stand apart from the waypoint once one of them has moved.
func (n near) apartAfter(from, to int) int {
	apart := n.apart
	if n.boxes.Has(from) {
		apart++
	}
	if n.boxes.Has(to) {
		apart--
	}
	return apart
}
