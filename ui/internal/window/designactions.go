package window

import (
	"fmt"

	"fyne.io/fyne/v2"

	"gridwright/levels"
	"gridwright/ui/internal/studio/editor"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/studio/tab"
)

// designActions are those of the Design page and its menu.
type designActions struct {
	page, further, pickStep, avoidNext, avoidNothing *action
	nextShortest, lastShortest                       *action
	nextShortcut, lastShortcut, forget               *action
	tidy, pickLocks                                  *action
}

func (a *actions) design() designActions {
	do := func(method func(*tab.Tab)) func() { return on(a.tab, method) }
	picking := func(label string, k key, pick tab.Pick) *action {
		return toggling(label, k, func() bool { return a.tab().Picking() == pick }, func(bool) { a.tab().TogglePick(pick) })
	}
	return designActions{
		page: toggling("Design Facts", bare(fyne.KeyF11), func() bool { return a.tab().Designing() }, func(on bool) {
			a.settings.Change(func(v *settings.Values) { v.Layout.Design, v.Layout.HideDetails = on, v.Layout.HideDetails && !on })
		}),
		further:      &action{label: "Analyse Further", run: do((*tab.Tab).AnalyseFurther)},
		pickStep:     picking("Choose What to Solve Without", key{}, tab.PickStep),
		avoidNext:    &action{label: "Solve Without the Next Step", key: bare(fyne.KeyW), run: do((*tab.Tab).AvoidNextStep), when: a.editing},
		avoidNothing: &action{label: "Avoid Nothing", run: do((*tab.Tab).AvoidNothing)},
		nextShortest: &action{label: "Next Shortest Solution", run: func() { a.tab().ShowShortest(1) }},
		lastShortest: &action{label: "Previous Shortest Solution", run: func() { a.tab().ShowShortest(-1) }},
		nextShortcut: &action{label: "Next Shortcut", run: func() { a.tab().ShowShortcut(1) }},
		lastShortcut: &action{label: "Previous Shortcut", run: func() { a.tab().ShowShortcut(-1) }},
		forget:       &action{label: "Stop Checking", run: do((*tab.Tab).ForgetIntended)},
		tidy:         &action{label: "Tidy…", run: func() { a.tab().PreviewTidy(true) }},
		pickLocks:    picking("Lock Cells by Drawing", key{}, tab.PickLocks),
	}
}

// intendedChoices lists the ways to give the solution that the designer intends.
func (a *actions) intendedChoices() []*action {
	const mostStored = 12
	list := []*action{
		{label: "Play It Now", run: on(a.tab, (*tab.Tab).PlayIntended)},
		{label: "The Solution on Show", run: on(a.tab, (*tab.Tab).IntendShown)},
	}
	for index, stored := range a.tab().Level().Solutions {
		if !stored.IsSavedGame() && index < mostStored {
			list = append(list, &action{label: fmt.Sprintf("Stored Solution %d %s", index+1, levels.Printable(stored.Name)), run: func() { a.tab().Intend(stored.Moves) }})
		}
	}
	return list
}

func (a *actions) designMenu() []*action {
	d := a.design()
	return grouped(
		[]*action{d.page, d.further, d.nextShortest, d.lastShortest},
		[]*action{d.pickStep, d.avoidNext, d.avoidNothing},
		[]*action{{label: "Check My Solution", children: append(a.intendedChoices()[:2:2], d.forget)}, d.nextShortcut, d.lastShortcut},
		[]*action{
			d.tidy, d.pickLocks,
			{label: "Lock or Unlock the Selection", key: bare(fyne.KeyP), run: on(a.edit, (*editor.Editor).ToggleLocks), when: a.editing},
			{label: "Unlock All", run: on(a.edit, (*editor.Editor).UnlockAll)},
		},
	)
}
