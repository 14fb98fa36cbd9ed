package tab

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/ui/internal/lossy"
	"gridwright/ui/internal/modes"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/settings"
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

// export asks where and how to write some levels. A format that holds only one gets the current one.
func (f *File) export(c model.Collection, current model.Level) {
	choices := exports(c, current)
	request := FileRequest{Title: "Export", Confirm: "Export"}
	for _, choice := range choices {
		request.Kinds = append(request.Kinds, kindOf(choice.name, choice.format))
	}
	if extension := request.Kinds[0].Extensions[0]; strings.HasSuffix(f.Name(), extension) {
		// The usual suggestion would be the document's own file.
		request.Folder, request.Name = f.services.Settings.StartFolder(), strings.TrimSuffix(f.Name(), extension)+"-export"+extension
	}
	f.chooseTarget(request, func(path string, kind int) {
		choice, content := choices[kind], model.Collection{Levels: []model.Level{current}}
		if choice.whole {
			content = c
		}
		f.offerTheRest(content, choice.format, func() { f.offerWalls(path, content, choice) })
	})
}

// offerTheRest calls proceed, after asking if the format would lose something.
func (f *File) offerTheRest(content model.Collection, format levels.Format, proceed func()) {
	f.scope.Start(jobs.Light, func(ctx context.Context, _ jobs.Share) func() {
		losses := levels.Losses(content, format)
		if len(losses) == 0 {
			return proceed
		}
		question := Question{Title: format.Name() + " cannot hold all of this", Text: ListLosses(losses), Choices: []Choice{{Label: "Export the rest", Do: proceed}}}
		if effects := lossy.Effects(ctx, content, format); len(effects) > 0 {
			question.Title, question.Text = format.Name()+" would change the puzzle", strings.Join(effects, " ")+"\n\n"+question.Text
			question.Choices = []Choice{{Label: "Export anyway", Destructive: true, Do: proceed}}
		}
		return func() { f.services.Dialogs.Ask(question) }
	}).Await(DiskPatience)
}

func (f *File) offerWalls(path string, content model.Collection, choice export) {
	write := func(addWalls bool) func() {
		choice.options.AddWalls = addWalls
		options := choice.options
		return func() {
			f.writeCopy(path, func(context.Context, func(int, int)) ([]byte, string, error) {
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
	f.services.Dialogs.Ask(Question{
		Title:   "Add a wall round the open boards?",
		Text:    "Other Sokoban programs need a closed wall. It changes no solution, and only the exported copy gets it.",
		Choices: []Choice{{Label: "Add walls", Do: write(true)}, {Label: "Leave open", Do: write(false)}},
	})
}

// encoder makes a file's content, and a remark about it if there is anything to say.
type encoder func(ctx context.Context, progress func(done, total int)) (data []byte, remark string, err error)

// writeCopy makes and writes a file in the background. It works on a snapshot, and so outlives the tab.
func (f *File) writeCopy(path string, encode encoder) {
	services, name := f.services, levels.Printable(filepath.Base(path))
	task := services.Exports.Task("Writing "+name, func() { services.Bus.Say("Stopped exporting " + name + ".") })
	task.Start(jobs.Light, func(ctx context.Context, share jobs.Share) func() {
		data, remark, err := encode(ctx, share.Progress)
		if err = cmp.Or(err, ctx.Err()); err == nil {
			err = levels.WriteFile(path, data)
		}
		return func() {
			if !services.Complain("Could not export", err) {
				services.Settings.Change(func(v *settings.Values) { v.Folder = filepath.Dir(path) })
				services.Bus.Say(strings.TrimSpace("Exported " + name + ". " + remark))
			}
		}
	})
}
