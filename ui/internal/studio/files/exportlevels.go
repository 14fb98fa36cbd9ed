package files

import (
	"context"
	"slices"
	"strings"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/ui/internal/lossy"
	"gridwright/ui/internal/modes"
	"gridwright/ui/internal/studio/dialog"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/pack"
)

// export is a way to write levels for other programs.
type export struct {
	name    string
	format  levels.Format
	options levels.WriteOptions
	whole   bool // it holds a collection, not only the current level
}

// exports returns the ways that suit the document, with the current level's own first.
func exports(c model.Collection, current model.Level) []export {
	sokoban := []export{
		{name: "Sokoban text, for JSoko and YASC", format: levels.SokobanText, whole: true},
		{name: "Sokoban text, run-length coded", format: levels.SokobanText, whole: true, options: levels.WriteOptions{RunLength: true}},
		{name: levels.SokobanXML.Name(), format: levels.SokobanXML, whole: true},
	}
	literal := modes.Of(current.Puzzle.Mode).Literal
	single := []export{{name: literal.Name() + ", this level", format: literal}}
	native := []export{{name: levels.Gridwright.Name(), format: levels.Gridwright, whole: true}}
	switch {
	case hasBoxes(current):
		return slices.Concat(sokoban, single, native)
	case slices.ContainsFunc(c.Levels, hasBoxes):
		return slices.Concat(single, sokoban, native)
	}
	return slices.Concat(single, native)
}

func hasBoxes(level model.Level) bool { return modes.Of(level.Puzzle.Mode).Boxes }

// Levels exports some levels, among which is the current one, in a format that the user chooses.
func (e *Exporter) Levels(indexes []int, solutions pack.SolutionChoice) {
	e.file.document.Commit()
	c := e.list.Collect(indexes, solutions)
	e.chooseFormat(c, c.Levels[slices.Index(indexes, e.list.Current())])
}

// chooseFormat asks where and how to write some levels. A format that holds only one gets the current one.
func (e *Exporter) chooseFormat(c model.Collection, current model.Level) {
	choices := exports(c, current)
	request := dialog.FileRequest{Title: "Export", Confirm: "Export"}
	for _, choice := range choices {
		request.Kinds = append(request.Kinds, kindOf(choice.name, choice.format))
	}
	if extension := request.Kinds[0].Extensions[0]; strings.HasSuffix(e.file.Name(), extension) {
		// The usual suggestion would be the document's own file.
		request.Folder, request.Name = e.file.services.Settings.StartFolder(), strings.TrimSuffix(e.file.Name(), extension)+"-export"+extension
	}
	e.file.chooseTarget(request, func(path string, kind int) {
		choice, content := choices[kind], model.Collection{Levels: []model.Level{current}}
		if choice.whole {
			content = c
		}
		e.offerTheRest(content, choice.format, func() { e.offerWalls(path, content, choice) })
	})
}

// offerTheRest calls proceed, after asking if the format would lose something.
func (e *Exporter) offerTheRest(content model.Collection, format levels.Format, proceed func()) {
	e.file.scope.Start(jobs.Light, func(ctx context.Context, _ jobs.Share) func() {
		losses := levels.Losses(content, format)
		if len(losses) == 0 {
			return proceed
		}
		question := dialog.Question{Title: format.Name() + " cannot hold all of this", Text: ListLosses(losses), Choices: []dialog.Choice{{Label: "Export the rest", Do: proceed}}}
		if effects := lossy.Effects(ctx, content, format); len(effects) > 0 {
			question.Title, question.Text = format.Name()+" would change the puzzle", strings.Join(effects, " ")+"\n\n"+question.Text
			question.Choices = []dialog.Choice{{Label: "Export anyway", Destructive: true, Do: proceed}}
		}
		return func() { e.file.services.Dialogs.Ask(question) }
	}).Await(DiskPatience)
}

func (e *Exporter) offerWalls(path string, content model.Collection, choice export) {
	write := func(addWalls bool) func() {
		choice.options.AddWalls = addWalls
		options := choice.options
		return func() {
			e.writeCopy(path, func(context.Context, func(int, int)) ([]byte, string, error) {
				data, err := levels.Encode(content, choice.format, options)
				return data, "", err
			})
		}
	}
	unwalled := func(l model.Level) bool { return hasBoxes(l) && !l.Puzzle.Enclosed() }
	if !choice.whole || choice.format == levels.Gridwright || !slices.ContainsFunc(content.Levels, unwalled) {
		write(false)()
		return
	}
	e.file.services.Dialogs.Ask(dialog.Question{
		Title:   "Add a wall round the open boards?",
		Text:    "Other Sokoban programs need a closed wall. It changes no solution, and only the exported copy gets it.",
		Choices: []dialog.Choice{{Label: "Add walls", Do: write(true)}, {Label: "Leave open", Do: write(false)}},
	})
}
