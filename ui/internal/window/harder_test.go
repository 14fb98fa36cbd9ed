package window

import (
	"testing"

	"fyne.io/fyne/v2"

	"gridwright/model"
)

func TestEnterTakesTheHarderVersionThatIsOffered(t *testing.T) {
	d := newDesk(t, model.Storekeeper, "###### #----# #@$.-# #----# ######")
	d.waitToShow("1 push")
	d.shortcut(ctrlShift(fyne.KeyH))
	d.waitToShow("Click the one that you want. It changes only the selection, if there is one, and no locked cell.")
	d.press(fyne.KeyReturn)
	if cost := d.tab().Answer().Cost; d.sheets.Any() || cost <= 1 {
		t.Errorf("the level takes %d pushes, and a sheet is open: %v", cost, d.sheets.Any())
	}
}
