package design

import (
	"fmt"
	"slices"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/words"
)

// Choices shows what could be done before each push, or step of a race, along the solution on show.
type Choices struct {
	facts *Facts
	slot  jobs.Slot[answers.MovesKey]
	bars  memo[stripKey, []StripBar]
}

// StripBar is the choices before one push, or move, of the track on show.
type StripBar struct {
	solver.Choice
	Before int // the moves made before it
}

type stripKey struct {
	track    *render.Track
	revision int
}

// track returns the track that the choices are along, or nil.
func (c *Choices) track() *render.Track {
	if _, analysed := c.facts.Known(); !analysed || c.facts.Stage.Playing() {
		return nil
	}
	return c.facts.Stage.Playback().Track()
}

// isAnalysed reports whether some moves have the choices of the solution that was analysed.
func (c *Choices) isAnalysed(moves model.Moves) bool {
	facts, _ := c.facts.Known()
	return slices.Equal(moves, facts.Result.Moves)
}

// Sync works out the choices along a track that is not the solution analysed.
func (c *Choices) Sync(scope *jobs.Scope) {
	subject := c.facts.Subject()
	if track := c.track(); track == nil || c.isAnalysed(track.Moves()) {
		c.slot.Close()
	} else if scope, fresh := c.slot.Open(scope, subject.Key.With(track.Moves())); fresh {
		c.facts.Store.FindChoices(scope, subject, track.Moves(), questionBudget)
	}
}

// Strip returns the choices along the solution on show.
func (c *Choices) Strip() []StripBar {
	track := c.track()
	if track == nil {
		return nil
	}
	return c.bars.of(stripKey{track: track, revision: c.facts.Store.Revision()}, func() (bars []StripBar) {
		choices, _ := c.facts.Store.Choices.Get(c.facts.Subject().Key.With(track.Moves()))
		if c.isAnalysed(track.Moves()) {
			facts, _ := c.facts.Known()
			choices = facts.Choices
		}
		for before, m := range track.Moves() {
			if c.isChoice(m) && len(bars) < len(choices) {
				bars = append(bars, StripBar{Choice: choices[len(bars)], Before: before})
			}
		}
		return bars
	})
}

func (c *Choices) isChoice(m model.Move) bool {
	return m.Kind == model.Push || !c.facts.Features().Boxes
}

// anyLeft reports whether a choice is still to come on the track, whether or not it has been worked out.
func (c *Choices) anyLeft() bool {
	track := c.track()
	return track != nil && slices.ContainsFunc(track.Moves()[min(c.facts.Stage.Playback().Step(), track.Len()):], c.isChoice)
}

// atHand returns the choices at the playback's position.
func (c *Choices) atHand() (solver.Choice, bool) {
	bars := c.Strip()
	next, _ := slices.BinarySearchFunc(bars, c.facts.Stage.Playback().Step(), func(bar StripBar, step int) int { return bar.Before - step })
	if next == len(bars) {
		return solver.Choice{}, false
	}
	return bars[next].Choice, true
}

// Finding counts the choices at the playback's position.
func (c *Choices) Finding() words.Finding {
	return c.facts.finding(func(words.Facts) (string, string) {
		const detail = "Step through the solution: crosses mark what would lose. The bars on the slider count the choices, the fatal ones in red."
		choice, found := c.atHand()
		switch {
		case found:
		case !c.anyLeft():
			return "No choice is left here", detail
		case c.slot.Busy() || c.facts.Busy():
			return "Working out the choices…", detail
		default:
			return "The choices here are unknown", "They were not worked out in the time, or the moves on show are no solution."
		}
		heading := words.Count(choice.Legal, "choice", "choices") + " here"
		if fatal := len(choice.Fatal); fatal > 0 {
			heading += fmt.Sprintf(", %d fatal", fatal)
		}
		if unknown := choice.Legal - choice.Winnable - len(choice.Fatal); unknown > 0 {
			heading += fmt.Sprintf(", %d unknown", unknown)
		}
		return heading, detail
	})
}

// Decorate marks the fatal choices at the playback's position.
func (c *Choices) Decorate(scene *render.Scene) {
	if choice, found := c.atHand(); found && !c.facts.Stage.Playback().Moving() {
		scene.Sign(signsOf(render.Fatal, choice.Fatal))
	}
}
