package window

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridwright/model"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio"
	"gridwright/ui/internal/window/parts"
)

const (
	detailsWidth  = 268
	detailsMargin = 16
)

// newDetailsPane returns the right-hand pane: the answer, the overlays and the level's settings.
func newDetailsPane(sh *shell) fyne.CanvasObject {
	section := func(content fyne.CanvasObject) fyne.CanvasObject { return parts.Inset(detailsMargin, 12, content) }
	scroll := container.NewVScroll(nil)
	level := section(newLevelForm(sh, func(field fyne.CanvasObject) { scrollInto(scroll, field) }).view)
	scroll.Content = parts.Sized(detailsWidth, 0, parts.Column(0,
		newStoredSection(sh, section), section(newOverlaySection(sh).view), widget.NewSeparator(), level))
	sh.studio.On(studio.LevelChanged|studio.AnswerChanged, func() {
		// Fyne stays scrolled when the content shrinks to fit, and then shows no bar to get back with.
		if scroll.Offset.Y > 0 && scroll.Content.MinSize().Height <= scroll.Size().Height {
			scroll.ScrollToTop()
		}
	})
	// The answer stays put while the rest scrolls.
	answer := parts.Sized(detailsWidth, 0, section(newAnswerSection(sh).view))
	// However long it is, it must not make the window taller.
	pane := parts.Sized(detailsWidth, 200, parts.Down(0, 2, answer, widget.NewSeparator(), scroll))
	sh.studio.On(studio.AnswerChanged|studio.ToolsChanged, func() { parts.Settle(pane) })
	return pane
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
	legend *fyne.Container
	mode   model.Mode
	checks map[studio.Overlay]*widget.Check
}

func newOverlaySection(sh *shell) *overlaySection {
	// Fyne pads a check box for a finger; the negative gaps take that back.
	o := &overlaySection{shell: sh, boxes: parts.Column(-6), legend: container.NewGridWithColumns(2)}
	waiting := parts.NewText("This starts once the optimum is proved.", parts.Muted|parts.Small|parts.Wrapped)
	o.view = parts.Column(2, parts.NewHeading("Show"), parts.Inset(-6, 0, o.boxes), waiting, o.legend)
	sh.studio.On(studio.AnswerChanged|studio.ToolsChanged, func() { parts.ShowIf(waiting, sh.studio.Advice.AwaitsProof()) })
	sh.look.watch(o.fillLegend)
	sh.studio.On(studio.ToolsChanged, o.refresh)
	return o
}

func (o *overlaySection) refresh() {
	if o.checks == nil || o.mode != o.studio.Mode() {
		o.mode, o.checks, o.boxes.Objects = o.studio.Mode(), map[studio.Overlay]*widget.Check{}, nil
		for _, overlay := range studio.Overlays(o.mode) {
			o.checks[overlay] = o.newCheck(o.actions.overlay(overlay))
			o.boxes.Add(o.checks[overlay])
		}
		o.boxes.Refresh()
	}
	for overlay, check := range o.checks {
		check.SetChecked(o.studio.Shows(overlay))
	}
	parts.ShowIf(o.legend, o.studio.Shows(studio.WhatIf))
}

func (o *overlaySection) fillLegend() {
	const side = 20
	o.legend.Objects = nil
	for _, key := range []struct {
		effect render.Effect
		label  string
	}{
		{render.Longer, "longer"}, {render.Shorter, "shorter"}, {render.Blocks, "unsolvable"},
		{render.Unblocks, "solvable"}, {render.NoEffect, "no change"}, {render.Unknown, "unknown"},
	} {
		swatch := canvas.NewImageFromImage(o.look.renderer.EffectIcon(key.effect, o.look.pixels(side)))
		swatch.SetMinSize(fyne.NewSquareSize(side))
		o.legend.Add(parts.Row(6, swatch, parts.Middle(parts.NewText(key.label, parts.Small|parts.Muted))))
	}
	o.legend.Refresh()
}

// newStoredSection lists the level's stored solutions, while it has any.
func newStoredSection(sh *shell, section func(fyne.CanvasObject) fyne.CanvasObject) fyne.CanvasObject {
	const most = 30
	solutions, rows := sh.studio.Solutions, parts.Column(6)
	view := parts.Column(0, section(parts.Column(6, parts.NewHeading("Stored solutions"), rows)), widget.NewSeparator())
	var shown []studio.StoredSolution
	sh.studio.On(studio.AnswerChanged, func() {
		stored := solutions.Stored()
		parts.ShowIf(view, len(stored) > 0)
		if slices.Equal(stored, shown) {
			return
		}
		shown, rows.Objects = stored, nil
		for index, solution := range stored[:min(len(stored), most)] {
			detail := newTonedText(parts.Small | parts.Clipped)
			detail.set(solution.Tone, solution.Detail)
			rows.Add(parts.Across(0, 0,
				parts.Column(0, parts.NewText(solution.Name, parts.Clipped), detail.view),
				sh.iconButton(parts.GlyphPlay, &action{label: "Watch it beside the optimum", run: func() { solutions.WatchStored(index) }}),
				sh.iconButton(parts.GlyphTrash, &action{label: "Delete this solution", run: func() { solutions.Remove(index) }})))
		}
		if len(stored) > most {
			rows.Add(parts.NewText(fmt.Sprintf("And %d more.", len(stored)-most), parts.Muted))
		}
		rows.Refresh()
	})
	return view
}
