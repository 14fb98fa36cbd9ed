package pulling

import (
	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
)

// Push moves the box on a cell one step.
type Push struct {
	From model.Point
	Dir  model.Direction
}

// Solution returns the pushes of a shortest solution of a position.
func (s *Search) Solution(position int) []Push {
	pushes, moved := make([]Push, 0, s.Pushes(position)), s.scratch[0]
	for ; s.parents[position] >= 0; position = int(s.parents[position]) {
		before, after := s.Boxes(position), s.Boxes(int(s.parents[position]))
		moved.Subtract(before, after)
		push := Push{From: s.Point(moved.First())}
		moved.Subtract(after, before)
		for to := s.Point(moved.First()); push.From.Step(push.Dir) != to; {
			push.Dir++
		}
		pushes = append(pushes, push)
	}
	return pushes
}

// Idle returns the number of boxes that [Search.Solution] never moves.
func (s *Search) Idle(position int) int {
	idle := s.scratch[0]
	copy(idle, s.Boxes(position))
	for ; position >= 0; position = int(s.parents[position]) {
		idle.Intersect(idle, s.Boxes(position))
	}
	return idle.Count()
}

// BoxChanges returns how often [Search.Solution] turns to another box, counting the first.
func (s *Search) BoxChanges(position int) (changes int) {
	last := -1 // where the last push left its box
	for ; s.parents[position] >= 0; position = int(s.parents[position]) {
		before, after := s.Boxes(position), s.Boxes(int(s.parents[position]))
		if last < 0 || after.Has(last) {
			changes++
		}
		s.scratch[0].Subtract(after, before)
		last = s.scratch[0].First()
	}
	return changes
}

// Moves joins the legal pushes of a puzzle by shortest walks. The puzzle must fit a [board.Board].
func Moves(p model.Puzzle, pushes []Push) model.Moves {
	b := board.New(p.WithoutDecoration().Grid)
	onBoard := make([]board.Push, len(pushes))
	for i, push := range pushes {
		onBoard[i] = board.Push{From: uint16(b.Cell(push.From)), Dir: push.Dir}
	}
	return b.NewWalker().Moves(onBoard)
}
