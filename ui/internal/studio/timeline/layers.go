package timeline

import (
	"errors"
	"fmt"

	"gridwright/model"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/focus"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/watch"
)

// Layers plays the search back in the solution's place, a layer of equal distance at a time.
type Layers struct {
	*focus.Focus
	wanted bool
	step   int // that the verdict last described
	slot   jobs.Slot[answers.Key]
}

// NewLayers returns the layers of a tab, which are not on show.
func NewLayers(f *focus.Focus) *Layers { return &Layers{Focus: f} }

// Available reports whether the level is of a kind whose search can be shown.
func (l *Layers) Available() bool { return watch.HasLayers(l.Puzzle()) }

// Shown reports whether playback steps through the search.
func (l *Layers) Shown() bool { return l.wanted }

// Show makes playback step through the search, or through the solution again.
func (l *Layers) Show(on bool) {
	l.Stage.Leave()
	l.wanted = on
	l.Bus.Announce(events.Tools | events.Playback | events.Answer)
}

// Sync puts the search on the stage once it is known. A level that has none to show
// ends the view, and says why, unless it is only a draft for the moment.
func (l *Layers) Sync() {
	if l.Stage.Playing() || l.Stage.Watched() != nil {
		l.end()
	}
	if !l.wanted {
		l.slot.Close()
		l.Stage.ShowSearch(nil)
		return
	}
	subject := l.Subject()
	if scope, _ := l.slot.Open(l.QuestionScope(), subject.Key); !scope.Busy() {
		l.Store.FindLayers(scope, subject).Await(jobs.Instant)
	}
	layers, _ := l.Store.Layers.Get(subject.Key)
	if layers.Layers != nil {
		l.Stage.ShowSearch(&layers.Search)
		if step := l.Stage.Playback().Step(); step != l.step {
			l.step = step
			l.Bus.Announce(events.Answer)
		}
		return
	}
	l.Stage.ShowSearch(nil)
	if _, draft := errors.AsType[*model.InvalidError](layers.Err); layers.Err != nil && !draft {
		l.end()
		l.Bus.Say(fmt.Sprintf("There is no search to watch: %v.", layers.Err))
	}
}

func (l *Layers) end() {
	if l.wanted {
		l.wanted = false
		l.Bus.Announce(events.Tools | events.Playback | events.Answer)
	}
}

// Caption describes the search on show, if there is one.
func (l *Layers) Caption() string {
	layers, _ := l.Store.Layers.Get(l.Subject().Key)
	if playback := l.Stage.Playback(); layers.Layers != nil && playback.Search() != nil {
		return layers.Describe(playback.Step())
	}
	return ""
}
