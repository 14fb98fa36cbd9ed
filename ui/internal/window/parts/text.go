package parts

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// TextStyle is a kind of text.
type TextStyle uint8

// The kinds of text. Those that are not wrapped take the width that they need, unless clipped.
const (
	Plain    TextStyle = 0
	Strong   TextStyle = 1 << iota
	Muted              // grey
	Small              // a size down
	Headline           // as large as an answer
	Wrapped
	Clipped // ends in an ellipsis when there is no room
)

// Text is a label without the padding round it, which redraws only when it has changed.
type Text struct {
	widget.BaseWidget
	label *widget.Label
}

// NewText returns some text.
func NewText(text string, style TextStyle) *Text {
	label := widget.NewLabel(abridgeParagraphs(text))
	label.TextStyle.Bold = style&(Strong|Headline) != 0
	if style&Muted != 0 {
		label.Importance = widget.LowImportance
	}
	if style&Small != 0 {
		label.SizeName = SizeSmall
	}
	if style&Headline != 0 {
		label.SizeName = SizeHeadline
	}
	if style&Wrapped != 0 {
		label.Wrapping = fyne.TextWrapWord
	}
	if style&Clipped != 0 {
		label.Truncation = fyne.TextTruncateEllipsis
	}
	t := &Text{label: label}
	t.ExtendBaseWidget(t)
	return t
}

// NewHeading returns the heading of a group of controls.
func NewHeading(text string) *Text { return NewText(text, Strong|Muted|Small) }

// Set changes the text.
func (t *Text) Set(text string) {
	if text = abridgeParagraphs(text); text != t.label.Text {
		t.label.SetText(text)
	}
}

// SetOrHide changes the text, and hides it while it is empty.
func (t *Text) SetOrHide(text string) {
	t.Set(text)
	ShowIf(t, text != "")
}

// SetImportance changes the colour.
func (t *Text) SetImportance(importance widget.Importance) {
	if importance != t.label.Importance {
		t.label.Importance = importance
		t.label.Refresh()
	}
}

// CreateRenderer implements [fyne.Widget].
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	padding := theme.InnerPadding()
	return &Renderer{
		Parts: []fyne.CanvasObject{t.label},
		Minimum: func() fyne.Size {
			least := t.label.MinSize().SubtractWidthHeight(2*padding, 2*padding)
			// Until it is given a width, wrapped text asks for a line a letter, and the window would grow to fit.
			if t.label.Wrapping != fyne.TextWrapOff && t.Size().Width <= 4*least.Width {
				least.Height = theme.TextSize()
			}
			return least
		},
		Arrange: func(size fyne.Size) { Place(t.label, -padding, -padding, size.Width+2*padding, size.Height+2*padding) },
		Update:  func() {},
	}
}
