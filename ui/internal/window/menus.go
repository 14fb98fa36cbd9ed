package window

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"gridwright/ui/internal/studio/events"
)

// showMenus keeps the menu bar in line with the actions.
func showMenus(sh *shell, frame fyne.Window) {
	var shown string
	sh.bus.On(events.Tools|events.File, func() {
		state := sh.menuState()
		if state == shown {
			return
		}
		shown = state
		bar := fyne.NewMainMenu()
		for _, g := range sh.actions.groups {
			if len(g.menu) > 0 {
				bar.Items = append(bar.Items, fyne.NewMenu(g.title, sh.menuItems(g.menu)...))
			}
		}
		frame.SetMainMenu(bar)
	})
}

// menuState returns text that differs whenever the menus would.
func (s *shell) menuState() string {
	var state strings.Builder
	for _, g := range s.actions.groups {
		for _, a := range leaves(g.menu) {
			fmt.Fprint(&state, a.label, a.isOffered(), a.applies(), a.isChecked())
		}
	}
	return state.String()
}

func (s *shell) menuItems(actions []*action) []*fyne.MenuItem {
	var items []*fyne.MenuItem
	for _, a := range actions {
		if !a.isOffered() {
			continue
		}
		item := &fyne.MenuItem{Label: a.label, IsSeparator: a.label == "", IsQuit: a == s.actions.file.quit, Shortcut: a.key.shortcut()}
		item.Disabled, item.Checked = !a.applies(), a.isChecked()
		if item.Shortcut != nil && !item.IsQuit {
			// Fyne leaves no gap between the longest label and its key.
			item.Label += "    "
		}
		if a.children != nil {
			item.ChildMenu = fyne.NewMenu("", s.menuItems(a.children())...)
		} else {
			item.Action = func() { s.perform(a) }
		}
		items = append(items, item)
	}
	return items
}
