// Package tab is one open document: its editor, stage, list of levels, viewport, file and recovery.
//
// Nothing here keeps a result. [Tab.Sync] looks at the document and the settings, and starts
// whatever work the store still lacks for them, each in a scope that ends when its key changes.
// The verdict, the scene and the rows are reads of the store.
package tab

import (
	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/modes"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/editor"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/play"
	"gridwright/ui/internal/studio/settings"
)

// Services are what all tabs share.
type Services struct {
	Bus      *events.Bus
	Store    *answers.Store
	Settings *settings.Settings
	Dialogs  Dialogs
	Scope    *jobs.Scope // for all work
	Exports  *jobs.Scope // for work that outlives its tab

	RecoveryFolder string
}

// Tab is an open document.
type Tab struct {
	Editor   *editor.Editor
	Stage    *play.Stage
	List     *List
	Viewport *Viewport
	File     *File

	services Services
	bus      *events.Bus
	store    *answers.Store
	document *model.Document
	recovery *recovery

	// Work hangs from these, each below the one before.
	scope    *jobs.Scope            // while the tab is open
	question jobs.Slot[answers.Key] // while it is in front, and its puzzle plays the same
	exact    jobs.Slot[answers.Key] // while not one cell changes

	search      search
	diagnostics diagnostics
	suggestions suggestions
	design      design
	former      former
	timeline    timeline
	searchView  searchView
}

// New opens a collection in a tab.
func New(services Services, c model.Collection, from Origin) *Tab {
	t := &Tab{services: services, bus: services.Bus, store: services.Store, document: model.NewDocument(c), scope: services.Scope.Child()}
	if from.Recovered {
		t.document.MarkUnsaved()
	}
	t.Editor = editor.New(t.document, t.bus)
	t.Stage = play.NewStage(t.bus, t.store, t.scope)
	t.List = newList(services, t.scope, t.document)
	t.Viewport = &Viewport{bus: t.bus}
	t.File = &File{services: services, scope: t.scope, document: t.document, origin: from}
	t.recovery = newRecovery(services, t.scope, t.document, t.File)
	t.document.OnEvent(t.documentChanged)
	t.documentChanged(model.Event{Kind: model.LevelSelected, Switched: true})
	return t
}

// Close ends the tab's work. Unsaved changes are left in its recovery file if keep is set.
func (t *Tab) Close(keep bool) error {
	defer t.scope.End()
	return t.recovery.close(keep)
}

// Hide stops the work on the current level, for a tab that goes behind another.
func (t *Tab) Hide() {
	t.Editor.Release()
	t.Editor.Hover(nil)
	t.Stage.Pause()
	t.pauseTimeline()
	t.timeline.slot.Close()
	t.question.Close()
	t.List.hide()
}

// Level returns the current level.
func (t *Tab) Level() model.Level { return *t.document.Level(t.document.Current()) }

// Mode returns the current level's mode.
func (t *Tab) Mode() model.Mode { return t.Level().Puzzle.Mode }

// Features returns those of the current level's mode.
func (t *Tab) Features() modes.Features { return modes.Of(t.Mode()) }

// Puzzle returns the current puzzle as the board shows it.
func (t *Tab) Puzzle() model.Puzzle { return t.Editor.Puzzle() }

// Subject returns [Tab.Puzzle] with its keys in the store.
func (t *Tab) Subject() answers.Subject {
	return t.List.subject(t.document.Current()).WithFallen(t.Puzzle().Fallen)
}

func (t *Tab) goal() solver.Goal { return t.services.Settings.GoalFor(t.Mode()) }

func (t *Tab) shows(o settings.Overlay) bool { return t.services.Settings.Shows(o, t.Mode()) }

func (t *Tab) entry() *entry { return t.List.entries[t.document.Current()] }

func (t *Tab) history() *answers.History { return &t.entry().history }

func (t *Tab) documentChanged(event model.Event) {
	t.history().Visit(t.store, t.List.subject(t.document.Current()), event.Kind != model.LevelPreviewed)
	if event.Switched {
		t.design.dropQuestions()
		t.Viewport.Fit()
	} else if t.Subject().Exact != t.Stage.Subject().Exact {
		t.Stage.Leave()
	}
	t.showPuzzle()
	t.bus.Announce(events.Level | events.Answer | events.File)
}

// showPuzzle brings the stage and the viewport to the puzzle on the board. It starts no work.
func (t *Tab) showPuzzle() {
	subject := t.Subject()
	if subject.Exact != t.Stage.Subject().Exact {
		t.bus.Say("")
		t.bus.Announce(events.Answer)
	}
	t.Stage.Show(subject, t.Level().Solutions)
	t.Viewport.setBoard(subject.Puzzle.Size(), t.Editor.Stroking(), t.Editor.Growth())
	if answer := t.Answer(); answer.Solved() {
		t.Stage.ShowSolution(subject.Puzzle, answer.Moves)
	} else if cut := t.lastCut(); cut != nil {
		t.Stage.ShowSolution(subject.Puzzle, cut.Approach.Moves())
	}
}

// questionScope returns the scope for work that holds for as long as the puzzle plays the same.
func (t *Tab) questionScope() *jobs.Scope {
	scope, _ := t.question.Open(t.scope, t.Subject().Key)
	return scope
}

// exactScope returns the scope for work that any change to the puzzle makes useless.
func (t *Tab) exactScope() *jobs.Scope {
	scope, _ := t.exact.Open(t.questionScope(), t.Subject().Exact)
	return scope
}

// Sync starts the work that the tab's state calls for. It is cheap when there is none, and is
// called for the tab in front before each redraw.
func (t *Tab) Sync() {
	t.showPuzzle()
	problems := t.syncDiagnostics()
	t.syncSearch()
	problems.Await(jobs.Instant)
	t.showPuzzle()
	t.Stage.Sync()
	t.syncSearchView()
	t.syncTimeline()
	t.syncSuggestions()
	t.syncDesign()
	t.List.sync(!t.Editor.TimelineMoved() && (t.wantsAnswer() || !t.List.TableOpen()))
	if game := t.Stage.Game(); game != nil {
		t.Viewport.follow(game.Player().A)
	} else if cursor, on := t.Editor.Cursor(); on {
		t.Viewport.follow(cursor)
	}
}
