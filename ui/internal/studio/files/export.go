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
// Each kind of export is one method, which asks for a path and hands an encoder to writeCopy.
type Exporter struct {
	file *File
	list *pack.List
}

// NewExporter returns the exporter of a file's levels.
func NewExporter(file *File, list *pack.List) *Exporter { return &Exporter{file: file, list: list} }

// encoder makes a file's content, and a remark about it if there is anything to say.
type encoder func(ctx context.Context, progress func(done, total int)) (data []byte, remark string, err error)

// writeCopy makes and writes a file in the background. It works on a snapshot, and so outlives the tab.
func (e *Exporter) writeCopy(path string, encode encoder) {
	services, name := e.file.services, levels.Printable(filepath.Base(path))
	task := services.Exports.Task("Writing "+name, func() { services.Bus.Say("Stopped exporting " + name + ".") })
	task.Start(jobs.Light, func(ctx context.Context, share jobs.Share) func() {
		data, remark, err := encode(ctx, share.Progress)
		if err = cmp.Or(err, ctx.Err()); err == nil {
			err = levels.WriteFile(path, data)
		}
		return func() {
			if !dialog.Complain(services.Dialogs, "Could not export", err) {
				services.Settings.Change(func(v *settings.Values) { v.Folder = filepath.Dir(path) })
				services.Bus.Say(strings.TrimSpace("Exported " + name + ". " + remark))
			}
		}
	})
}
