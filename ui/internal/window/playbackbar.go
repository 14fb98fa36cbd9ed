package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/window/parts"
)

// playbackBar is under the board: the moves or the search, and in Falling bytes the timeline above them.
type playbackBar struct {
	*shell
	view *parts.Panel

	transport             []*parts.Button
	toggle, search, speed *parts.Button
	moves                 *parts.Scrubber
	place                 *parts.Text
}

// The measures of a transport row.
const (
	transportSide                              = 30
	transportPlaceWidth, transportButtonsWidth = 124, 144
)

// transportRow lays out five buttons, a slider, its position in words and some more buttons, so
// that those of two rows line up.
func transportRow(transport []*parts.Button, slider fyne.CanvasObject, place *parts.Text, more ...*parts.Button) *fyne.Container {
	const side = transportSide
	before, after := parts.Row(2), parts.Row(4, layout.NewSpacer())
	transport[len(transport)/2].Radius = side / 2
	for _, button := range transport {
		button.Least = fyne.NewSquareSize(side)
		before.Add(button)
	}
	for _, button := range more {
		button.Least.Height = side - 4
		after.Add(button)
	}
	return parts.Across(6, parts.Middle(before), parts.Stretch(slider), parts.Sized(transportPlaceWidth, side+2, parts.Middle(place)),
		parts.Middle(parts.Sized(transportButtonsWidth, side-4, after)))
}

func chosenIf(on bool) parts.Look {
	if on {
		return parts.Chosen
	}
	return parts.Filled
}

func newPlaybackBar(sh *shell) *playbackBar {
	p, a := &playbackBar{shell: sh}, sh.actions.transport
	// Unlike the arrow keys, the step buttons also work in Play and beside the cell cursor.
	always := func(a *action) *action { return &action{label: a.label, key: a.key, run: a.run} }
	p.toggle = sh.iconButton(parts.GlyphPlay, a.toggle)
	p.transport = []*parts.Button{
		sh.iconButton(parts.GlyphFirst, a.first), sh.iconButton(parts.GlyphBack, always(a.back)), p.toggle,
		sh.iconButton(parts.GlyphForward, always(a.forward)), sh.iconButton(parts.GlyphLast, a.last),
	}
	p.moves, p.place = parts.NewScrubber(func(step int) { sh.playback().Seek(step) }), parts.NewText("", parts.Clipped)
	p.search = sh.textButton("Solver", a.search)
	p.speed = parts.NewDropdown(sh.hints, parts.Face{Hint: "Playback speed"}, func() []*fyne.MenuItem { return sh.menuItems(a.speeds) })

	p.speed.Least.Width = 72
	rows := parts.Column(2, newTimelineBar(sh).view, transportRow(p.transport, container.NewStack(newChoiceStrip(sh), p.moves), p.place, p.search, p.speed))
	p.toggle.SetLook(parts.Primary)
	p.view = parts.NewPanel(parts.ColorBar, 0, parts.Inset(8, 4, rows))
	sh.bus.On(events.Playback|events.Level|events.Tools, p.refresh)
	return p
}

func (p *playbackBar) refresh() {
	playback := p.playback()
	for _, button := range p.transport {
		button.SetEnabled(playback.Len() > 0)
	}
	p.toggle.Change(func(f *parts.Face) {
		f.Glyph = parts.GlyphPlay
		if playback.Playing() {
			f.Glyph = parts.GlyphPause
		}
	})
	p.moves.Set(playback.Step(), playback.Len(), 0)
	p.place.Set(p.tab().Stage.Playback().Place())
	p.search.SetLook(chosenIf(p.tab().Layers.Shown()))
	// With several boxes there is no search to show, and so no call for the button.
	parts.ShowIf(p.search, p.editing() && (p.tab().Layers.Shown() || p.tab().Layers.Available()))
	p.speed.Change(func(f *parts.Face) { f.Label = speedLabel(p.stage().Speed()) })
}
