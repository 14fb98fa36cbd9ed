package window

import (
	"image"
	"math"
	"runtime"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"gridwright/model"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/words"
)

const zoomStep = 1.25

// board is the one raster that the level is drawn on. It turns the pointer's positions into cells.
type board struct {
	widget.BaseWidget
	*shell
	raster *canvas.Raster
	frame  *image.RGBA
	scale  float64 // pixels to a unit

	held    desktop.MouseButton // the button that began the gesture, or 0
	pointer fyne.Position
	inside  bool

	ticker
}

func newBoard(sh *shell) *board {
	b := &board{shell: sh}
	b.raster = canvas.NewRaster(b.draw)
	b.raster.ScaleMode = canvas.ImageScalePixels
	b.raster.SetMinSize(fyne.NewSize(300, 240))
	b.ExtendBaseWidget(b)
	sh.bus.On(events.Level|events.Answer|events.Playback|events.Tools|events.Pointer, b.raster.Refresh)
	// A new tab may be clicked on before its first frame.
	sh.bus.On(events.File, b.shareSpace)
	sh.bus.On(events.Playback, b.animate)
	sh.bus.On(events.Pointer|events.Answer, b.showEffect)
	sh.look.watch(b.raster.Refresh)
	return b
}

func (b *board) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(b.raster) }

func (b *board) draw(width, height int) image.Image {
	if bounds := image.Rect(0, 0, width, height); b.frame == nil || b.frame.Rect != bounds {
		b.frame = image.NewRGBA(bounds)
		// The raster's pixels are the only measure of the scale that includes a dense screen's.
		scale := float32(math.Round(float64(float32(width)/max(b.Size().Width, 1))*20) / 20)
		b.scale = float64(scale)
		b.post(func() { b.look.update(scale) })
	}
	b.shareSpace()
	b.look.renderer.Draw(b.frame, b.tab().Viewport.View(), b.tab().Scene())
	return b.frame
}

// shareSpace tells the tab in front how many pixels the board has.
func (b *board) shareSpace() {
	if b.frame != nil {
		b.tab().Viewport.SetSpace(b.frame.Rect.Dx(), b.frame.Rect.Dy(), b.scale)
	}
}

// pixel converts Fyne's units to the raster's pixels.
func (b *board) pixel(at fyne.Position) (x, y float64) {
	if b.frame == nil {
		return float64(at.X), float64(at.Y)
	}
	size := b.Size()
	return float64(at.X/size.Width) * float64(b.frame.Rect.Dx()), float64(at.Y/size.Height) * float64(b.frame.Rect.Dy())
}

func (b *board) cell(at fyne.Position) model.Point {
	return b.tab().Viewport.View().CellAt(b.pixel(at))
}

func (b *board) animate() {
	b.tickWhile(b.playback().Moving(), func(elapsed time.Duration) { b.stage().Tick(elapsed) })
}

// showEffect puts What if's number under the pointer.
func (b *board) showEffect() {
	if !b.inside {
		return
	}
	if text := b.tab().EffectAtPointer(); text != "" && b.held == 0 {
		corner := fyne.CurrentApp().Driver().AbsolutePositionForObject(b).Add(b.pointer)
		b.hints.Show(corner.AddXY(12, 0), fyne.NewSquareSize(16), words.Capital(text))
	} else {
		b.hints.Clear()
	}
}

func (b *board) MouseDown(e *desktop.MouseEvent) {
	b.focusBoard()
	if b.held != 0 && b.held != e.Button || b.sheets.Any() {
		return
	}
	b.moveTo(e.Position)
	b.held = e.Button
	if e.Button != desktop.MouseButtonTertiary {
		b.tab().Press(b.cell(e.Position), e.Button == desktop.MouseButtonSecondary)
	}
	b.bus.Flush()
}

func (b *board) MouseUp(e *desktop.MouseEvent) {
	if e.Button == b.held {
		b.moveTo(e.Position)
		b.release()
	}
}

func (b *board) release() {
	if b.held == 0 {
		return
	}
	b.held = 0
	b.tab().Release(b.cell(b.pointer))
	b.bus.Flush()
}

func (b *board) moveTo(at fyne.Position) {
	switch b.held {
	case desktop.MouseButtonTertiary:
		b.tab().Viewport.Pan(b.pixel(at.Subtract(b.pointer)))
	case desktop.MouseButtonPrimary, desktop.MouseButtonSecondary:
		b.tab().Editor.Drag(b.cell(at))
	}
	b.pointer = at
	b.tab().Editor.Hover(new(b.cell(at)))
}

func (b *board) MouseIn(e *desktop.MouseEvent) {
	b.inside = true
	b.moveTo(e.Position)
}

// MouseMoved also carries drags with the right button, which Fyne does not report as drags.
func (b *board) MouseMoved(e *desktop.MouseEvent) { b.moveTo(e.Position) }

func (b *board) MouseOut() {
	// A right button that is let go outside the board is never heard of.
	if b.held == desktop.MouseButtonSecondary {
		b.release()
	}
	b.inside = false
	b.hints.Clear()
	b.tab().Editor.Hover(nil)
}

func (b *board) Dragged(e *fyne.DragEvent) { b.moveTo(e.Position) }

func (b *board) DragEnd() { b.release() }

// wheelNotch returns how far Fyne scrolls for one notch of a wheel.
func wheelNotch() float64 {
	if runtime.GOOS == "darwin" {
		return 10
	}
	return 25
}

func (b *board) Scrolled(e *fyne.ScrollEvent) {
	if e.Scrolled.DY == 0 {
		return
	}
	// A touchpad scrolls by fractions of a notch, and Fyne multiplies a fast scroll a hundredfold.
	notches := max(-1, min(float64(e.Scrolled.DY)/wheelNotch(), 1))
	x, y := b.pixel(e.Position)
	b.tab().Viewport.ZoomAt(math.Pow(zoomStep, notches), x, y)
	b.moveTo(e.Position)
}

func (b *board) TypedKey(e *fyne.KeyEvent) { b.typedKey(e) }
func (b *board) TypedRune(typed rune)      { b.typedRune(typed) }
func (*board) FocusGained()                {}
func (*board) FocusLost()                  {}

// AcceptsTab keeps Tab from taking the keys away.
func (*board) AcceptsTab() bool { return true }
