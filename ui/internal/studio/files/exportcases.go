package files

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/cases"
	"gridwright/ui/internal/studio/dialog"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/pack"
	"gridwright/ui/internal/words"
)

// LegalInput says whether a puzzle is a legal input of its original problem, and if not, why.
func LegalInput(p model.Puzzle) (text string, legal bool) {
	// The size comes first, which spares a large level a pass over its cells for each redraw.
	_, err := solver.ClassicBoard(p.Mode, p.Size())
	if err == nil {
		err = solver.CheckClassic(p)
	}
	if err != nil {
		return fmt.Sprintf("Not a legal input of %s: %s.", cases.ProblemName(p.Mode), asClause(err)), false
	}
	return "A legal input of " + cases.ProblemName(p.Mode) + ".", true
}

// asClause makes a draft's problems, which are sentences, read like any other error.
func asClause(err error) string {
	text := strings.TrimSuffix(err.Error(), ".")
	return strings.ToLower(text[:1]) + text[1:]
}

// Cases exports some levels as test cases for the current level's original problem.
func (e *Exporter) Cases(indexes []int) {
	e.file.document.Commit()
	all, mode := e.list.Collect(indexes, pack.NoSolutions).Levels, e.list.Level(e.list.Current()).Puzzle.Mode
	e.file.scope.Task("Checking the levels", func() {}).Start(jobs.Light, func(ctx context.Context, share jobs.Share) func() {
		var legal []cases.Case
		var refusals []string
		for index := 0; index < len(all) && ctx.Err() == nil; index++ {
			share.Progress(index, len(all))
			if p := all[index].Puzzle; p.Mode != mode {
				refusals = append(refusals, fmt.Sprintf("Level %d: it is a %s level.", indexes[index]+1, p.Mode.Terms().Name))
			} else if c, err := cases.New(p); err != nil {
				refusals = append(refusals, fmt.Sprintf("Level %d: %s.", indexes[index]+1, asClause(err)))
			} else {
				c.Purpose = all[index].Info.Title
				legal = append(legal, c)
			}
		}
		return func() { e.offerCases(mode, legal, refusals) }
	})
}

func (e *Exporter) offerCases(mode model.Mode, legal []cases.Case, refusals []string) {
	if len(refusals) == 0 {
		e.chooseCaseFolder(legal)
		return
	}
	question := dialog.Question{Title: "No level is a legal input of " + cases.ProblemName(mode), Text: ListLosses(refusals)}
	if len(legal) > 0 {
		question.Title = "Not every level is a legal input of " + cases.ProblemName(mode)
		question.Choices = []dialog.Choice{{Label: "Export " + words.Count(len(legal), "case", "cases"), Do: func() { e.chooseCaseFolder(legal) }}}
	}
	e.file.services.Dialogs.Ask(question)
}

func (e *Exporter) chooseCaseFolder(all []cases.Case) {
	e.file.services.Dialogs.ChooseFile(dialog.FileRequest{
		Title: "Export as Test Cases", Confirm: "Export", WantsFolder: true,
		Folder: e.file.services.Settings.StartFolder(), Name: e.file.stem() + "-cases",
		Kinds: []dialog.FileKind{{Name: "A folder of 01.in, 01.out and so on", Extensions: []string{""}}},
		Chosen: func(folder string, _ int) {
			e.startWriting(folder, func(context.Context, jobs.Share) func() {
				replaced := cases.Differing(folder, all)
				return func() { e.offerToReplace(folder, all, replaced) }
			})
		},
	})
}

func (e *Exporter) offerToReplace(folder string, all []cases.Case, replaced []string) {
	if len(replaced) == 0 {
		e.writeCases(folder, all)
		return
	}
	e.file.services.Dialogs.Ask(dialog.Question{
		Title: "Replace " + words.Count(len(replaced), "file", "files") + "?",
		Text:  levels.Printable(folder) + " already has " + replaced[0] + ".",
		Choices: []dialog.Choice{
			{Label: "Choose another folder", Do: func() { e.chooseCaseFolder(all) }},
			{Label: "Replace", Destructive: true, Do: func() { e.writeCases(folder, all) }},
		},
	})
}

func (e *Exporter) writeCases(folder string, all []cases.Case) {
	services, name := e.file.services, levels.Printable(filepath.Base(folder))
	e.startWriting(folder, func(ctx context.Context, share jobs.Share) func() {
		err := cases.Write(ctx, folder, all, share.Progress)
		_, others := cases.Existing(folder, len(all))
		return func() {
			if dialog.Complain(services.Dialogs, "Could not export", err) {
				return
			}
			notice := fmt.Sprintf("Exported %s to %s.", words.Count(len(all), "case", "cases"), name)
			if len(others) > 0 {
				notice += " It also holds other cases, such as " + others[0] + "."
			}
			services.Bus.Say(notice)
		}
	})
}
