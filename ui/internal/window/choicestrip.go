package window

import (
	"fyne.io/fyne/v2"

	"gridwright/ui/internal/studio/design"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/window/parts"
)

// newChoiceStrip returns the bars behind the playback slider that count the choices at each push,
// while the Design page asks for them.
func newChoiceStrip(sh *shell) fyne.CanvasObject {
	strip := parts.NewStrip()
	var shown []design.StripBar
	sh.bus.On(events.Answer|events.Tools|events.Playback, func() {
		var choices []design.StripBar
		if page := sh.tab().Design; page.Asked() == design.AskChoices && sh.editing() {
			choices = page.Choices.Strip()
		}
		if len(choices) == len(shown) && (len(shown) == 0 || &choices[0] == &shown[0]) {
			return
		}
		bars := make([]parts.Bar, len(choices))
		for i, c := range choices {
			bars[i] = parts.Bar{Value: c.Before, Bad: len(c.Fatal), Unknown: c.Legal - c.Winnable - len(c.Fatal), Good: c.Winnable}
		}
		shown = choices
		strip.Set(bars, sh.playback().Len())
	})
	return strip
}
