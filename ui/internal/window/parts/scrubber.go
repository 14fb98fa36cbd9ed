package parts

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

const knobSide = 16

// Scrubber is a slider over whole numbers that can carry a mark. Unlike Fyne's, it leaves the
// arrow keys to the board. Without a handler it is a progress bar.
type Scrubber struct {
	widget.BaseWidget
	changed           func(int)
	value, last, mark int
}

// NewScrubber returns a scrubber that reports what the user chooses, and shows what it is [Scrubber.Set] to.
func NewScrubber(changed func(int)) *Scrubber {
	s := &Scrubber{changed: changed}
	s.ExtendBaseWidget(s)
	return s
}

// Set shows a value between 0 and last, and a mark unless that is 0.
func (s *Scrubber) Set(value, last, mark int) {
	if value != s.value || last != s.last || mark != s.mark {
		s.value, s.last, s.mark = value, last, mark
		s.Refresh()
	}
}

func (s *Scrubber) place(value int) float32 {
	return knobSide/2 + (s.Size().Width-knobSide)*float32(value)/float32(max(s.last, 1))
}

func (s *Scrubber) choose(x float32) {
	if s.changed == nil {
		return
	}
	value := int(math.Round(float64((x - knobSide/2) / (s.Size().Width - knobSide) * float32(s.last))))
	// With several values to a pixel the mark could not be hit exactly, so the knob snaps to it.
	if crowded := float32(s.last) > s.Size().Width/2; crowded && s.mark > 0 && math.Abs(float64(x-s.place(s.mark))) <= 3 {
		value = s.mark
	}
	s.changed(max(0, min(value, s.last)))
}

// Tapped implements [fyne.Tappable].
func (s *Scrubber) Tapped(e *fyne.PointEvent) { s.choose(e.Position.X) }

// Dragged implements [fyne.Draggable].
func (s *Scrubber) Dragged(e *fyne.DragEvent) { s.choose(e.Position.X) }

// DragEnd implements [fyne.Draggable].
func (*Scrubber) DragEnd() {}

// Scrolled implements [fyne.Scrollable]: the wheel moves by one.
func (s *Scrubber) Scrolled(e *fyne.ScrollEvent) {
	if s.changed != nil && e.Scrolled.DY != 0 {
		s.changed(max(0, min(s.value+int(math.Copysign(1, float64(e.Scrolled.DY))), s.last)))
	}
}

// CreateRenderer implements [fyne.Widget].
func (s *Scrubber) CreateRenderer() fyne.WidgetRenderer {
	const thickness, markHeight = 4, 26
	track, done := &canvas.Rectangle{CornerRadius: thickness / 2}, &canvas.Rectangle{CornerRadius: thickness / 2}
	knob, mark := &canvas.Rectangle{CornerRadius: knobSide / 2}, &canvas.Rectangle{}
	arrange := func(size fyne.Size) {
		middle := size.Height / 2
		Place(track, knobSide/2, middle-thickness/2, size.Width-knobSide, thickness)
		Place(done, knobSide/2, middle-thickness/2, s.place(s.value)-knobSide/2, thickness)
		Place(knob, s.place(s.value)-knobSide/2, middle-knobSide/2, knobSide, knobSide)
		Place(mark, s.place(s.mark)-1, middle-markHeight/2, 2, markHeight)
	}
	return (&Renderer{
		Parts:   []fyne.CanvasObject{track, done, knob, mark},
		Minimum: func() fyne.Size { return fyne.NewSize(80, knobSide) },
		Arrange: arrange,
		Update: func() {
			accent := theme.Color(theme.ColorNamePrimary)
			track.FillColor, done.FillColor, knob.FillColor = theme.Color(theme.ColorNameSeparator), accent, accent
			knob.Hidden = s.last == 0 || s.changed == nil
			mark.FillColor, mark.Hidden = theme.Color(theme.ColorNameError), s.mark == 0
			arrange(s.Size())
		},
	}).Ready()
}
