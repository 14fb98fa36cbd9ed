package window

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"gridwright/model"
	"gridwright/model/modeltest"
)

func newByteDesk(tb testing.TB, board string, list []model.Byte) *desk {
	tb.Helper()
	d := newDesk(tb, model.FallingBytes, board)
	p := d.tab().Puzzle()
	p.Bytes = list
	d.edit().SetPuzzle(p)
	d.Until(func() bool { return !d.studio.Scope.Busy() })
	return d
}

func TestBytesAreChosenMovedAndDeletedByKeys(t *testing.T) {
	d := newByteDesk(t, "@--- ---- ---.", modeltest.Bytes("1,0 2,0 3,0 1,2"))
	want := func(list string) {
		t.Helper()
		if got := d.tab().Puzzle().Bytes; !slices.Equal(got, modeltest.Bytes(list)) {
			t.Errorf("the list is %v, want %s", got, list)
		}
	}
	d.press(fyne.KeyO)
	d.typeText("1-2")
	d.press(fyne.KeyReturn, fyne.KeyN)
	d.typeText("3")
	d.press(fyne.KeyReturn)
	want("3,0 1,2 1,0 2,0")
	d.press(fyne.KeyDelete)
	want("3,0 1,2")

	d.press(fyne.KeyO)
	d.typeText("9")
	d.press(fyne.KeyReturn)
	d.waitToShow("The bytes are numbered from 1 to 2.")
}

func TestTheVerdictFollowsTheSearch(t *testing.T) {
	d := newDesk(t, model.Robot, "@@-.")
	d.press(fyne.KeyV)
	d.waitToShow("layer 0 / 2")
	d.press(fyne.KeyRight)
	d.waitToShow("1 second: 1 new, 2 reached")
}

func TestTheTimelineStepsByKeys(t *testing.T) {
	d := newByteDesk(t, "@-- --.", modeltest.Bytes("2,0 1,0 1,1"))
	d.press(fyne.KeyPeriod, fyne.KeyPeriod, fyne.KeyComma)
	d.waitToShow("byte 1 / 3")
	d.press(fyne.KeyRightBracket, fyne.KeyRightBracket)
	d.waitToShow("byte 3 / 3")
	d.waitToShow("No route")
}
