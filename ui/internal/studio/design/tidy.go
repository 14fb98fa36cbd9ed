package design

import (
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/focus"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/words"
)

// Tidy previews the level without its spare floor, loose walls and margins.
type Tidy struct {
	*focus.Focus
	keepFloor bool
	slot      jobs.Slot[answers.ListKey]
	preview   memo[tidySceneKey, render.Scene]
}

// FillsFloor reports whether Tidy fills the spare floor, besides seeing to the walls and the margins.
func (t *Tidy) FillsFloor() bool { return !t.keepFloor }

// SetFillsFloor changes that.
func (t *Tidy) SetFillsFloor(fill bool) {
	t.keepFloor = !fill
	t.Bus.Announce(events.Answer)
}

func (t *Tidy) key() answers.ListKey {
	return answers.TidyKey(t.Subject(), t.Level().Locks, t.keepFloor)
}

// Sync starts the work on the preview.
func (t *Tidy) Sync(scope *jobs.Scope) {
	if !t.Cheapest().Solved() || t.Editor.TimelineMoved() {
		t.slot.Close()
	} else if scope, fresh := t.slot.Open(scope, t.key()); fresh {
		t.Store.FindTidying(scope, t.Request(questionBudget), t.Level().Locks, t.keepFloor)
	}
}

func (t *Tidy) known() (answers.Tidying, bool) {
	if t.Editor.TimelineMoved() {
		return answers.Tidying{}, false
	}
	return t.Store.Tidyings.Get(t.key())
}

// Ready reports whether there is something to apply.
func (t *Tidy) Ready() bool {
	tidying, known := t.known()
	return known && tidying.Err == nil && !tidying.Puzzle.Equal(t.Puzzle())
}

// Finding says what Tidy would do.
func (t *Tidy) Finding() words.Finding {
	f := words.Finding{Heading: "Tidy"}
	switch tidying, known := t.known(); {
	case t.Ready():
		f.Heading, f.Detail = "The board shows it tidied", t.describe(tidying.Tidied)
	case t.Editor.TimelineMoved():
		f.Detail = "Put the timeline back at the level's start first."
	case !known && t.slot.Busy():
		f.Detail = "Working out what can go…"
	case !known && t.Answer().Solved():
		f.Detail = "It was stopped."
	case !known:
		f.Detail = "Only a level with a solution can be tidied."
	case tidying.Err != nil:
		f.Detail = words.Sentence(tidying.Err.Error())
	default:
		f.Tone, f.Heading = words.Good, "There is nothing to tidy"
	}
	return f
}

func (t *Tidy) describe(tidied solver.Tidied) string {
	var changes []string
	if n := len(tidied.Filled); n > 0 {
		changes = append(changes, "fills "+words.Count(n, "cell", "cells"))
	}
	if n := len(tidied.Stripped); n > 0 {
		changes = append(changes, "strips "+words.Count(n, "wall", "walls"))
	}
	if size := tidied.Frame.Size; size != t.Puzzle().Size() {
		changes = append(changes, fmt.Sprintf("crops to %d × %d", size.Width, size.Height))
	}
	text := "It " + english.WordSeries(changes, "and") + ". "
	if !tidied.Result.Optimal {
		return text + "The optimum is not proved, so only floor that no solution can use is filled."
	}
	return text + "The optimum stays at " + t.Mode().FormatCost(tidied.Result.Cost) + "."
}

// Decorate puts the preview in the level's place.
func (t *Tidy) Decorate(scene *render.Scene) {
	if t.Ready() {
		tidying, _ := t.known()
		layers := scene.Layers
		*scene = t.scene(tidying.Tidied)
		scene.Layers = layers
	}
}

type tidySceneKey struct {
	tidying  answers.ListKey
	revision int
}

// scene shows the tidied level in the old one's place, with the new walls marked and the cells
// that are gone in outline.
func (t *Tidy) scene(tidied solver.Tidied) render.Scene {
	return t.preview.of(tidySceneKey{t.key(), t.Store.Revision()}, func() render.Scene {
		after := tidied.Puzzle.Reframed(model.Rect{Origin: model.Point{}.Sub(tidied.Frame.Origin), Size: t.Puzzle().Size()})
		added, gone := render.Signs{Kind: render.Filled}, render.Signs{Kind: render.Gone}
		for _, at := range slices.Concat(tidied.Filled, tidied.Stripped) {
			if after.Grid.At(at).Has(model.Wall) {
				added.Cells = append(added.Cells, at)
			} else {
				gone.Cells = append(gone.Cells, at)
			}
		}
		return render.Scene{Puzzle: after, Track: render.NewTrack(after, tidied.Result.Moves), Signs: []render.Signs{gone, added}}
	})
}

// Apply makes the previewed changes, as one undo step.
func (t *Tidy) Apply() {
	if t.Ready() {
		tidying, _ := t.known()
		t.Editor.SetCropped(tidying.Puzzle, tidying.Frame)
	}
}
