package window

import (
	"testing"

	"gridwright/model"
)

func TestClosingKeepsTypedDetailsAndAsksOnce(t *testing.T) {
	d := newDesk(t, model.Storekeeper, "@$.")
	d.showPackDetails()
	d.typeText("sheds")
	for range 3 {
		d.quit()
		d.Drain()
	}
	d.waitToShow("Save the changes to Yard?")
	if title, dialogs := d.pack().Info().Title, len(d.canvas.Overlays().List()); title != "sheds" || dialogs != 1 {
		t.Errorf("the title is %q, under %d dialogs", title, dialogs)
	}
}
