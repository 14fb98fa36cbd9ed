// Package focus is what every part of a tab is given: the level on the board, what is known of it,
// and the scopes in which to work on it.
package focus

import (
	"time"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/modes"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/dialog"
	"gridwright/ui/internal/studio/editor"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/pack"
	"gridwright/ui/internal/studio/play"
	"gridwright/ui/internal/studio/settings"
)

// Focus is the current level of a tab.
type Focus struct {
	Bus      *events.Bus
	Store    *answers.Store
	Settings *settings.Settings
	Document *model.Document
	Editor   *editor.Editor
	Stage    *play.Stage
	// Scope lasts while the tab is open.
	Scope *jobs.Scope

	dialogs dialog.Host
	list    *pack.List

	// Nested scopes: ending one cancels the work of those below it.
	question jobs.Slot[answers.Key] // while the tab is in front, and its puzzle plays the same
	exact    jobs.Slot[answers.Key] // while not one cell changes
	recall   jobs.Slot[int]         // while the logbook stays the same too

	revealed bool // the level's answer may be shown, even with Live off
}

// Services are what the focus shares with those of other tabs.
type Services struct {
	Bus      *events.Bus
	Store    *answers.Store
	Settings *settings.Settings
	Dialogs  dialog.Host
}

// New returns the focus of a document, whose levels are in list.
func New(services Services, scope *jobs.Scope, document *model.Document, list *pack.List) *Focus {
	f := &Focus{
		Bus: services.Bus, Store: services.Store, Settings: services.Settings, Document: document, Scope: scope,
		Editor: editor.New(document, services.Bus), Stage: play.NewStage(services.Bus, services.Store, scope, &services.Settings.Play),
		dialogs: services.Dialogs, list: list,
	}
	document.OnEvent(f.documentChanged)
	f.documentChanged(model.Event{Kind: model.LevelSelected, Switched: true})
	return f
}

func (f *Focus) documentChanged(event model.Event) {
	f.History().Visit(f.Store, f.LevelSubject(), event.Kind != model.LevelPreviewed)
	if event.Switched {
		f.revealed = false
	}
	if event.Kind == model.LevelsArranged || !event.Switched && f.Subject().Exact != f.Stage.Subject().Exact {
		f.Stage.Leave()
	}
	f.SetStage()
	f.Bus.Announce(events.Level | events.Answer | events.File)
}

// Level returns the current level.
func (f *Focus) Level() model.Level { return *f.Document.Level(f.Document.Current()) }

// Mode returns the current level's mode.
func (f *Focus) Mode() model.Mode { return f.Level().Puzzle.Mode }

// Features returns those of the current level's mode.
func (f *Focus) Features() modes.Features { return modes.Of(f.Mode()) }

// Puzzle returns the current puzzle as the board shows it.
func (f *Focus) Puzzle() model.Puzzle { return f.Editor.Puzzle() }

// Subject returns [Focus.Puzzle] with its keys in the store.
func (f *Focus) Subject() answers.Subject { return f.LevelSubject().WithFallen(f.Puzzle().Fallen) }

// LevelSubject is [Focus.Subject] as the level itself starts, wherever the timeline stands.
func (f *Focus) LevelSubject() answers.Subject { return f.list.Subject(f.Document.Current()) }

// Goal returns what the solver minimises.
func (f *Focus) Goal() solver.Goal { return f.Settings.GoalFor(f.Mode()) }

// Shows reports whether an overlay is on.
func (f *Focus) Shows(o settings.Overlay) bool { return f.Settings.Shows(o, f.Mode()) }

// History returns the level's recent versions.
func (f *Focus) History() *answers.History { return f.list.History(f.Document.Current()) }

// Request asks for the puzzle on the board to be solved, from all that is known of its level.
func (f *Focus) Request(budget time.Duration) answers.Search {
	return answers.Search{Subject: f.Subject(), Goal: f.Goal(), Budget: budget, History: f.History(), Stored: f.Level().Solutions}
}

// QuestionScope returns the scope for work that holds for as long as the puzzle plays the same.
func (f *Focus) QuestionScope() *jobs.Scope {
	scope, _ := f.question.Open(f.Scope, f.Subject().Key)
	return scope
}

// ExactScope returns the scope for work that any change to the puzzle makes useless.
func (f *Focus) ExactScope() *jobs.Scope {
	scope, _ := f.exact.Open(f.QuestionScope(), f.Subject().Exact)
	return scope
}

// Recalling reports whether the search is to wait for the logbook, as the level has only just come.
func (f *Focus) Recalling() bool { return f.list.Recalling(f.Document.Current()) }

// Recall asks the logbook about the puzzle on the board, and again whenever the logbook changes.
// So an edit may meet a known board, and another window's work shows.
func (f *Focus) Recall() {
	if f.Recalling() || f.Editor.Stroking() {
		return
	}
	if scope, fresh := f.recall.Open(f.QuestionScope(), f.Store.LogbookRevision()); fresh {
		f.Store.RecallAfterPause(scope, f.Subject())
	}
}

// Hide stops all that moves or searches, for a tab that goes behind another.
func (f *Focus) Hide() {
	f.Editor.Release()
	f.Editor.Hover(nil)
	f.Stage.Pause()
	f.question.Close()
}

// SetStage brings the stage to the puzzle on the board and its answer. It starts no work.
func (f *Focus) SetStage() {
	subject := f.Subject()
	if subject.Exact != f.Stage.Subject().Exact {
		f.Bus.Say("")
		f.Bus.Announce(events.Answer)
	}
	f.Stage.Show(subject, f.Level().Solutions)
	if answer := f.Answer(); answer.Solved() {
		f.Stage.ShowSolution(subject.Puzzle, answer.Moves)
	} else if cut := f.Explanation().Cut; cut != nil {
		f.Stage.ShowSolution(subject.Puzzle, cut.Approach.Moves())
	}
}

// SetTimeline shows the board with that many bytes fallen. It does not edit the level.
func (f *Focus) SetTimeline(fallen int) {
	f.Editor.SetTimeline(fallen)
	f.SetStage()
}

// ResetTimeline puts the timeline back where the level starts.
func (f *Focus) ResetTimeline() { f.SetTimeline(f.Level().Puzzle.Fallen) }

// Complain shows an error, if there is one, and reports whether there was.
func (f *Focus) Complain(title string, err error) bool { return dialog.Complain(f.dialogs, title, err) }

// HasOriginalProblem reports whether the mode's original problem can apply to the level. It does
// not to one with several boxes.
func (f *Focus) HasOriginalProblem() bool {
	return !f.Features().Boxes || f.list.Boxes(f.Document.Current()) <= 1
}
