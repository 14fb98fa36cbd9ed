package studio

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"gridwright/levels"
	"gridwright/model"
)

// Browse asks for a file, and opens it.
func (f *Files) Browse() {
	f.studio.host.ChooseFile(FileRequest{
		Title: "Open", Confirm: "Open", Folder: f.folder(),
		Chosen: func(path string, _ int) { f.Open(path) },
	})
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
	f.adopt(file.Collection, origin{path: path, format: file.Format, stamp: file.Stamp, skipped: file.Skipped, remarks: remarksOn(file)})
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
				question := Question{Title: "Which puzzle is this?", Text: "There is more than one way to read " + levels.Printable(name) + "."}
				for _, mode := range ambiguous.Modes {
					again := func() { f.read(name, source, levels.ReadOptions{Mode: &mode}, use) }
					question.Choices = append(question.Choices, Choice{Label: mode.Terms().Name, Do: again})
				}
				s.host.Ask(question)
			case err != nil:
				s.complain("Could not read "+levels.Printable(name), withoutName(err))
			default:
				use(file)
			}
		}
	})
	s.say("Reading " + levels.Printable(name) + "…")
	f.opening.await(diskPatience)
}

// withoutName leaves the file out of a fault in its content, for a dialog whose title names it.
func withoutName(err error) error {
	fault, ok := errors.AsType[*levels.ParseError](err)
	switch {
	case !ok:
		return err
	case fault.Line == 0:
		return fault.Cause
	}
	return fmt.Errorf("line %d, column %d: %w", fault.Line, fault.Column, fault.Cause)
}
