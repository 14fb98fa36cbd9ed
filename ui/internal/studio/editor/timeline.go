package editor

import (
	"gridwright/model"
	"gridwright/ui/internal/studio/events"
)

// followLevel makes the timeline stand at the level's own Fallen.
const followLevel = -1

// Puzzle returns the current puzzle as the board shows it: with as many bytes fallen as the
// timeline says. The editor holds the timeline because strokes paint at it, and move it.
func (e *Editor) Puzzle() model.Puzzle {
	p := e.level().Puzzle
	if e.timeline != followLevel {
		p.Fallen = e.timeline
	}
	p.Fallen = p.FallenAfter(0)
	return p
}

// TimelineMoved reports whether the timeline stands apart from the level's own number of bytes fallen.
func (e *Editor) TimelineMoved() bool { return e.Puzzle().Fallen != e.level().Puzzle.FallenAfter(0) }

// SetTimeline shows the board with that many bytes fallen. It does not edit the level.
func (e *Editor) SetTimeline(fallen int) {
	p := e.level().Puzzle
	e.timeline = max(0, min(fallen, len(p.Bytes)))
	if e.timeline == p.FallenAfter(0) {
		e.timeline = followLevel
	}
	e.bus.Announce(events.Level)
}
