package window

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"gridwright/model"
	"gridwright/ui/internal/studio/settings"
)

type playActions struct{ toggle, hint, restart, next, spoilers, makeStart, bookmark *action }

func (a *actions) playGroup() group {
	p := &a.play
	p.toggle = toggling("Play the Level", bare(fyne.KeyF6), a.playing, func(on bool) {
		a.stage().Leave()
		if on {
			a.tab().Play()
		}
	})
	backwards := toggling("Play Backwards", bare(fyne.KeyF7), func() bool { return a.game().Pulling() }, func(on bool) {
		a.stage().Leave()
		if on {
			a.tab().PlayBackwards()
		}
	})
	backwards.offered = a.hasBoxes
	p.makeStart = &action{label: "Make This Position the Start", run: func() { a.tab().MakeStart() }}
	p.hint = &action{label: "Hint", key: bare(fyne.KeyH), run: func() { a.game().Hint() }}
	rest := &action{label: "Show the Rest of the Solution", key: shift(fyne.KeyH), run: func() { a.game().ShowRest() }}
	p.next = &action{label: "On to the Next Level", key: bare(fyne.KeyReturn), run: func() { a.pack().Chosen.SelectBy(1, false) }, when: func() bool {
		row, _ := a.pack().Rows.Current()
		return a.playing() && !a.game().Pulling() && a.game().Won() && row+1 < a.pack().Rows.Len()
	}}
	p.spoilers = a.setting("Spoilers: Show the Optimum, and Say When a Game Is Lost", key{}, func(v *settings.Values) *bool { return &v.Play.Spoilers })
	p.restart = &action{label: "Restart", key: bare(fyne.KeyR), run: func() { a.playback().Rewind() }}
	p.bookmark = &action{label: "Bookmark This Position", key: bare(fyne.KeyB), run: func() { a.tab().Bookmarks.Add() }}

	moves := arrows("Move", a.playing, func(d model.Direction) { a.game().Move(d, shiftHeld()) })
	for d, letter := range [...]fyne.KeyName{model.Up: fyne.KeyW, model.Down: fyne.KeyS, model.Left: fyne.KeyA, model.Right: fyne.KeyD} {
		moves[d].also = []key{bare(letter)}
	}
	others := slices.Concat(
		restrict(nil, a.playing, p.hint, rest, p.restart, p.bookmark,
			&action{label: "Undo Going to a Bookmark", key: bare(fyne.Key0), run: func() { a.game().JumpBack() }}),
		[]*action{p.next, p.spoilers}, moves,
		restrict(a.hasTurns, a.playing,
			&action{label: "Turn Anticlockwise", key: bare(fyne.KeyQ), run: func() { a.game().Turn(false) }},
			&action{label: "Turn Clockwise", key: bare(fyne.KeyE), run: func() { a.game().Turn(true) }},
			&action{label: "Turn About the Other Cell", key: bare(fyne.KeyTab), run: func() { a.game().SwapPivot() }}))
	for index := range keyedBookmarks {
		others = append(others, &action{
			label: fmt.Sprintf("Go to Bookmark %d", index+1), key: bare(digit(index)), run: func() { a.tab().Bookmarks.GoTo(index) },
			offered: func() bool { return index < len(a.tab().Level().Bookmarks) }, when: a.playing,
		})
	}
	return group{title: "Play", menu: []*action{p.toggle, backwards, p.makeStart}, others: others}
}
