package files

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/ui/internal/studio/dialog"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/jobs"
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
	write := func() { f.writeWhole(f.destination(from.Path, from.Format), then) }
	question := dialog.Question{
		Title: f.Name() + " has changed on disk",
		Text:  "Something else has written to it since you opened it. Saving would replace those changes.",
		Choices: []dialog.Choice{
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
		question.Text = "It has other text too, such as source code. Saving would keep the levels and lose that text."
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
	request := dialog.FileRequest{Title: "Save As", Confirm: "Save", Kind: slices.Index(formats, suggested)}
	for _, format := range formats {
		request.Kinds = append(request.Kinds, kindOf(format.Name(), format))
	}
	f.chooseTarget(request, func(path string, kind int) {
		format := formats[kind]
		// Formats that share an extension hold different modes, so the level tells them apart.
		if fitting, known := levels.FormatFor(path, f.document.Collection()); known {
			format = fitting
		}
		f.writeWhole(f.destination(path, format), then)
	})
}

func kindOf(name string, format levels.Format) dialog.FileKind {
	kind := dialog.FileKind{Name: name, Extensions: []string{format.Extension()}}
	if format == levels.SokobanText {
		kind.Extensions = []string{".sok", ".xsb", ".txt"}
	}
	return kind
}

// chooseTarget asks for a path to write to, and asks again before a file is replaced.
func (f *File) chooseTarget(request dialog.FileRequest, chosen func(path string, kind int)) {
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
		f.services.Dialogs.Ask(dialog.Question{
			Title: fmt.Sprintf("Replace %s?", levels.Printable(filepath.Base(path))),
			Text:  "A file of that name is already in " + levels.Printable(filepath.Dir(path)) + ".",
			Choices: []dialog.Choice{
				{Label: "Choose another name", Do: func() { f.chooseTarget(request, chosen) }},
				{Label: "Replace", Destructive: true, Do: func() { chosen(path, kind) }},
			},
		})
	}
	f.services.Dialogs.ChooseFile(request)
}

// destination returns the origin that a save will give the document. It has the present source
// if the format stays, unless a copy is being made of a file that only a legend or a program explains.
func (f *File) destination(path string, format levels.Format) Origin {
	from, to := f.origin, Origin{Path: path, Format: format}
	if format == from.Format && (path == from.Path || !from.Recovered && !from.Skipped && from.Options.Legend == levels.Legend{}) {
		to.Source, to.Options, to.Recovered = from.Source, from.Options, from.Recovered
	}
	return to
}

// writeWhole saves the document, unless the format or the encoding would lose some of it.
func (f *File) writeWhole(to Origin, then func()) {
	if f.saving.Active() {
		f.services.Bus.Say("The last save is still being written.")
		return
	}
	content, revision := f.document.Collection(), f.document.Revision()
	saveAs := dialog.Choice{Label: "Save As…", Do: func() { f.saveAs(levels.Gridwright, then) }}
	f.saving = f.scope.Start(jobs.Light, func(context.Context, jobs.Share) func() {
		losses, err := to.write(content)
		return func() {
			f.services.Bus.Announce(events.File)
			switch lacking, inEncoding := errors.AsType[*levels.EncodingError](err); {
			case inEncoding:
				f.offerUTF8(to, lacking, saveAs, then)
			case err != nil:
				text := err.Error() + ".\n\nYour work is still here, and any file of that name is as it was."
				f.services.Dialogs.Ask(dialog.Question{Title: "Could not save", Text: text, Choices: []dialog.Choice{saveAs}})
			case len(losses) > 0:
				f.services.Dialogs.Ask(dialog.Question{
					Title:   to.Format.Name() + " cannot hold all of this",
					Text:    ListLosses(losses) + "\n\nThe Gridwright format holds everything. Export writes just what fits.",
					Choices: []dialog.Choice{saveAs},
				})
			default:
				f.saved(to, revision)
				then()
			}
		}
	})
	f.services.Bus.Announce(events.File)
	f.saving.Await(DiskPatience)
}

// write writes the file and takes its stamp, unless something would be lost.
func (o *Origin) write(c model.Collection) (losses []string, err error) {
	if o.Recovered { // the source went with the program that read it
		if file, err := levels.ReadFile(o.Path, o.Options); err == nil && file.Format == o.Format {
			o.Source = file.Source
		}
		o.Recovered = false
	}
	if o.Source == nil {
		if losses = levels.Losses(c, o.Format); len(losses) == 0 {
			o.Stamp, err = levels.Save(o.Path, c, o.Format, levels.WriteOptions{})
		}
		return losses, err
	}
	data, losses, err := o.Source.Encode(c, levels.WriteOptions{})
	if _, inEncoding := errors.AsType[*levels.EncodingError](err); err != nil && !inEncoding {
		return []string{"Nothing can be written: " + err.Error() + "."}, nil
	}
	if err != nil || len(losses) > 0 {
		return losses, err
	}
	o.Stamp = levels.StampOf(data)
	return nil, levels.WriteFile(o.Path, data)
}

func (f *File) offerUTF8(to Origin, lacking *levels.EncodingError, saveAs dialog.Choice, then func()) {
	_, assumed := to.Source.Encoding()
	convert := dialog.Choice{Label: "Convert to UTF-8", Destructive: assumed, Do: func() {
		to.Source, to.Options.Encoding = to.Source.InUTF8(), ""
		f.writeWhole(to, then)
	}}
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
	f.services.Dialogs.Ask(question)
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
