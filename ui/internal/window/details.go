package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"gridwright/model"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/window/parts"
)

const (
	detailsWidth  = 268
	detailsMargin = 16
)

// newDetailsPane returns the right-hand pane: the answer, and under it tabs for the overlays, the
// design and the level's settings.
func newDetailsPane(sh *shell) fyne.CanvasObject {
	form := newLevelForm(sh)
	pages := []*container.Scroll{
		newDetailsPage(sh, parts.Column(0, newStoredSection(sh), section(newOverlaySection(sh).view))),
		newDetailsPage(sh, section(newDesignPage(sh))),
		newDetailsPage(sh, section(form.view)),
	}
	// The pages lie beside the bar, not in it, so that its slimmer theme is not theirs too.
	design, level := container.NewTabItem("Design", layout.NewSpacer()), container.NewTabItem("Level", layout.NewSpacer())
	bar, front := container.NewAppTabs(container.NewTabItem("Show", layout.NewSpacer()), design, level), container.NewStack(pages[0])
	followDesignSetting(sh, bar, design, func() {
		front.Objects[0] = pages[bar.SelectedIndex()]
		front.Refresh()
	})
	form.reveal = func(field fyne.CanvasObject) {
		bar.Select(level)
		scrollInto(pages[bar.SelectedIndex()], field)
	}
	// The answer stays put while the rest scrolls.
	answer := parts.Sized(detailsWidth, 0, section(newAnswerSection(sh).view))
	// However long it is, it must not make the window taller.
	pane := parts.Sized(detailsWidth, 200, parts.Down(0, 3, answer, widget.NewSeparator(), slimTabBar(bar), front))
	sh.bus.On(events.Answer|events.Tools, func() { parts.Settle(pane) })
	return pane
}

func section(content fyne.CanvasObject) fyne.CanvasObject {
	return parts.Inset(detailsMargin, 12, content)
}

// newDetailsPage returns a page of the details pane, whose content scrolls.
func newDetailsPage(sh *shell, content fyne.CanvasObject) *container.Scroll {
	scroll := container.NewVScroll(parts.Sized(detailsWidth, 0, content))
	sh.bus.On(events.Level|events.Answer, func() {
		// Fyne stays scrolled when the content shrinks to fit, and then shows no bar to get back with.
		if scroll.Offset.Y > 0 && scroll.Content.MinSize().Height <= scroll.Size().Height {
			scroll.ScrollToTop()
		}
	})
	return scroll
}

// scrollInto scrolls just enough to show an object that is inside the scroller.
func scrollInto(scroll *container.Scroll, object fyne.CanvasObject) {
	const margin = 32
	driver := fyne.CurrentApp().Driver()
	top := driver.AbsolutePositionForObject(object).Y - driver.AbsolutePositionForObject(scroll).Y
	shift := min(0, top-margin) + max(0, top+object.Size().Height+margin-scroll.Size().Height)
	scroll.ScrollToOffset(scroll.Offset.AddXY(0, shift))
}

// overlaySection has a check box for each overlay of the mode.
type overlaySection struct {
	*shell
	view   *fyne.Container
	boxes  *fyne.Container
	mode   model.Mode
	checks map[settings.Overlay]*widget.Check
}

func newOverlaySection(sh *shell) *overlaySection {
	// Fyne pads a check box for a finger; the negative gaps take that back.
	o := &overlaySection{shell: sh, boxes: parts.Column(-6)}
	o.view = parts.Inset(-6, 0, o.boxes)
	sh.bus.On(events.Tools, o.refresh)
	return o
}

func (o *overlaySection) refresh() {
	if o.checks == nil || o.mode != o.tab().Mode() {
		o.mode, o.checks, o.boxes.Objects = o.tab().Mode(), map[settings.Overlay]*widget.Check{}, nil
		for _, overlay := range settings.Overlays(o.mode) {
			o.checks[overlay] = o.newCheck(o.actions.overlay(overlay))
			o.boxes.Add(o.checks[overlay])
		}
		o.boxes.Refresh()
	}
	for overlay, check := range o.checks {
		check.SetChecked(o.settings.Overlays[overlay])
	}
}

// followDesignSetting keeps the chosen page and the setting in step, whichever of them changes.
func followDesignSetting(sh *shell, pages *container.AppTabs, design *container.TabItem, selected func()) {
	pages.OnSelected = func(page *container.TabItem) {
		selected()
		if shown := page == design; shown != sh.settings.Layout.Design {
			sh.settings.Change(func(v *settings.Values) { v.Layout.Design = shown })
		}
	}
	sh.bus.On(events.Tools, func() {
		if shown := pages.Selected() == design; sh.settings.Layout.Design && !shown {
			pages.Select(design)
		} else if !sh.settings.Layout.Design && shown {
			pages.SelectIndex(0)
		}
	})
}
