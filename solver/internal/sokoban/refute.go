package sokoban

import (
	"context"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/deadlock"
	"gridwright/solver/internal/sokoban/race"
)

// refuteWork is all that is spent on easier puzzles. A proof comes early or not at all.
const refuteWork = 60 * race.Millisecond

// refute is the engine that looks for a quick proof that there is no solution.
func refute(w *race.Worker) {
	if deadlock.Refute(w, refuteWork, w.Board.Forward(), w.Board.Backward()) != nil {
		w.Prove(race.Unreachable)
	}
}

// Conflict is a part of a puzzle that has no solution, whatever happens in the rest.
type Conflict struct {
	// Targets says that Cells are targets that can never all be filled. Otherwise they are boxes
	// that can never all reach targets.
	Targets bool
	Cells   []model.Point // in reading order
}

// FindConflict looks briefly for a conflict that leaves out at least one box or target. The grid
// is that of a valid puzzle with no decoration.
func FindConflict(ctx context.Context, grid model.Grid) (conflict Conflict, found bool) {
	if !Fits(grid) {
		return Conflict{}, false
	}
	const memory = 128 << 20
	b := board.New(grid)
	run(ctx, b, race.Config{Memory: memory}, func(w *race.Worker) {
		proof := deadlock.Refute(w, refuteWork, b.Forward(), b.Backward())
		if proof == nil {
			return
		}
		proof.Narrow(refuteWork)
		if proof.Cells.Count() == b.Count {
			return
		}
		conflict.Targets, found = proof.Targets, true
		for cell := range proof.Cells.All() {
			conflict.Cells = append(conflict.Cells, b.Point(cell))
		}
	})
	return conflict, found
}
