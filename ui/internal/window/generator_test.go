package window

import (
	"testing"

	"fyne.io/fyne/v2"

	"gridwright/model"
	"gridwright/ui/internal/studio/settings"
)

func TestEnterTakesTheHarderVersionThatIsOffered(t *testing.T) {
	d := newDesk(t, model.Storekeeper, "######### #-------# #@$.----# #-------# #########")
	d.waitToShow("1 push")
	d.shortcut(ctrlShift(fyne.KeyH))
	d.settle()
	d.press(fyne.KeyReturn)
	if cost := d.tab().Answer().Cost; d.sheets.Any() || cost <= 1 {
		t.Errorf("the level takes %d pushes, and a sheet is open: %v", cost, d.sheets.Any())
	}
}

func TestACandidateIsPlayedWithTheKeysAndThenUsed(t *testing.T) {
	const drawing = "###### #.---# ######"
	d := newDesk(t, model.Storekeeper, drawing)
	d.tab().Settings.SetGenerator(model.Storekeeper, settings.Generator{EmptyRoom: true})
	d.click("Place the boxes…")
	d.settle()
	d.click("Play it")
	d.press(fyne.KeyUp)
	d.waitToShow("0 pushes, 0 moves. Not that way: a wall is in the way.")
	d.press(fyne.KeyLeft)
	d.press(fyne.KeyA)
	d.waitToShow("You won in 2 pushes, 2 moves. The level takes 2 pushes.")
	d.press(fyne.KeyEscape)
	d.press(fyne.KeyReturn)
	d.wantBoard("###### #.-$@# ######")
}
