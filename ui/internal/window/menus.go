package window

import (
	"fmt"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"gridwright/levels"
	"gridwright/levels/examples"
	"gridwright/model"
	"gridwright/ui/internal/studio/editor"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/files"
	"gridwright/ui/internal/studio/play"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/words"
)

// showMenus keeps the menu bar in line with the actions.
func showMenus(sh *shell, frame fyne.Window) {
	var shown string
	sh.bus.On(events.Tools|events.File, func() {
		all := sh.actions.all()
		if state := stateOf(all); state != shown {
			shown = state
			bar := fyne.NewMainMenu()
			for _, menu := range all {
				bar.Items = append(bar.Items, fyne.NewMenu(menu.label, sh.menuItems(menu.children)...))
			}
			frame.SetMainMenu(bar)
		}
	})
	sh.bindOtherKeys()
}

// stateOf returns text that differs whenever the menus would.
func stateOf(menus []*action) string {
	var state strings.Builder
	for a := range leaves(menus) {
		fmt.Fprint(&state, a.label, a.applies(), a.checked != nil && a.checked())
	}
	return state.String()
}

func (s *shell) menuItems(actions []*action) []*fyne.MenuItem {
	items := make([]*fyne.MenuItem, len(actions))
	for i, a := range actions {
		item := &fyne.MenuItem{Label: a.label, IsSeparator: a.label == "", IsQuit: a == s.actions.quit, Shortcut: a.key.shortcut()}
		item.Disabled, item.Checked = !a.applies(), a.checked != nil && a.checked()
		if item.Shortcut != nil && !item.IsQuit {
			// Fyne leaves no gap between the longest label and its key.
			item.Label += "    "
		}
		if a.children != nil {
			item.ChildMenu = fyne.NewMenu("", s.menuItems(a.children)...)
		} else {
			item.Action = func() { s.perform(a) }
		}
		items[i] = item
	}
	return items
}

// grouped joins groups of actions, with a separator between each two.
func grouped(groups ...[]*action) []*action {
	var all []*action
	for _, group := range groups {
		all = append(append(all, separator()), group...)
	}
	return all[1:]
}

// all returns the menus as they should now be.
func (a *actions) all() []*action {
	return []*action{
		{label: "File", children: a.fileMenu()},
		{label: "Edit", children: a.editMenu()},
		{label: "Draw", children: a.drawMenu()},
		{label: "Level", children: a.levelMenu()},
		{label: "Pack", children: a.packMenu()},
		{label: "Solve", children: a.solveMenu()},
		{label: "Design", children: a.designMenu()},
		{label: "Play", children: a.playMenu()},
		{label: "View", children: a.viewMenu()},
		{label: "Help", children: []*action{
			{label: "Rules", run: a.showRules},
			{label: "Keys", key: bare(fyne.KeyF1), run: a.showKeys},
			{label: "About Gridwright", run: a.showAbout},
		}},
	}
}

func (a *actions) fileMenu() []*action {
	s := a.studio
	recent := &action{label: "Open Recent", when: func() bool { return len(s.Settings.Recent) > 0 }}
	for _, path := range s.Settings.Recent {
		label := fmt.Sprintf("%s  (%s)", filepath.Base(path), filepath.Base(filepath.Dir(path)))
		recent.children = append(recent.children, &action{label: levels.Printable(label), run: func() { s.Open(path) }})
	}
	recent.children = append(recent.children, separator(), a.setting("Reopen Tabs at the Next Start", func(v *settings.Values) *bool { return &v.ReopenTabs }))
	bundled := []*action{{label: "Samples", run: s.OpenSamples}}
	for _, pack := range examples.Packs() {
		bundled = append(bundled, &action{label: pack.Name, run: func() {
			if collection, err := pack.Load(); a.accepts("Could not open the pack", err) {
				s.OpenCollection(collection, files.Origin{Name: pack.Name})
			}
		}})
	}
	return grouped([]*action{
		a.newTab,
		{label: "Open…", key: ctrl(fyne.KeyO), run: s.Browse},
		recent,
		a.reopenMenu(),
		{label: "Examples", children: bundled},
	}, []*action{
		{label: "Save", key: ctrl(fyne.KeyS), run: on(a.file, (*files.File).Save)},
		{label: "Save As…", key: ctrlShift(fyne.KeyS), run: on(a.file, (*files.File).SaveAs)},
		{label: "Export…", key: ctrl(fyne.KeyE), run: a.showExport},
		{label: "Export Picture…", run: func() { a.tab().Export.Picture(a.tab().Picture(), a.look.palette) }},
		{label: "Export Animation…", run: a.showAnimationForm},
		{label: "Export as Test Cases…", run: func() { a.tab().Export.Cases(a.list().All()) }},
	}, []*action{
		{label: "Next Tab", key: key{fyne.KeyTab, fyne.KeyModifierControl}, run: func() { s.ShowNext(1) }},
		{label: "Previous Tab", key: key{fyne.KeyTab, fyne.KeyModifierControl | fyne.KeyModifierShift}, run: func() { s.ShowNext(-1) }},
		{label: "Close Tab", key: ctrl(fyne.KeyW), run: func() { s.CloseTab(a.tab()) }},
	}, []*action{a.quit})
}

