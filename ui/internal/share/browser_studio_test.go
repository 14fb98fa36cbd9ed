//go:build browser

package share_test

import (
	"testing"

	"gridwright/model"
	"gridwright/ui/internal/share"
	"gridwright/ui/internal/studio"
	"gridwright/ui/internal/studio/dialog"
	"gridwright/ui/internal/studio/files"
	"gridwright/ui/internal/studio/jobs/jobstest"
	"gridwright/ui/internal/studio/pack"
)

// host stands in for a window with some text on its clipboard.
type host struct {
	studio.Host
	loop      *jobstest.Loop
	clipboard string
}

func (h host) Post(f func())     { h.loop.Post(f) }
func (h host) Clipboard() string { return h.clipboard }
func (host) Ask(dialog.Question) {}

func TestWinsInBrowserReachTheStudio(t *testing.T) {
	for name, win := range map[string]func(*testing.T) (model.Collection, string){"keys": share.WinByKeys, "touch": share.WinByTouch} {
		t.Run(name, func(t *testing.T) {
			levels, results := win(t)
			h := host{loop: jobstest.NewLoop(t), clipboard: results}
			s := studio.New(h, t.TempDir(), "test")
			defer s.Close()
			s.OpenCollection(levels, files.Origin{Name: "Shared"})
			s.Tab().Pack.Table.SetOpen(true)
			s.Paste()
			h.loop.Until(func() bool { return !s.Scope.Busy() })
			for index := range levels.Levels {
				if got := s.Tab().Pack.Table.Cells(index)[pack.WinnersColumn]; got != "1 of 1" {
					t.Errorf("level %d was won by %q", index+1, got)
				}
			}
		})
	}
}
