package studio

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/ui/internal/edit"
)

// diskPatience is how long the UI thread waits for the disk before it carries on drawing.
const diskPatience = 50 * time.Millisecond

// FileRequest asks the user for a path. Choosing one must not touch the file.
type FileRequest struct {
	Title, Confirm string
	Folder         string
	Name           string     // suggested, when saving
	Kinds          []FileKind // to choose from when saving; none means that a file is being opened
	Kind           int
	Chosen         func(path string, kind int)
}

// FileKind is a format on offer.
type FileKind struct {
	Name       string
	Extensions []string // the usual one first
}

func kindOf(name string, format levels.Format) FileKind {
	kind := FileKind{Name: name, Extensions: []string{format.Extension()}}
	if format == levels.SokobanText {
		kind.Extensions = []string{".sok", ".xsb", ".txt"}
	}
	return kind
}

// Settle returns the path and kind that a typed path stands for. An extension that belongs only
// to another kind chooses that kind, and a name that has none of theirs gets the chosen one's.
func (r FileRequest) Settle(path string) (string, int) {
	extension := strings.ToLower(filepath.Ext(path))
	owns := func(kind FileKind) bool { return slices.Contains(kind.Extensions, extension) }
	if owns(r.Kinds[r.Kind]) {
		return path, r.Kind
	}
	if other := slices.IndexFunc(r.Kinds, owns); other >= 0 {
		return path, other
	}
	return path + r.Kinds[r.Kind].Extensions[0], r.Kind
}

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

// Browse asks for a file, and opens it.
func (f *Files) Browse() {
	f.studio.host.ChooseFile(FileRequest{
		Title: "Open", Confirm: "Open", Folder: f.folder(),
		Chosen: func(path string, _ int) { f.Open(path) },
	})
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

// Open opens a file, or gathers several in one new document. The open document is left alone
// unless all of them can be read.
func (f *Files) Open(paths ...string) { f.open(paths, nil) }

// open reads the paths that follow those already read.
func (f *Files) open(paths []string, read []levels.File) {
	if len(read) < len(paths) {
		path := paths[len(read)]
		f.read(filepath.Base(path),
			func(options levels.ReadOptions) (levels.File, error) { return levels.ReadFile(path, options) },
			levels.ReadOptions{},
			func(file levels.File) { f.open(paths, append(read, file)) })
		return
	}
	if len(read) == 0 {
		return
	}
	asked := f.Modified()
	f.Leave(func() {
		for i, file := range read {
			// The answer may have been to save over this very file.
			if asked && file.Stamp.Changed(paths[i]) {
				f.open(paths, nil)
				return
			}
		}
		if len(read) == 1 {
			f.adoptFile(paths[0], read[0])
		} else {
			f.adopt(gather(paths, read))
		}
	})
}

func gather(paths []string, read []levels.File) (gathered model.Collection, from origin) {
	for i, file := range read {
		for _, level := range file.Collection.Levels {
			if level.Info.Title == "" && len(file.Collection.Levels) == 1 {
				level.Info.Title = strings.TrimSuffix(filepath.Base(paths[i]), filepath.Ext(paths[i]))
			}
			gathered.Levels = append(gathered.Levels, level)
		}
		from.remarks = append(from.remarks, remarksOn(file)...)
	}
	return gathered, from
}

func (f *Files) adoptFile(path string, file levels.File) {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	f.adopt(file.Collection, origin{path: path, format: file.Format, stamp: file.Stamp, remarks: remarksOn(file)})
	f.studio.remember(path)
}

func remarksOn(file levels.File) []string { return slices.Concat(file.Assumed, file.Warnings) }

// read is the one way in for files, drops and pastes. It asks when there are two readings.
func (f *Files) read(name string, source func(levels.ReadOptions) (levels.File, error), options levels.ReadOptions, use func(levels.File)) {
	s := f.studio
	f.opening.drop()
	f.opening = s.scheduler.submit(light, func(context.Context, share) func() {
		file, err := source(options)
		return func() {
			s.say("")
			ambiguous, twoReadings := errors.AsType[*levels.AmbiguousError](err)
			switch {
			case twoReadings:
				question := Question{Title: "Which puzzle is this?", Text: levels.Printable(name) + " can be read in more than one way."}
				for _, mode := range ambiguous.Modes {
					again := func() { f.read(name, source, levels.ReadOptions{Mode: &mode}, use) }
					question.Choices = append(question.Choices, Choice{Label: mode.Terms().Name, Do: again})
				}
				s.host.Ask(question)
			case err != nil:
				s.complain("Could not read "+levels.Printable(name), err)
			default:
				use(file)
			}
		}
	})
	s.say("Reading " + levels.Printable(name) + "…")
	f.opening.await(diskPatience)
}
