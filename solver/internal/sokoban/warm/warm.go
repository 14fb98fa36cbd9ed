// Package warm solves a level that has been edited, from the solutions of its earlier versions.
package warm

import (
	"gridwright/solver/internal/sokoban/board"
)

// Replay returns the path as a solution if the keeper can still walk to each of its pushes.
func Replay(b *board.Board, path Path) (solution []board.Push, solves bool) {
	forward, at := b.Forward(), b.NewPosition()
	copy(at.Boxes, b.Boxes)
	b.Place(at, b.Keeper)
	solution = make([]board.Push, 0, len(path))
	for _, p := range path {
		if !b.IsFloor(p.From) {
			return nil, false
		}
		push := board.Push{From: uint16(b.Cell(p.From)), Dir: p.Dir}
		if !isLegal(forward, at, push) {
			return nil, false
		}
		forward.Play(at, push)
		solution = append(solution, push)
	}
	return solution, !b.Unsolvable && forward.Finished(at)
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
