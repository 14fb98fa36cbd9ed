package studio

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/dialog"
	"gridwright/ui/internal/studio/files"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/studio/tab"
)

// Browse asks for a file, and opens it.
func (s *Studio) Browse() {
	s.host.ChooseFile(dialog.FileRequest{
		Title: "Open", Confirm: "Open", Folder: s.Settings.StartFolder(),
		Chosen: func(path string, _ int) { s.Open(path) },
	})
}

// Open opens each file or folder in a tab of its own, in order, and takes the results in any that
// has some. One that cannot be read does not stop the others.
func (s *Studio) Open(paths ...string) {
	if len(paths) == 0 {
		return
	}
	next := func() { s.Open(paths[1:]...) }
	s.Scope.Start(jobs.Light, func(context.Context, jobs.Share) func() {
		if results := resultsIn(paths[0]); results != nil {
			return func() { s.takeResults(levels.Printable(filepath.Base(paths[0])), results, next) }
		}
		return func() { s.open(paths[0], func(*tab.Tab) { next() }) }
	}).Await(files.DiskPatience)
}

// open opens a file, and then calls done with its tab, or nil. A file that is open already is
// brought to the front, and read again if it has changed on disk and has no unsaved work.
func (s *Studio) open(path string, done func(*tab.Tab)) {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	var options levels.ReadOptions
	if t := s.tabOf(path); t != nil {
		if t.File.Modified() || !t.File.Origin().Stamp.Changed(path) {
			s.Show(t)
			done(t)
			return
		}
		options = t.File.Origin().Options
	}
	s.load(path, options, func(c *loaded) {
		if c == nil {
			done(nil)
			return
		}
		switch old := s.tabOf(path); {
		case old == nil:
			s.OpenCollection(c.collection, c.origin)
		case old.File.Modified():
			s.Show(old)
		default:
			s.replace(old, c.collection, c.origin)
		}
		s.Settings.Remember(path)
		done(s.front)
	})
}

// loaded is a file or a folder that has been read.
type loaded struct {
	collection model.Collection
	origin     files.Origin
}

// load gives use nil if there is nothing to show. A folder is not where its collection is saved.
func (s *Studio) load(path string, options levels.ReadOptions, use func(*loaded)) {
	source := func(asked levels.ReadOptions) (levels.File, error) {
		options = asked
		return levels.ReadFile(path, asked)
	}
	s.read(filepath.Base(path), source, options, func(file *levels.File) {
		if file == nil {
			use(nil)
			return
		}
		from := files.Origin{Name: levels.Printable(filepath.Base(path)), Folder: path, Options: options, Remarks: remarksOn(*file)}
		if file.Source != nil {
			from.Path, from.Folder, from.Format, from.Stamp, from.Source = path, "", file.Format, file.Stamp, file.Source
		}
		use(&loaded{file.Collection, from})
	})
}

// tabOf returns the tab that has a file open, under whatever name, or nil.
func (s *Studio) tabOf(path string) *tab.Tab {
	wanted, err := os.Stat(path)
	if err != nil {
		return nil
	}
	for _, t := range s.tabs {
		if info, err := os.Stat(t.File.Origin().Path); err == nil && os.SameFile(info, wanted) {
			return t
		}
	}
	return nil
}

func remarksOn(file levels.File) []string {
	var unreadable []string
	for _, level := range file.Unreadable {
		fault := level.Err
		if file.Source != nil {
			fault = withoutName(fault)
		}
		unreadable = append(unreadable, fmt.Sprintf("Level %d could not be read, and is kept as text in its notes (%v).", level.Index+1, fault))
	}
	assumed := file.Assumed
	if isOrdinaryInput(file.Collection) {
		assumed = slices.DeleteFunc(slices.Clone(assumed), func(a levels.Assumption) bool { return a.Of == levels.OfSize || a.Of == levels.OfFallen })
	}
	return slices.Concat(unreadable, assumed.Sentences(), file.Warnings)
}

// isOrdinaryInput reports whether a file is one list of bytes that was read just as the original
// problem has it, which needs no remark.
func isOrdinaryInput(c model.Collection) bool {
	if len(c.Levels) != 1 || len(c.Levels[0].Puzzle.Bytes) == 0 {
		return false
	}
	p := c.Levels[0].Puzzle
	usual, err := solver.ClassicBoard(p.Mode, p.Size())
	return err == nil && usual.Fallen == p.Fallen
}

// read is the one way in for files, drops and pastes. It asks when there are two readings, or
// symbols that it does not know. If there is no reading it says why, and gives use nil.
func (s *Studio) read(name string, source func(levels.ReadOptions) (levels.File, error), options levels.ReadOptions, use func(*levels.File)) {
	options.KeepUnreadable = true
	s.Bus.Say("Reading " + levels.Printable(name) + "…")
	s.Scope.Start(jobs.Light, func(context.Context, jobs.Share) func() {
		file, err := source(options)
		return func() {
			s.Bus.Say("")
			ambiguous, twoReadings := errors.AsType[*levels.AmbiguousError](err)
			unknown, ownSymbols := errors.AsType[*levels.SymbolsError](err)
			switch {
			case ownSymbols && len(unknown.Rows) > 0 && options.Legend == levels.Legend{}:
				request := newLegendRequest(levels.Printable(name), withoutName(err), unknown)
				request.Done = func(confirmed bool) {
					options.Legend = request.legend()
					if confirmed {
						s.read(name, source, options, use)
					} else {
						use(nil)
					}
				}
				s.host.AskLegend(request)
			case twoReadings:
				question := dialog.Question{Title: "Which puzzle is this?", Text: "There is more than one way to read " + levels.Printable(name) + "."}
				question.Dismissed = func() { use(nil) }
				for _, mode := range ambiguous.Modes {
					again := func() {
						options.Mode = &mode
						s.read(name, source, options, use)
					}
					question.Choices = append(question.Choices, dialog.Choice{Label: mode.Terms().Name, Do: again})
				}
				s.host.Ask(question)
			case s.Complain("Could not read "+levels.Printable(name), withoutName(err)):
				use(nil)
			default:
				use(&file)
			}
		}
	}).Await(files.DiskPatience)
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

func (s *Studio) rememberTabs() {
	s.Settings.Tabs = nil
	for _, t := range s.tabs {
		if path := t.File.Origin().Path; path != "" {
			s.Settings.Tabs = append(s.Settings.Tabs, settings.OpenTab{Path: path, Level: t.Pack.Current(), Front: t == s.front})
		}
	}
}

// ReopenTabs opens the files that were open when the program last ended, each at its level.
// Those that have gone are passed over.
func (s *Studio) ReopenTabs() { s.reopen(s.Settings.Tabs, nil) }

func (s *Studio) reopen(tabs []settings.OpenTab, front *tab.Tab) {
	if len(tabs) == 0 {
		s.Show(front)
		return
	}
	if _, err := os.Stat(tabs[0].Path); err != nil {
		s.reopen(tabs[1:], front)
		return
	}
	s.open(tabs[0].Path, func(t *tab.Tab) {
		if t != nil {
			t.Pack.Chosen.Select(tabs[0].Level)
			if tabs[0].Front {
				front = t
			}
		}
		s.reopen(tabs[1:], front)
	})
}
