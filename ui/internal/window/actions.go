package window

import (
	"iter"
	"slices"

	"fyne.io/fyne/v2"

	"gridwright/model"
	"gridwright/ui/internal/studio/settings"
)

// actions is everything that the user can do. Each is built once, in the file of its group.
// Those that have a field in a group have a control on the screen too.
type actions struct {
	*shell
	groups []group

	file      fileActions
	edit      editActions
	level     levelActions
	packs     packActions
	solve     solveActions
	transport playbackActions
	timeline  timelineActions
	design    designActions
	play      playActions
	view      viewActions
	help      helpActions
}

// group is some related actions. What has a control on the screen, or is a mere keystroke, needs
// no menu item. The palette finds it all the same.
type group struct {
	title  string
	menu   []*action // if there are any, the group is in the menu bar
	others []*action
}

func newActions(sh *shell) *actions {
	a := &actions{shell: sh}
	a.groups = []group{
		a.fileGroup(), a.editGroup(), a.drawGroup(), a.levelGroup(), a.packGroup(), a.solveGroup(),
		a.playbackGroup(), a.timelineGroup(), a.designGroup(), a.playGroup(), a.viewGroup(), a.helpGroup(),
	}
	return a
}

// leaves visits a group's actions, each with the label of the submenu that it is in.
func (g group) leaves() iter.Seq2[string, *action] { return leaves(slices.Concat(g.menu, g.others)) }

// all visits every action.
func (a *actions) all() iter.Seq[*action] {
	return func(yield func(*action) bool) {
		for _, g := range a.groups {
			for _, leaf := range g.leaves() {
				if !yield(leaf) {
					return
				}
			}
		}
	}
}

// setting returns an action that switches a setting on and off.
func (a *actions) setting(label string, k key, field func(*settings.Values) *bool) *action {
	return toggling(label, k,
		func() bool { return *field(&a.settings.Values) },
		func(on bool) { a.settings.Change(func(v *settings.Values) { *field(v) = on }) })
}

// restrict gives some actions their conditions, either of which may be nil, and returns them.
func restrict(offered, when func() bool, list ...*action) []*action {
	for _, a := range list {
		a.offered, a.when = offered, when
	}
	return list
}

// arrows returns an action for each arrow key.
func arrows(verb string, when func() bool, run func(model.Direction)) []*action {
	var list []*action
	for d, name := range [...]fyne.KeyName{model.Up: fyne.KeyUp, model.Down: fyne.KeyDown, model.Left: fyne.KeyLeft, model.Right: fyne.KeyRight} {
		list = append(list, &action{label: verb + " " + string(name), key: bare(name), when: when, run: func() { run(model.Direction(d)) }})
	}
	return list
}
