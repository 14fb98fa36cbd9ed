package studio

// followLevel makes the timeline stand at the level's own Fallen.
const followLevel = -1

// SetTimeline shows the board with that many bytes fallen. It does not edit the level.
func (s *Studio) SetTimeline(fallen int) {
	fallen = max(0, min(fallen, len(s.level.Puzzle.Bytes)))
	if fallen == s.Puzzle().Fallen {
		return
	}
	s.timeline = fallen
	if fallen == s.level.Puzzle.Fallen {
		s.timeline = followLevel
	}
	s.puzzleChanged(timelineMoved)
	s.announce(LevelChanged)
}

// ShowBlocker moves the timeline to the blocking byte, or from there back to the level's own place.
func (s *Studio) ShowBlocker() {
	switch blocker := s.Solving.blocker; {
	case blocker == nil:
		s.say("No blocking byte is known.")
	case s.Puzzle().Fallen == blocker.Number:
		s.SetTimeline(s.level.Puzzle.Fallen)
	default:
		s.SetTimeline(blocker.Number)
	}
}

// FallenNow returns how many bytes are on the board, counting those that land during a race.
func (s *Studio) FallenNow() int { return s.Puzzle().FallenAfter(s.Playback.step) }
