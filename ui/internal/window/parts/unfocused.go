package parts

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// unfocused keeps the keyboard's focus from one of Fyne's widgets, which would swallow every key
// that it has no use for. Fyne passes over whatever says that it is disabled. The widget inside
// does not hear this, so it looks and clicks as usual.
type unfocused struct{}

// Disabled implements [fyne.Disableable].
func (unfocused) Disabled() bool { return true }

// Enable implements [fyne.Disableable].
func (unfocused) Enable() {}

// Disable implements [fyne.Disableable].
func (unfocused) Disable() {}

// Check is a check box that never takes the keyboard's focus.
type Check struct {
	widget.Check
	unfocused
}

// NewCheck returns a check box that is not ticked.
func NewCheck(label string, changed func(bool)) *Check {
	c := &Check{}
	c.Text, c.OnChanged = label, changed
	c.ExtendBaseWidget(c)
	return c
}

// List is a list without separators that never takes the keyboard's focus.
type List struct {
	widget.List
	unfocused
}

// NewList takes the arguments of [widget.NewList].
func NewList(length func() int, create func() fyne.CanvasObject, update func(widget.ListItemID, fyne.CanvasObject)) *List {
	l := &List{}
	l.Length, l.CreateItem, l.UpdateItem, l.HideSeparators = length, create, update, true
	l.ExtendBaseWidget(l)
	return l
}
