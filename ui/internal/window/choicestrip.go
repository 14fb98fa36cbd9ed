package window

import (
	"fyne.io/fyne/v2"

	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/tab"
	"gridwright/ui/internal/window/parts"
)

// newChoiceStrip returns the row above the playback slider that shows, while the Design page is in
// view, the choices at each push.
func newChoiceStrip(sh *shell) fyne.CanvasObject {
	strip := parts.NewStrip(func(step int) { sh.playback().Seek(step) })
	legend, atHand := parts.NewText("Choices, fatal in red", parts.Muted|parts.Small), parts.NewText("", parts.Small|parts.Clipped)
	row := parts.Across(transportGap, 1, parts.Sized(beforeSlider, 0, parts.Inset(8, 0, parts.Middle(legend))), strip, parts.Sized(afterSlider, 0, parts.Middle(atHand)))
	var shown []tab.StripBar
	sh.bus.On(events.Answer|events.Tools|events.Playback, func() {
		t := sh.tab()
		parts.ShowIf(row, t.Designing())
		atHand.Set(t.ChoiceAtHand())
		choices := t.Strip()
		if parts.ShowIf(legend, len(choices) > 0); len(choices) == len(shown) && (len(shown) == 0 || &choices[0] == &shown[0]) {
			return
		}
		bars := make([]parts.Bar, len(choices))
		for i, c := range choices {
			bars[i] = parts.Bar{Value: c.Before, Bad: len(c.Fatal), Unknown: c.Legal - c.Winnable - len(c.Fatal), Good: c.Winnable}
		}
		shown = choices
		strip.Set(bars, sh.playback().Len())
	})
	return row
}
