package stored

import (
	"errors"
	"fmt"
	"slices"

	"gridwright/model"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/focus"
	"gridwright/ui/internal/studio/play"
)

// keepable says why the game's moves cannot be kept with the level, or returns nil.
func keepable(f *focus.Focus, game *play.Game, moves model.Moves) error {
	switch {
	case game.Pulling():
		return errors.New("a game played backwards can be kept only once it is a solution")
	case len(moves) == 0:
		return errors.New("make a move first")
	case f.Editor.TimelineMoved():
		return errors.New("the game began elsewhere on the timeline than the level does")
	}
	return nil
}

// playFrom jumps to the position that some moves lead to, or as near as the level now allows.
// It reports whether it got there.
func playFrom(f *focus.Focus, saved model.Solution) bool {
	f.Editor.PutAway()
	f.ResetTimeline()
	line, whole := play.LineOf(saved, answers.Replayed(f.Level().Puzzle, saved.Moves))
	if f.Complain("The level cannot be played yet", f.Stage.JumpTo(line)) {
		return false
	}
	if !whole {
		f.Bus.Say(fmt.Sprintf("The level has changed, and move %d is no longer possible.", line.Made+1))
	}
	return whole
}

// saveGame keeps an unfinished game with the level. It replaces the saved game that this one was
// resumed from, or last saved as, and no other.
func (s *Solutions) saveGame(game *play.Game) {
	line := game.Line()
	if err := keepable(s.Focus, game, line.Moves); err != nil {
		s.Bus.Say(fmt.Sprintf("Not put in the file: %v.", err))
		return
	}
	level := s.Level()
	level.Solutions = slices.Clone(level.Solutions)
	index := slices.IndexFunc(level.Solutions, func(old model.Solution) bool {
		return old.IsSavedGame() && len(old.Moves) > 0 && (slices.Equal(old.Moves, game.SavedAs) || slices.Equal(old.Moves, line.Moves))
	})
	if index < 0 {
		index, level.Solutions = len(level.Solutions), append(level.Solutions, model.Solution{Name: model.SavedGameName})
	}
	level.Solutions[index].Moves, level.Solutions[index].Undone = line.Moves, len(line.Moves)-line.Made
	game.SavedAs = line.Moves
	s.Document.Replace(level)
	s.Bus.Say("Put the game in the file. Save to keep it there.")
}

// resume plays on from a saved game.
func (s *Solutions) resume(saved model.Solution) {
	if playFrom(s.Focus, saved) {
		s.Stage.Game().SavedAs = saved.Moves
	}
}
