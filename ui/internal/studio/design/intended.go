package design

import (
	"slices"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/play"
	"gridwright/ui/internal/words"
)

// Intended asks which steps of the solution that the designer intends can be skipped.
type Intended struct {
	facts    *Facts
	awaiting bool // the next game won becomes the intended solution

	given  model.Moves
	solved model.Puzzle     // the version of the level that they last solved
	tried  answers.MovesKey // the puzzle that they were last tried on
	moves  model.Moves      // as they are played on that, or nil if an edit has broken them

	latest   memo[reviewKey, review]
	shortcut Detour // without one of the skippable steps
}

// review is what other solutions can do without.
type review struct {
	skippable []solver.Step
	undecided int
}

type reviewKey struct {
	intended answers.MovesKey
	revision int
}

// Play starts a game. Once it is won, it becomes the intended solution.
func (i *Intended) Play() {
	i.Forget()
	i.awaiting = true
	i.facts.Editor.PutAway()
	i.facts.Complain("The level cannot be played yet", i.facts.Stage.JumpTo(play.Line{}))
}

// TakeShown makes the moves on the playback slider the intended solution.
func (i *Intended) TakeShown() {
	if stage := i.facts.Stage; stage.Playback().Track() != nil && !stage.Game().Pulling() {
		i.Take(stage.Playback().Track().Moves())
	} else {
		i.facts.Bus.Say("There is no solution on show.")
	}
}

// Take makes some moves the intended solution.
func (i *Intended) Take(moves model.Moves) {
	replay := answers.Replayed(i.facts.Puzzle(), moves)
	if replay.Err != nil || len(moves) == 0 {
		i.facts.Bus.Say("Those moves do not solve the level.")
		return
	}
	i.Forget()
	i.facts.Stage.Leave()
	i.given, i.solved = replay.Moves, i.facts.Puzzle()
}

// Forget drops the intended solution.
func (i *Intended) Forget() {
	i.given, i.moves, i.tried, i.awaiting = nil, nil, answers.MovesKey{}, false
	i.shortcut.Clear()
}

// Shortcuts returns which of the skippable steps the solution on show skips, from 1, or 0 while
// the intended solution is on show, and how many there are.
func (i *Intended) Shortcuts() (shown, count int) {
	steps := i.review().skippable
	if !i.shortcut.Any() {
		return 0, len(steps)
	}
	return slices.Index(steps, i.shortcut.avoided[0]) + 1, len(steps)
}

// StepShortcut plays a solution without the next skippable step, for 1, or the one before, for -1.
// Past either end it goes back to the intended solution.
func (i *Intended) StepShortcut(by int) {
	shown, count := i.Shortcuts()
	if next := (shown + by + count + 1) % (count + 1); next > 0 {
		i.shortcut.avoid(i.review().skippable[next-1])
	} else {
		i.shortcut.Clear()
	}
}

// Sync takes a game that has been won, follows the edits, and searches for the shortcut on show.
func (i *Intended) Sync(scope *jobs.Scope) {
	switch game := i.facts.Stage.Game(); {
	case !i.awaiting:
	case game == nil || game.Pulling():
		i.awaiting = false
	case game.Won():
		i.Take(game.Moves())
	}
	i.followEdits()
	i.shortcut.Sync(scope)
}

// followEdits plays the intended solution on the puzzle on the board. It is still the designer's
// solution if only the keeper's walks have had to change.
func (i *Intended) followEdits() {
	subject := i.facts.Subject()
	if i.given == nil || i.tried == subject.Key.With(i.given) {
		return
	}
	i.tried = subject.Key.With(i.given)
	if replay := answers.Replayed(subject.Puzzle, i.given); replay.Err == nil && slices.Equal(replay.Moves, i.given) {
		i.moves, i.solved = i.given, subject.Puzzle // the board may have been shifted
	} else {
		i.moves = solver.Rewalk(subject.Puzzle, i.solved, i.given)
	}
}

func (i *Intended) review() review {
	subject := i.facts.Subject()
	if i.moves == nil || i.tried != subject.Key.With(i.given) {
		return review{}
	}
	return i.latest.of(reviewKey{intended: subject.Key.With(i.moves), revision: i.facts.Store.Revision()}, func() (r review) {
		facts, _ := i.facts.Known()
		steps, _ := facts.Review(subject.Puzzle, i.moves) // they have been replayed
		seen := map[solver.Step]bool{}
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

func (i *Intended) illustration() model.Moves {
	if moves := i.shortcut.illustration(); moves != nil {
		return moves
	}
	return i.moves
}

// Decorate marks the skippable steps, or how the shortcut on show differs from the intended solution.
func (i *Intended) Decorate(scene *render.Scene) {
	if i.shortcut.Any() {
		i.shortcut.decorateAgainst(scene, i.moves)
	} else {
		scene.Sign(signsOf(render.Skippable, i.review().skippable))
	}
}

// Finding says how much of the intended solution can be skipped, or describes the shortcut on show.
func (i *Intended) Finding() words.Finding {
	r := i.review()
	one, several := words.Step(i.facts.Mode())
	_, analysed := i.facts.Known()
	switch {
	case i.awaiting:
		return words.Finding{Heading: "Play your solution", Detail: "It is checked as soon as you win."}
	case i.given == nil:
		return words.Finding{Heading: "Is there a shortcut?", Detail: "Give the solution that you intend, and see which of its " + several + " a player can skip."}
	case i.moves == nil:
		return words.Finding{Tone: words.Bad, Heading: "Your solution is broken", Detail: "An edit has stopped it working. Undo, or play it again."}
	case i.shortcut.Any():
		return i.shortcut.findingAgainst("yours")
	case !analysed && i.facts.Busy():
		return words.Finding{Heading: "Checking your solution…"}
	case !analysed:
		return words.Finding{Heading: "Not checked", Detail: "The analysis was stopped."}
	case len(r.skippable) == 0 && r.undecided == 0:
		return words.Finding{Tone: words.Good, Heading: "Your solution is forced", Detail: "Every solution has each of its " + several + "."}
	}
	f := words.Finding{Heading: "No shortcut is known"}
	if len(r.skippable) > 0 {
		f = words.Finding{Tone: words.Doubtful, Heading: words.Count(len(r.skippable), one, several) + " can be skipped", Detail: "Diamonds mark them on the board."}
	}
	if r.undecided > 0 {
		f.Detail = words.Lines(f.Detail, "Of "+words.Count(r.undecided, one, several)+" it is unknown whether a solution can do without.")
	}
	return f
}
