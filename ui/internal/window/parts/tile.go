package parts

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Tile is content that can be clicked and chosen, such as a row of a list. It takes the clicks
// that would otherwise give the list the keyboard's focus.
type Tile struct {
	widget.BaseWidget
	OnTapped func()
	OnMenu   func(at fyne.Position)

	content          fyne.CanvasObject
	chosen, outlined bool
	hovered          bool
	background       *canvas.Rectangle
}

// NewTile returns a tile round some content.
func NewTile(content fyne.CanvasObject, tapped func()) *Tile {
	t := &Tile{}
	t.Init(t, content)
	t.OnTapped = tapped
	return t
}

// Init sets up a tile that is embedded in another widget.
func (t *Tile) Init(outer fyne.Widget, content fyne.CanvasObject) {
	t.content, t.background = content, &canvas.Rectangle{CornerRadius: 6}
	t.ExtendBaseWidget(outer)
}

// SetChosen says whether the tile is tinted, and whether it is outlined.
func (t *Tile) SetChosen(chosen, outlined bool) {
	if chosen != t.chosen || outlined != t.outlined {
		t.chosen, t.outlined = chosen, outlined
		t.paint()
	}
}

func (t *Tile) paint() {
	t.background.FillColor = color.Transparent
	if t.chosen {
		t.background.FillColor = theme.Color(ColorSelected)
	} else if t.hovered {
		t.background.FillColor = theme.Color(theme.ColorNameHover)
	}
	outline(t.background, t.outlined)
	t.background.Refresh()
}

// Tapped implements [fyne.Tappable].
func (t *Tile) Tapped(*fyne.PointEvent) { t.OnTapped() }

// TappedSecondary implements [fyne.SecondaryTappable].
func (t *Tile) TappedSecondary(e *fyne.PointEvent) {
	if t.OnMenu != nil {
		t.OnMenu(e.AbsolutePosition)
	}
}

// MouseIn implements [desktop.Hoverable].
func (t *Tile) MouseIn(*desktop.MouseEvent) {
	t.hovered = true
	t.paint()
}

// MouseMoved implements [desktop.Hoverable].
func (*Tile) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements [desktop.Hoverable].
func (t *Tile) MouseOut() {
	t.hovered = false
	t.paint()
}

// CreateRenderer implements [fyne.Widget].
func (t *Tile) CreateRenderer() fyne.WidgetRenderer {
	return (&Renderer{
		Parts:   []fyne.CanvasObject{t.background, t.content},
		Minimum: t.content.MinSize,
		Update:  t.paint,
		Arrange: func(size fyne.Size) {
			t.background.Resize(size)
			t.content.Resize(size)
		},
	}).Ready()
}
