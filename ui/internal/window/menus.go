package window

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"gridwright/levels"
	"gridwright/levels/examples"
	"gridwright/model"
	"gridwright/ui/internal/studio"
	"gridwright/ui/internal/window/parts"
)

// showMenus keeps the menu bar in line with the actions.
func showMenus(sh *shell, frame fyne.Window) {
	var shown string
	sh.studio.On(studio.ToolsChanged|studio.FileChanged, func() {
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
	sh.canvas.AddShortcut(ctrlShift(fyne.KeyZ).shortcut(), func(fyne.Shortcut) { sh.perform(sh.actions.redo) })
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
		{label: "Solve", children: a.solveMenu()},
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
	files := a.studio.Files
	recent := &action{label: "Open Recent", when: func() bool { return len(a.studio.Settings().Recent) > 0 }}
	for _, path := range a.studio.Settings().Recent {
		label := fmt.Sprintf("%s  (%s)", filepath.Base(path), filepath.Base(filepath.Dir(path)))
		recent.children = append(recent.children, &action{label: levels.Printable(label), run: func() { files.Open(path) }})
	}
	bundled := []*action{{label: "Samples", run: func() { files.OpenBundled("Samples", examples.Samples()) }}}
	for _, pack := range examples.Packs() {
		bundled = append(bundled, &action{label: pack.Name, run: func() {
			if collection, err := pack.Load(); a.accepts("Could not open the pack", err) {
				files.OpenBundled(pack.Name, collection)
			}
		}})
	}
	return grouped([]*action{
		{label: "New", key: ctrl(fyne.KeyN), run: files.New},
		{label: "Open…", key: ctrl(fyne.KeyO), run: files.Browse},
		recent,
		{label: "Examples", children: bundled},
	}, []*action{
		{label: "Save", key: ctrl(fyne.KeyS), run: files.Save},
		{label: "Save As…", key: ctrlShift(fyne.KeyS), run: files.SaveAs},
		{label: "Export…", key: ctrl(fyne.KeyE), run: files.Export},
		{label: "Export Picture…", run: func() { files.ExportPicture(a.look.palette) }},
		{label: "Export Animation…", run: func() { files.ExportAnimation(a.look.palette) }},
	}, []*action{
		{label: "Collection Details…", run: a.showCollectionDetails},
	}, []*action{a.quit})
}

func (a *actions) editMenu() []*action {
	s := a.studio
	transform := func(label string, name fyne.KeyName, symmetry model.Symmetry) *action {
		return &action{label: label, key: bare(name), when: a.editing, run: func() { s.Editor.Transform(symmetry) }}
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
		{label: "Delete", key: bare(fyne.KeyDelete), run: s.Editor.Delete, when: a.editing},
		{label: "Select All", key: ctrl(fyne.KeyA), run: s.Editor.SelectAll},
	}, []*action{
		transform("Flip Left to Right", fyne.KeyX, model.FlipHorizontal),
		transform("Flip Top to Bottom", fyne.KeyY, model.FlipVertical),
		transform("Rotate Clockwise", fyne.KeyZ, model.RotateClockwise),
		transform("Rotate Anticlockwise", "", model.RotateAnticlockwise),
	})
}

func (a *actions) drawMenu() []*action {
	editor := a.studio.Editor
	cursor := toggling("Cell Cursor", bare(fyne.KeyK), editor.HasCursor, func(bool) { editor.ToggleCursor() })
	cursor.when = a.editing
	return grouped(a.pieces(), a.tools(), []*action{
		{label: "Turn the Robot", key: bare(fyne.KeyT), run: editor.TurnRobot, when: both(a.editing, a.hasTurns)},
		a.renumber,
		cursor,
		{label: "Move the Cursor", when: editor.HasCursor, children: arrows("Cursor", editor.HasCursor, editor.MoveCursor)},
		{label: "Use the Tool at the Cursor", key: bare(fyne.KeyReturn), run: editor.UseTool, when: editor.HasCursor},
	})
}

func (a *actions) levelMenu() []*action {
	s := a.studio
	return grouped(a.modes(), []*action{
		{label: "Resize…", key: ctrl(fyne.KeyR), run: a.showResize},
		{label: "Crop", run: s.Editor.Crop},
		{label: "Wall In", run: s.Editor.WallIn},
	}, []*action{
		{label: "Generate Levels…", key: ctrl(fyne.KeyG), run: a.showGenerator},
		{label: "Make It Harder", key: ctrlShift(fyne.KeyH), run: func() { s.Advice.MakeHarder(rand.Uint64()) }},
	}, []*action{a.addLevel, a.duplicate, a.rename, a.remove, a.moveUp, a.moveDown}, []*action{
		{label: "Previous Level", key: bare(fyne.KeyPageUp), run: func() { s.Catalogue.SelectBy(-1) }},
		{label: "Next Level", key: bare(fyne.KeyPageDown), run: func() { s.Catalogue.SelectBy(1) }},
		a.filter,
	})
}

func (a *actions) solveMenu() []*action {
	playback := a.studio.Playback
	return grouped(
		[]*action{a.solve, a.solveAll, a.stop, a.live, {label: "Goal", when: a.hasBoxes, children: a.goals()}},
		[]*action{a.optimise, a.store, {label: "Store All Solutions Found", run: a.studio.Catalogue.StoreAll}, a.repair},
		[]*action{
			a.toggle, a.back, a.forward,
			{label: "One Push or Turn Back", key: bare(fyne.KeyUp), run: func() { playback.LeapBy(-1) }, when: a.arrowsStep},
			{label: "One Push or Turn On", key: bare(fyne.KeyDown), run: func() { playback.LeapBy(1) }, when: a.arrowsStep},
			a.first, a.last, {label: "Speed", children: a.speeds()}, a.blocker,
		})
}

func (a *actions) playMenu() []*action {
	play := a.studio.Play
	turning := both(play.Active, a.hasTurns)
	backwards := toggling("Play Backwards", bare(fyne.KeyF7), play.Pulling, func(on bool) {
		if play.Leave(); on {
			play.EnterPulling()
		}
	})
	backwards.when = a.hasBoxes
	return grouped([]*action{a.play, backwards, a.makeStart}, []*action{a.hint, a.rest, a.restart}, []*action{
		{label: "Move", when: play.Active, children: arrows("Move", play.Active, func(d model.Direction) { play.Move(d, shiftHeld()) })},
		{label: "Turn Anticlockwise", key: bare(fyne.KeyQ), run: func() { play.Turn(false) }, when: turning},
		{label: "Turn Clockwise", key: bare(fyne.KeyE), run: func() { play.Turn(true) }, when: turning},
		{label: "Change the Pivot", key: bare(fyne.KeyTab), run: play.SwapPivot, when: turning},
	})
}

func (a *actions) viewMenu() []*action {
	s := a.studio
	var overlays []*action
	for _, o := range append(slices.Clone(studio.Overlays(s.Mode())), studio.Coordinates) {
		overlays = append(overlays, a.overlay(o))
	}
	themes := choices([]studio.Theme{studio.SystemTheme, studio.LightTheme, studio.DarkTheme},
		func(t studio.Theme) string { return parts.Capital(string(t)) },
		func() studio.Theme { return s.Settings().Layout.Theme },
		func(t studio.Theme) {
			layout := s.Settings().Layout
			layout.Theme = t
			s.SetLayout(layout)
		})
	return grouped([]*action{
		{label: "Zoom In", key: ctrl(fyne.KeyEqual), run: func() { s.Viewport.Zoom(zoomStep) }},
		{label: "Zoom Out", key: ctrl(fyne.KeyMinus), run: func() { s.Viewport.Zoom(1 / zoomStep) }},
		a.fit,
	}, append(overlays, toggling("Name cells by row and column", key{}, func() bool { return s.Settings().RowColumn }, s.SetRowColumn)),
		[]*action{a.levels, a.detailsPane, {label: "Theme", children: themes}})
}
