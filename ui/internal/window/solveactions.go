package window

import (
	"fyne.io/fyne/v2"

	"gridwright/solver"
	"gridwright/ui/internal/studio/design"
	"gridwright/ui/internal/studio/settings"
)

type solveActions struct {
	solve, stop, all, live, optimise *action
	repair, nextRepair, lastRepair   *action
	goals                            []*action
}

func goalLabel(goal solver.Goal) string {
	return [...]string{solver.LeastCost: "Fewest pushes", solver.FewestMoves: "Fewest moves", solver.AnySolution: "Any solution"}[goal]
}

func (a *actions) solveGroup() group {
	s := &a.solve
	s.solve = &action{label: "Solve", key: bare(fyne.KeyF5), run: func() { a.tab().Search.Solve() }}
	s.stop = &action{label: "Stop or Cancel", key: bare(fyne.KeyEscape), run: func() { a.tab().Escape() }}
	// On macOS, Cmd+F5 never arrives: it switches VoiceOver on.
	s.all = &action{label: "Solve All Levels", key: ctrlShift(fyne.KeyF5), also: []key{ctrl(fyne.KeyF5)}, run: func() { a.pack().Batch.Solve(a.pack().All()) }}
	s.live = a.setting("Solve Live, After Each Edit", key{}, func(v *settings.Values) *bool { return &v.Live })
	s.optimise = &action{label: "Optimise the Solution", key: bare(fyne.KeyF8), run: func() { a.tab().Optimiser.Start(a.tab().Goal()) }, offered: a.hasBoxes}
	s.repair = &action{label: "Repair the Level", run: func() { a.tab().Repairs.Apply() }, when: a.editing}
	s.nextRepair = &action{label: "Show the Next Repair", run: func() { a.tab().Repairs.MarkNext(1) }, when: a.editing}
	s.lastRepair = &action{label: "Show the Previous Repair", run: func() { a.tab().Repairs.MarkNext(-1) }, when: a.editing}
	s.goals = restrict(a.hasBoxes, nil, choices([]solver.Goal{solver.LeastCost, solver.FewestMoves, solver.AnySolution}, goalLabel,
		func() solver.Goal { return a.settings.Goal },
		func(goal solver.Goal) { a.settings.Change(func(v *settings.Values) { v.Goal = goal }) })...)

	return group{title: "Solve", menu: grouped([]*action{s.solve, s.all, s.optimise, s.repair}, []*action{
		{label: "Put the Solution or Game in the File", run: func() { a.tab().Solutions.Add() }},
		{label: "Put All Solutions Found in the File", run: func() { a.pack().Batch.StoreAll() }},
	}), others: []*action{
		s.stop, s.live, submenu("Goal", s.goals...), s.nextRepair, s.lastRepair, {label: "List the Solutions", run: func() { a.showPage(solutionsPage) }},
	}}
}

type designActions struct {
	ask                [design.Questions]*action
	further, unlockAll *action
}

func (a *actions) designGroup() group {
	d := &a.design
	for q := range design.Questions {
		d.ask[q] = &action{label: designViews()[q].action, offered: func() bool { return a.tab().Design.Offers(q) }, run: func() {
			a.showPage(designPage)
			a.tab().Design.Ask(q)
		}}
	}
	d.further = &action{label: "Analyse Further", run: func() { a.tab().Design.Facts.AnalyseFurther() }}
	d.unlockAll = &action{label: "Unlock All Cells", run: func() { a.tab().Editor.UnlockAll() }}
	return group{title: "Design", others: append([]*action{
		{label: "Solve Without the Next Step", key: bare(fyne.KeyW), run: func() { a.tab().Design.AvoidNextStep() }, when: a.editing},
		{label: "Lock or Unlock the Selection", key: bare(fyne.KeyP), run: func() { a.beginEdit().ToggleLocks() }, when: a.editing},
		d.further, d.unlockAll,
	}, d.ask[:]...)}
}
