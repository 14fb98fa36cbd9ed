package tab

import "gridwright/solver"

// SetTimeline shows the board with that many bytes fallen. It does not edit the level.
func (t *Tab) SetTimeline(fallen int) {
	t.Editor.SetTimeline(fallen)
	t.showPuzzle()
}

// ShowBlocker moves the timeline to the blocking byte, or from there back to the level's own place.
func (t *Tab) ShowBlocker() {
	switch blocker := t.Blocker(); {
	case blocker == nil:
		t.bus.Say("No blocking byte is known.")
	case t.Puzzle().Fallen == blocker.Number:
		t.SetTimeline(t.Level().Puzzle.Fallen)
	default:
		t.SetTimeline(blocker.Number)
	}
}

// FallenNow returns how many bytes are on the board, counting those that land during a race.
func (t *Tab) FallenNow() int { return t.Puzzle().FallenAfter(t.Stage.Playback().Step()) }

// Blocker returns the first blocking byte, if one is known.
func (t *Tab) Blocker() *solver.Blocker {
	blocker, _ := t.store.Blockers.Get(t.Subject().Timeless())
	return blocker
}

// landedBlocker returns the blocking byte if the timeline has reached it.
func (t *Tab) landedBlocker() *solver.Blocker {
	if blocker := t.Blocker(); blocker != nil && blocker.Number <= t.Puzzle().Fallen {
		return blocker
	}
	return nil
}
