// Package meet joins searches that push from the start with searches that pull from the targets.
//
// All engines, threads and attempts enter their positions in one table, and a position that has
// been reached from both ends gives a solution. An entry is 16 bytes: the position's hash, and
// the move that first led to it. Undoing that move gives a position that was entered earlier, so
// a path can be traced back long after the search that found it has gone.
//
// Two positions may share a hash. A solution is therefore replayed before it is offered, and no
// proof rests on the table.
package meet

import (
	"slices"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
)

// Side is one engine's use of the race's table, for a search in one direction.
type Side struct {
	worker    *race.Worker
	direction board.SearchDirection
	table     *table
}

// NewSide returns nil if the worker has to stop.
func NewSide(w *race.Worker, sd board.SearchDirection) *Side {
	t := race.Share(w, &w.Meetings, func() *table { return newTable(w.Race) })
	if t == nil {
		return nil
	}
	return &Side{worker: w, direction: sd, table: t}
}

// Visit enters a position, and reports whether it has been reached from the other end. A carry led
// to it from a position that was entered earlier, whose keeper could reach no lower cell than
// before. At the start of the search, before is 0.
func (s *Side) Visit(p *board.Position, by board.Carry, before int) (met bool) {
	return s.table.add(entry{key: keyOf(p.Boxes, p.Reach.First(), s.direction.Pull), carry: by, before: uint16(before)})
}

// Join offers the solution through a position at which [Side.Visit] met the other end, given the
// moves that lead there. It reports whether there is one: there is none if two hashes collided.
func (s *Side) Join(p *board.Position, moves []board.Push) bool {
	sd := s.direction
	solution := sd.Solution(append(moves, sd.Reversed(s.trace(p))...))
	if !solves(sd.Board, solution) {
		return false
	}
	s.worker.Offer(solution)
	return true
}

// trace returns the moves that led to a position from the other end.
func (s *Side) trace(p *board.Position) []board.Push {
	other := s.direction.Opposite()
	at, carrier, keeper := other.NewPosition(), other.NewCarrier(), p.Reach.First()
	copy(at.Boxes, p.Boxes)
	var carries [][]board.Push
	for seen := map[uint64]bool{}; ; {
		e, found := s.table.find(keyOf(at.Boxes, keeper, other.Pull))
		if !found || e.before == 0 || seen[e.key] {
			break
		}
		seen[e.key], keeper = true, int(e.before)
		at.Boxes.Move(int(e.carry.To), int(e.carry.From))
		if at.Boxes.Count() != other.Count || at.Boxes.Has(keeper) {
			break
		}
		other.Place(at, keeper)
		carries = append(carries, carrier.AppendCarry(nil, at, e.carry))
	}
	slices.Reverse(carries)
	return slices.Concat(carries...)
}

// solves reports whether pushes are legal from the start, and leave every box on a target.
func solves(b *board.Board, pushes []board.Push) bool {
	at := b.NewPosition()
	copy(at.Boxes, b.Boxes)
	b.Place(at, b.Keeper)
	for _, push := range pushes {
		if !b.Forward().Legal(at, push) {
			return false
		}
		b.Forward().Play(at, push)
	}
	return at.Boxes.Within(b.Goals)
}
