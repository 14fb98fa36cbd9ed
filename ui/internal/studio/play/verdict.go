package play

import (
	"errors"
	"fmt"
	"strings"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/words"
)

// best returns what is known of the least cost of the puzzle on the stage.
func (s *Stage) best() words.Answer {
	return s.store.Answer(s.subject.Key, solver.LeastCost).Words(s.subject.Puzzle.Mode)
}

// GameVerdict returns how the game stands, in Play.
func (s *Stage) GameVerdict() words.Verdict {
	game, best := s.game, s.best()
	mode, cost := best.Mode, game.Cost()
	v := words.Verdict{Heading: "Playing", Headline: mode.FormatCost(cost)}
	if game.features().Boxes {
		v.Detail = words.Moves(len(game.Moves())) + ". "
	}
	switch {
	case game.Pulling():
		return s.backwardsVerdict(game)
	case game.Won():
		win, _ := s.Win()
		v.Tone, v.Heading = win.Tone, win.Heading
	case game.knownLost(s.choices.Spoilers) && best.Status == solver.Unsolvable:
		v.Tone, v.Heading = words.Bad, "This level cannot be won"
		v.Detail += "Go back to Edit to see why."
	case game.knownLost(s.choices.Spoilers):
		v.Tone, v.Heading = words.Bad, "This can no longer be won"
		v.Detail += "Undo, or restart."
	case !s.choices.Spoilers:
	case best.Optimal:
		v.Detail += "The optimum is " + mode.FormatCost(best.Cost) + "."
	case best.Status == solver.Solved:
		v.Detail += "The best known is " + mode.FormatCost(best.Cost) + "."
	}
	v.Detail = strings.TrimSpace(v.Detail)
	return v
}

// backwardsVerdict returns how a game played backwards stands.
func (s *Stage) backwardsVerdict(game *Game) words.Verdict {
	v := words.Verdict{Heading: "Playing backwards", Headline: words.Count(game.Cost(), "pull", "pulls")}
	switch forwards, solved := game.Solution(); {
	case solved:
		v.Tone, v.Heading = words.Good, "Solved backwards"
		v.Detail = "Turned round, it is a solution of " + words.Moves(len(forwards)) + ". " + s.compare(answers.Replayed(s.subject.Puzzle, forwards).Cost, len(forwards))
	case game.BoxesAway() > 0:
		v.Detail = words.Count(game.BoxesAway(), "box", "boxes") + " to bring to the marks. Every position that you reach can be solved."
	case game.Cost() > 0:
		v.Detail = "The boxes are on their marks, but the keeper cannot get to its start."
	default:
		v.Detail = "Every position that you reach can be solved."
	}
	return v
}

// WatchedVerdict returns the verdict on the moves being watched, if any are. It names cells by placeName.
func (s *Stage) WatchedVerdict(placeName func(model.Point) string) (words.Verdict, bool) {
	w, best := s.watched, s.best()
	if w == nil || w.Illustration {
		return words.Verdict{}, false
	}
	v := words.Verdict{Tone: words.Good, Heading: w.Name, Headline: best.Mode.FormatCost(w.Cost)}
	switch illegal, ok := errors.AsType[*model.IllegalMoveError](w.Err); {
	case ok:
		v.Tone, v.Headline = words.Bad, fmt.Sprintf("Move %d fails", illegal.Number)
		v.Detail = fmt.Sprintf("It goes %s from %s, but %v.", words.Way(illegal.Move.Dir), placeName(illegal.From.A), illegal.Cause)
	case w.Err != nil:
		v.Tone, v.Detail = words.Doubtful, "The moves are legal, but do not solve the level."
	default:
		v.Detail = s.compare(w.Cost, len(w.Moves))
	}
	v.Detail = words.Lines(w.Note, v.Detail)
	return v, true
}

// Controls says which keys and clicks move the pieces.
func (g *Game) Controls() string {
	if g.pulling {
		return "Arrows move and pull the box behind; Shift lets go. Click or drag a box to pull it in a line. " +
			"Before the first pull, a click puts the keeper anywhere."
	}
	return g.features().Controls
}
