package window

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/window/parts"
)

const (
	detailsWidth  = 280
	detailsMargin = 16
)

// page is a page of the details pane.
type page uint8

const (
	showPage page = iota
	solutionsPage
	designPage
	levelPage
	pages
)

// page returns the page that the details pane is at. Only the Design page outlasts the program.
func (s *shell) page() page {
	if s.settings.Layout.Design {
		return designPage
	}
	return s.lastPage
}

// showPage leaves Play, and brings a page of the details pane into view.
func (s *shell) showPage(p page) {
	if s.pack().Table.IsOpen() {
		s.pack().Table.SetOpen(false)
	}
	s.stage().Leave()
	if p != designPage {
		s.lastPage = p
	}
	s.settings.Change(func(v *settings.Values) { v.Layout.Design, v.Layout.HideDetails = p == designPage, false })
	s.bus.Flush()
}

// newDetailsPane returns the right-hand pane: the answer, and under it pages for the overlays, the
// solutions, the design and the level's settings.
func newDetailsPane(sh *shell) fyne.CanvasObject {
	contents := [pages]*container.Scroll{
		showPage:      newScroll(sh, section(newOverlaySection(sh))),
		solutionsPage: newScroll(sh, newSolutionsPage(sh)),
		designPage:    newScroll(sh, section(newDesignPage(sh))),
		levelPage:     newScroll(sh, section(newLevelForm(sh).view)),
	}
	playPage := newScroll(sh, newPlayPage(sh))
	var tabs [pages]*parts.Button
	bar, front := parts.Row(0), container.NewStack(contents[showPage])
	for p, label := range [pages]string{showPage: "Show", solutionsPage: "Solutions", designPage: "Design", levelPage: "Level"} {
		tabs[p] = parts.NewButton(nil, parts.Face{Label: label}, func() { sh.do(func() { sh.showPage(page(p)) }) })
		bar.Add(tabs[p])
	}
	// The answer stays put while the rest scrolls, and neither may make the window taller.
	pane := parts.Sized(detailsWidth, 200, parts.Down(0,
		newAnswerSection(sh).view, widget.NewSeparator(), parts.Inset(4, 2, bar), parts.Stretch(front)))
	sh.bus.On(events.Tools, func() {
		for p, button := range tabs {
			button.SetLook(lookIf(page(p) == sh.page(), parts.Underlined))
		}
		content := contents[sh.page()]
		if sh.playing() {
			content = playPage
		}
		parts.ShowIf(bar, sh.editing())
		if front.Objects[0] != content {
			front.Objects[0] = content
			content.ScrollToTop()
			front.Refresh()
		}
	})
	sh.bus.On(events.Level|events.Answer|events.Tools, func() { parts.Settle(pane) })
	return pane
}

func section(content fyne.CanvasObject) fyne.CanvasObject {
	return parts.Inset(detailsMargin, 8, content)
}

// newScroll returns a part of the details pane whose content scrolls.
func newScroll(sh *shell, content fyne.CanvasObject) *container.Scroll {
	scroll := container.NewVScroll(parts.Sized(detailsWidth, 0, content))
	sh.bus.On(events.Level|events.Answer, func() {
		// Fyne stays scrolled when the content shrinks to fit, and then shows no bar to get back with.
		if scroll.Offset.Y > 0 && scroll.Content.MinSize().Height <= scroll.Size().Height {
			scroll.ScrollToTop()
		}
	})
	return scroll
}

// newOverlaySection has a check box for each overlay of the mode.
func newOverlaySection(sh *shell) fyne.CanvasObject {
	// Fyne pads a check box for a finger; the negative gaps take that back.
	boxes := parts.Column(-6)
	var shown []*action
	var checks []*parts.Check
	sh.bus.On(events.Tools, func() {
		if overlays := sh.actions.view.overlays[sh.tab().Mode()]; !slices.Equal(overlays, shown) {
			shown, checks, boxes.Objects = overlays, nil, nil
			for index, overlay := range overlays {
				checks = append(checks, sh.newCheck(overlay.label, overlay))
				boxes.Add(checks[index])
			}
			boxes.Refresh()
		}
		for index, check := range checks {
			check.SetChecked(shown[index].checked())
		}
	})
	return parts.Inset(-6, 0, boxes)
}
