package window

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2/driver/desktop"

	"gridwright/model"
	"gridwright/ui/internal/words"
)

// BenchmarkStroke times a stroke that changes the answer, through every pane to the board's frame.
func BenchmarkStroke(b *testing.B) {
	const side = 100
	floor := strings.Repeat("-", side-2)
	d := newDesk(b, model.Robot, "@@"+floor+strings.Repeat(" --"+floor, side-2)+" "+floor+"-.")
	for button := desktop.MouseButtonPrimary; b.Loop(); button ^= desktop.MouseButtonPrimary | desktop.MouseButtonSecondary {
		d.dragWith(button, 0, 5, side-1, 5)
		d.Until(func() bool { return d.tab().Verdict().Tone != words.Neutral })
		d.setScale(1)
	}
}
