package files

import (
	"cmp"
	"context"
	"path/filepath"
	"strings"

	"gridwright/levels"
	"gridwright/ui/internal/studio/dialog"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/pack"
	"gridwright/ui/internal/studio/settings"
)

// Exporter writes copies of levels for other programs. The document stays tied to its own file.
//
// A new kind of export is a method that asks for a path with chooseTarget, and hands an [encoder] to
// writeCopy: [Exporter.Page] is the smallest. The window offers it through a row of exportKinds.
// A new format for levels is no new kind. It is a [levels.Format], and a row in [levelFormats].
type Exporter struct {
	file *File
	list *pack.List
}

// NewExporter returns the exporter of a file's levels.
func NewExporter(file *File, list *pack.List) *Exporter { return &Exporter{file: file, list: list} }

// progress tells the status bar how far an export has got.
type progress func(done, total int)

// encoder makes a file's content, and a remark about it if there is anything to say.
type encoder func(ctx context.Context, progress progress) (data []byte, remark string, err error)

// chooseTarget asks for a path to write a picture or a page to, and asks again before a file is replaced.
func (f *File) chooseTarget(request dialog.FileRequest, chosen func(path string, kind int)) {
	f.choosePath(request, func(path string, kind int) {
		if !exists(path) {
			chosen(path, kind)
			return
		}
		request.Folder, request.Name, request.Kind = filepath.Dir(path), filepath.Base(path), kind
		f.services.Dialogs.Ask(dialog.Question{
			Title: "Replace " + levels.Printable(filepath.Base(path)) + "?",
			Text:  "A file of that name is already in " + levels.Printable(filepath.Dir(path)) + ".",
			Choices: []dialog.Choice{
				{Label: "Choose another name", Do: func() { f.chooseTarget(request, chosen) }},
				{Label: "Replace", Destructive: true, Do: func() { chosen(path, kind) }},
			},
		})
	})
}

// writeCopy makes and writes a file in the background.
func (e *Exporter) writeCopy(path string, encode encoder) {
	e.startWriting(path, func(ctx context.Context, share jobs.Share) func() {
		data, remark, err := encode(ctx, share.Progress)
		if err = cmp.Or(err, ctx.Err()); err == nil {
			err = levels.WriteFile(path, data)
		}
		return func() {
			if !dialog.Complain(e.file.services.Dialogs, "Could not export", err) {
				e.exported(path, remark)
			}
		}
	})
}

// startWriting runs work that has a snapshot of the levels, and so outlives the tab.
func (e *Exporter) startWriting(path string, work func(context.Context, jobs.Share) func()) {
	services, name := e.file.services, levels.Printable(filepath.Base(path))
	services.Exports.Task("Writing "+name, func() { services.Bus.Say("Stopped exporting " + name + ".") }).Start(jobs.Light, work)
}

func (e *Exporter) exported(path, remark string) {
	e.file.services.Settings.Change(func(v *settings.Values) { v.Folder = filepath.Dir(path) })
	e.file.services.Bus.Say(strings.TrimSpace("Exported " + levels.Printable(filepath.Base(path)) + ". " + remark))
}
