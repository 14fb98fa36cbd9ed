package parts

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Field is an entry that mirrors a value kept elsewhere.
type Field struct {
	widget.Entry
	OnTyped    func(string)                       // after each change that the user makes
	OnDone     func()                             // when it loses the focus
	OnKey      func(*fyne.KeyEvent) bool          // sees each key first, and says whether it took it
	OnShortcut func(*desktop.CustomShortcut) bool // likewise, for a key with a modifier
	OnTab      func()                             // if set, takes the place of moving on to whatever Fyne finds next

	mirrored string
	setting  bool // the text is being changed by the program
	long     longText
}

// NewField returns an empty field of one line.
func NewField() *Field {
	f := &Field{}
	f.Wrapping, f.Scroll = fyne.TextWrapOff, fyne.ScrollHorizontalOnly
	f.OnChanged = func(string) {
		if !f.setting {
			f.edited()
		}
	}
	f.ExtendBaseWidget(f)
	return f
}

func (f *Field) typed(value string) {
	if f.OnTyped != nil {
		f.mirrored = value
		f.OnTyped(value)
	}
}

// NewNotesField returns an empty field of several lines.
func NewNotesField(lines int) *Field {
	f := NewField()
	f.MultiLine, f.Wrapping, f.Scroll = true, fyne.TextWrapWord, fyne.ScrollVerticalOnly
	f.SetMinRowsVisible(lines)
	return f
}

// Mirror shows a value. What the user is typing is left alone unless the value has changed.
func (f *Field) Mirror(text string) {
	if text == f.mirrored {
		return
	}
	f.mirrored = text
	if f.Edited() {
		f.show(text)
	}
}

// MirrorNumber shows a number.
func (f *Field) MirrorNumber(n int) { f.Mirror(strconv.Itoa(n)) }

// Edited reports whether the text differs from the value.
func (f *Field) Edited() bool { return f.Value() != f.mirrored }

// Revert shows the value again.
func (f *Field) Revert() {
	if f.Edited() {
		f.show(f.mirrored)
	}
}

// Number reads the text as a whole number.
func (f *Field) Number() (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(f.Text))
	if err != nil {
		return 0, fmt.Errorf("“%s” is not a whole number", f.Text)
	}
	return n, nil
}

// SelectAll selects the text, so that typing replaces it.
func (f *Field) SelectAll() { f.TypedShortcut(&fyne.ShortcutSelectAll{}) }

// AcceptsTab implements [fyne.Tabbable]. Tab never types, even in a field of several lines.
func (f *Field) AcceptsTab() bool { return f.OnTab != nil }

// TypedKey implements [fyne.Focusable].
func (f *Field) TypedKey(e *fyne.KeyEvent) {
	switch {
	case e.Name == fyne.KeyTab && f.OnTab != nil:
		f.OnTab()
	case f.OnKey != nil && (!f.MultiLine || !IsEnter(e)) && f.OnKey(e):
	default:
		f.turnFor(e.Name)
		f.edit(func() { f.Entry.TypedKey(e) })
	}
}

// TappedSecondary implements [fyne.SecondaryTappable].
func (f *Field) TappedSecondary(e *fyne.PointEvent) {
	if _, drawn := canvasOf(f); drawn {
		f.Entry.TappedSecondary(e)
	}
}

// FocusLost implements [fyne.Focusable].
func (f *Field) FocusLost() {
	f.Entry.FocusLost()
	if f.OnDone != nil {
		f.OnDone()
	}
}

// IsEnter reports whether a key is either of the Enter keys.
func IsEnter(e *fyne.KeyEvent) bool { return e.Name == fyne.KeyReturn || e.Name == fyne.KeyEnter }

// Labelled puts a caption over a control.
func Labelled(caption string, control fyne.CanvasObject) *fyne.Container {
	return Column(3, NewText(caption, Muted|Small), control)
}
