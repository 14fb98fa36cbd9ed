package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/window/parts"
)

// newPlayPage takes the place of the details pane's other pages in Play.
func newPlayPage(sh *shell) fyne.CanvasObject {
	a, controls := sh.actions.play, parts.NewText("", parts.Muted|parts.Small|parts.Wrapped)
	spoilers := sh.newCheck("Spoilers", a.spoilers)
	forwards := parts.Column(6,
		sideBySide(sh.textButton("Hint", a.hint), sh.textButton("Bookmark", a.bookmark)),
		parts.Column(-4, parts.Inset(-6, 0, spoilers), parts.NewText("Show the optimum, and say when a game is lost.", parts.Muted|parts.Small|parts.Wrapped)))
	backwards := sh.textButton("Make it the start", a.makeStart)
	sh.bus.On(events.Level|events.Tools, func() {
		if game := sh.game(); game != nil {
			controls.Set(game.Controls())
			spoilers.SetChecked(a.spoilers.checked())
			parts.ShowIf(forwards, !game.Pulling())
			parts.ShowIf(backwards, game.Pulling())
		}
	})
	buttons := parts.Column(6, sideBySide(sh.textButton("Undo", sh.actions.edit.undo), sh.textButton("Restart", a.restart)), forwards, backwards)
	return parts.Column(0, section(parts.Column(10, buttons, controls)), newBookmarkSection(sh, sh.playing))
}

// newWinBanner returns a layer over the board, which is empty until a game is over.
func newWinBanner(sh *shell) fyne.CanvasObject {
	const width = 420
	heading, detail := newTonedText(parts.Strong|parts.Clipped), parts.NewText("", parts.Muted|parts.Small|parts.Wrapped)
	score, next := parts.NewText("", parts.Headline|parts.Clipped), sh.textButton("Next (Enter)", sh.actions.play.next)
	next.SetLook(parts.Primary)
	card := parts.NewPanel(parts.ColorSelected, 10, parts.Inset(16, 10, parts.Sized(width, 0,
		parts.Column(0, parts.Across(12, parts.Stretch(parts.Column(0, heading.view, score)), parts.Middle(next)), detail))))
	layer := parts.Inset(0, 12, parts.Column(0, layout.NewSpacer(), container.NewCenter(card)))
	sh.bus.On(events.Level|events.Answer|events.Playback|events.Tools, func() {
		win, over := sh.stage().Win()
		parts.ShowIf(layer, over)
		if over {
			heading.set(win.Tone, win.Heading)
			score.Set(win.Headline)
			detail.Set(win.Detail)
			parts.ShowIf(next, sh.actions.play.next.applies())
			parts.Settle(layer)
		}
	})
	return layer
}
