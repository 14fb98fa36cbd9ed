package tab

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/dustin/go-humanize/english"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/cases"
	"gridwright/ui/internal/studio/jobs"
)

// LegalInput says whether the level is a legal input of its original problem, and if not, why.
func (t *Tab) LegalInput() (text string, legal bool) {
	p := t.Level().Puzzle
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

// ExportCases writes the levels as test cases for the current level's original problem.
func (t *Tab) ExportCases() {
	t.document.Commit()
	all, mode := t.document.Collection().Levels, t.Mode()
	t.scope.Task("Checking the levels", func() {}).Start(jobs.Light, func(ctx context.Context, share jobs.Share) func() {
		var legal []cases.Case
		var refusals []string
		for index := 0; index < len(all) && ctx.Err() == nil; index++ {
			share.Progress(index, len(all))
			if p := all[index].Puzzle; p.Mode != mode {
				refusals = append(refusals, fmt.Sprintf("Level %d: it is a %s level.", index+1, p.Mode.Terms().Name))
			} else if c, err := cases.New(p); err != nil {
				refusals = append(refusals, fmt.Sprintf("Level %d: %s.", index+1, asClause(err)))
			} else {
				legal = append(legal, c)
			}
		}
		return func() { t.File.offerCases(mode, legal, refusals) }
	})
}

func (f *File) offerCases(mode model.Mode, legal []cases.Case, refusals []string) {
	if len(refusals) == 0 {
		f.chooseCaseFolder(legal)
		return
	}
	question := Question{Title: "No level is a legal input of " + cases.ProblemName(mode), Text: ListLosses(refusals)}
	if len(legal) > 0 {
		question.Title = "Not every level is a legal input of " + cases.ProblemName(mode)
		question.Choices = []Choice{{Label: "Export " + english.Plural(len(legal), "case", ""), Do: func() { f.chooseCaseFolder(legal) }}}
	}
	f.services.Dialogs.Ask(question)
}

func (f *File) chooseCaseFolder(all []cases.Case) {
	f.services.Dialogs.ChooseFile(FileRequest{
		Title: "Export as Test Cases", Confirm: "Export", WantsFolder: true,
		Folder: f.services.Settings.StartFolder(), Name: strings.TrimSuffix(f.Name(), filepath.Ext(f.Name())) + "-cases",
		Kinds: []FileKind{{Name: "A folder of 01.in, 01.out and so on", Extensions: []string{""}}},
		Chosen: func(folder string, _ int) {
			replaced, _ := cases.Existing(folder, len(all))
			if len(replaced) == 0 {
				f.writeCases(folder, all)
				return
			}
			f.services.Dialogs.Ask(Question{
				Title: "Replace " + english.Plural(len(replaced), "file", "") + "?",
				Text:  levels.Printable(folder) + " already has " + replaced[0] + ".",
				Choices: []Choice{
					{Label: "Choose another folder", Do: func() { f.chooseCaseFolder(all) }},
					{Label: "Replace", Destructive: true, Do: func() { f.writeCases(folder, all) }},
				},
			})
		},
	})
}

func (f *File) writeCases(folder string, all []cases.Case) {
	services, name := f.services, levels.Printable(filepath.Base(folder))
	task := services.Exports.Task("Writing "+name, func() { services.Bus.Say("Stopped exporting to " + name + ".") })
	task.Start(jobs.Light, func(ctx context.Context, share jobs.Share) func() {
		err := cases.Write(ctx, folder, all, share.Progress)
		_, others := cases.Existing(folder, len(all))
		return func() {
			if services.Complain("Could not export", err) {
				return
			}
			notice := fmt.Sprintf("Exported %s to %s.", english.Plural(len(all), "case", ""), name)
			if len(others) > 0 {
				notice += " It also holds other cases, such as " + others[0] + "."
			}
			services.Bus.Say(notice)
		}
	})
}
