package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gridwright/model"
	"gridwright/ui/internal/share"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/window/parts"
)

// topBar holds the mode, Edit or Play, undo, and the solver's controls.
type topBar struct {
	*shell
	view *fyne.Container

	modes       []*parts.Button
	selector    *fyne.Container
	title       *parts.Text // of the level, in the selector's place in Play
	edit, play  *parts.Button
	undo, redo  *parts.Button
	goal, solve *parts.Button
	live        *parts.Check
}

func newTopBar(sh *shell) *topBar {
	t, a := &topBar{shell: sh}, sh.actions
	for _, mode := range model.Modes() {
		t.modes = append(t.modes, sh.textButton(mode.Terms().Name, a.level.modes[mode]))
	}
	t.edit = sh.textButton("Edit", &action{label: "Edit the Level", key: a.play.toggle.key, run: func() { sh.stage().Leave() }})
	t.play = sh.textButton("Play", &action{label: a.play.toggle.label, key: a.play.toggle.key, run: func() { sh.tab().Play() }})
	t.undo, t.redo = sh.iconButton(parts.GlyphUndo, a.edit.undo), sh.iconButton(parts.GlyphRedo, a.edit.redo)
	t.goal = parts.NewDropdown(sh.hints, parts.Face{Hint: "What the solver minimises"}, func() []*fyne.MenuItem { return sh.menuItems(a.solve.goals) })
	t.goal.Least = fyne.NewSize(142, 34)
	t.live = sh.newCheck("Live", a.solve.live)
	t.solve = parts.NewButton(sh.hints, parts.Face{Look: parts.Primary}, t.solveOrStop)
	t.solve.Least = fyne.NewSize(100, 34)
	t.selector, t.title = container.NewStack(parts.Segments(t.modes...)), parts.NewText("", parts.Strong|parts.Clipped)
	room := t.selector.MinSize()
	t.view = parts.Row(10,
		sh.iconButton(parts.GlyphLeftPane, a.view.levels), parts.Sized(room.Width, room.Height, container.NewStack(t.selector, parts.Middle(t.title))), parts.Segments(t.edit, t.play),
		parts.Row(2, t.undo, t.redo, sh.iconButton(parts.GlyphFind, a.help.palette)), layout.NewSpacer(),
		t.goal, t.live, t.solve, sh.iconButton(parts.GlyphRightPane, a.view.details))
	t.view = parts.Inset(8, 7, t.view)
	sh.bus.On(events.Level|events.Tools|events.Answer|events.File, t.refresh)
	return t
}

func (t *topBar) solveOrStop() {
	if t.tab().Search.Stoppable() {
		t.do(t.tab().Stop)
	} else {
		t.perform(t.actions.solve.solve)
	}
}

func (t *topBar) refresh() {
	s := t.tab()
	for mode, button := range t.modes {
		button.SetLook(lookIf(mode == int(s.Mode()), parts.Primary))
	}
	t.edit.SetLook(lookIf(!t.playing(), parts.Raised))
	t.play.SetLook(lookIf(t.playing(), parts.Raised))
	t.undo.SetEnabled(s.CanUndo())
	t.redo.SetEnabled(s.CanRedo())
	t.goal.Change(func(f *parts.Face) { f.Label = goalLabel(t.settings.Goal) })
	t.title.Set(share.Title(s.Level(), s.Pack.Current()+1))
	parts.ShowIf(t.title, t.playing())
	parts.ShowIf(t.selector, t.editing())
	parts.ShowIf(t.goal, t.editing() && t.hasBoxes())
	parts.ShowIf(t.live, t.editing())
	parts.ShowIf(t.solve, t.editing())
	t.live.SetChecked(t.settings.Live)
	t.solve.Change(func(f *parts.Face) {
		f.Label, f.Hint = "Solve", "Search until the answer is proved  (F5)"
		if s.Search.Stoppable() {
			f.Label, f.Hint = "Stop", "Keep the best so far  (Esc)"
		}
	})
}

func lookIf(chosen bool, look parts.Look) parts.Look {
	if chosen {
		return look
	}
	return parts.Flat
}
