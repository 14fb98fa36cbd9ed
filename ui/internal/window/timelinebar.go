package window

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/window/parts"
)

// timelineBar is the row that lets the bytes fall, over a plot of the route's length.
type timelineBar struct {
	*shell
	view *fyne.Container

	transport     []*parts.Button
	toggle, reset *parts.Button
	race, list    *parts.Button
	scrubber      *parts.Scrubber
	plot          *parts.StepPlot
	fallen        *parts.Text

	ticker
}

func newTimelineBar(sh *shell) *timelineBar {
	b, a := &timelineBar{shell: sh, plot: parts.NewStepPlot(), fallen: parts.NewText("", parts.Clipped)}, sh.actions.timeline
	b.toggle = sh.iconButton(glyphFall, a.toggle)
	b.transport = []*parts.Button{
		sh.iconButton(glyphLeapBack, a.hitBack), sh.iconButton(parts.GlyphBack, a.back), b.toggle,
		sh.iconButton(parts.GlyphForward, a.forward), sh.iconButton(glyphLeapOn, a.hitForward),
	}
	b.scrubber = parts.NewScrubber(func(fallen int) { sh.tab().Timeline.Seek(fallen) })
	b.reset, b.race, b.list = sh.iconButton(parts.GlyphUndo, a.reset), sh.textButton("Race", a.race), sh.textButton("List", a.list)
	// The scrubber's track is the plot's baseline.
	slider := container.NewStack(b.plot, parts.Down(0, parts.Stretch(layout.NewSpacer()), b.scrubber))
	b.view = transportRow(b.transport, slider, b.fallen, b.reset, b.race, b.list)
	b.toggle.SetLook(parts.Filled)
	sh.bus.On(events.Level|events.Answer|events.Tools|events.Playback, b.refresh)
	return b
}

const (
	glyphFall     parts.Glyph = "M9 4 L15 4 L15 10 L9 10 Z M12 13 L12 20 M8.5 16.5 L12 20 L15.5 16.5"
	glyphLeapBack parts.Glyph = "M12 7 L7 12 L12 17 M18 7 L13 12 L18 17"
	glyphLeapOn   parts.Glyph = "M12 7 L17 12 L12 17 M6 7 L11 12 L6 17"
)

func (b *timelineBar) refresh() {
	b.animate()
	parts.ShowIf(b.view, b.hasTimeline() && b.editing())
	if !b.view.Visible() {
		return
	}
	t := b.tab()
	fallen, total, mark := t.Timeline.Fallen(), len(t.Puzzle().Bytes), 0
	if blocker, _ := t.Blocker(); blocker != nil {
		mark = blocker.Number
	}
	b.scrubber.Set(fallen, total, mark)
	place := fmt.Sprintf("%d / %d", fallen, total)
	if total < 100_000 { // longer numbers leave no room for the word
		place = "byte " + place
	}
	b.fallen.Set(place)
	fall := t.Timeline.Fall()
	steps := make([]parts.Step, len(fall.Routes))
	for i, route := range fall.Routes {
		steps[i] = parts.Step{From: route.From, Height: len(route.Moves)}
	}
	b.plot.Set(steps, min(fall.End, total), total)

	for _, button := range b.transport {
		button.SetEnabled(total > 0)
	}
	b.toggle.Change(func(f *parts.Face) {
		f.Glyph = glyphFall
		if t.Timeline.Playing() {
			f.Glyph = parts.GlyphPause
		}
	})
	parts.ShowIf(b.reset, t.Editor.TimelineMoved())
	b.race.SetLook(chosenIf(t.Puzzle().Rate > 0))
	b.list.SetLook(chosenIf(b.settings.Layout.ByteList))
	parts.Settle(b.view)
}

func (b *timelineBar) animate() {
	b.tickWhile(b.tab().Timeline.Playing(), func(elapsed time.Duration) {
		b.tab().Timeline.Tick(elapsed)
		b.bus.Flush() // or this frame would be drawn before its route is found
	})
}
