package tab

import (
	"slices"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/play"
)

// review is the intended solution as it fares on the puzzle on the board.
type review struct {
	moves     model.Moves // nil if there is none, or an edit has broken it
	skippable []solver.Step
	undecided int
}

type reviewKey struct {
	intended answers.MovesKey
	revision int
}

// PlayIntended starts a game. Once it is won, it becomes the intended solution.
func (t *Tab) PlayIntended() {
	t.changeDesign(func(d *design) {
		d.dropQuestions()
		d.awaiting = true
	})
	t.Editor.PutAway()
	t.services.Complain("The level cannot be played yet", t.Stage.JumpTo(play.Line{}))
}

func (t *Tab) takeWonGame() {
	switch game := t.Stage.Game(); {
	case !t.design.awaiting:
	case game == nil || game.Pulling():
		t.design.awaiting = false
	case game.Won():
		t.Intend(game.Moves())
	}
}

// IntendShown makes the moves on the playback slider the intended solution.
func (t *Tab) IntendShown() {
	if track := t.Stage.Playback().Track(); track != nil && !t.Stage.Game().Pulling() {
		t.Intend(track.Moves())
	} else {
		t.bus.Say("There is no solution on show.")
	}
}

// Intend asks which steps of a solution can be skipped.
func (t *Tab) Intend(moves model.Moves) {
	replay := answers.Replayed(t.Puzzle(), moves)
	if replay.Err != nil || len(moves) == 0 {
		t.bus.Say("Those moves do not solve the level.")
		return
	}
	t.changeDesign(func(d *design) {
		d.dropQuestions()
		d.intended = &intention{puzzle: t.Puzzle(), moves: replay.Moves}
	})
}

// ForgetIntended goes back from the intended solution to the answer.
func (t *Tab) ForgetIntended() { t.changeDesign((*design).dropQuestions) }

// ShowShortcut goes on to the next step of the intended solution that can be skipped, for 1, or
// back, for -1, and plays a solution without it.
func (t *Tab) ShowShortcut(by int) {
	steps := t.review().skippable
	if len(steps) == 0 {
		t.bus.Say("No step of an intended solution is known to be skippable.")
		return
	}
	next := t.shortcutIndex() + by
	if next < 0 {
		next = len(steps) - 1
	}
	t.changeDesign(func(d *design) { d.avoided = []solver.Step{steps[next%len(steps)]} })
}

// shortcutIndex returns which of the skippable steps is being avoided, or -1.
func (t *Tab) shortcutIndex() int {
	if len(t.design.avoided) != 1 {
		return -1
	}
	return slices.Index(t.review().skippable, t.design.avoided[0])
}

// intention is the solution that the designer intends, and the version of the level that it last solved.
type intention struct {
	puzzle model.Puzzle
	moves  model.Moves
}

// intendedMoves returns the intended solution as it is played on the puzzle on the board, or nil.
// It is still the designer's solution if only the keeper's walks have had to change.
func (t *Tab) intendedMoves() model.Moves {
	d, subject := &t.design, t.Subject()
	if d.intended == nil {
		return nil
	}
	return d.replayed.of(subject.Key.With(d.intended.moves), func() model.Moves {
		moves := d.intended.moves
		if replay := answers.Replayed(subject.Puzzle, moves); replay.Err == nil && slices.Equal(replay.Moves, moves) {
			d.intended.puzzle = subject.Puzzle // the board may have been shifted
			return moves
		}
		return solver.Rewalk(subject.Puzzle, d.intended.puzzle, moves)
	})
}

func (t *Tab) review() review {
	subject, moves := t.Subject(), t.intendedMoves()
	if moves == nil {
		return review{}
	}
	return t.design.review.of(reviewKey{intended: subject.Key.With(moves), revision: t.store.Revision()}, func() review {
		facts, _ := t.Design()
		steps, _ := facts.Review(subject.Puzzle, moves) // they have been replayed
		r, seen := review{moves: moves}, map[solver.Step]bool{}
		for _, s := range steps {
			if !seen[s.Step] && s.Need == solver.Skippable {
				r.skippable = append(r.skippable, s.Step)
			} else if !seen[s.Step] && s.Need == solver.NeedUnknown {
				r.undecided++
			}
			seen[s.Step] = true
		}
		return r
	})
}
