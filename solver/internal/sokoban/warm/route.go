package warm

import (
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
)

// route reports whether a carry can be made from s.at, by its own moves or else by any others,
// and on which side of the box the keeper then ends.
func (s *search) route(c carry) (side model.Direction, possible bool) {
	if !s.live.Has(c.to) || c.to != c.from && !s.at.Open.Has(c.to) {
		return 0, false
	}
	wanted := s.way.Side(c.moves[len(c.moves)-1].Dir)
	if s.replays(c.moves) {
		return wanted, true
	}
	for _, d := range s.destinations(s.at, c.from) {
		if d.Cell == c.to && d.Pushes > 0 && (!possible || d.Side == wanted) {
			side, possible = d.Side, true
		}
	}
	return side, possible
}

func (s *search) replays(moves []board.Push) bool {
	if !isLegal(s.way, s.at, moves[0]) {
		return false
	}
	copy(s.trial.Boxes, s.at.Boxes)
	for i := 1; i < len(moves); i++ {
		s.worker.Spend(20 + 20*s.way.Words())
		s.way.Play(s.trial, moves[i-1])
		if !isLegal(s.way, s.trial, moves[i]) {
			return false
		}
	}
	return true
}

// destinations returns the places to which a box can be carried. The first is where it is.
func (s *search) destinations(at *board.Position, box int) []board.Destination {
	movable := false
	for d := range model.Directions {
		movable = movable || isLegal(s.way, at, board.Push{From: uint16(box), Dir: d})
	}
	if !movable {
		return nil
	}
	copy(s.others, at.Boxes)
	s.others.Remove(box)
	found := s.carrier.Carry(s.others, at.Reach, s.live, box)
	s.worker.Spend(25*s.way.Count + 50*len(found))
	return found
}

// movesTo returns the moves from the search's own end to a state, each carry by its shortest route.
func (s *search) movesTo(number int) (moves []board.Push) {
	var line []state
	for how := *s.states.At(number); how.parent >= 0; how = *s.states.At(int(how.parent)) {
		line = append(line, how)
	}
	for _, how := range slices.Backward(line) {
		copy(s.trial.Boxes, s.states.Boxes(int(how.parent)))
		s.way.Place(s.trial, s.states.Keeper(int(how.parent)))
		s.destinations(s.trial, int(how.from))
		moves = s.carrier.AppendRoute(moves, int(how.to), how.side)
	}
	return moves
}

// liveCells returns the cells from which a lone box might reach an end.
func liveCells(way board.SearchDirection) board.Set {
	live, back := slices.Clone(way.To), way.Opposite()
	for todo := slices.Collect(way.To.All()); len(todo) > 0; todo = todo[1:] {
		for d := range model.Directions {
			box, keeper := back.Ends(board.Push{From: uint16(todo[0]), Dir: d})
			if way.Floor.Has(box) && !live.Has(box) && way.Floor.Has(keeper) && way.Floor.Has(todo[0]+way.Steps[back.Side(d)]) {
				live.Add(box)
				todo = append(todo, box)
			}
		}
	}
	return live
}

// isLegal reports whether a push, or a pull, from a cell of the floor can be made.
func isLegal(way board.SearchDirection, at *board.Position, move board.Push) bool {
	from := int(move.From)
	if !at.Boxes.Has(from) || !at.Reach.Has(from+way.Steps[way.Side(move.Dir)]) {
		return false
	}
	box, keeper := way.Ends(move)
	return at.Open.Has(box) && (!way.Pull || at.Open.Has(keeper)) && way.Allows(move)
}
