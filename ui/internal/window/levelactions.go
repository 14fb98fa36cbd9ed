package window

import (
	"fyne.io/fyne/v2"

	"gridwright/model"
)

type levelActions struct {
	modes  []*action
	rename *action
}

func (a *actions) levelGroup() group {
	l := &a.level
	for index, mode := range model.Modes() {
		l.modes = append(l.modes, &action{label: "Switch to " + mode.Terms().Name, key: ctrl(digit(index)), run: func() { a.studio.SetMode(mode) }})
	}
	l.rename = &action{label: "Rename the Level", key: bare(fyne.KeyF2), run: func() {
		a.showPage(levelPage)
		a.focusField(a.fields.title)
	}}
	return group{title: "Level", others: l.modes, menu: grouped([]*action{
		{label: "Resize…", key: ctrl(fyne.KeyR), run: a.showResize},
		{label: "Crop", run: func() { a.beginEdit().Crop() }},
		{label: "Wall In", run: func() { a.beginEdit().WallIn() }},
		{label: "Speed of the Race…", run: a.showRaceSpeed, offered: a.hasTimeline},
		l.rename,
	}, []*action{
		{label: "Keep a Copy in the Pack", key: ctrl(fyne.KeyK), run: func() { a.pack().Edit.KeepCopy() }},
		{label: "Compare Two Levels…", key: ctrlShift(fyne.KeyK), run: a.showComparison, when: func() bool { return a.pack().Count() > 1 }},
	}, []*action{
		{label: "Generate or Make Harder…", key: ctrl(fyne.KeyG), also: []key{ctrlShift(fyne.KeyH)}, run: a.showGenerator},
	})}
}
