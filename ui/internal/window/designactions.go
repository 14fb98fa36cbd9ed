package window

import (
	"fyne.io/fyne/v2"

	"gridwright/ui/internal/studio/design"
	"gridwright/ui/internal/studio/editor"
	"gridwright/ui/internal/studio/settings"
)

// designActions are those of the Design page.
type designActions struct {
	page, further, avoidNext, lock, unlockAll *action
	ask                                       [design.Questions]*action
}

func (a *actions) design() designActions {
	d := designActions{
		page: toggling("Design Page", bare(fyne.KeyF11), func() bool { return a.tab().Design.InView() }, func(on bool) {
			a.settings.Change(func(v *settings.Values) { v.Layout.Design, v.Layout.HideDetails = on, v.Layout.HideDetails && !on })
		}),
		further:   &action{label: "Analyse Further", run: func() { a.tab().Design.Facts.AnalyseFurther() }},
		avoidNext: &action{label: "Solve Without the Next Step", key: bare(fyne.KeyW), run: func() { a.tab().Design.AvoidNextStep() }, when: a.editing},
		lock:      &action{label: "Lock or Unlock the Selection", key: bare(fyne.KeyP), run: on(a.edit, (*editor.Editor).ToggleLocks), when: a.editing},
		unlockAll: &action{label: "Unlock All", run: func() { a.tab().Editor.UnlockAll() }},
	}
	for q, view := range designViews() {
		d.ask[q] = &action{label: view.action, run: func() { a.tab().Design.Ask(design.Question(q)) }}
	}
	return d
}

func (a *actions) designMenu() []*action {
	d := a.design()
	return grouped([]*action{d.page}, d.ask[:], []*action{d.avoidNext, d.lock})
}
