package files

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gridwright/levels"
	"gridwright/ui/internal/save"
	"gridwright/ui/internal/studio/dialog"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/jobs"
)

// Save writes the document to its file, in that file's format.
func (f *File) Save() { f.SaveThen(func() {}) }

// SaveAs asks where and how to write the document.
func (f *File) SaveAs() { f.saveAs("", f.origin.Format, func() {}) }

// SaveThen is [File.Save], and calls then if the document gets saved.
func (f *File) SaveThen(then func()) {
	if f.origin.Path == "" {
		f.saveAs("", levels.Gridwright, then)
	} else {
		f.saveTo(f.origin.Path, f.origin.Format, then)
	}
}

func (f *File) saveAs(folder string, suggested levels.Format, then func()) {
	f.document.Commit()
	formats := levels.Formats()
	request := dialog.FileRequest{Title: "Save As", Confirm: "Save", Folder: folder, Kind: slices.Index(formats, suggested)}
	for _, format := range formats {
		request.Kinds = append(request.Kinds, dialog.FileKind{Name: format.Name(), Extensions: format.Extensions()})
	}
	f.choosePath(request, func(path string, kind int) {
		format := formats[kind]
		// Formats that share an extension hold different modes, so the level tells them apart.
		if fitting, known := levels.FormatFor(path, f.document.Collection()); known {
			format = fitting
		}
		f.saveTo(path, format, then)
	})
}

// choosePath asks for a path to write to. By default it suggests the last folder and the document's name.
func (f *File) choosePath(request dialog.FileRequest, chosen func(path string, kind int)) {
	request.Folder = cmp.Or(request.Folder, f.services.Settings.StartFolder())
	request.Name = cmp.Or(request.Name, f.stem()+request.Kinds[request.Kind].Extensions[0])
	request.Chosen = chosen
	f.services.Dialogs.ChooseFile(request)
}

// stem is the document's name without its extension.
func (f *File) stem() string { return strings.TrimSuffix(f.Name(), filepath.Ext(f.Name())) }

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func (f *File) saveTo(path string, format levels.Format, then func()) {
	f.document.Commit()
	if f.saving.Active() {
		f.services.Bus.Say("The last save is still being written.")
		return
	}
	from, revision := f.origin, f.document.Revision()
	w := writing{
		dialogs: f.services.Dialogs, content: f.document.Collection(), target: save.Target{Path: path, Format: format},
		start:     f.startSaving,
		elsewhere: func(folder string, suggested levels.Format) { f.saveAs(folder, suggested, then) },
		done: func(plan save.Plan) {
			f.saved(plan, revision)
			then()
		},
	}
	switch own := path == from.Path || save.SameFile(path, from.Path); {
	case own && from.Recovered && exists(path):
		f.services.Dialogs.Ask(dialog.Question{
			Title: "Replace " + f.Name() + " with the recovered work?",
			Text:  "The file may have been changed since that work was done.",
			Choices: []dialog.Choice{
				w.saveAs("Save As…", format),
				{Label: "Overwrite", Destructive: true, Do: func() { w.overRecovered(from.Options) }},
			},
		})
		return
	case own:
		w.target.Source, w.target.Stamp, w.target.Written = from.Source, from.Stamp, from.Written
	case from.Source != nil && !from.Source.DropsText() && from.Options.Legend == levels.Legend{}:
		// A copy keeps the file's bytes, unless only a program or a legend explains them.
		w.target.Source = from.Source
	}
	w.run()
}

// overRecovered reads the file again, as its source went with the program that read it.
func (w writing) overRecovered(options levels.ReadOptions) {
	w.start(func(context.Context) func() {
		if file, err := levels.ReadFile(w.target.Path, options); err == nil {
			w.target.Source, w.target.Stamp = file.Source, file.Stamp
		}
		return w.run
	})
}

func (f *File) startSaving(work func(context.Context) func()) {
	f.saving = f.scope.Start(jobs.Light, func(ctx context.Context, _ jobs.Share) func() {
		next := work(ctx)
		return func() {
			f.services.Bus.Announce(events.File)
			next()
		}
	})
	f.services.Bus.Announce(events.File)
	f.saving.Await(DiskPatience)
}

func (f *File) saved(plan save.Plan, revision int) {
	to := Origin{Path: plan.Path, Format: plan.Format, Source: plan.Source, Stamp: plan.Stamp, Written: true, Remarks: plan.Remarks}
	if to.Source != nil {
		to.Options = f.origin.Options
		if encoding, _ := to.Source.Encoding(); encoding != f.Encoding() { // it was converted
			to.Options.Encoding = ""
		}
	}
	f.origin = to
	if f.document.Revision() == revision {
		f.document.MarkSaved()
		if f.OnSaved != nil {
			f.OnSaved()
		}
	} else {
		f.document.MarkUnsaved()
	}
	f.services.Settings.Remember(to.Path)
}
