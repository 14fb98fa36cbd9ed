package files

import (
	"context"
	"slices"
	"strings"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/ui/internal/modes"
	"gridwright/ui/internal/save"
	"gridwright/ui/internal/studio/dialog"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/pack"
)

// levelFormat is a way to write levels for other programs.
type levelFormat struct {
	name    string
	format  levels.Format
	options levels.WriteOptions
	whole   bool // it holds a collection, not only the current level
}

// levelFormats returns the ways that suit the document, with the current level's own first.
func levelFormats(c model.Collection, current model.Level) []levelFormat {
	sokoban := []levelFormat{
		{name: "Sokoban text, for JSoko and YASC", format: levels.SokobanText, whole: true},
		{name: "Sokoban text, run-length coded", format: levels.SokobanText, whole: true, options: levels.WriteOptions{RunLength: true}},
		{name: levels.SokobanXML.Name(), format: levels.SokobanXML, whole: true},
	}
	literal := modes.Of(current.Puzzle.Mode).Literal
	single := []levelFormat{{name: literal.Name() + ", this level", format: literal}}
	native := []levelFormat{{name: levels.Gridwright.Name(), format: levels.Gridwright, whole: true}}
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
	e.chooseFormat("", c, c.Levels[slices.Index(indexes, e.list.Current())])
}

// chooseFormat asks where and how to write some levels. A format that holds only one gets the current one.
func (e *Exporter) chooseFormat(folder string, c model.Collection, current model.Level) {
	choices := levelFormats(c, current)
	request := dialog.FileRequest{Title: "Export", Confirm: "Export", Folder: folder}
	for _, choice := range choices {
		request.Kinds = append(request.Kinds, dialog.FileKind{Name: choice.name, Extensions: choice.format.Extensions()})
	}
	if extension := request.Kinds[0].Extensions[0]; strings.HasSuffix(e.file.Name(), extension) {
		// The usual suggestion would be the document's own file.
		request.Name = e.file.stem() + "-export" + extension
	}
	e.file.choosePath(request, func(path string, kind int) {
		choice, content := choices[kind], model.Collection{Levels: []model.Level{current}}
		if choice.whole {
			content = c
		}
		writing{
			dialogs: e.file.services.Dialogs, content: content, copying: true,
			target: save.Target{Path: path, Format: choice.format, Options: choice.options},
			start: func(work func(context.Context) func()) {
				e.startWriting(path, func(ctx context.Context, _ jobs.Share) func() { return work(ctx) })
			},
			elsewhere: func(folder string, _ levels.Format) { e.chooseFormat(folder, c, current) },
			done:      func(plan save.Plan) { e.exported(path, strings.Join(plan.Remarks, " ")) },
		}.run()
	})
}
