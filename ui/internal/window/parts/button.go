package parts

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Look is how much a button stands out.
type Look uint8

// The looks.
const (
	Flat       Look = iota // no background until it is hovered
	Filled                 // a quiet background
	Primary                // the accent colour
	Chosen                 // an outline in the accent colour
	Raised                 // the chosen one of a quiet set
	Underlined             // the chosen one of a row of tabs
)

// Face is what a button shows.
type Face struct {
	Label    string
	Glyph    Glyph // after the label, if there is one
	Picture  *image.RGBA
	Look     Look
	Disabled bool
	Hint     string
}

// Button never takes the keyboard's focus, so the board's keys keep working after a click.
type Button struct {
	widget.BaseWidget
	OnTapped func()
	Least    fyne.Size
	Radius   float32

	face    Face
	hints   *Hints
	hovered bool
}

// NewButton returns a button that shows its hint through hints.
func NewButton(hints *Hints, face Face, tapped func()) *Button {
	b := &Button{OnTapped: tapped, Least: fyne.NewSquareSize(30), Radius: 6, face: face, hints: hints}
	b.ExtendBaseWidget(b)
	return b
}

// Change alters what the button shows, and redraws it if that made a difference.
func (b *Button) Change(change func(*Face)) {
	before := b.face
	change(&b.face)
	if b.face != before {
		b.Refresh()
	}
}

// SetLook changes the look.
func (b *Button) SetLook(look Look) { b.Change(func(f *Face) { f.Look = look }) }

// SetLabel changes the label.
func (b *Button) SetLabel(label string) { b.Change(func(f *Face) { f.Label = label }) }

// SetEnabled enables or disables the button.
func (b *Button) SetEnabled(enabled bool) { b.Change(func(f *Face) { f.Disabled = !enabled }) }

// Tapped implements [fyne.Tappable].
func (b *Button) Tapped(*fyne.PointEvent) {
	b.hints.Clear()
	if !b.face.Disabled {
		b.OnTapped()
	}
}

// MouseIn implements [desktop.Hoverable].
func (b *Button) MouseIn(*desktop.MouseEvent) {
	b.hovered = true
	b.hints.ShowSoon(b, b.face.Hint)
	b.Refresh()
}

// MouseMoved implements [desktop.Hoverable].
func (*Button) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements [desktop.Hoverable].
func (b *Button) MouseOut() {
	b.hovered = false
	b.hints.Clear()
	b.Refresh()
}

func (b *Button) colors() (fill color.Color, ink fyne.ThemeColorName) {
	fill, ink = color.Transparent, theme.ColorNameForeground
	look := b.face.Look
	if b.face.Disabled {
		ink, look = theme.ColorNameInputBorder, min(look, Filled)
		if b.face.Label != "" {
			ink = theme.ColorNameDisabled
		}
	}
	switch look {
	case Flat:
	case Filled:
		fill = theme.Color(theme.ColorNameButton)
	case Primary:
		fill, ink = theme.Color(theme.ColorNamePrimary), theme.ColorNameForegroundOnPrimary
	case Chosen:
		fill = theme.Color(ColorSelected)
	case Underlined:
		ink = theme.ColorNamePrimary
	case Raised:
		fill = theme.Color(ColorBar)
	}
	return fill, ink
}

// CreateRenderer implements [fyne.Widget].
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	const glyphSide, margin, pictureMargin = 20, 12, 5
	background := &canvas.Rectangle{CornerRadius: b.Radius}
	hover := &canvas.Rectangle{CornerRadius: b.Radius}
	label, icon := &canvas.Text{Alignment: fyne.TextAlignCenter}, NewIcon(glyphSide)
	picture, underline := &canvas.Image{FillMode: canvas.ImageFillContain}, &canvas.Rectangle{}
	arrange := func(size fyne.Size) {
		background.Resize(size)
		hover.Resize(size)
		Place(underline, margin/2, size.Height-2, size.Width-margin, 2)
		Place(picture, pictureMargin, pictureMargin, size.Width-2*pictureMargin, size.Height-2*pictureMargin)
		if b.face.Label != "" && b.face.Glyph != "" {
			Place(icon, size.Width-glyphSide-margin/2, 0, glyphSide, size.Height)
			size.Width -= glyphSide
		} else {
			Place(icon, 0, 0, size.Width, size.Height)
		}
		label.Resize(size)
	}
	return (&Renderer{
		Parts:   []fyne.CanvasObject{background, hover, label, icon, picture, underline},
		Arrange: arrange,
		Minimum: func() fyne.Size {
			if b.face.Label == "" {
				return b.Least
			}
			// Measured in bold, so that a button does not change its width when chosen.
			width := fyne.MeasureText(b.face.Label, theme.TextSize(), fyne.TextStyle{Bold: true}).Width + 2*margin
			if b.face.Glyph != "" {
				width += glyphSide
			}
			return b.Least.Max(fyne.NewSize(width, 0))
		},
		Update: func() {
			var ink fyne.ThemeColorName
			background.FillColor, ink = b.colors()
			outline(background, b.face.Look == Chosen)
			hover.FillColor, hover.Hidden = theme.Color(theme.ColorNameHover), !b.hovered || b.face.Disabled
			label.Text, label.Color, label.TextSize = b.face.Label, theme.Color(ink), theme.TextSize()
			label.TextStyle.Bold = b.face.Look == Primary || b.face.Look == Raised || b.face.Look == Underlined
			underline.FillColor, underline.Hidden = theme.Color(theme.ColorNamePrimary), b.face.Look != Underlined
			icon.Set(b.face.Glyph, ink)
			picture.Hidden = b.face.Picture == nil
			if !picture.Hidden {
				picture.Image = b.face.Picture
			}
			arrange(b.Size())
		},
	}).Ready()
}

// Segments is a row of buttons of which one is chosen.
func Segments(buttons ...*Button) fyne.CanvasObject {
	row := Row(2)
	for _, button := range buttons {
		button.Least = fyne.NewSize(60, 28)
		row.Add(button)
	}
	return NewPanel(theme.ColorNameButton, 8, Inset(3, 3, row))
}

// NewDropdown returns a button that opens a menu under itself.
func NewDropdown(hints *Hints, face Face, items func() []*fyne.MenuItem) *Button {
	face.Glyph, face.Look = GlyphOpen, Filled
	return NewMenuButton(hints, face, items)
}

// NewMenuButton is [NewDropdown] with any glyph and look.
func NewMenuButton(hints *Hints, face Face, items func() []*fyne.MenuItem) *Button {
	b := NewButton(hints, face, nil)
	b.OnTapped = func() {
		if on, drawn := canvasOf(b); drawn {
			widget.ShowPopUpMenuAtRelativePosition(fyne.NewMenu("", items()...), on, fyne.NewPos(0, b.Size().Height+2), b)
		}
	}
	return b
}
