package window

import (
	"fmt"

	"fyne.io/fyne/v2"

	"gridwright/ui/internal/events"
	"gridwright/ui/internal/window/parts"
)

// playbackBar is under the board: the moves, and in Falling bytes the timeline above them.
type playbackBar struct {
	*shell
	view *parts.Panel

	timelineRow *fyne.Container
	timeline    *parts.Scrubber
	fallen      *parts.Text
	blocker     *parts.Button

	transport     []*parts.Button
	toggle, speed *parts.Button
	moves         *parts.Scrubber
	step          *parts.Text
}

func newPlaybackBar(sh *shell) *playbackBar {
	const leftWidth, countWidth, rightWidth = 166, 128, 72
	p, a := &playbackBar{shell: sh}, sh.actions
	row := func(left fyne.CanvasObject, scrubber *parts.Scrubber, count *parts.Text, right *parts.Button) *fyne.Container {
		right.Least = fyne.NewSize(rightWidth, 28)
		return parts.Across(8, 1, parts.Sized(leftWidth, 32, left), scrubber,
			parts.Sized(countWidth, 32, parts.Middle(count)), parts.Middle(right))
	}

	p.timeline, p.fallen = parts.NewScrubber(func(fallen int) { sh.tab().SetTimeline(fallen) }), parts.NewText("", parts.Clipped)
	p.blocker = sh.textButton("Blocker", a.blocker)
	p.timelineRow = row(parts.Inset(8, 0, parts.Middle(parts.NewText("Bytes fallen", parts.Plain))), p.timeline, p.fallen, p.blocker)

	// Unlike the arrow keys, the step buttons also work in Play and beside the cell cursor.
	always := func(a *action) *action { return &action{label: a.label, key: a.key, run: a.run} }
	p.toggle = sh.iconButton(parts.GlyphPlay, a.toggle)
	p.toggle.Least, p.toggle.Radius = fyne.NewSquareSize(32), 16
	p.toggle.SetLook(parts.Primary)
	p.transport = []*parts.Button{
		sh.iconButton(parts.GlyphFirst, a.first), sh.iconButton(parts.GlyphBack, always(a.back)), p.toggle,
		sh.iconButton(parts.GlyphForward, always(a.forward)), sh.iconButton(parts.GlyphLast, a.last),
	}
	buttons := parts.Row(3)
	for _, button := range p.transport {
		buttons.Add(button)
	}
	p.moves, p.step = parts.NewScrubber(func(step int) { sh.playback().Seek(step) }), parts.NewText("", parts.Clipped)
	p.speed = parts.NewDropdown(sh.hints, parts.Face{Hint: "Playback speed"}, func() []*fyne.MenuItem { return sh.menuItems(a.speeds()) })

	p.view = parts.NewPanel(parts.ColorBar, 0, parts.Inset(10, 8, parts.Column(6, p.timelineRow, row(buttons, p.moves, p.step, p.speed))))
	sh.bus.On(events.Playback|events.Level, p.showMoves)
	sh.bus.On(events.Level|events.Answer|events.Tools|events.Playback, p.showTimeline)
	return p
}

func (p *playbackBar) showMoves() {
	playback := p.playback()
	for _, button := range p.transport {
		button.SetEnabled(playback.Len() > 0)
	}
	p.toggle.Change(func(f *parts.Face) {
		if f.Glyph = parts.GlyphPlay; playback.Playing() {
			f.Glyph = parts.GlyphPause
		}
	})
	p.moves.Set(playback.Step(), playback.Len(), 0)
	p.step.Set(fmt.Sprintf("move %d / %d", playback.Step(), playback.Len()))
	p.speed.Change(func(f *parts.Face) { f.Label = speedLabel(p.stage().Speed()) })
}

func (p *playbackBar) showTimeline() {
	parts.ShowIf(p.timelineRow, p.actions.hasTimeline())
	fallen, total, mark := p.tab().FallenNow(), len(p.tab().Puzzle().Bytes), 0
	if blocker := p.tab().Blocker(); blocker != nil {
		mark = blocker.Number
	}
	p.timeline.Set(fallen, total, mark)
	p.fallen.Set(fmt.Sprintf("%d / %d", fallen, total))
	p.blocker.SetEnabled(mark > 0 && p.actions.editing())
}
