package window

import (
	"fyne.io/fyne/v2"

	"gridwright/model"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/words"
)

type viewActions struct {
	fit, levels, details *action
	overlays             map[model.Mode][]*action
}

func (a *actions) viewGroup() group {
	v := &a.view
	v.fit = &action{label: "Fit the Board", key: ctrl(fyne.Key0), run: func() { a.tab().Viewport.Fit() }}
	v.levels = toggling("Levels Pane", bare(fyne.KeyF9), a.levelsShown, a.showLevels)
	v.details = toggling("Details Pane", bare(fyne.KeyF10),
		func() bool { return !a.settings.Layout.HideDetails },
		func(shown bool) { a.settings.Change(func(v *settings.Values) { v.Layout.HideDetails = !shown }) })
	designing := toggling("Design Page", bare(fyne.KeyF11), func() bool { return a.tab().Design.InView() }, func(on bool) {
		if on {
			a.showPage(designPage)
		} else {
			a.showPage(showPage)
		}
	})
	themes := choices([]settings.Theme{settings.SystemTheme, settings.LightTheme, settings.DarkTheme},
		func(t settings.Theme) string { return words.Capital(string(t)) },
		func() settings.Theme { return a.settings.Layout.Theme },
		func(t settings.Theme) { a.settings.Change(func(v *settings.Values) { v.Layout.Theme = t }) })

	g := group{title: "View", menu: grouped([]*action{
		// Plus has its own key on a keypad or a German keyboard, and takes Shift on a US one.
		{label: "Zoom In", key: ctrl(fyne.KeyEqual), also: []key{ctrl(fyne.KeyPlus), ctrlShift(fyne.KeyEqual)}, run: func() { a.tab().Viewport.Zoom(zoomStep) }},
		{label: "Zoom Out", key: ctrl(fyne.KeyMinus), run: func() { a.tab().Viewport.Zoom(1 / zoomStep) }},
		v.fit,
	}, []*action{
		a.overlay(settings.Coordinates, model.Storekeeper),
		a.setting("Name Cells by Row and Column", key{}, func(v *settings.Values) *bool { return &v.RowColumn }),
	}, []*action{v.levels, v.details, designing, submenu("Theme", themes...)})}

	v.overlays = map[model.Mode][]*action{}
	for _, mode := range model.Modes() {
		for _, o := range settings.Overlays(mode) {
			v.overlays[mode] = append(v.overlays[mode], a.overlay(o, mode))
		}
		g.others = append(g.others, restrict(func() bool { return a.tab().Mode() == mode }, nil, v.overlays[mode]...)...)
	}
	return g
}

func (a *actions) overlay(o settings.Overlay, mode model.Mode) *action {
	return toggling(o.Label(mode), key{}, func() bool { return a.settings.Overlays[o] }, func(on bool) { a.settings.Show(o, on) })
}

type helpActions struct{ palette *action }

func (a *actions) helpGroup() group {
	a.help.palette = &action{label: "Find an Action…", key: ctrlShift(fyne.KeyP), run: a.showPalette}
	return group{title: "Help", menu: []*action{
		a.help.palette,
		{label: "Manual", run: a.showManual},
		{label: "Keys", key: bare(fyne.KeyF1), run: a.showKeys},
		{label: "About Gridwright", run: a.showAbout},
	}}
}
