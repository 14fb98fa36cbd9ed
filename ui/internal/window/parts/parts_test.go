package parts

import (
	"image/color"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
)

// undrawnApp is an app whose objects have not been drawn yet, and so have no canvas.
type undrawnApp struct{ fyne.App }

type undrawnDriver struct{ fyne.Driver }

func (a undrawnApp) Driver() fyne.Driver { return undrawnDriver{a.App.Driver()} }

func (undrawnDriver) CanvasForObject(fyne.CanvasObject) fyne.Canvas { return nil }

func TestAClickBeforeTheFirstFrameOpensNoMenu(t *testing.T) {
	fyne.SetCurrentApp(undrawnApp{test.NewTempApp(t)})
	NewField().TappedSecondary(&fyne.PointEvent{})
	NewDropdown(nil, Face{}, func() []*fyne.MenuItem {
		t.Error("the dropdown made its menu")
		return nil
	}).Tapped(nil)
}

func TestAcrossGivesTheSpareWidthToOneObject(t *testing.T) {
	test.NewTempApp(t)
	block := func() *canvas.Rectangle {
		r := &canvas.Rectangle{}
		r.SetMinSize(fyne.NewSquareSize(10))
		return r
	}
	left, hidden, middle, right := block(), block(), block(), block()
	hidden.Hide()
	Across(5, left, hidden, Stretch(middle), right).Resize(fyne.NewSize(100, 20))
	if middle.Position().X != 15 || middle.Size() != fyne.NewSize(70, 20) || right.Position().X != 90 {
		t.Errorf("the middle is %v at %v, and the right is at %v", middle.Size(), middle.Position(), right.Position())
	}
}

func TestTheScrubberSnapsToItsMarkWhenCrowded(t *testing.T) {
	test.NewTempApp(t)
	chosen := 0
	s := NewScrubber(func(value int) { chosen = value })
	s.Resize(fyne.NewSize(200, 20))
	s.Set(0, 3450, 2990)
	s.Tapped(&fyne.PointEvent{Position: fyne.NewPos(s.place(2990)+2, 0)})
	if chosen != 2990 {
		t.Errorf("chose %d", chosen)
	}
}

func TestAClosedSheetLeavesNoFieldFocused(t *testing.T) {
	test.NewTempApp(t)
	sheets := &Sheets{Canvas: test.NewTempWindow(t, NewField()).Canvas(), OnClosed: func() {}}
	field, lost := NewField(), false
	field.OnDone = func() { lost = true }
	sheet := &Sheet{Content: field, Fields: []*Field{field}}
	sheets.Show(sheet)
	sheet.Close()
	if !lost {
		t.Error("the field still has the focus")
	}
}

func TestAGlyphKeepsItsWeightAtTwiceTheScale(t *testing.T) {
	inked := func(side int) float64 {
		sum := 0
		for _, level := range GlyphUndo.draw(side, color.White).Pix {
			sum += int(level)
		}
		return float64(sum) / float64(4*255*side*side)
	}
	if single, double := inked(20), inked(40); single < 0.1 || double < 0.95*single || double > 1.05*single {
		t.Errorf("it inks %.3f of its square at scale 1, and %.3f at scale 2", single, double)
	}
}
