package tab

import (
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/words"
)

// TidyOffer is the preview of Tidy, in words.
type TidyOffer struct {
	Open      bool // a preview was asked for
	Ready     bool // and there is something to apply
	KeepFloor bool
	Text      string
}

// PreviewTidy shows on the board what Tidy would make, or stops that.
func (t *Tab) PreviewTidy(on bool) {
	t.changeDesign(func(d *design) {
		d.dropQuestions()
		d.tidying = on
	})
}

// SetKeepFloor says whether Tidy leaves the spare floor, and only sees to the walls and the margins.
func (t *Tab) SetKeepFloor(keep bool) { t.changeDesign(func(d *design) { d.keepFloor = keep }) }

func (t *Tab) tidyKey() answers.ListKey {
	return answers.TidyKey(t.Subject(), t.Level().Locks, t.design.keepFloor)
}

func (t *Tab) tidying() (answers.Tidying, bool) {
	if !t.design.tidying || t.Editor.TimelineMoved() {
		return answers.Tidying{}, false
	}
	return t.store.Tidyings.Get(t.tidyKey())
}

// TidyOffer says what Tidy would do.
func (t *Tab) TidyOffer() TidyOffer {
	offer := TidyOffer{Open: t.design.tidying, KeepFloor: t.design.keepFloor}
	switch tidying, known := t.tidying(); {
	case t.Editor.TimelineMoved():
		offer.Text = "Put the timeline back at the level's start first."
	case !known && t.design.tidy.Busy():
		offer.Text = "Working out what can go…"
	case !known && t.Answer().Solved():
		offer.Text = "It was stopped."
	case !known:
		offer.Text = "Only a level with a solution can be tidied."
	case tidying.Err != nil:
		offer.Text = tidying.Err.Error()
	case tidying.Puzzle.Equal(t.Puzzle()):
		offer.Text = "There is nothing to tidy."
	default:
		offer.Ready, offer.Text = true, t.describeTidied(tidying.Tidied)
	}
	return offer
}

func (t *Tab) describeTidied(tidied solver.Tidied) string {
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

type tidySceneKey struct {
	tidying  answers.ListKey
	revision int
}

// tidyScene shows the tidied level in the old one's place, with the new walls marked and the cells
// that are gone in outline.
func (t *Tab) tidyScene(tidied solver.Tidied) render.Scene {
	return t.design.preview.of(tidySceneKey{t.tidyKey(), t.store.Revision()}, func() render.Scene {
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

// ApplyTidy makes the previewed changes, as one undo step.
func (t *Tab) ApplyTidy() {
	if tidying, _ := t.tidying(); t.TidyOffer().Ready {
		t.Edit().SetCropped(tidying.Puzzle, tidying.Frame)
		t.PreviewTidy(false)
	}
}
