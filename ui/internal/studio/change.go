package studio

// Change is a set of things that have changed.
type Change uint16

// What can change.
const (
	LevelChanged    Change = 1 << iota // the current level, which one it is, or the timeline
	ListChanged                        // the rows of the levels pane
	AnswerChanged                      // the verdict, or anything else worked out about the level
	PlaybackChanged                    // the track, or the position on it
	ToolsChanged                       // tool, piece, selection, Play, or a setting
	PointerChanged                     // the cell under the pointer, or the view
	FileChanged                        // the file's name, or whether it is saved
	StatusChanged                      // the notice, or a task's progress

	Everything Change = 1<<iota - 1
)

type subscriber struct {
	to   Change
	call func()
}

// On has call run now, and again after any of the given changes.
func (s *Studio) On(changes Change, call func()) {
	s.subscribers = append(s.subscribers, subscriber{to: changes, call: call})
	call()
}

// announce gathers changes, so that panes redraw once and never see a half-made state.
func (s *Studio) announce(change Change) {
	first := s.pending == 0
	s.pending |= change
	if first {
		s.host.Post(s.Flush)
	}
}

// Flush tells the subscribers of changes now, instead of on the next turn of the event loop.
func (s *Studio) Flush() {
	changes := s.pending
	s.pending = 0
	for _, subscriber := range s.subscribers {
		if subscriber.to&changes != 0 {
			subscriber.call()
		}
	}
}
