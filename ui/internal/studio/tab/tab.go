// Package tab is one open document. It builds the parts, and says in what order they work and draw.
//
// No part keeps a result. [Tab.Sync] has each look at the document and the settings, and start
// whatever work the store still lacks, in a scope that ends when its key changes. The verdict, the
// scene and the rows are reads of the store.
package tab

import (
	"cmp"

	"gridwright/model"
	"gridwright/ui/internal/studio/design"
	"gridwright/ui/internal/studio/files"
	"gridwright/ui/internal/studio/focus"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/pack"
	"gridwright/ui/internal/studio/solving"
	"gridwright/ui/internal/studio/stored"
	"gridwright/ui/internal/studio/timeline"
)

// Tab is an open document: its current level, and the parts that work on it.
type Tab struct {
	*focus.Focus
	Pack     *pack.Pack
	Viewport *Viewport

	File     *files.File
	Export   *files.Exporter
	Recovery *files.Recovery

	Search      *solving.Search
	Diagnostics *solving.Diagnostics
	Repairs     *solving.Repairs
	Optimiser   *solving.Optimiser
	Generator   *solving.Generator

	Solutions *stored.Solutions
	Bookmarks *stored.Bookmarks

	Timeline *timeline.Timeline
	ByteList *timeline.ByteList
	Layers   *timeline.Layers

	Design *design.Page

	allWork *jobs.Scope // of every tab
}

// New opens a collection in a tab.
func New(s Services, c model.Collection, from files.Origin) *Tab {
	document, scope := model.NewDocument(c), s.Scope.Child()
	// The parts hear of a change in the order in which they are built, so the pack comes first.
	t := &Tab{Pack: pack.New(s.Bus, s.Store, s.Settings, scope, document), Viewport: &Viewport{bus: s.Bus}, allWork: s.Scope}
	t.File = files.New(s.Services, scope, document, from)
	t.Export, t.Recovery = files.NewExporter(t.File, t.Pack.List), files.NewRecovery(t.File)
	t.File.OnSaved = func() { t.Pack.Enter(t.File.Origin().Path) }
	if from.Name != "" && !from.Recovered {
		t.Pack.Enter(cmp.Or(from.Path, from.Folder))
	}

	f := focus.New(focus.Services{Bus: s.Bus, Store: s.Store, Settings: s.Settings, Dialogs: s.Dialogs}, scope, document, t.Pack.List)
	t.Focus, t.Search, t.Diagnostics = f, solving.NewSearch(f), solving.NewDiagnostics(f)
	t.Repairs, t.Optimiser, t.Generator = solving.NewRepairs(f, t.Search), solving.NewOptimiser(f, t.Search), solving.NewGenerator(f, t.Search, t.Pack.Edit)
	t.Solutions, t.Bookmarks = stored.NewSolutions(f), stored.NewBookmarks(f)
	t.Timeline, t.ByteList, t.Layers = timeline.New(f, t.Search), timeline.NewByteList(f), timeline.NewLayers(f)
	t.Design = design.New(f, t.Search, solving.NewWhatIf(f, t.Search))

	document.OnEvent(func(event model.Event) {
		if event.Switched {
			t.Viewport.Fit()
		}
		t.sizeViewport()
	})
	t.sizeViewport()
	return t
}

// Close ends the tab's work. Unsaved changes are left in its recovery file if keep is set.
func (t *Tab) Close(keep bool) error {
	defer t.Scope.End()
	return t.Recovery.Close(keep)
}

// Hide stops the work on the current level, for a tab that goes behind another.
func (t *Tab) Hide() {
	t.Focus.Hide()
	t.Timeline.Hide()
	t.Pack.Hide()
}

func (t *Tab) sizeViewport() {
	t.Viewport.setBoard(t.Puzzle().Size(), t.Editor.Stroking(), t.Editor.Growth())
}

// Sync starts the work that the tab's state calls for. It is cheap when there is none, and is
// called for the tab in front before each redraw.
func (t *Tab) Sync() {
	t.Timeline.FinishLeap() // which changes the puzzle on the board

	// First the answer. Stored solutions go before the search, which starts from them, and the
	// problems are listed while it runs. Each is awaited for a moment, to land in this frame.
	t.SetStage()
	t.Solutions.Replay()
	problems := t.Diagnostics.Sync()
	t.Search.Sync()
	problems.Await(jobs.Instant)

	// Then what plays: the solution just found, a game, the search or the bytes.
	t.SetStage()
	t.Stage.Sync()
	t.Layers.Sync()
	t.Timeline.Sync()

	// Then what depends on the answer and on the track on show. Their order does not matter.
	t.Recall()
	t.Repairs.Sync()
	t.Solutions.Sync()
	t.Design.Sync()
	t.Pack.Sync(t.WantsAnswer() && !t.Editor.TimelineMoved())

	t.sizeViewport()
	if game := t.Stage.Game(); game != nil {
		t.Viewport.follow(game.Player().A)
	} else if cursor, on := t.Editor.Cursor(); on {
		t.Viewport.follow(cursor)
	}
}
