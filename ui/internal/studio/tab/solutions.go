package tab

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/play"
	"gridwright/ui/internal/words"
)

// StoredSolution is a stored solution as it fares on the level now.
type StoredSolution struct {
	Name     string
	Detail   string
	Tone     words.Tone
	Game     bool // it is a saved game, which [Tab.ResumeStored] takes up
	Playable bool // it is not another program's reverse game
	Mendable bool // an edit broke it, and [Tab.MendStored] has a repair ready
}

// Stored returns the level's stored solutions.
func (t *Tab) Stored() []StoredSolution {
	level := t.Level()
	stored := make([]StoredSolution, len(level.Solutions))
	for i, solution := range level.Solutions {
		row, key := &stored[i], t.List.subject(t.document.Current()).Key.With(solution.Moves)
		row.Name, row.Detail = cmp.Or(levels.Printable(solution.Name), "Solution"), "…"
		replay, known := t.store.Replays.Get(key)
		mended, _ := t.store.Mended.Get(key)
		row.Playable, row.Game = solution.Reverse == "", solution.IsSavedGame()
		if solution.Name == model.SavedGameName {
			row.Name = "Saved game"
		}
		line, resumable := play.LineOf(solution, replay)
		switch {
		case solution.Reverse != "":
			row.Detail = "a game played backwards"
		case !known:
		case row.Game && resumable && (replay.Err != nil || solution.Undone > 0):
			row.Detail = "in progress, " + words.Moves(line.Made)
		case replay.Err == nil:
			row.Detail, row.Tone = words.Score(level.Puzzle.Mode, replay.Cost, len(replay.Moves)), words.Good
		case mended.Status == solver.Solved:
			row.Detail, row.Tone, row.Mendable = "repairable: "+level.Puzzle.Mode.FormatCost(mended.Cost), words.Doubtful, true
		default:
			row.Detail, row.Tone = "no longer works", words.Bad
		}
	}
	return stored
}

// brokenSolutions returns the first few stored solutions that are known not to solve the level.
func (t *Tab) brokenSolutions() []model.Moves {
	const most = 4
	var broken []model.Moves
	for _, solution := range t.Level().Solutions {
		replay, known := t.store.Replays.Get(t.Subject().Key.With(solution.Moves))
		if known && replay.Err != nil && !solution.IsSavedGame() && len(broken) < most {
			broken = append(broken, solution.Moves)
		}
	}
	return broken
}

// MendStored replaces a broken stored solution with its repair.
func (t *Tab) MendStored(index int) {
	level := t.Level()
	if mended, _ := t.store.Mended.Get(t.Subject().Key.With(level.Solutions[index].Moves)); mended.Status == solver.Solved {
		level.Solutions = slices.Clone(level.Solutions)
		level.Solutions[index].Moves = mended.Moves
		t.document.Replace(level)
		t.bus.Say("Repaired the stored solution.")
	}
}

// HasSolution reports whether the moves on show solve the level.
func (t *Tab) HasSolution() bool {
	if game := t.Stage.Game(); game != nil {
		_, solved := game.Solution()
		return solved
	}
	if watched := t.Stage.Watched(); watched != nil {
		return watched.Err == nil
	}
	return t.Answer().Solved()
}

// Solution returns the solution that the user is looking at: a game won, moves being watched, or
// the answer. It posts a status message if there is none.
func (t *Tab) Solution() (model.Moves, bool) {
	switch game, watched, answer := t.Stage.Game(), t.Stage.Watched(), t.Answer(); {
	case game != nil && t.HasSolution():
		return game.Solution()
	case watched != nil && watched.Err == nil:
		return watched.Moves, true
	case answer.Solved():
		return answer.Moves, true
	}
	t.bus.Say("There is no solution yet.")
	return nil, false
}

// ShownMoves is like [Tab.Solution], but in the middle of a game it returns the player's moves so far.
func (t *Tab) ShownMoves() (model.Moves, bool) {
	switch game := t.Stage.Game(); {
	case game == nil || t.HasSolution():
		return t.Solution()
	case game.Pulling():
		t.bus.Say("Pull every box to a mark first: the game then becomes a solution.")
	case len(game.Moves()) == 0:
		t.bus.Say("You have made no move yet.")
	default:
		return game.Moves(), true
	}
	return nil, false
}

// StoreSolution keeps the solution on show with the level or, in the middle of a game, that game.
func (t *Tab) StoreSolution() {
	if game := t.Stage.Game(); game != nil && !t.HasSolution() {
		t.saveGame(game)
		return
	}
	moves, ok := t.Solution()
	if !ok {
		return
	}
	level, err := withSolution(t.Level(), moves)
	if err != nil {
		t.bus.Say(fmt.Sprintf("Not stored: %v.", err))
		return
	}
	t.document.Replace(level)
	t.bus.Say("Stored the solution with the level.")
}

func withSolution(level model.Level, moves model.Moves) (model.Level, error) {
	if slices.ContainsFunc(level.Solutions, func(old model.Solution) bool { return !old.IsSavedGame() && slices.Equal(old.Moves, moves) }) {
		return level, errors.New("the level has that solution already")
	}
	if _, err := model.Replay(level.Puzzle, moves); err != nil {
		return level, fmt.Errorf("from the level’s own start, %w", err)
	}
	level.Solutions = append(slices.Clip(level.Solutions), model.Solution{Moves: moves})
	return level, nil
}

// RemoveStored deletes a stored solution.
func (t *Tab) RemoveStored(index int) {
	level := t.Level()
	level.Solutions = slices.Delete(slices.Clone(level.Solutions), index, index+1)
	t.document.Replace(level)
}

// WatchStored plays a stored solution beside the answer.
func (t *Tab) WatchStored(index int) {
	solution := t.Level().Solutions[index]
	t.SetTimeline(t.Level().Puzzle.Fallen)
	t.Watch(cmp.Or(levels.Printable(solution.Name), "Stored solution"), solution.Moves)
}

// Watch plays some moves beside the answer, as far as they are legal.
func (t *Tab) Watch(name string, moves model.Moves) {
	t.services.Complain("The level cannot be played yet", t.Stage.Watch(name, "", moves))
}

// WatchedVerdict returns the verdict on the moves being watched, if any are.
func (t *Tab) WatchedVerdict() (words.Verdict, bool) {
	w := t.Stage.Watched()
	if w == nil || t.watchingDesign() { // the Design page describes its own
		return words.Verdict{}, false
	}
	v := words.Verdict{Tone: words.Good, Heading: w.Name, Headline: t.Mode().FormatCost(w.Cost)}
	switch illegal, ok := errors.AsType[*model.IllegalMoveError](w.Err); {
	case ok:
		v.Tone, v.Headline = words.Bad, fmt.Sprintf("Move %d fails", illegal.Number)
		v.Detail = fmt.Sprintf("It goes %s from %s, but %v.", words.Way(illegal.Move.Dir), t.services.Settings.PlaceName(illegal.From.A), illegal.Cause)
	case w.Err != nil:
		v.Tone, v.Detail = words.Doubtful, "The moves are legal, but do not solve the level."
	default:
		v.Detail = t.compare(w.Cost)
	}
	if v.Detail = lines(w.Note, v.Detail); t.Stage.Rival() != nil {
		v.Detail += "\nThe magenta line is the best known."
	}
	return v, true
}
