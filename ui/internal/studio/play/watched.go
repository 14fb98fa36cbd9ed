package play

import (
	"errors"
	"slices"

	"gridwright/model"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
)

// Watched is a sequence of moves that is played back beside the answer.
type Watched struct {
	answers.Replay
	Name string
	Note string // a sentence about where the moves came from, if there is one
	// Illustration marks moves that the Design page has put on show, and describes itself.
	Illustration bool
}

// Watch leaves Play, and plays some moves back. If they solve the puzzle they count towards its
// answer. The error says that the puzzle is a draft.
func (s *Stage) Watch(name, note string, moves model.Moves) error {
	if err := s.subject.Puzzle.Validate(); err != nil {
		return err
	}
	s.Leave()
	s.watched = &Watched{Replay: answers.Replayed(s.subject.Puzzle, moves), Name: name, Note: note}
	s.store.Offer(s.subject, moves)
	s.viewing.load(render.NewTrack(s.subject.Puzzle, s.watched.Moves))
	if s.watched.Err != nil {
		s.viewing.Seek(s.viewing.Len())
	}
	s.bus.Announce(events.Answer)
	return nil
}

// Illustrate is [Stage.Watch] for the Design page. With nil it takes that page's moves off again.
func (s *Stage) Illustrate(moves model.Moves) {
	switch {
	case moves == nil && s.Illustrating():
		s.StopWatching()
	case moves != nil && s.Watch("", "", moves) == nil:
		s.watched.Illustration = true
	}
}

// Illustrating reports whether the moves on show came from [Stage.Illustrate].
func (s *Stage) Illustrating() bool { return s.watched != nil && s.watched.Illustration }

// Improve puts a shorter solution in the place of the moves being watched. Someone who is in the
// middle of those is offered it, and not disturbed.
func (s *Stage) Improve(better *Watched) {
	s.watched = better
	s.viewing.offer(render.NewTrack(s.subject.Puzzle, better.Moves))
	s.bus.Announce(events.Answer)
}

// Watched returns the moves being watched, or nil.
func (s *Stage) Watched() *Watched { return s.watched }

// StopWatching goes back to the answer.
func (s *Stage) StopWatching() {
	s.watched = nil
	s.viewing.load(s.solution)
	s.bus.Announce(events.Answer)
}

// culprits returns the cells that an illegal move tried to enter, once playback has got there.
func (w *Watched) culprits(step int, board model.Size) []model.Point {
	illegal, ok := errors.AsType[*model.IllegalMoveError](w.Err)
	if !ok || step != len(w.Moves) {
		return nil
	}
	return Ahead(illegal.From, illegal.Move.Dir, board)
}

// Ahead returns the cells that a step from a pose would enter, or the pose's own at the board's edge.
func Ahead(from model.Pose, d model.Direction, board model.Size) []model.Point {
	ahead := from.After(model.Move{Dir: d})
	if !board.Contains(ahead.A) || !board.Contains(ahead.B) {
		ahead = from
	}
	return slices.Compact([]model.Point{ahead.A, ahead.B})
}
