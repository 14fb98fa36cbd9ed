// Package timeline is what plays besides a solution: the bytes falling, their list, and the search.
package timeline

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/dustin/go-humanize"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/focus"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/solving"
	"gridwright/ui/internal/watch"
	"gridwright/ui/internal/words"
)

// Timeline lets the bytes fall. The editor holds its position.
type Timeline struct {
	*focus.Focus
	search *solving.Search
	slot   jobs.Slot[answers.Key]

	// A leap that is waiting for the routes: its way, or 0, and the puzzle that it is to start from.
	leap     int
	leapFrom answers.Key

	playing bool
	reached int     // where playing has brought it, so that a move by anything else stops that
	due     float64 // the bytes whose time has come, but that have yet to land
}

// New returns the timeline of a tab.
func New(f *focus.Focus, search *solving.Search) *Timeline {
	return &Timeline{Focus: f, search: search}
}

// Seek stops the bytes, and shows the board with that many fallen.
func (t *Timeline) Seek(fallen int) {
	t.pause()
	t.SetTimeline(fallen)
	t.reached = t.Puzzle().Fallen
}

// ShowBlocker moves the timeline to the blocking byte, or from there back to the level's own place.
func (t *Timeline) ShowBlocker() {
	switch blocker, _ := t.Blocker(); {
	case blocker == nil:
		t.Bus.Say("No blocking byte is known.")
	case t.Puzzle().Fallen == blocker.Number:
		t.Seek(t.Level().Puzzle.Fallen)
	default:
		t.Seek(blocker.Number)
	}
}

// Fallen returns how many bytes are on the board, counting those that land during a race.
func (t *Timeline) Fallen() int { return t.Puzzle().FallenAfter(t.Stage.Playback().Step()) }

// Fall returns the route for each place on the timeline. It has none until they are known.
func (t *Timeline) Fall() solver.Fall {
	fall, _ := t.Store.Falls.Get(t.Subject().FallKey())
	return fall
}

// Step lets so many more bytes fall, or lifts some.
func (t *Timeline) Step(bytes int) { t.Seek(t.Puzzle().Fallen + bytes) }

// Leap goes to the next byte that lands on the route, for 1, or the one before, for -1.
// Where there is none, it goes to that end of the list. It waits for the routes if they are not known.
func (t *Timeline) Leap(way int) {
	if !t.Store.Falls.Has(t.Subject().FallKey()) {
		t.leap, t.leapFrom = way, t.Subject().Exact
		t.Bus.Announce(events.Work)
		return
	}
	fall, fallen := t.Fall(), t.Puzzle().Fallen
	stops := []int{0, len(t.Puzzle().Bytes), min(fall.End, len(t.Puzzle().Bytes))}
	for _, route := range fall.Routes {
		stops = append(stops, route.From)
	}
	stops = slices.DeleteFunc(stops, func(stop int) bool { return (stop-fallen)*way <= 0 })
	if len(stops) > 0 {
		t.Seek(slices.MinFunc(stops, func(a, b int) int { return (a - b) * way }))
	}
}

// Playing reports whether the bytes are falling by themselves.
func (t *Timeline) Playing() bool { return t.playing }

// Toggle lets the bytes fall, or pauses them. From where they stop, it starts again at none.
func (t *Timeline) Toggle() {
	playing := !t.playing
	if playing && t.Puzzle().Fallen >= t.end() {
		t.Seek(0)
	}
	t.Stage.Playback().Seek(0)
	t.Bus.Announce(events.Playback)
	t.playing, t.reached, t.due = playing && t.end() > 0, t.Puzzle().Fallen, 0
}

// end returns where the bytes stop falling: at the one that blocks, or else the last.
func (t *Timeline) end() int {
	if blocker, _ := t.Blocker(); blocker != nil {
		return blocker.Number
	}
	return len(t.Puzzle().Bytes)
}

// Tick lands the bytes that are due in the time that has passed.
func (t *Timeline) Tick(elapsed time.Duration) {
	if !t.playing {
		return
	}
	end := t.end()
	t.due += elapsed.Seconds() * t.Stage.Speed() * watch.BytesPerSecond(end)
	// On a large board, moving on before the route is found would never show one.
	if t.due < 1 || t.search.Busy() {
		return
	}
	bytes, due := math.Modf(t.due)
	t.Seek(min(t.Puzzle().Fallen+int(bytes), end))
	t.playing, t.due = t.Puzzle().Fallen < end, due
}

// Sync starts on the plot, and stops the bytes when the level changes or something else moves.
func (t *Timeline) Sync() {
	subject := t.Subject()
	scope, fresh := t.slot.Open(t.Scope, subject.FallKey())
	if fresh || t.Puzzle().Fallen != t.reached || t.Stage.Playing() || t.Stage.Playback().Playing() {
		t.pause()
	}
	wanted := t.WantsAnswer() || t.Answer().Tried || t.leap != 0
	if t.Features().Timeline && wanted && !scope.Busy() {
		t.Store.FindFall(scope, subject)
	}
}

// FinishLeap tries again a leap that is waiting for the routes, unless the user has moved on.
func (t *Timeline) FinishLeap() {
	way := t.leap
	t.leap = 0
	if way != 0 && t.leapFrom == t.Subject().Exact && !t.Stage.Playing() {
		t.Leap(way)
	}
}

func (t *Timeline) pause() {
	if t.playing {
		t.playing = false
		t.Bus.Announce(events.Playback)
	}
}

// Hide stops the bytes and the work on the plot, for a tab that goes behind another.
func (t *Timeline) Hide() {
	t.pause()
	t.slot.Close()
}

// Decorate marks the first blocking byte, wherever the timeline stands.
func (t *Timeline) Decorate(scene *render.Scene) {
	blocker, _ := t.Blocker()
	if blocker == nil {
		return
	}
	scene.Cut = render.NewCut(blocker.Number, blocker.At, blocker.Chain)
	if cut := t.Explanation().Cut; cut != nil {
		scene.Cut.LastRoute, scene.Cut.Approach = cut.LastRoute, t.Stage.Solution()
	}
}

// Caption says which bytes the answer is for, so that one for the timeline is not taken for the level's own.
func (t *Timeline) Caption() string {
	var fallen, own string
	switch p := t.Puzzle(); {
	case t.Explanation().Cut != nil && t.Editor.TimelineMoved(): // otherwise a repair needs the room
		fallen = "The last route took " + model.FallingBytes.FormatCost(t.Explanation().Cut.LastRoute.Len()) + "."
	case !t.Features().Timeline || !t.Answer().Solved():
	case p.Rate > 0:
		fallen = fmt.Sprintf("Racing from %s fallen, at %s more a step.", humanize.Comma(int64(p.Fallen)), humanize.Comma(int64(p.Rate)))
	default:
		fallen = "With " + words.Count(p.Fallen, "byte", "bytes") + " fallen."
	}
	if t.Editor.TimelineMoved() {
		own = "The level itself starts at " + humanize.Comma(int64(t.Level().Puzzle.FallenAfter(0))) + "."
	}
	return words.Lines(fallen, own)
}

// BlockerVerdict returns the second answer of Falling bytes.
func (t *Timeline) BlockerVerdict() words.Verdict {
	blocker, known := t.Blocker()
	return words.BlockerVerdict(blocker, known, t.search.Busy())
}
