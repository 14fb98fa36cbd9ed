package tab

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gridwright/levels"
	"gridwright/ui/internal/events"
	"gridwright/ui/internal/jobs"
)

// Save writes the document to its file, in that file's format.
func (f *File) Save() { f.save(func() {}) }

// SaveAs asks where and how to write the document.
func (f *File) SaveAs() { f.saveAs(f.origin.Format, func() {}) }

func (f *File) save(then func()) {
	f.document.Commit()
	from := f.origin
	if from.Path == "" {
		f.saveAs(levels.Gridwright, then)
		return
	}
	write := func() { f.writeWhole(from.Path, from.Format, then) }
	question := Question{
		Title: f.Name() + " has changed on disk",
		Text:  "Something else has written to it since you opened it. Saving would replace those changes.",
		Choices: []Choice{
			{Label: "Save As…", Do: func() { f.saveAs(from.Format, then) }},
			{Label: "Overwrite", Destructive: true, Do: write},
		},
	}
	switch {
	case from.Recovered && exists(from.Path):
		question.Title = "Replace " + f.Name() + " with the recovered work?"
		question.Text = "The file may have been changed since that work was done."
		f.services.Dialogs.Ask(question)
	case from.Stamp.Changed(from.Path):
		f.services.Dialogs.Ask(question)
	case from.Skipped && exists(from.Path):
		question.Title = f.Name() + " holds more than its levels"
		question.Text = "It has other text too, such as code or comments. Saving would keep the levels and lose that text."
		f.services.Dialogs.Ask(question)
	default:
		write()
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func (f *File) saveAs(suggested levels.Format, then func()) {
	f.document.Commit()
	formats := levels.Formats()
	request := FileRequest{Title: "Save As", Confirm: "Save", Kind: slices.Index(formats, suggested)}
	for _, format := range formats {
		request.Kinds = append(request.Kinds, kindOf(format.Name(), format))
	}
	f.chooseTarget(request, func(path string, kind int) {
		format := formats[kind]
		// Formats that share an extension hold different modes, so the level tells them apart.
		if fitting, known := levels.FormatFor(path, f.document.Collection()); known {
			format = fitting
		}
		f.writeWhole(path, format, then)
	})
}

// chooseTarget asks for a path to write to, and asks again before a file is replaced.
func (f *File) chooseTarget(request FileRequest, chosen func(path string, kind int)) {
	extension := request.Kinds[request.Kind].Extensions[0]
	if request.Folder == "" {
		request.Folder, request.Name = f.services.Settings.StartFolder(), strings.TrimSuffix(f.Name(), filepath.Ext(f.Name()))+extension
	}
	request.Chosen = func(path string, kind int) {
		if !exists(path) {
			chosen(path, kind)
			return
		}
		request.Folder, request.Name, request.Kind = filepath.Dir(path), filepath.Base(path), kind
		f.services.Dialogs.Ask(Question{
			Title: fmt.Sprintf("Replace %s?", levels.Printable(filepath.Base(path))),
			Text:  "A file of that name is already in " + levels.Printable(filepath.Dir(path)) + ".",
			Choices: []Choice{
				{Label: "Choose another name", Do: func() { f.chooseTarget(request, chosen) }},
				{Label: "Replace", Destructive: true, Do: func() { chosen(path, kind) }},
			},
		})
	}
	f.services.Dialogs.ChooseFile(request)
}

// writeWhole saves the document, unless the format would lose some of it.
func (f *File) writeWhole(path string, format levels.Format, then func()) {
	if f.saving.Active() {
		f.services.Bus.Say("The last save is still being written.")
		return
	}
	content, revision := f.document.Collection(), f.document.Revision()
	saveAs := Choice{Label: "Save As…", Do: func() { f.saveAs(levels.Gridwright, then) }}
	f.saving = f.scope.Start(jobs.Light, func(context.Context, jobs.Share) func() {
		if losses := levels.Losses(content, format); len(losses) > 0 {
			return func() {
				f.services.Bus.Announce(events.File)
				f.services.Dialogs.Ask(Question{
					Title:   format.Name() + " cannot hold all of this",
					Text:    ListLosses(losses) + "\n\nThe Gridwright format holds everything. Export writes just what fits.",
					Choices: []Choice{saveAs},
				})
			}
		}
		stamp, err := levels.Save(path, content, format, levels.WriteOptions{})
		return func() {
			f.services.Bus.Announce(events.File)
			if err != nil {
				text := err.Error() + ".\n\nYour work is still here, and any file of that name is as it was."
				f.services.Dialogs.Ask(Question{Title: "Could not save", Text: text, Choices: []Choice{saveAs}})
			} else {
				f.saved(Origin{Path: path, Format: format, Stamp: stamp}, revision)
				then()
			}
		}
	})
	f.services.Bus.Announce(events.File)
	f.saving.Await(DiskPatience)
}

func (f *File) saved(to Origin, revision int) {
	f.origin = to
	if f.document.Revision() == revision {
		f.document.MarkSaved()
	} else {
		f.document.MarkUnsaved()
	}
	f.services.Settings.Remember(to.Path)
}

// ListLosses lays out the first few things that a format would lose.
func ListLosses(losses []string) string {
	const most = 6
	if len(losses) > most {
		losses = append(losses[:most:most], fmt.Sprintf("And %d more.", len(losses)-most))
	}
	return "• " + strings.Join(losses, "\n• ")
}
