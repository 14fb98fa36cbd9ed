// Package files ties a document to the disk: where it came from, saving, exports and recovery.
package files

import (
	"fmt"
	"path/filepath"
	"time"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/ui/internal/studio/dialog"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/settings"
)

// DiskPatience is how long the UI thread waits for the disk before it carries on drawing.
const DiskPatience = 50 * time.Millisecond

// Services are what the files of all tabs share.
type Services struct {
	Bus      *events.Bus
	Settings *settings.Settings
	Dialogs  dialog.Host
	Exports  *jobs.Scope // for work that outlives its tab

	RecoveryFolder string
}

// File ties a document to the disk.
type File struct {
	// OnSaved, if set, is called when the file has come to hold the document as it stands.
	OnSaved func()

	services Services
	scope    *jobs.Scope
	document *model.Document
	origin   Origin
	saving   *jobs.Job
}

// Origin is where a document came from.
type Origin struct {
	Path      string             // empty if it has never been saved
	Name      string             // to call it by until then
	Folder    string             // if its levels were gathered from one
	Options   levels.ReadOptions // that it was read with
	Source    *levels.Source     // the file as it was read, whose untouched bytes a save keeps; or nil
	Format    levels.Format
	Stamp     levels.Stamp
	Recovered bool // the file may have changed while the work lay in a recovery file
	Written   bool // it has been saved since Source was read
	Remarks   []string
}

// New ties a document to where it came from. Its work lasts as long as scope.
func New(services Services, scope *jobs.Scope, document *model.Document, from Origin) *File {
	if from.Recovered {
		document.MarkUnsaved()
	}
	return &File{services: services, scope: scope, document: document, origin: from}
}

// Origin returns where the document came from, or where it was last saved.
func (f *File) Origin() Origin { return f.origin }

// Name returns what the document is called.
func (f *File) Name() string {
	switch {
	case f.origin.Path != "":
		return levels.Printable(filepath.Base(f.origin.Path))
	case f.origin.Name != "":
		return f.origin.Name
	}
	return "Untitled"
}

// Encoding returns the name of the encoding that the file was read in, if it was read.
func (f *File) Encoding() string {
	if f.origin.Source == nil {
		return f.origin.Options.Encoding
	}
	name, _ := f.origin.Source.Encoding()
	return name
}

// EncodingAssumed reports whether nothing told the file's encoding, so that its text may be misread.
func (f *File) EncodingAssumed() (assumed bool) {
	if f.origin.Source != nil {
		_, assumed = f.origin.Source.Encoding()
	}
	return assumed
}

// Modified reports whether there is unsaved work.
func (f *File) Modified() bool { return f.document.Modified() }

// Untouched reports whether the document has no file, and has never been edited.
func (f *File) Untouched() bool {
	return f.origin.Path == "" && f.origin.Folder == "" && !f.Modified() && !f.document.CanRedo()
}

// State says whether the document is on disk.
func (f *File) State() string {
	switch {
	case f.saving.Active():
		return "saving…"
	case f.Modified():
		return "unsaved changes"
	case f.origin.Path == "":
		return "not saved to a file"
	}
	return "saved"
}

// Remarks returns what the reader assumed or warned of.
func (f *File) Remarks() []string { return f.origin.Remarks }

// SetRemarks replaces those. Nil dismisses them.
func (f *File) SetRemarks(remarks []string) {
	f.origin.Remarks = remarks
	f.services.Bus.Announce(events.File)
}

// Leave calls then once there is no unsaved work that the user wants to keep.
func (f *File) Leave(then func()) {
	f.document.Commit()
	if !f.Modified() {
		then()
		return
	}
	f.services.Dialogs.Ask(dialog.Question{
		Title: fmt.Sprintf("Save the changes to %s?", f.Name()),
		Text:  "If you do not, they will be lost.",
		Choices: []dialog.Choice{
			{Label: "Save", Do: func() { f.SaveThen(func() { f.Leave(then) }) }},
			{Label: "Don’t save", Destructive: true, Do: then},
		},
	})
}