func (a *actions) editMenu() []*action {
	s := a.studio
	transform := func(label string, name fyne.KeyName, symmetry model.Symmetry) *action {
		return &action{label: label, key: bare(name), when: a.editing, run: func() { a.edit().Transform(symmetry) }}
	}
	return grouped([]*action{a.undo, a.redo}, []*action{
		{label: "Cut", key: ctrl(fyne.KeyX), run: s.Cut},
		{label: "Copy", key: ctrl(fyne.KeyC), run: s.Copy},
		a.copySolution,
		{label: "Copy As", children: []*action{
			{label: "JSON Literal", run: s.CopyLiteral},
			{label: "Run-Length Line", run: s.CopyRunLength, when: a.hasBoxes},
			{label: "Path as Coordinates", run: s.CopyPath},
			a.copyBlocker,
		}},
		{label: "Paste", key: ctrl(fyne.KeyV), run: s.Paste},
		{label: "Delete", key: bare(fyne.KeyDelete), run: on(a.edit, (*editor.Editor).Delete), when: a.editing},
		{label: "Select All", key: ctrl(fyne.KeyA), run: on(a.edit, (*editor.Editor).SelectAll)},
	}, []*action{
		transform("Flip Left to Right", fyne.KeyX, model.FlipHorizontal),
		transform("Flip Top to Bottom", fyne.KeyY, model.FlipVertical),
		transform("Rotate Clockwise", fyne.KeyZ, model.RotateClockwise),
		transform("Rotate Anticlockwise", "", model.RotateAnticlockwise),
	})
}

func (a *actions) drawMenu() []*action {
	hasCursor := func() bool { return a.tab().Editor.HasCursor() }
	cursor := toggling("Cell Cursor", bare(fyne.KeyK), hasCursor, func(bool) { a.edit().ToggleCursor() })
	cursor.when = a.editing
	return grouped(a.pieces(), a.tools(), []*action{
		{label: "Turn the Robot", key: bare(fyne.KeyT), run: on(a.edit, (*editor.Editor).TurnRobot), when: both(a.editing, a.hasTurns)},
		a.goToByte, a.renumber,
		cursor,
		{label: "Move the Cursor", when: hasCursor, children: arrows("Cursor", hasCursor, func(d model.Direction) { a.edit().MoveCursor(d) })},
		{label: "Use the Tool at the Cursor", key: bare(fyne.KeyReturn), run: on(a.edit, (*editor.Editor).UseTool), when: hasCursor},
	})
}

func (a *actions) levelMenu() []*action {
	keep, compare := a.versionActions()
	return grouped(a.modes(), []*action{
		{label: "Resize…", key: ctrl(fyne.KeyR), run: a.showResize},
		{label: "Crop", run: on(a.edit, (*editor.Editor).Crop)},
		{label: "Wall In", run: on(a.edit, (*editor.Editor).WallIn)},
		a.rename,
	}, []*action{keep, compare}, []*action{
		{label: "Generate Levels…", key: ctrl(fyne.KeyG), run: a.showGenerator},
		{label: "Make It Harder…", key: ctrlShift(fyne.KeyH), run: a.showHarder},
	})
}

func (a *actions) solveMenu() []*action {
	return grouped(
		[]*action{a.solve, a.solveAll, a.stop, a.live, {label: "Goal", when: a.hasBoxes, children: a.goals()}},
		[]*action{a.optimise, a.store, {label: "Store All Solutions Found", run: func() { a.list().Batch.StoreAll() }}, a.repair, a.otherRepair("Show the Next Repair", 1)},
		[]*action{
			a.toggle, a.back, a.forward,
			{label: "One Push or Turn Back", key: bare(fyne.KeyUp), run: func() { a.playback().LeapBy(-1) }, when: a.arrowsStep},
			{label: "One Push or Turn On", key: bare(fyne.KeyDown), run: func() { a.playback().LeapBy(1) }, when: a.arrowsStep},
			a.first, a.last, {label: "Speed", children: a.speeds()}, a.showSearch, a.timelineMenu(),
		})
}

func (a *actions) playMenu() []*action {
	turning := both(a.playing, a.hasTurns)
	backwards := toggling("Play Backwards", bare(fyne.KeyF7), func() bool { return a.game().Pulling() }, func(on bool) {
		if a.stage().Leave(); on {
			a.tab().PlayBackwards()
		}
	})
	backwards.when = a.hasBoxes
	return grouped([]*action{a.play, backwards, a.makeStart}, []*action{a.hint, a.rest, a.restart}, a.bookmarkActions(), []*action{
		{label: "Move", when: a.playing, children: arrows("Move", a.playing, func(d model.Direction) { a.game().Move(d, shiftHeld()) })},
		{label: "Turn Anticlockwise", key: bare(fyne.KeyQ), run: func() { a.game().Turn(false) }, when: turning},
		{label: "Turn Clockwise", key: bare(fyne.KeyE), run: func() { a.game().Turn(true) }, when: turning},
		{label: "Change the Pivot", key: bare(fyne.KeyTab), run: on(a.game, (*play.Game).SwapPivot), when: turning},
	})
}

func (a *actions) viewMenu() []*action {
	var overlays []*action
	for _, o := range append(settings.Overlays(a.tab().Mode()), settings.Coordinates) {
		overlays = append(overlays, a.overlay(o))
	}
	themes := choices([]settings.Theme{settings.SystemTheme, settings.LightTheme, settings.DarkTheme},
		func(t settings.Theme) string { return words.Capital(string(t)) },
		func() settings.Theme { return a.settings.Layout.Theme },
		func(t settings.Theme) { a.settings.Change(func(v *settings.Values) { v.Layout.Theme = t }) })
	return grouped([]*action{
		{label: "Zoom In", key: ctrl(fyne.KeyEqual), also: plusKeys(), run: func() { a.tab().Viewport.Zoom(zoomStep) }},
		{label: "Zoom Out", key: ctrl(fyne.KeyMinus), run: func() { a.tab().Viewport.Zoom(1 / zoomStep) }},
		a.fit,
	}, append(overlays, a.setting("Name cells by row and column", func(v *settings.Values) *bool { return &v.RowColumn })),
		[]*action{a.levels, a.detailsPane, a.timeline.list, {label: "Theme", children: themes}})
}
