package window

import (
	"fyne.io/fyne/v2"

	"gridwright/ui/internal/window/parts"
)

// segments is a row of buttons in a sheet, of which one is chosen.
type segments struct {
	view   fyne.CanvasObject
	chosen int
}

func newSegments(chosen int, changed func(), labels ...string) *segments {
	c, buttons := &segments{chosen: chosen}, make([]*parts.Button, len(labels))
	for i, label := range labels {
		buttons[i] = parts.NewButton(nil, parts.Face{Label: label, Look: lookIf(i == chosen, parts.Raised)}, func() {
			buttons[c.chosen].SetLook(parts.Flat)
			buttons[i].SetLook(parts.Raised)
			c.chosen = i
			changed()
		})
	}
	c.view = parts.Segments(buttons...)
	return c
}
