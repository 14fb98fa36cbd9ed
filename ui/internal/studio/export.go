package studio

import (
	"bytes"
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/ui/internal/render"
)

// export is a way to write levels for other programs.
type export struct {
	name    string
	format  levels.Format
	options levels.WriteOptions
	whole   bool // it holds a collection, not only the current level
}

// exports returns the ways that suit the document, with the current level's own first.
func (f *Files) exports() []export {
	sokoban := []export{
		{name: "Sokoban text, for JSoko and YASC", format: levels.SokobanText, whole: true},
		{name: "Sokoban text, run-length coded", format: levels.SokobanText, whole: true, options: levels.WriteOptions{RunLength: true}},
		{name: levels.SokobanXML.Name(), format: levels.SokobanXML, whole: true},
	}
	literal := traitsOf(f.studio.Mode()).literal
	single := []export{{name: literal.Name() + ", this level", format: literal}}
	switch {
	case hasBoxes(f.studio.Level()):
		return append(sokoban, single...)
	case slices.ContainsFunc(f.studio.document.Collection().Levels, hasBoxes):
		return append(single, sokoban...)
	}
	return single
}

func hasBoxes(level model.Level) bool { return FeaturesOf(level.Puzzle.Mode).Boxes }

// Export writes a copy for another program. The document stays tied to its own file.
func (f *Files) Export() {
	s, choices := f.studio, f.exports()
	s.Editor.finish()
	request := FileRequest{Title: "Export", Confirm: "Export"}
	for _, choice := range choices {
		request.Kinds = append(request.Kinds, kindOf(choice.name, choice.format))
	}
	if extension := request.Kinds[0].Extensions[0]; strings.HasSuffix(f.Name(), extension) {
		// The usual suggestion would be the document's own file.
		request.Folder, request.Name = f.folder(), strings.TrimSuffix(f.Name(), extension)+"-export"+extension
	}
	f.chooseTarget(request, func(path string, kind int) {
		choice, content := choices[kind], model.Collection{Levels: []model.Level{s.Level()}}
		if choice.whole {
			content = s.document.Collection()
		}
		proceed := func() { f.offerWalls(path, content, choice) }
		if losses := levels.Losses(content, choice.format); len(losses) > 0 {
			s.host.Ask(Question{
				Title: choice.format.Name() + " cannot hold all of this", Text: listLosses(losses),
				Choices: []Choice{{Label: "Export the rest", Do: proceed}},
			})
			return
		}
		proceed()
	})
}

func (f *Files) offerWalls(path string, content model.Collection, choice export) {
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
	if !choice.whole || !slices.ContainsFunc(content.Levels, unwalled) {
		write(false)()
		return
	}
	f.studio.host.Ask(Question{
		Title:   "Add a wall round the open boards?",
		Text:    "Other Sokoban programs need a closed wall. It changes no solution, and only the exported copy gets it.",
		Choices: []Choice{{Label: "Add walls", Do: write(true)}, {Label: "Leave open", Do: write(false)}},
	})
}

// encoder makes a file's content, and a remark about it if there is anything to say.
type encoder func(ctx context.Context, progress func(done, total int)) (data []byte, remark string, err error)

func (f *Files) writeCopy(path string, encode encoder) {
	s, name := f.studio, levels.Printable(filepath.Base(path))
	stopped := func() { s.say("Stopped exporting " + name + ".") }
	task := s.Tasks.run("Writing "+name, light, stopped, func(ctx context.Context, _ share, progress func(int, int)) func() {
		data, remark, err := encode(ctx, progress)
		if err = cmp.Or(err, ctx.Err()); err == nil {
			err = levels.WriteFile(path, data)
		}
		return func() {
			if err != nil {
				s.complain("Could not export", err)
				return
			}
			s.settings.Folder = filepath.Dir(path)
			s.say(strings.TrimSpace("Exported " + name + ". " + remark))
		}
	})
	task.lasting = true
}

// ExportPicture writes the level as a PNG, with or without its solution.
func (f *Files) ExportPicture(palette render.Palette) {
	kinds := []FileKind{{Name: "Picture with the solution", Extensions: []string{".png"}}, {Name: "Picture of the level alone", Extensions: []string{".png"}}}
	f.chooseTarget(FileRequest{Title: "Export Picture", Confirm: "Export", Kinds: kinds}, func(path string, kind int) {
		scene := f.studio.levelScene()
		scene.Layers |= render.Trail
		if kind == 1 {
			scene.Track, scene.Cut = nil, nil
		}
		f.writeCopy(path, func(context.Context, func(int, int)) ([]byte, string, error) {
			var data bytes.Buffer
			err := render.PNG(&data, scene, palette)
			return data.Bytes(), "", err
		})
	})
}

// ExportAnimation writes the playback as a GIF.
func (f *Files) ExportAnimation(palette render.Palette) {
	if f.studio.Playback.Len() == 0 {
		f.studio.say("There are no moves to animate.")
		return
	}
	scene, kinds := f.studio.levelScene(), []FileKind{{Name: "Animated GIF", Extensions: []string{".gif"}}}
	f.chooseTarget(FileRequest{Title: "Export Animation", Confirm: "Export", Kinds: kinds}, func(path string, _ int) {
		f.writeCopy(path, func(ctx context.Context, progress func(int, int)) ([]byte, string, error) {
			var data bytes.Buffer
			sampled, err := render.GIF(ctx, &data, scene, palette, progress)
			if sampled {
				return data.Bytes(), "The solution is long, so only a sample of its moves is shown.", err
			}
			return data.Bytes(), "", err
		})
	})
}
