package focus

import (
	"errors"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/answers"
)

// WantsAnswer reports whether to search unasked: with Live on, or for something that is useless
// without the answer.
func (f *Focus) WantsAnswer() bool {
	return f.Settings.Live || f.Editor.TimelineMoved() || f.Stage.Playing() || f.Stage.Watched() != nil || f.Settings.Layout.Designing()
}

// Reveal lets what is known of the level show, until another level is chosen. With Live off it
// stays hidden until then, however it was learned.
func (f *Focus) Reveal() { f.revealed = true }

func (f *Focus) hidden() bool { return !f.revealed && !f.WantsAnswer() }

// Answer returns the best that is known about the puzzle on the board, for the goal.
func (f *Focus) Answer() answers.Answer {
	if f.hidden() {
		return answers.Unknown(f.Goal())
	}
	return f.Store.Answer(f.Subject().Key, f.Goal())
}

// Cheapest is [Focus.Answer] for the least cost, whatever the goal.
func (f *Focus) Cheapest() answers.Answer { return f.Store.Answer(f.Subject().Key, solver.LeastCost) }

// Blocker returns the first blocking byte, which is nil if none blocks, and whether that is known.
func (f *Focus) Blocker() (blocker *solver.Blocker, known bool) {
	if f.hidden() {
		return nil, false
	}
	return f.Store.Blockers.Get(f.Subject().Timeless())
}

// Explanation returns why the puzzle is unsolvable, or else the zero value.
func (f *Focus) Explanation() answers.Explanation {
	if f.Answer().Status != solver.Unsolvable {
		return answers.Explanation{}
	}
	why, _ := f.Store.Explanations.Get(f.Subject().Key)
	return why
}

// HasSolution reports whether the moves on show solve the level.
func (f *Focus) HasSolution() bool {
	if game := f.Stage.Game(); game != nil {
		_, solved := game.Solution()
		return solved
	}
	if watched := f.Stage.Watched(); watched != nil {
		return watched.Err == nil
	}
	return f.Answer().Solved()
}

// Solution returns the solution that the user is looking at: a game won, moves being watched, or
// the answer. The error says that there is none.
func (f *Focus) Solution() (model.Moves, error) {
	switch game, watched, answer := f.Stage.Game(), f.Stage.Watched(), f.Answer(); {
	case game != nil && f.HasSolution():
		moves, _ := game.Solution()
		return moves, nil
	case watched != nil && watched.Err == nil:
		return watched.Moves, nil
	case answer.Solved():
		return answer.Moves, nil
	}
	return nil, errors.New("there is no solution yet")
}

// ShownMoves is like [Focus.Solution], but in the middle of a game it returns the player's moves so far.
func (f *Focus) ShownMoves() (model.Moves, error) {
	switch game := f.Stage.Game(); {
	case game == nil || f.HasSolution():
		return f.Solution()
	case game.Pulling():
		return nil, errors.New("pull every box to a mark first: the game then becomes a solution")
	case len(game.Moves()) == 0:
		return nil, errors.New("you have made no move yet")
	default:
		return game.Moves(), nil
	}
}

// Watch plays some moves in the place of the answer, as far as they are legal.
func (f *Focus) Watch(name string, moves model.Moves) {
	f.Complain("The level cannot be played yet", f.Stage.Watch(name, "", moves))
}
