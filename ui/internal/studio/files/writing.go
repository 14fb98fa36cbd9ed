package files

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/ui/internal/save"
	"gridwright/ui/internal/studio/dialog"
	"gridwright/ui/internal/words"
)

// writing is a save or an export on its way to the disk. It plans the write, and asks about the
// first thing in the plan that needs an answer. Each answer leads to a new plan, so that a file
// which changes while a question is open is noticed.
type writing struct {
	dialogs dialog.Host
	content model.Collection
	target  save.Target
	copying bool // it is an export, which leaves the document tied to its own file
	agreed  agreements

	// start runs work in the background, and then what that returns on the UI thread.
	start func(work func(context.Context) func())
	// elsewhere asks for another path in a folder, and suggests a format.
	elsewhere func(folder string, suggested levels.Format)
	// done gets the plan that was carried out, whose target is that of the next save.
	done func(save.Plan)
}

// agreements are what the user has agreed to so far.
type agreements struct{ dropCode, openBoards, losses bool }

func (w writing) run() {
	w.start(func(ctx context.Context) func() {
		plan, err := w.target.Plan(w.content)
		if err == nil {
			if question, needed := w.questionOn(ctx, plan); needed {
				return func() { w.dialogs.Ask(question) }
			}
			if err = ctx.Err(); err == nil {
				plan.Target, err = plan.Write()
			}
		}
		if err != nil {
			return func() { w.dialogs.Ask(w.failure(err)) }
		}
		return func() { w.done(plan) }
	})
}

// again returns a choice that plans the write anew, after a change.
func (w writing) again(label string, destructive bool, change func(*writing)) dialog.Choice {
	change(&w)
	return dialog.Choice{Label: label, Destructive: destructive, Do: w.run}
}

// saveAs returns the choice of another path.
func (w writing) saveAs(label string, suggested levels.Format) dialog.Choice {
	return dialog.Choice{Label: label, Do: func() { w.elsewhere(filepath.Dir(w.target.Path), suggested) }}
}

func (w writing) questionOn(ctx context.Context, plan save.Plan) (_ dialog.Question, needed bool) {
	name := levels.Printable(filepath.Base(plan.Path))
	accept := func(w *writing) { w.target = plan.Accepted() }
	switch {
	case plan.Changed:
		return dialog.Question{
			Title:   name + " has changed on disk",
			Text:    "Something else has written to it since you opened it. Saving would replace those changes.",
			Choices: []dialog.Choice{w.saveAs("Save As…", plan.Format), w.again("Overwrite", true, accept)},
		}, true
	case plan.DropsCode && !w.agreed.dropCode:
		return dialog.Question{
			Title:   name + " holds more than its levels",
			Text:    "It has other text too, such as source code. Saving would keep the levels and lose that text.",
			Choices: []dialog.Choice{w.saveAs("Save As…", plan.Format), w.again("Overwrite", true, func(w *writing) { w.agreed.dropCode = true })},
		}, true
	case w.copying && plan.OpenBoards > 0 && !w.agreed.openBoards:
		return dialog.Question{
			Title: "Add a wall round the open boards?",
			Text:  "Other Sokoban programs need a closed wall. It changes no solution, and only the exported copy gets it.",
			Choices: []dialog.Choice{
				w.again("Add walls", false, func(w *writing) { w.target.Options.AddWalls = true }),
				w.again("Leave open", false, func(w *writing) { w.agreed.openBoards = true }),
			},
		}, true
	case len(plan.Replaced) > 0:
		return dialog.Question{
			Title:   "Replace " + name + "?",
			Text:    "The file of that name in " + levels.Printable(filepath.Dir(plan.Path)) + " would lose " + words.Series(plan.Replaced) + ".",
			Choices: []dialog.Choice{w.saveAs("Choose another name", plan.Format), w.again("Replace", true, accept)},
		}, true
	case len(plan.Losses) > 0 && !w.agreed.losses:
		return w.onLosses(plan, plan.Effects(ctx)), true
	}
	return dialog.Question{}, false
}

func (w writing) onLosses(plan save.Plan, effects []string) dialog.Question {
	question := dialog.Question{Title: plan.Format.Name() + " cannot hold all of this", Text: ListLosses(plan.Losses)}
	if len(effects) > 0 {
		question.Title, question.Text = plan.Format.Name()+" would change the puzzle", strings.Join(effects, " ")+"\n\n"+question.Text
	}
	agree := func(w *writing) { w.agreed.losses = true }
	switch {
	case !w.copying:
		question.Text += "\n\nThe Gridwright format holds everything."
		question.Choices = []dialog.Choice{w.saveAs("Save As…", levels.Gridwright), w.again("Save anyway", true, agree)}
	case len(effects) > 0:
		question.Choices = []dialog.Choice{w.again("Export anyway", true, agree)}
	default:
		question.Choices = []dialog.Choice{w.again("Export the rest", false, agree)}
	}
	return question
}

func (w writing) failure(err error) dialog.Question {
	if w.copying {
		return dialog.Question{Title: "Could not export", Text: words.Sentence(err.Error())}
	}
	saveAs := w.saveAs("Save As…", levels.Gridwright)
	lacking, inEncoding := errors.AsType[*levels.EncodingError](err)
	if !inEncoding {
		return dialog.Question{Title: "Could not save", Text: words.Sentence(err.Error()) + "\n\nYour work is still here.", Choices: []dialog.Choice{saveAs}}
	}
	_, assumed := w.target.Source.Encoding()
	convert := w.again("Convert to UTF-8", assumed, func(w *writing) { w.target.Source = w.target.Source.InUTF8() })
	question := dialog.Question{
		Title:   fmt.Sprintf("The file’s encoding has no “%s”", levels.Printable(string(lacking.Char))),
		Text:    fmt.Sprintf("The file is in %s. UTF-8 holds any text, but older programs may then show its other letters wrongly.", lacking.Encoding),
		Choices: []dialog.Choice{convert, saveAs},
	}
	if assumed {
		question.Text = fmt.Sprintf("The file was taken to be in %s. If any of its text looks wrong, converting it would spoil that text for good: "+
			"undo the edit, and use Reopen With Encoding first.", lacking.Encoding)
		question.Choices = []dialog.Choice{saveAs, convert}
	}
	return question
}

// ListLosses lays out the first few things that a format would lose.
func ListLosses(losses []string) string {
	const most = 6
	if len(losses) > most {
		losses = append(losses[:most:most], fmt.Sprintf("And %d more.", len(losses)-most))
	}
	return "• " + strings.Join(losses, "\n• ")
}
