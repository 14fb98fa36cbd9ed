package studio

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/ui/internal/edit"
)

// diskPatience is how long the UI thread waits for the disk before it carries on drawing.
const diskPatience = 50 * time.Millisecond

// Files ties the document to the disk.
type Files struct {
	studio  *Studio
	origin  origin
	opening *job
	saving  *job
}

// origin is where the document came from.
type origin struct {
	path      string // empty if it has never been saved
	name      string // to call it by until then
	format    levels.Format
	stamp     levels.Stamp
	recovered bool // the file may have changed while the work lay in a recovery file
	skipped   bool // the file holds more than levels, such as the source code round a board
	remarks   []string
}

// Name returns what the document is called.
func (f *Files) Name() string {
	switch {
	case f.origin.path != "":
		return levels.Printable(filepath.Base(f.origin.path))
	case f.origin.name != "":
		return f.origin.name
	}
	return "Untitled"
}

// Modified reports whether there is unsaved work.
func (f *Files) Modified() bool { return f.studio.document.Modified() }

// State says whether the document is on disk.
func (f *Files) State() string {
	switch {
	case f.saving.active():
		return "saving…"
	case f.Modified():
		return "unsaved changes"
	case f.origin.path == "":
		return "not saved to a file"
	}
	return "saved"
}

// Remarks returns what the reader assumed or warned of, until [Files.DismissRemarks].
func (f *Files) Remarks() []string { return f.origin.remarks }

// DismissRemarks forgets the reader's remarks.
func (f *Files) DismissRemarks() { f.setRemarks(nil) }

func (f *Files) setRemarks(remarks []string) {
	f.origin.remarks = remarks
	f.studio.announce(FileChanged)
}

func (f *Files) adopt(c model.Collection, from origin) {
	document := model.NewDocument(c)
	if from.recovered {
		document.MarkUnsaved()
	}
	f.origin = from
	f.studio.setDocument(document)
}

// Leave calls then once there is no unsaved work that the user wants to keep.
func (f *Files) Leave(then func()) {
	f.studio.Editor.finish()
	if !f.Modified() {
		then()
		return
	}
	f.studio.host.Ask(Question{
		Title: fmt.Sprintf("Save the changes to %s?", f.Name()),
		Text:  "If you do not, they will be lost.",
		Choices: []Choice{
			{Label: "Save", Do: func() { f.save(func() { f.Leave(then) }) }},
			{Label: "Don’t save", Destructive: true, Do: then},
		},
	})
}

// Quit calls quit once the user has saved or given up any unsaved work.
func (f *Files) Quit(quit func()) {
	leave := func() {
		f.Leave(func() {
			f.studio.recovery.giveUp()
			quit()
		})
	}
	if !f.studio.Tasks.anyLasting() {
		leave()
		return
	}
	f.studio.host.Ask(Question{
		Title: "An export is still being written", Text: "Quitting now would stop it.", Dismiss: "Wait",
		Choices: []Choice{{Label: "Quit anyway", Destructive: true, Do: leave}},
	})
}

// New starts a document with one blank level.
func (f *Files) New() {
	f.OpenBundled("", model.Collection{Levels: []model.Level{{Puzzle: edit.Blank(f.studio.Mode())}}})
}

// OpenBundled opens a collection that has no file.
func (f *Files) OpenBundled(name string, c model.Collection) {
	f.Leave(func() { f.adopt(c, origin{name: name}) })
}

func (f *Files) folder() string {
	if info, err := os.Stat(f.studio.settings.Folder); err == nil && info.IsDir() {
		return f.studio.settings.Folder
	}
	if home, err := os.UserHomeDir(); err == nil {
		return home
	}
	return "."
}
