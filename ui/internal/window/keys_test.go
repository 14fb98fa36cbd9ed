package window

import (
	"testing"

	"fyne.io/fyne/v2"

	"gridwright/model"
	"gridwright/model/modeltest"
)

func TestTabNeverTakesTheKeysAway(t *testing.T) {
	d := newDesk(t, model.Storekeeper, yard)
	if !d.board.AcceptsTab() {
		t.Error("Tab leaves the board")
	}
	// Whatever Fyne can give the focus to has to pass F1 on.
	d.press(fyne.KeyF2)
	for range 12 {
		d.canvas.FocusNext()
		focused := d.canvas.Focused()
		d.press(fyne.KeyF1)
		if !d.sheets.Any() {
			t.Fatalf("F1 does nothing with the focus on a %T", focused)
		}
		d.press(fyne.KeyEscape)
		d.canvas.Focus(focused)
	}
}

func TestTabGoesRoundTheFieldsOfTheLevelPage(t *testing.T) {
	d := newDesk(t, model.Storekeeper, "@$.")
	d.press(fyne.KeyF2, fyne.KeyTab, fyne.KeyTab, fyne.KeyTab)
	d.typeText("2")
	d.press(fyne.KeyTab, fyne.KeyTab)
	d.wantBoard("@$. ---")
	if d.canvas.Focused() != d.fields.title {
		t.Error("Tab did not come back to the title")
	}
}

func TestEscapeClosesEveryDialogWhereverTabHasGone(t *testing.T) {
	d := newDesk(t, model.Storekeeper, yard)
	for _, k := range []key{ctrl(fyne.KeyO), ctrl(fyne.KeyE), ctrl(fyne.KeyR), ctrl(fyne.KeyG), ctrlShift(fyne.KeyP)} {
		for tabs := range 10 {
			d.shortcut(k)
			for range tabs {
				d.canvas.FocusNext()
			}
			focused := d.canvas.Focused()
			d.press(fyne.KeyEscape)
			if d.sheets.Any() {
				t.Fatalf("after %v, Escape does nothing with the focus on a %T", k, focused)
			}
		}
	}
}

func TestSymbolsGoByWhatIsTyped(t *testing.T) {
	d := newByteDesk(t, "@-- --.", modeltest.Bytes("2,0 1,0 1,1"))
	// On a German keyboard ] is AltGr with 9, and / is Shift with 7.
	d.press(fyne.Key9)
	d.board.TypedRune(']')
	if d.tab().Puzzle().Fallen == 0 {
		t.Error("] did not move the timeline")
	}
	d.press(fyne.Key7)
	d.board.TypedRune('/')
	if !d.tab().Timeline.Playing() {
		t.Error("/ did not let the bytes fall")
	}
}

func TestEveryKeyWithAModifierWorksFromAField(t *testing.T) {
	d := newDesk(t, model.Storekeeper, yard)
	for tabs, k := range []key{ctrl(fyne.KeyN), ctrl(fyne.KeyT)} {
		d.press(fyne.KeyF2)
		d.shortcut(k)
		if got := len(d.studio.Tabs()); got != tabs+2 {
			t.Errorf("after %v there are %d tabs", k, got)
		}
	}
}
