package window

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/tab"
	"gridwright/ui/internal/window/parts"
)

// tabBar lists the open documents, once there is more than one. Its tabs have no content of
// their own, as the panes below show whichever is in front.
type tabBar struct {
	*shell
	view     fyne.CanvasObject
	bar      *container.DocTabs
	tabs     []*tab.Tab // one for each of the bar's items
	updating bool       // the bar's selection is being set from the studio's
}

func newTabBar(sh *shell) *tabBar {
	b := &tabBar{shell: sh, bar: container.NewDocTabs()}
	b.view = parts.Inset(10, 0, container.NewThemeOverride(b.bar, noDivider{}))
	b.bar.OnSelected = func(item *container.TabItem) { b.act(item, sh.studio.Show) }
	b.bar.CloseIntercept = func(item *container.TabItem) { b.act(item, sh.studio.CloseTab) }
	b.bar.CreateTab = func() *container.TabItem {
		sh.post(func() { sh.perform(sh.actions.file.newTab) })
		return nil
	}
	b.view.Hide()
	sh.bus.On(events.File, b.refresh)
	return b
}

func (b *tabBar) act(item *container.TabItem, do func(*tab.Tab)) {
	if index := slices.Index(b.bar.Items, item); index >= 0 && !b.updating {
		// The list of all tabs is a pop-up, which has to close before an action can be performed.
		chosen := b.tabs[index]
		b.post(func() { b.do(func() { do(chosen) }) })
	}
}

// blankIcon balances the room that Fyne keeps for a tab's close button, which shows only under the
// pointer, so that the name is in the middle of its underline.
func blankIcon() fyne.Resource {
	return fyne.NewStaticResource("blank.svg", []byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>`))
}

func tabLabel(t *tab.Tab) string {
	name := shortened(t.File.Name(), 28)
	if t.File.Modified() {
		return "*" + name
	}
	return name
}

func (b *tabBar) refresh() {
	tabs := b.studio.Tabs()
	if len(tabs) == 1 {
		b.view.Hide()
		return
	}
	b.updating = true
	defer func() { b.updating = false }()
	b.tabs = tabs
	if !slices.EqualFunc(b.bar.Items, tabs, func(item *container.TabItem, t *tab.Tab) bool { return item.Text == tabLabel(t) }) {
		items := make([]*container.TabItem, len(tabs))
		for i, t := range tabs {
			items[i] = container.NewTabItemWithIcon(tabLabel(t), blankIcon(), layout.NewSpacer())
		}
		b.bar.SetItems(items)
	}
	b.bar.SelectIndex(slices.Index(tabs, b.tab()))
	parts.ShowIf(b.view, true)
}

// noDivider is the theme in use, but for the thick grey line under the tabs. It must change no size:
// Fyne places the underline by the application's sizes, and it would drift from tab to tab.
type noDivider struct{}

func (noDivider) Size(name fyne.ThemeSizeName) float32       { return appTheme().Size(name) }
func (noDivider) Font(style fyne.TextStyle) fyne.Resource    { return appTheme().Font(style) }
func (noDivider) Icon(name fyne.ThemeIconName) fyne.Resource { return appTheme().Icon(name) }

func (noDivider) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	if name == theme.ColorNameShadow {
		return color.Transparent
	}
	return appTheme().Color(name, variant)
}

// appTheme stands in for theme.Current, which inside an override is the override itself.
func appTheme() fyne.Theme { return fyne.CurrentApp().Settings().Theme() }
