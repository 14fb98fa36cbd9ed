package window

import (
	"fmt"

	"fyne.io/fyne/v2"

	"gridwright/ui/internal/studio/play"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/window/parts"
)

type playbackActions struct {
	toggle, back, forward, first, last, search *action
	speeds                                     []*action
}

func speedLabel(speed float64) string { return fmt.Sprintf("%g×", speed) }

func (a *actions) playbackGroup() group {
	p := &a.transport
	arrowsAreFree := func() bool { return a.editing() && !a.tab().Editor.HasCursor() }
	p.toggle = &action{label: "Play or Pause", key: bare(fyne.KeySpace), run: func() { a.playback().Toggle() }}
	p.back = &action{label: "One Move Back", key: bare(fyne.KeyLeft), run: func() { a.playback().StepBy(-1) }, when: arrowsAreFree}
	p.forward = &action{label: "One Move On", key: bare(fyne.KeyRight), run: func() { a.playback().StepBy(1) }, when: arrowsAreFree}
	p.first = &action{label: "To the Start", key: bare(fyne.KeyHome), run: func() { a.playback().Rewind() }}
	p.last = &action{label: "To the End", key: bare(fyne.KeyEnd), run: func() { a.playback().Seek(a.playback().Len()) }}
	p.search = toggling("Watch the Solver Search", bare(fyne.KeyV), func() bool { return a.tab().Layers.Shown() }, func(on bool) { a.tab().Layers.Show(on) })
	p.speeds = choices(play.Speeds(), speedLabel, func() float64 { return a.stage().Speed() }, func(speed float64) { a.stage().SetSpeed(speed) })
	return group{title: "Playback", others: []*action{
		p.toggle, p.back, p.forward,
		{label: "One Push or Turn Back", key: bare(fyne.KeyUp), run: func() { a.playback().LeapBy(-1) }, when: arrowsAreFree},
		{label: "One Push or Turn On", key: bare(fyne.KeyDown), run: func() { a.playback().LeapBy(1) }, when: arrowsAreFree},
		p.first, p.last, p.search, submenu("Speed", p.speeds...),
	}}
}

type timelineActions struct{ toggle, back, forward, hitBack, hitForward, blocker, reset, race, list *action }

func (a *actions) timelineGroup() group {
	t := &a.timeline
	t.toggle = &action{label: "Let the Bytes Fall, or Pause", key: bare(fyne.KeySlash), run: func() { a.tab().Timeline.Toggle() }}
	t.back = &action{label: "One Byte Back", key: bare(fyne.KeyComma), run: func() { a.tab().Timeline.Step(-1) }}
	t.forward = &action{label: "One Byte On", key: bare(fyne.KeyPeriod), run: func() { a.tab().Timeline.Step(1) }}
	t.hitBack = &action{label: "To the Last Byte That Hit the Route", key: bare(fyne.KeyLeftBracket), run: func() { a.tab().Timeline.Leap(-1) }}
	t.hitForward = &action{label: "To the Next Byte That Hits the Route", key: bare(fyne.KeyRightBracket), run: func() { a.tab().Timeline.Leap(1) }}
	t.blocker = &action{label: "To the Blocking Byte, and Back", key: bare(fyne.KeyJ), run: func() { a.tab().Timeline.ShowBlocker() }}
	t.reset = &action{label: "Put the Timeline Back Where the Level Starts", run: func() { a.tab().ResetTimeline() }}
	t.race = toggling("Race: Bytes Fall as the Walker Steps", key{}, func() bool { return a.tab().Puzzle().Rate > 0 }, func(on bool) { a.beginEdit().SetRace(on) })
	t.list = a.setting("Byte List", bare(fyne.KeyI), func(v *settings.Values) *bool { return &v.Layout.ByteList })
	t.list.offered = a.hasTimeline

	focusInList := func(field *parts.Field) {
		a.settings.Change(func(v *settings.Values) { v.Layout.ByteList = true })
		a.bus.Flush()
		// The key's letter has still to arrive, and must not find the field focused.
		a.post(func() { a.focusField(field) })
	}
	goTo := &action{label: "Go to a Byte", key: bare(fyne.KeyO), run: func() { focusInList(a.fields.goToByte) }}
	renumber := &action{
		label: "Renumber the Selected Bytes", key: bare(fyne.KeyN), run: func() { focusInList(a.fields.moveBytes) },
		offered: a.hasTimeline, when: func() bool { return a.tab().Editor.ChosenBytes().Len() > 0 },
	}
	moves := restrict(a.hasTimeline, a.editing, t.toggle, t.back, t.forward, t.hitBack, t.hitForward, t.blocker, t.reset, t.race, goTo)
	return group{title: "Timeline", others: append(moves, t.list, renumber)}
}
