package tab

import (
	"errors"
	"fmt"

	"gridwright/model"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/watch"
)

// searchView is the choice to play the search back in the solution's place.
type searchView struct {
	wanted bool
	step   int // that the verdict last described
	slot   jobs.Slot[answers.Key]
}

// ShowsSearch reports whether playback steps through the search.
func (t *Tab) ShowsSearch() bool { return t.searchView.wanted }

// ShowSearch makes playback step through the search, or through the solution again.
func (t *Tab) ShowSearch(on bool) {
	t.Stage.Leave()
	t.searchView.wanted = on
	t.bus.Announce(events.Tools | events.Playback | events.Answer)
}

// syncSearchView puts the search on the stage once it is known. A level that has none to show
// ends the view, and says why, unless it is only a draft for the moment.
func (t *Tab) syncSearchView() {
	if t.Stage.Playing() || t.Stage.Watched() != nil {
		t.endSearchView()
	}
	if !t.searchView.wanted {
		t.searchView.slot.Close()
		t.Stage.ShowSearch(nil)
		return
	}
	subject := t.Subject()
	if scope, _ := t.searchView.slot.Open(t.questionScope(), subject.Key); !scope.Busy() {
		t.store.FindLayers(scope, subject).Await(jobs.Instant)
	}
	layers, _ := t.store.Layers.Get(subject.Key)
	if layers.Layers != nil {
		t.Stage.ShowSearch(&layers.Search)
		if step := t.Stage.Playback().Step(); step != t.searchView.step {
			t.searchView.step = step
			t.bus.Announce(events.Answer)
		}
		return
	}
	t.Stage.ShowSearch(nil)
	if _, draft := errors.AsType[*model.InvalidError](layers.Err); layers.Err != nil && !draft {
		t.endSearchView()
		t.bus.Say(fmt.Sprintf("There is no search to watch: %v.", layers.Err))
	}
}

func (t *Tab) endSearchView() {
	if t.searchView.wanted {
		t.searchView.wanted = false
		t.bus.Announce(events.Tools | events.Playback | events.Answer)
	}
}

// PlaybackPlace says where the playback stands.
func (t *Tab) PlaybackPlace() string {
	playback := t.Stage.Playback()
	search := playback.Search()
	if search == nil {
		return fmt.Sprintf("move %d / %d", playback.Step(), playback.Len())
	}
	layer, traced := search.Stage(playback.Step())
	if traced > 0 {
		return fmt.Sprintf("back %d / %d", traced, search.Last)
	}
	return fmt.Sprintf("layer %d / %d", layer, search.Last)
}

// SearchCaption describes the search on show, if there is one.
func (t *Tab) SearchCaption() string {
	layers, _ := t.store.Layers.Get(t.Subject().Key)
	if playback := t.Stage.Playback(); layers.Layers != nil && playback.Search() != nil {
		return layers.Describe(playback.Step())
	}
	return ""
}

// HasLayers reports whether the level is of a kind whose search can be shown.
func (t *Tab) HasLayers() bool { return watch.HasLayers(t.Puzzle()) }
