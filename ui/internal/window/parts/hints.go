package parts

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
)

const hintDelay = 350 * time.Millisecond

// Hints shows one tooltip at a time. It draws on a layer over the content, since a pop-up would
// swallow the next click. A nil *Hints shows nothing.
type Hints struct {
	Layer *fyne.Container

	post       func(func())
	bubble     *canvas.Rectangle
	text       *canvas.Text
	generation int // is increased to cancel a hint that is still waiting
}

// NewHints returns hints whose delays end through post, on the UI thread.
func NewHints(post func(func())) *Hints {
	h := &Hints{post: post, bubble: &canvas.Rectangle{CornerRadius: 6}, text: &canvas.Text{Alignment: fyne.TextAlignCenter}}
	h.Layer = container.NewWithoutLayout(h.bubble, h.text)
	h.Clear()
	return h
}

// ShowSoon shows a hint under an object, unless the pointer moves on first.
func (h *Hints) ShowSoon(object fyne.CanvasObject, text string) {
	if h == nil || text == "" {
		return
	}
	h.generation++
	generation := h.generation
	time.AfterFunc(hintDelay, func() {
		h.post(func() {
			if generation == h.generation {
				h.Show(fyne.CurrentApp().Driver().AbsolutePositionForObject(object), object.Size(), text)
			}
		})
	})
}

// Show shows a hint under an area of the canvas, or over it if there is no room below.
func (h *Hints) Show(corner fyne.Position, area fyne.Size, text string) {
	const gap = 6
	h.text.Text, h.text.TextSize, h.text.Color = text, theme.Size(SizeSmall), theme.Color(theme.ColorNameBackground)
	h.bubble.FillColor = theme.Color(theme.ColorNameForeground)
	size, space := h.text.MinSize().AddWidthHeight(16, 10), h.Layer.Size()
	corner = corner.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(h.Layer))
	x, y := max(gap, min(corner.X, space.Width-size.Width-gap)), corner.Y+area.Height+gap
	if y+size.Height > space.Height {
		y = corner.Y - size.Height - gap
	}
	for _, part := range h.Layer.Objects {
		Place(part, x, y, size.Width, size.Height)
		part.Show()
	}
	h.Layer.Refresh()
}

// Clear takes the hint away.
func (h *Hints) Clear() {
	if h != nil {
		h.generation++
		ShowIf(h.bubble, false)
		ShowIf(h.text, false)
	}
}
