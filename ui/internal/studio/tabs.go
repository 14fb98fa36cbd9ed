package studio

import (
	"slices"

	"gridwright/levels"
	"gridwright/levels/examples"
	"gridwright/model"
	"gridwright/ui/internal/studio/edit"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/files"
	"gridwright/ui/internal/studio/tab"
	"gridwright/ui/internal/words"
)

const samplesName = "Samples"

// Tab returns the tab in front.
func (s *Studio) Tab() *tab.Tab { return s.front }

// Tabs returns the open tabs, in order.
func (s *Studio) Tabs() []*tab.Tab { return slices.Clone(s.tabs) }

// Show brings a tab to the front.
func (s *Studio) Show(t *tab.Tab) {
	if t == s.front || !slices.Contains(s.tabs, t) {
		return
	}
	if s.front != nil {
		s.front.Hide()
	}
	s.front = t
	s.Bus.Say("")
	s.Bus.Announce(events.Everything)
}

// ShowNext brings the next tab to the front, for 1, or the one before, for -1.
func (s *Studio) ShowNext(way int) {
	s.Show(s.tabs[(slices.Index(s.tabs, s.front)+way+len(s.tabs))%len(s.tabs)])
}

func (s *Studio) add(c model.Collection, from files.Origin) *tab.Tab {
	t := tab.New(s.Services, c, from)
	s.tabs = append(s.tabs, t)
	s.Show(t)
	return t
}

// OpenCollection shows a collection in a tab of its own. That takes the place of the tab in front,
// if there is nothing of the user's in it.
func (s *Studio) OpenCollection(c model.Collection, from files.Origin) *tab.Tab {
	if s.front.File.Untouched() && !s.front.Stage.Played() {
		return s.replace(s.front, c, from)
	}
	return s.add(c, from)
}

// replace puts a new tab where another stood, and drops that one's work.
func (s *Studio) replace(old *tab.Tab, c model.Collection, from files.Origin) *tab.Tab {
	place := slices.Index(s.tabs, old)
	t := s.add(c, from)
	if place >= 0 {
		s.tabs = slices.Insert(s.tabs[:len(s.tabs)-1], place, t)
		s.remove(old)
	}
	return t
}

// OpenSamples shows the samples.
func (s *Studio) OpenSamples() { s.OpenCollection(examples.Samples(), files.Origin{Name: samplesName}) }

func blank(mode model.Mode) model.Collection {
	return model.Collection{Levels: []model.Level{{Puzzle: edit.Blank(mode)}}}
}

// NewTab opens a tab with one blank level.
func (s *Studio) NewTab(mode model.Mode) { s.add(blank(mode), files.Origin{}) }

// CloseTab closes a tab, once its unsaved work has been saved or given up. A blank one takes the
// place of the last.
func (s *Studio) CloseTab(t *tab.Tab) {
	s.leaveEach([]*tab.Tab{t}, func() {
		if len(s.tabs) == 1 {
			s.NewTab(t.Mode())
		}
		s.remove(t)
	})
}

func (s *Studio) remove(t *tab.Tab) {
	place := slices.Index(s.tabs, t)
	if place < 0 {
		return
	}
	s.tabs = slices.Delete(s.tabs, place, place+1)
	if t == s.front {
		s.Show(s.tabs[min(place, len(s.tabs)-1)])
	}
	s.Complain("The recovery file could not be removed", t.Close(false))
	s.Bus.Announce(events.File)
}

// Send copies the chosen levels to the end of another tab, or for nil to a new one. The tab in
// front stays there, so that more can be picked.
func (s *Studio) Send(to *tab.Tab) {
	if to == nil {
		to = tab.New(s.Services, blank(s.front.Mode()), files.Origin{})
		s.tabs = append(s.tabs, to)
	}
	chosen := levels.CreditedFrom(s.front.File.Origin().Path, s.front.Pack.Chosen.Levels(), s.front.Pack.Info(), to.Pack.Info())
	if isBlank(to) {
		to.Pack.Edit.ReplaceWith(chosen...)
	} else {
		to.Pack.Edit.Append(chosen...)
	}
	s.Bus.Say("Sent " + words.Levels(len(chosen)) + " to " + to.File.Name() + "." + notesLeftBehind(s.front.Pack.Info()))
}

// isBlank reports whether a tab has only the level that it was made with, which the first levels
// to arrive replace.
func isBlank(t *tab.Tab) bool { return t.File.Untouched() && t.File.Origin().Name == "" }

// SetMode puts the current level under another mode's rules. On the untouched samples it goes to
// that mode's first sample instead, since a newcomer takes the selector for navigation. A new tab stays
// untouched, with that mode's blank level.
func (s *Studio) SetMode(mode model.Mode) {
	t := s.front
	if isBlank(t) && t.Puzzle().Equal(edit.Blank(t.Mode())) && mode != t.Mode() {
		s.replace(t, blank(mode), files.Origin{})
		return
	}
	if t.File.Untouched() && t.File.Origin().Name == samplesName && mode != t.Mode() {
		for index := range t.Pack.Count() {
			if t.Pack.Level(index).Puzzle.Mode == mode {
				t.Pack.Chosen.Select(index)
				return
			}
		}
	}
	t.Editor.SetMode(mode)
}
