package parts

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Renderer is a [fyne.WidgetRenderer] made of closures, for widgets too small to need a type
// of their own for it.
type Renderer struct {
	Parts   []fyne.CanvasObject
	Minimum func() fyne.Size
	Arrange func(fyne.Size)
	Update  func() // copies the widget's state and the theme's colours into the parts
}

// Ready runs Update once, and returns the renderer.
func (r *Renderer) Ready() fyne.WidgetRenderer {
	r.Update()
	return r
}

// Objects implements [fyne.WidgetRenderer].
func (r *Renderer) Objects() []fyne.CanvasObject { return r.Parts }

// MinSize implements [fyne.WidgetRenderer].
func (r *Renderer) MinSize() fyne.Size { return r.Minimum() }

// Layout implements [fyne.WidgetRenderer].
func (r *Renderer) Layout(size fyne.Size) { r.Arrange(size) }

// Refresh implements [fyne.WidgetRenderer].
func (r *Renderer) Refresh() {
	r.Update()
	for _, part := range r.Parts {
		part.Refresh()
	}
}

// Destroy implements [fyne.WidgetRenderer].
func (*Renderer) Destroy() {}

// Place moves and resizes an object.
func Place(object fyne.CanvasObject, x, y, width, height float32) {
	object.Move(fyne.NewPos(x, y))
	object.Resize(fyne.NewSize(width, height))
}

// canvasOf finds an object's canvas. Fyne knows it only once the object has been drawn. A quick
// click can come sooner, and opening a menu on a nil canvas panics.
func canvasOf(object fyne.CanvasObject) (on fyne.Canvas, drawn bool) {
	on = fyne.CurrentApp().Driver().CanvasForObject(object)
	return on, on != nil
}

// outline gives a shape an edge in the accent colour, or none.
func outline(shape *canvas.Rectangle, on bool) {
	shape.StrokeColor, shape.StrokeWidth = nil, 0
	if on {
		shape.StrokeColor, shape.StrokeWidth = theme.Color(theme.ColorNamePrimary), 1.5
	}
}

// Panel is content on a background that follows the theme.
type Panel struct {
	widget.BaseWidget
	content fyne.CanvasObject
	color   fyne.ThemeColorName
	radius  float32
}

// NewPanel returns content on a background with rounded corners.
func NewPanel(color fyne.ThemeColorName, radius float32, content fyne.CanvasObject) *Panel {
	p := &Panel{content: content, color: color, radius: radius}
	p.ExtendBaseWidget(p)
	return p
}

// CreateRenderer implements [fyne.Widget].
func (p *Panel) CreateRenderer() fyne.WidgetRenderer {
	background := &canvas.Rectangle{CornerRadius: p.radius}
	return (&Renderer{
		Parts:   []fyne.CanvasObject{background, p.content},
		Minimum: p.content.MinSize,
		Arrange: func(size fyne.Size) {
			background.Resize(size)
			p.content.Resize(size)
		},
		Update: func() { background.FillColor = theme.Color(p.color) },
	}).Ready()
}

// Icon is a glyph in one of the theme's colours.
type Icon struct {
	widget.BaseWidget
	glyph Glyph
	color fyne.ThemeColorName
	side  float32
}

// NewIcon returns an icon that shows nothing yet.
func NewIcon(side float32) *Icon {
	i := &Icon{side: side}
	i.ExtendBaseWidget(i)
	return i
}

// Set changes the icon. With no glyph, it hides.
func (i *Icon) Set(glyph Glyph, color fyne.ThemeColorName) {
	if glyph != i.glyph || color != i.color {
		i.glyph, i.color = glyph, color
		i.Refresh()
	}
	ShowIf(i, glyph != "")
}

// CreateRenderer implements [fyne.Widget].
func (i *Icon) CreateRenderer() fyne.WidgetRenderer {
	picture := canvas.NewRaster(func(width, _ int) image.Image { return i.glyph.draw(width, theme.Color(i.color)) })
	return (&Renderer{
		Parts:   []fyne.CanvasObject{picture},
		Minimum: func() fyne.Size { return fyne.NewSquareSize(i.side) },
		Arrange: func(size fyne.Size) { Place(picture, (size.Width-i.side)/2, (size.Height-i.side)/2, i.side, i.side) },
		Update:  func() {},
	}).Ready()
}
