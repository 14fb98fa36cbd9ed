package tab

import (
	"fmt"
	"slices"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/words"
)

// StripBar is the choices before one push, or move, of the track on show.
type StripBar struct {
	solver.Choice
	Before int // the moves made before it
}

type stripKey struct {
	track    *render.Track
	revision int
}

// stripTrack returns the track that the strip is about, or nil if there is no strip.
func (t *Tab) stripTrack() *render.Track {
	if _, analysed := t.Design(); !analysed || !t.Designing() || t.Stage.Playing() || t.ShowsSearch() {
		return nil
	}
	return t.Stage.Playback().Track()
}

// isAnalysed reports whether some moves have the choices of the solution that was analysed.
func (t *Tab) isAnalysed(moves model.Moves) bool {
	facts, _ := t.Design()
	return slices.Equal(moves, facts.Result.Moves)
}

// syncChoices works out the choices along a track that is not the solution analysed.
func (t *Tab) syncChoices() {
	slot := &t.design.choices
	if track := t.stripTrack(); track == nil || t.isAnalysed(track.Moves()) {
		slot.Close()
	} else if scope, fresh := slot.Open(t.questionScope(), t.Subject().Key.With(track.Moves())); fresh {
		t.store.FindChoices(scope, t.Subject(), track.Moves(), questionBudget)
	}
}

// Strip returns the choices along the solution on show, while the Design page is in view.
func (t *Tab) Strip() []StripBar {
	track := t.stripTrack()
	if track == nil {
		return nil
	}
	return t.design.strip.of(stripKey{track: track, revision: t.store.Revision()}, func() (bars []StripBar) {
		choices, _ := t.store.Choices.Get(t.Subject().Key.With(track.Moves()))
		if facts, _ := t.Design(); t.isAnalysed(track.Moves()) {
			choices = facts.Choices
		}
		everyMove := !t.Features().Boxes
		for before, m := range track.Moves() {
			if (everyMove || m.Kind == model.Push) && len(bars) < len(choices) {
				bars = append(bars, StripBar{Choice: choices[len(bars)], Before: before})
			}
		}
		return bars
	})
}

// choiceAtHand returns the choices at the playback's position.
func (t *Tab) choiceAtHand() (solver.Choice, bool) {
	bars := t.Strip()
	next, _ := slices.BinarySearchFunc(bars, t.Stage.Playback().Step(), func(bar StripBar, step int) int { return bar.Before - step })
	if next == len(bars) {
		return solver.Choice{}, false
	}
	return bars[next].Choice, true
}

// ChoiceAtHand words the choices at the playback's position.
func (t *Tab) ChoiceAtHand() string {
	choice, found := t.choiceAtHand()
	if !found {
		return ""
	}
	text := words.Count(choice.Legal, "choice", "choices")
	if fatal := len(choice.Fatal); fatal > 0 {
		text += fmt.Sprintf(", %d fatal", fatal)
	}
	if unknown := choice.Legal - choice.Winnable - len(choice.Fatal); unknown > 0 {
		text += fmt.Sprintf(", %d unknown", unknown)
	}
	return text
}
