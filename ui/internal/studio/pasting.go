package studio

import (
	"context"
	"fmt"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/ui/internal/studio/dialog"
	"gridwright/ui/internal/studio/files"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/pack"
	"gridwright/ui/internal/studio/tab"
	"gridwright/ui/internal/words"
)

// pasteIntoPack adds pasted levels. If the pack has some of them already, it offers to take just
// their solutions. A lone level with none is pasted to get a copy, so it is just added.
func (s *Studio) pasteIntoPack(t *tab.Tab, file levels.File, pasted []model.Level) {
	present, revision := t.Document.Collection().Levels, t.Document.Revision()
	add := func(added []model.Level) { s.addPasted(t, file, t.Pack.Edit.Insert, added) }
	if len(pasted) == 1 && len(pasted[0].Solutions) == 0 {
		add(pasted)
		return
	}
	t.Scope.Start(jobs.Light, func(ctx context.Context, _ jobs.Share) func() {
		overlap := pack.OverlapOf(ctx, present, pasted)
		return func() {
			switch {
			case t.Document.Revision() != revision:
				s.pasteIntoPack(t, file, pasted)
			case len(overlap.Others) == len(pasted):
				add(pasted)
			default:
				s.askAboutOverlap(t, overlap, pasted, add)
			}
		}
	}).Await(files.DiskPatience)
}

func (s *Studio) askAboutOverlap(t *tab.Tab, overlap pack.Overlap, pasted []model.Level, add func([]model.Level)) {
	repeats, solutions := len(pasted)-len(overlap.Others), words.Count(overlap.Solutions, "new solution", "new solutions")
	question := dialog.Question{
		Title: fmt.Sprintf("The pack already has %d of these %s", repeats, words.Levels(len(pasted))),
		Text:  "The clipboard has " + solutions + " for it.",
	}
	if len(pasted) == 1 {
		question.Title = "The pack already has this level"
	}
	take := dialog.Choice{Label: "Take just the solutions", Do: func() {
		t.Pack.Edit.TakeSolutions(overlap)
		notice := "Took " + solutions + " for " + words.Levels(len(overlap.Gainers)) + "."
		if len(overlap.Others) > 0 {
			add(overlap.Others)
			notice += " " + s.Bus.Notice()
		}
		s.Bus.Say(notice)
	}}
	if overlap.Solutions == 0 {
		question.Text, take.Label, take.Do = "The clipboard has no new solution for it.", "Add just the others", func() { add(overlap.Others) }
	} else if len(overlap.Others) > 0 {
		question.Text += " What the pack lacks is added either way: " + words.Levels(len(overlap.Others)) + "."
	}
	if overlap.Solutions > 0 || len(overlap.Others) > 0 {
		question.Choices = append(question.Choices, take)
	}
	question.Choices = append(question.Choices, dialog.Choice{Label: "Add duplicates", Do: func() { add(pasted) }})
	s.host.Ask(question)
}
