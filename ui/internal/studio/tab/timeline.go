package tab

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/watch"
)

// timeline is the bytes falling by themselves, and the work on the plot. The editor holds its position.
type timeline struct {
	playing bool
	due     float64 // the bytes whose time has come, but that have yet to land
	slot    jobs.Slot[answers.Key]
}

// SetTimeline shows the board with that many bytes fallen. It does not edit the level.
func (t *Tab) SetTimeline(fallen int) {
	t.pauseTimeline()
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

// lastCut returns the blocking byte with the last route, once that byte has landed.
func (t *Tab) lastCut() *render.Cut {
	why, _ := t.store.Explanations.Get(t.Subject().Key)
	return why.Cut
}

// Fall returns the route for each place on the timeline. It has none until they are known.
func (t *Tab) Fall() solver.Fall {
	fall, _ := t.store.Falls.Get(t.Subject().FallKey())
	return fall
}

// StepTimeline lets so many more bytes fall, or lifts some.
func (t *Tab) StepTimeline(bytes int) { t.SetTimeline(t.Puzzle().Fallen + bytes) }

// LeapTimeline goes to the next byte that lands on the route, for 1, or the one before, for -1.
// Where there is none, it goes to that end of the list.
func (t *Tab) LeapTimeline(way int) {
	fall, fallen := t.Fall(), t.Puzzle().Fallen
	stops := []int{0, len(t.Puzzle().Bytes), min(fall.End, len(t.Puzzle().Bytes))}
	for _, route := range fall.Routes {
		stops = append(stops, route.From)
	}
	stops = slices.DeleteFunc(stops, func(stop int) bool { return (stop-fallen)*way <= 0 })
	if len(stops) > 0 {
		t.SetTimeline(slices.MinFunc(stops, func(a, b int) int { return (a - b) * way }))
	}
}

// TimelinePlaying reports whether the bytes are falling by themselves.
func (t *Tab) TimelinePlaying() bool { return t.timeline.playing }

// ToggleTimeline lets the bytes fall, or pauses them. From where they stop, it starts again at none.
func (t *Tab) ToggleTimeline() {
	playing := !t.timeline.playing
	if playing && t.Puzzle().Fallen >= t.timelineEnd() {
		t.SetTimeline(0)
	}
	t.Stage.Playback().Seek(0)
	t.bus.Announce(events.Playback)
	t.timeline.playing, t.timeline.due = playing && t.timelineEnd() > 0, 0
}

// timelineEnd returns where the bytes stop falling: at the one that blocks, or else the last.
func (t *Tab) timelineEnd() int {
	if blocker := t.Blocker(); blocker != nil {
		return blocker.Number
	}
	return len(t.Puzzle().Bytes)
}

// TickTimeline lands the bytes that are due in the time that has passed.
func (t *Tab) TickTimeline(elapsed time.Duration) {
	if !t.timeline.playing {
		return
	}
	end := t.timelineEnd()
	t.timeline.due += elapsed.Seconds() * t.Stage.Speed() * watch.BytesPerSecond(end)
	// On a large board, moving on before the route is found would never show one.
	if t.timeline.due < 1 || t.search.running.Busy() {
		return
	}
	bytes, due := math.Modf(t.timeline.due)
	t.SetTimeline(min(t.Puzzle().Fallen+int(bytes), end))
	t.timeline.playing, t.timeline.due = t.Puzzle().Fallen < end, due
}

// syncTimeline starts on the plot, and stops the bytes when the level changes or something else moves.
func (t *Tab) syncTimeline() {
	subject := t.Subject()
	scope, fresh := t.timeline.slot.Open(t.scope, subject.FallKey())
	if fresh || t.Stage.Playing() || t.Stage.Playback().Playing() {
		t.pauseTimeline()
	}
	if t.Features().Timeline && t.wantsAnswer() && !scope.Busy() {
		t.store.FindFall(scope, subject)
	}
}

func (t *Tab) pauseTimeline() {
	if t.timeline.playing {
		t.timeline.playing = false
		t.bus.Announce(events.Playback)
	}
}

// describeTimeline says which bytes a route is for.
func (t *Tab) describeTimeline() string {
	p := t.Puzzle()
	text := "With " + english.Plural(p.Fallen, "byte", "") + " fallen."
	if p.Rate > 0 {
		text = fmt.Sprintf("Racing from %s fallen, at %s more a step.", humanize.Comma(int64(p.Fallen)), humanize.Comma(int64(p.Rate)))
	}
	return lines(text, t.timelineNote())
}

// timelineNote keeps a verdict for the timeline from being taken for the level's own.
func (t *Tab) timelineNote() string {
	if !t.Editor.TimelineMoved() {
		return ""
	}
	return "The level itself starts at " + humanize.Comma(int64(t.Level().Puzzle.FallenAfter(0))) + "."
}
