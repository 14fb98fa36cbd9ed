package play

import (
	"errors"
	"slices"

	"gridwright/model"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/words"
)

// LineOf returns as much of a saved game as a replay found legal, and whether that reaches the
// position at which it was saved.
func LineOf(saved model.Solution, replay answers.Replay) (Line, bool) {
	made := max(len(saved.Moves)-saved.Undone, 0)
	return Line{Moves: replay.Moves, Made: min(made, len(replay.Moves))}, saved.Reverse == "" && made <= len(replay.Moves)
}

// Resume goes on with the puzzle's game, entering Play if need be.
func (s *Stage) Resume() error {
	if s.game == nil || s.game.pulling {
		return s.resume()
	}
	return nil
}

// JumpTo plays on from a position on a line of legal moves, entering Play if need be. The line
// that the puzzle's game was on is one [Game.JumpBack] away.
func (s *Stage) JumpTo(line Line) error {
	if err := s.Resume(); err != nil {
		return err
	}
	s.game.jumpTo(line)
	s.bus.Say("")
	return nil
}

// resumeSaved takes up the level's last saved game, unless an edit has broken it.
func (s *Stage) resumeSaved() {
	for _, saved := range slices.Backward(s.stored) {
		if !saved.IsSavedGame() || len(saved.Moves) == 0 {
			continue
		}
		replay := answers.Replayed(s.subject.Puzzle, saved.Moves)
		if line, whole := LineOf(saved, replay); whole && (replay.Err == nil || errors.Is(replay.Err, model.ErrUnfinished)) {
			s.game.jumpTo(line)
			s.game.beforeJump, s.game.SavedAs = nil, saved.Moves
			s.bus.Say("Resumed the saved game after " + words.Moves(line.Made) + ". Restart goes back to the beginning.")
			return
		}
	}
}
