package clearing

import (
	"slices"

	"gridwright/solver/internal/sokoban/board"
)

// Outline is a solution of the easier puzzle, as a stage for the start and for each push. It
// shows where pushes have to be wasted, and leaves open which box goes to which target, and when.
type Outline []Stage

// Stage describes the real positions that have come so far.
type Stage struct {
	Cells board.Set // their boxes are on these: the targets, and where each box is now or vanished
	Reach board.Set // and the keeper on one of these
	Waste int       // that is still to come
}

// outline returns the way to a state in which no box is left.
func (s *search) outline(state int) Outline {
	sd := s.direction
	var path []int
	for ; state >= 0; state = int(s.seen.At(state).parent) {
		path = append(path, state)
	}
	cells, waste := sd.NewSet(), int(s.seen.At(path[0]).waste)
	copy(cells, sd.Boxes)
	outline := make(Outline, 0, len(path))
	for _, state := range slices.Backward(path) {
		n := s.seen.At(state)
		if n.parent >= 0 {
			cells.Move(int(n.push.From), sd.Board.To(n.push))
		}
		cells.Union(cells, sd.Goals)
		copy(s.at.Boxes, s.seen.Boxes(state))
		sd.Place(s.at, s.seen.Keeper(state))
		outline = append(outline, Stage{Cells: slices.Clone(cells), Reach: slices.Clone(s.at.Reach), Waste: waste - int(n.waste)})
	}
	return outline
}
