package studio

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gridwright/levels"
)

// Save writes the document to its file, in that file's format.
func (f *Files) Save() { f.save(func() {}) }

// SaveAs asks where and how to write the document.
func (f *Files) SaveAs() { f.saveAs(f.origin.format, func() {}) }

func (f *Files) save(then func()) {
	f.studio.Editor.finish()
	from := f.origin
	if from.path == "" {
		f.saveAs(levels.Gridwright, then)
		return
	}
	write := func() { f.writeWhole(from.path, from.format, then) }
	question := Question{
		Title: f.Name() + " has changed on disk",
		Text:  "Something else has written to it since you opened it. Saving would replace those changes.",
		Choices: []Choice{
			{Label: "Save As…", Do: func() { f.saveAs(from.format, then) }},
			{Label: "Overwrite", Destructive: true, Do: write},
		},
	}
	switch {
	case from.recovered && exists(from.path):
		question.Title = "Replace " + f.Name() + " with the recovered work?"
		question.Text = "The file may have been changed since that work was done."
		f.studio.host.Ask(question)
	case from.stamp.Changed(from.path):
		f.studio.host.Ask(question)
	case from.skipped && exists(from.path):
		question.Title = f.Name() + " holds more than its levels"
		question.Text = "It has other text too, such as code or comments. Saving would keep the levels and lose that text."
		f.studio.host.Ask(question)
	default:
		write()
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func (f *Files) saveAs(suggested levels.Format, then func()) {
	f.studio.Editor.finish()
	formats := levels.Formats()
	request := FileRequest{Title: "Save As", Confirm: "Save", Kind: slices.Index(formats, suggested)}
	for _, format := range formats {
		request.Kinds = append(request.Kinds, kindOf(format.Name(), format))
	}
	f.chooseTarget(request, func(path string, kind int) {
		format := formats[kind]
		// Formats that share an extension hold different modes, so the level tells them apart.
		if fitting, known := levels.FormatFor(path, f.studio.document.Collection()); known {
			format = fitting
		}
		f.writeWhole(path, format, then)
	})
}

// chooseTarget asks for a path to write to, and asks again before a file is replaced.
func (f *Files) chooseTarget(request FileRequest, chosen func(path string, kind int)) {
	extension := request.Kinds[request.Kind].Extensions[0]
	if request.Folder == "" {
		request.Folder, request.Name = f.folder(), strings.TrimSuffix(f.Name(), filepath.Ext(f.Name()))+extension
	}
	request.Chosen = func(path string, kind int) {
		if !exists(path) {
			chosen(path, kind)
			return
		}
		request.Folder, request.Name, request.Kind = filepath.Dir(path), filepath.Base(path), kind
		f.studio.host.Ask(Question{
			Title: fmt.Sprintf("Replace %s?", levels.Printable(filepath.Base(path))),
			Text:  "A file of that name is already in " + levels.Printable(filepath.Dir(path)) + ".",
			Choices: []Choice{
				{Label: "Choose another name", Do: func() { f.chooseTarget(request, chosen) }},
				{Label: "Replace", Destructive: true, Do: func() { chosen(path, kind) }},
			},
		})
	}
	f.studio.host.ChooseFile(request)
}

// writeWhole saves the document, unless the format would lose some of it.
func (f *Files) writeWhole(path string, format levels.Format, then func()) {
	s := f.studio
	if f.saving.active() {
		s.say("The last save is still being written.")
		return
	}
	document, content, revision := s.document, s.document.Collection(), s.document.Revision()
	saveAs := Choice{Label: "Save As…", Do: func() { f.saveAs(levels.Gridwright, then) }}
	f.saving = s.scheduler.submit(light, func(context.Context, share) func() {
		if losses := levels.Losses(content, format); len(losses) > 0 {
			return func() {
				s.announce(FileChanged)
				s.host.Ask(Question{
					Title:   format.Name() + " cannot hold all of this",
					Text:    listLosses(losses) + "\n\nThe Gridwright format holds everything. Export writes just what fits.",
					Choices: []Choice{saveAs},
				})
			}
		}
		stamp, err := levels.Save(path, content, format, levels.WriteOptions{})
		return func() {
			s.announce(FileChanged)
			if err != nil {
				text := err.Error() + ".\n\nYour work is still here, and any file of that name is as it was."
				s.host.Ask(Question{Title: "Could not save", Text: text, Choices: []Choice{saveAs}})
			} else if document == s.document {
				f.saved(origin{path: path, format: format, stamp: stamp}, revision)
				then()
			}
		}
	})
	s.announce(FileChanged)
	f.saving.await(diskPatience)
}

func (f *Files) saved(to origin, revision int) {
	f.origin = to
	if document := f.studio.document; document.Revision() == revision {
		document.MarkSaved()
	} else {
		document.MarkUnsaved()
	}
	f.studio.remember(to.path)
}

func listLosses(losses []string) string {
	const most = 6
	if len(losses) > most {
		losses = append(losses[:most:most], fmt.Sprintf("And %d more.", len(losses)-most))
	}
	return "• " + strings.Join(losses, "\n• ")
}
