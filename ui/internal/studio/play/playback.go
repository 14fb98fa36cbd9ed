package play

import (
	"fmt"
	"math"
	"time"

	"gridwright/model"
	"gridwright/ui/internal/modes"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/watch"
)

const (
	movesPerSecond = 6  // when playing at normal speed
	glidePerSecond = 10 // when stepping, which should keep up with a held key
)

// Speeds returns the playback speeds on offer, as multiples of the normal one.
func Speeds() []float64 { return []float64{0.25, 0.5, 1, 2, 4, 16, 64, 256} }

// Playback is a position on a track of moves. In Play the track is the player's own moves,
// so stepping back and forth there is undo and redo.
type Playback struct {
	bus     *events.Bus
	mode    model.Mode
	track   *render.Track
	better  *render.Track  // a shorter solution, held back so as not to disturb the viewer
	search  *render.Search // if set, its steps take the place of the moves
	retrace *retrace       // if set, its acts do
	step    int            // the moves made
	time    float64        // where the pieces are drawn, on their way to step
	playing bool
}

// Len returns the number of moves.
func (p *Playback) Len() int {
	if p.search != nil {
		return p.search.Len()
	}
	if p.retrace != nil {
		return len(p.retrace.acts)
	}
	if p.track == nil {
		return 0
	}
	return p.track.Len()
}

// Track returns the moves, or nil if there are none.
func (p *Playback) Track() *render.Track { return p.track }

// Search returns the search that is being stepped through, or nil.
func (p *Playback) Search() *render.Search { return p.search }

// Made returns the moves before the position. The slice is shared.
func (p *Playback) Made() model.Moves {
	if p.track == nil {
		return nil
	}
	if p.retrace != nil {
		return p.retrace.movesTo(p.retrace.after[p.step])
	}
	return p.track.Moves()[:p.step:p.step]
}

// Step returns the number of moves made.
func (p *Playback) Step() int { return p.step }

// Playing reports whether it is running by itself.
func (p *Playback) Playing() bool { return p.playing }

// Moving reports whether [Stage.Tick] has anything to do.
func (p *Playback) Moving() bool { return p.playing || p.time != float64(p.step) }

// Outdated reports whether a shorter solution is waiting for [Playback.Rewind].
func (p *Playback) Outdated() bool { return p.better != nil }

func (p *Playback) load(track *render.Track) {
	p.track, p.better, p.retrace, p.step, p.time, p.playing = track, nil, nil, 0, 0, false
	p.bus.Announce(events.Playback)
}

// offer loads a track, unless that would take another away from someone who is watching it.
func (p *Playback) offer(track *render.Track) {
	if p.step == 0 && !p.Moving() {
		p.load(track)
		return
	}
	p.better = track
	p.bus.Announce(events.Playback)
}

// Rewind jumps to the start, and takes up a shorter solution if one is waiting.
func (p *Playback) Rewind() {
	p.Seek(0)
	if p.better != nil {
		p.load(p.better)
	}
}

// Seek jumps to a step.
func (p *Playback) Seek(step int) {
	p.glideTo(step)
	p.time = float64(p.step)
}

// StepBy glides some moves on or back.
func (p *Playback) StepBy(moves int) { p.glideTo(p.step + moves) }

// LeapBy glides to just after the next push or turn, for 1, or the one before, for -1.
// On a route, which has neither, it goes from corner to corner.
func (p *Playback) LeapBy(way int) {
	step := p.step + way
	for step > 0 && step < p.Len() && !p.landmark(step) {
		step += way
	}
	p.glideTo(step)
}

func (p *Playback) landmark(step int) bool {
	if p.search != nil {
		return step == p.search.Last
	}
	if r := p.retrace; r != nil {
		return r.acts[step-1].Move.Kind != model.Step || r.acts[step-1].Undo != r.acts[step].Undo
	}
	moves := p.track.Moves()
	if features := modes.Of(p.mode); features.Boxes || features.Turns {
		return moves[step-1].Kind != model.Step
	}
	return moves[step-1].Dir != moves[step].Dir
}

func (p *Playback) glideTo(step int) {
	p.playing = false
	p.setStep(max(0, min(step, p.Len())))
}

func (p *Playback) setStep(step int) {
	p.step = step
	p.bus.Announce(events.Playback)
}

// Toggle plays or pauses. At the end, it plays again from the start.
func (p *Playback) Toggle() {
	if !p.playing && p.step == p.Len() {
		p.Rewind()
	}
	p.playing = !p.playing && p.Len() > 0
	p.bus.Announce(events.Playback)
}

func (p *Playback) tick(elapsed time.Duration, speed float64) {
	if p.playing {
		rate := float64(movesPerSecond)
		if p.search != nil {
			rate = watch.LayersPerSecond(p.Len())
		}
		p.time = min(p.time+elapsed.Seconds()*rate*speed, float64(p.Len()))
		p.playing = p.time < float64(p.Len())
		p.setStep(int(math.Ceil(p.time)))
		return
	}
	// A long glide hurries, so that a click across the board is not a wait.
	gap := float64(p.step) - p.time
	stride := elapsed.Seconds() * glidePerSecond * max(1, math.Abs(gap)/2)
	if math.Abs(gap) <= stride {
		p.time = float64(p.step)
	} else {
		p.time += math.Copysign(stride, gap)
	}
	p.bus.Announce(events.Playback)
}

// Place says where the playback stands.
func (p *Playback) Place() string {
	if p.retrace != nil && p.step > 0 && p.retrace.acts[p.step-1].Undo {
		return fmt.Sprintf("undo %d / %d", p.Step(), p.Len())
	}
	search := p.Search()
	if search == nil {
		return fmt.Sprintf("move %d / %d", p.Step(), p.Len())
	}
	layer, traced := search.Stage(p.Step())
	if traced > 0 {
		return fmt.Sprintf("back %d / %d", traced, search.Last)
	}
	return fmt.Sprintf("layer %d / %d", layer, search.Last)
}
