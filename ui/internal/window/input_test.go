package window

import (
	"math"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"gridwright/model"
	"gridwright/ui/internal/studio/editor"
)

func TestALetterKeyWithNoNameGoesByItsPlace(t *testing.T) {
	d := newDesk(t, model.Storekeeper, "@$.")
	d.usKeys = map[int]fyne.KeyName{46: fyne.KeyL}
	d.board.TypedKey(&fyne.KeyEvent{Physical: fyne.HardwareKey{ScanCode: 46}})
	if tool := d.tab().Editor.Tool(); tool != editor.Line {
		t.Errorf("the tool is %v", tool)
	}
	d.board.TypedKey(&fyne.KeyEvent{Name: fyne.KeyF, Physical: fyne.HardwareKey{ScanCode: 46}})
	if tool := d.tab().Editor.Tool(); tool != editor.Fill {
		t.Errorf("a key that has a name should go by that, but the tool is %v", tool)
	}
}

func TestAKeyWithNeitherNameNorPlaceDoesNothing(t *testing.T) {
	d := newDesk(t, model.Storekeeper, "@$.")
	before := d.menuState()
	d.board.TypedKey(&fyne.KeyEvent{Physical: fyne.HardwareKey{ScanCode: 200}})
	d.Drain()
	if d.sheets.Any() || d.menuState() != before {
		t.Error("it ran an action that has no key")
	}
}

func TestPartOfANotchZoomsByThatPart(t *testing.T) {
	d := newDesk(t, model.Storekeeper, "@$.")
	before := d.tab().Viewport.View().Cell
	d.board.Scrolled(&fyne.ScrollEvent{PointEvent: d.over(1, 0), Scrolled: fyne.NewDelta(0, float32(0.4*wheelNotch()))})
	if got, want := d.tab().Viewport.View().Cell, math.Round(before*math.Pow(zoomStep, 0.4)); got != want {
		t.Errorf("a cell went from %v to %v pixels, want %v", before, got, want)
	}
}

func TestBookmarksByKeys(t *testing.T) {
	d := newDesk(t, model.Storekeeper, "@$--. -----")
	d.press(fyne.KeyF6, fyne.KeyDown, fyne.KeyB, fyne.KeyR, fyne.KeyRight)
	d.waitToShow("1 · Move 1")
	for _, step := range []struct {
		key  fyne.KeyName
		want string
	}{{fyne.Key1, "d"}, {fyne.Key0, "R"}} {
		d.press(step.key)
		if d.game().Moves().String() != step.want {
			t.Errorf("after %s the moves are %v, want %s", step.key, d.game().Moves(), step.want)
		}
	}
}

func TestAPacksLongNotesComeThroughItsDialogUnchanged(t *testing.T) {
	for _, notes := range []string{strings.Repeat("some words ", 200), strings.Repeat("more words ", 20_000)} {
		d := newDesk(t, model.Storekeeper, "@$.")
		d.pack().SetInfo(model.Info{Notes: notes})
		d.showPackDetails()
		d.typeText("pack")
		d.press(fyne.KeyReturn)
		if info := d.pack().Info(); info.Title != "pack" || info.Notes != notes {
			t.Errorf("the title is %q, and the notes have %d bytes of %d", info.Title, len(info.Notes), len(notes))
		}
	}
}
