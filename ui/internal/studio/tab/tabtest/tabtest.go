// Package tabtest opens one tab with no studio and no window, for the tests of its parts.
package tabtest

import (
	"slices"
	"testing"
	"time"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/ui/internal/studio/dialog"
	"gridwright/ui/internal/studio/files"
	"gridwright/ui/internal/studio/jobs/jobstest"
	"gridwright/ui/internal/studio/tab"
)

// Tab is a tab whose UI thread is the test's goroutine.
type Tab struct {
	*tab.Tab
	*jobstest.Loop
	Services tab.Services

	// Question and FileRequest are the latest dialogs, until they are answered.
	Question    dialog.Question
	FileRequest dialog.FileRequest

	tb testing.TB
}

// Open returns a tab with a level for each board, drawn as for [modeltest.Parse].
func Open(tb testing.TB, mode model.Mode, boards ...string) *Tab {
	tb.Helper()
	levels := make([]model.Level, len(boards))
	for i, board := range boards {
		levels[i].Puzzle = modeltest.Parse(mode, board)
	}
	return OpenLevels(tb, levels...)
}

// OpenLevels returns a tab of some levels, once its first work is done.
func OpenLevels(tb testing.TB, levels ...model.Level) *Tab {
	tb.Helper()
	t := &Tab{Loop: jobstest.NewLoop(tb), tb: tb}
	t.Services = tab.NewServices(t, t.Post, tb.TempDir(), "test")
	t.Tab = tab.New(t.Services, model.Collection{Levels: levels}, files.Origin{})
	t.Bus.BeforeFlush(t.Sync)
	tb.Cleanup(func() {
		t.Services.Scope.Close()
		if err := t.Services.Logbook.Close(); err != nil {
			tb.Error(err)
		}
	})
	t.Settle()
	return t
}

// Ask implements [dialog.Host].
func (t *Tab) Ask(q dialog.Question) { t.Question = q }

// ChooseFile implements [dialog.Host].
func (t *Tab) ChooseFile(r dialog.FileRequest) { t.FileRequest = r }

// Settle runs the event loop until no work is left, and the pieces have come to rest.
func (t *Tab) Settle() {
	t.tb.Helper()
	t.Until(func() bool {
		for t.Stage.Playback().Moving() {
			t.Stage.Tick(time.Second)
			t.Drain()
		}
		return !t.Services.Scope.Busy()
	})
}

// Reply gives one of the choices of the latest question.
func (t *Tab) Reply(label string) {
	t.tb.Helper()
	t.Settle()
	asked := t.Question
	index := slices.IndexFunc(asked.Choices, func(c dialog.Choice) bool { return c.Label == label })
	if index < 0 {
		t.tb.Fatalf("%q (%s) does not offer %q", asked.Title, asked.Text, label)
	}
	t.Question = dialog.Question{}
	asked.Choices[index].Do()
	t.Settle()
}

// ChoosePath types a path into the file dialog.
func (t *Tab) ChoosePath(path string) {
	t.tb.Helper()
	t.Settle()
	request := t.FileRequest
	t.FileRequest = dialog.FileRequest{}
	request.Chosen(request.Settle(path))
	t.Settle()
}

// Click presses and releases the primary button on a cell.
func (t *Tab) Click(x, y int) {
	t.tb.Helper()
	t.Press(model.Point{X: x, Y: y}, false)
	t.Release(model.Point{X: x, Y: y})
	t.Settle()
}

// Board draws the level as [modeltest.Draw] does.
func (t *Tab) Board() string { return modeltest.Draw(t.Level().Puzzle.Grid) }

// Same fails the test unless something has the value wanted.
func Same[T comparable](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if got != want {
		tb.Errorf("%s: got %v, want %v", what, got, want)
	}
}
