package window

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/test"

	"gridwright/model"
	"gridwright/model/modeltest"
)

func newByteDesk(tb testing.TB, board string, list []model.Byte) *desk {
	tb.Helper()
	d := newDesk(tb, model.FallingBytes, board)
	p := d.tab().Puzzle()
	p.Bytes = list
	d.beginEdit().SetPuzzle(p)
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

func TestReplacingBytesWithWhatIsNoPairKeepsThem(t *testing.T) {
	d := newByteDesk(t, "@--- ---- ---.", modeltest.Bytes("1,0 2,0"))
	d.press(fyne.KeyO)
	d.typeText("1-2")
	d.press(fyne.KeyReturn, fyne.KeyN, fyne.KeyTab)
	d.typeText("10")
	d.click("Replace")
	if got := d.tab().Puzzle().Bytes; len(got) != 2 || !shows(d.front(), "These are not pairs x,y, such as 3,4 5,6.") {
		t.Errorf("the list is %v, or the reason is not on show", got)
	}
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
	d.typeText("..,")
	d.waitToShow("byte 1 / 3")
	d.typeText("]]")
	d.waitToShow("byte 3 / 3")
	d.waitToShow("No route")
}

// BenchmarkMillionBytes times what the UI thread does for each act, but not the painting.
func BenchmarkMillionBytes(b *testing.B) {
	const side, count = 1500, 1_000_000
	size, random := model.Size{Width: side, Height: side}, rand.New(rand.NewPCG(1, 2))
	list := make([]model.Byte, count)
	for i, index := range random.Perm(size.Area() - 2)[:count] {
		list[i] = model.ByteAt(size.Point(index + 1))
	}
	d := newByteDesk(b, "@ "+strings.Repeat("- ", side-2)+strings.Repeat("-", side-1)+".", list)
	pane := newBytePane(d.shell, layout.NewSpacer())
	test.NewTempWindow(b, pane.withBoard).Resize(fyne.NewSize(700, 500))
	d.press(fyne.KeyI)
	if len(pane.rows) < 10 {
		b.Fatalf("only %d rows are shown", len(pane.rows))
	}
	for name, act := range map[string]func(number int){
		"scroll": func(number int) {
			pane.scroller.ScrollToOffset(float32(number) * byteRowPitch)
			if !slices.ContainsFunc(pane.rows, func(row *byteRow) bool { return row.number == number+2 }) {
				b.Fatalf("byte %d is not in sight", number+2)
			}
		},
		"choose": func(number int) { pane.click(number, false) },
		"move": func(number int) {
			if err := errors.Join(d.beginEdit().ChooseBytes(number, number+99), d.beginEdit().MoveBytes(1)); err != nil {
				b.Fatal(err)
			}
		},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				act(1 + random.IntN(count-100))
				d.bus.Flush()
			}
		})
	}
}
