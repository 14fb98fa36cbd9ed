// Package studio is what the window does, without Fyne: editing, playing, playback, files and
// background solving.
//
// Data flows one way round. Input edits the document, the document's change starts the
// solvers on a snapshot, and each result is announced as a [Change] for the panes to show.
// Everything here runs on the UI thread, except the work handed to the scheduler.
package studio

import (
	"errors"

	"gridwright/model"
)

// Studio holds the document and the parts that work on it.
type Studio struct {
	Editor    *Editor
	Solving   *Solving
	Insight   *Insight
	Advice    *Advice
	Playback  *Playback
	Solutions *Solutions
	Play      *Play
	Catalogue *Catalogue
	Files     *Files
	Tasks     *Tasks
	Viewport  *Viewport

	host      Host
	scheduler *scheduler
	settings  *settingsFile
	recovery  *recovery

	document *model.Document
	level    *model.Level // the current level, as the parts last heard of it
	index    int
	timeline int // bytes shown as fallen, or followLevel

	notice      string
	pending     Change
	subscribers []subscriber
}

// New returns a studio that shows a collection. Settings and recovery files are kept in folder.
func New(host Host, folder string, first model.Collection) *Studio {
	s := &Studio{host: host, scheduler: newScheduler(host.Post)}
	s.settings = loadSettings(folder)
	s.recovery = newRecovery(s, folder)
	s.Editor = &Editor{studio: s}
	s.Solving = &Solving{studio: s}
	s.Insight = &Insight{studio: s}
	s.Advice = &Advice{studio: s}
	s.Playback = &Playback{studio: s, speed: 1}
	s.Solutions = &Solutions{studio: s}
	s.Play = &Play{studio: s}
	s.Catalogue = &Catalogue{studio: s}
	s.Files = &Files{studio: s}
	s.Tasks = &Tasks{studio: s}
	s.Viewport = &Viewport{studio: s}
	s.Files.adopt(first, origin{name: "Samples"})
	return s
}

// Close stops all work. Unsaved work that the user has not chosen to drop is left in a
// recovery file.
func (s *Studio) Close() error {
	s.scheduler.close()
	return errors.Join(s.recovery.close(), s.settings.save())
}

// Notice returns the latest passing message.
func (s *Studio) Notice() string { return s.notice }

func (s *Studio) say(notice string) {
	s.notice = notice
	s.announce(StatusChanged)
}

func (s *Studio) complain(title string, err error) {
	s.host.Ask(Question{Title: title, Text: err.Error()})
}

// Level returns the current level.
func (s *Studio) Level() model.Level { return *s.level }

// Mode returns the current level's mode.
func (s *Studio) Mode() model.Mode { return s.level.Puzzle.Mode }

// Puzzle returns the current puzzle as the board shows it: with as many bytes fallen as the
// timeline says.
func (s *Studio) Puzzle() model.Puzzle {
	p := s.level.Puzzle
	if s.timeline != followLevel {
		p.Fallen = s.timeline
	}
	p.Fallen = p.FallenAfter(0)
	return p
}

func (s *Studio) setDocument(document *model.Document) {
	s.Tasks.documentClosed()
	s.document, s.level = document, nil
	s.Play.leave()
	s.Catalogue.reset()
	document.OnChange(s.documentChanged)
	s.documentChanged()
}

func (s *Studio) documentChanged() {
	// Deleting a level brings another to the same index.
	before, switched := s.level, s.level == nil || s.index != s.document.Current() || s.Catalogue.Count() != s.document.Len()
	s.index = s.document.Current()
	s.level = s.document.Level(s.index)
	s.Catalogue.sync()
	s.recovery.documentChanged()
	s.announce(FileChanged)
	if s.level == before {
		return
	}
	if switched {
		s.timeline = followLevel
	}
	if switched || s.level.Puzzle.Size() != before.Puzzle.Size() {
		s.Viewport.Fit()
	}
	s.Editor.levelChanged(switched)
	if switched || !s.level.Puzzle.Equal(before.Puzzle) {
		s.puzzleChanged(levelEdited)
	} else {
		s.Insight.refresh()
	}
	s.announce(LevelChanged)
}

// cause says why the puzzle on the board is another.
type cause uint8

const (
	levelEdited cause = iota
	timelineMoved
)

// puzzleChanged drops all that was known about the old puzzle before asking about the new, so
// that a stale result never shows.
func (s *Studio) puzzleChanged(why cause) {
	s.Advice.forget()
	s.Solutions.forget()
	s.say("")
	s.Playback.load(nil)
	s.Solving.forget(why)

	s.Play.puzzleChanged()
	if s.settings.Live || why == timelineMoved {
		s.Solving.ensure()
	}
	s.Insight.refresh()
}

// Escape does the first that applies: cancel the gesture, drop the selection or the cursor,
// stop solving, stop watching a solution.
func (s *Studio) Escape() {
	switch {
	case s.Editor.escape():
	case s.Solutions.watched != nil && !s.Solving.Searching() && len(s.Tasks.list) == 0:
		s.Solutions.StopWatching()
	default:
		s.Stop()
	}
}

// Stop ends the search and every task, keeping what they have found.
func (s *Studio) Stop() {
	s.Solving.stop()
	s.Tasks.StopAll()
}

// Undo takes back a move in Play, and otherwise an edit.
func (s *Studio) Undo() {
	if s.Play.Active() {
		s.Playback.StepBy(-1)
		return
	}
	s.Editor.finish()
	s.document.Undo()
}

// Redo repeats what [Studio.Undo] took back.
func (s *Studio) Redo() {
	if s.Play.Active() {
		s.Playback.StepBy(1)
		return
	}
	s.Editor.finish()
	s.document.Redo()
}

// CanUndo reports whether there may be something to undo.
func (s *Studio) CanUndo() bool { return s.Play.Active() || s.document.CanUndo() }

// CanRedo reports whether there may be something to redo.
func (s *Studio) CanRedo() bool { return s.Play.Active() || s.document.CanRedo() }
