package window

import (
	"slices"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gridwright/ui/internal/events"
	"gridwright/ui/internal/tab"
)

// tabBar lists the open documents, once there is more than one. Its tabs have no content of
// their own, as the panes below show whichever is in front.
type tabBar struct {
	*shell
	view     *container.DocTabs
	tabs     []*tab.Tab // one for each of the view's items
	updating bool       // the view's selection is being set from the studio's
}

func newTabBar(sh *shell) *tabBar {
	b := &tabBar{shell: sh, view: container.NewDocTabs()}
	b.view.OnSelected = func(item *container.TabItem) { b.act(item, sh.studio.Show) }
	b.view.CloseIntercept = func(item *container.TabItem) { b.act(item, sh.studio.CloseTab) }
	b.view.CreateTab = func() *container.TabItem {
		sh.post(func() { sh.perform(sh.actions.newTab) })
		return nil
	}
	b.view.Hide()
	sh.bus.On(events.File, b.refresh)
	return b
}

func (b *tabBar) act(item *container.TabItem, do func(*tab.Tab)) {
	if index := slices.Index(b.view.Items, item); index >= 0 && !b.updating {
		// The list of all tabs is a pop-up, which has to close before an action can be performed.
		chosen := b.tabs[index]
		b.post(func() { b.perform(&action{run: func() { do(chosen) }}) })
	}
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
	if !slices.EqualFunc(b.view.Items, tabs, func(item *container.TabItem, t *tab.Tab) bool { return item.Text == tabLabel(t) }) {
		items := make([]*container.TabItem, len(tabs))
		for i, t := range tabs {
			items[i] = container.NewTabItem(tabLabel(t), layout.NewSpacer())
		}
		b.view.SetItems(items)
	}
	b.view.SelectIndex(slices.Index(tabs, b.tab()))
	if !b.view.Visible() {
		b.view.Show()
	}
}
