package window

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/ui/internal/studio/files"
	"gridwright/ui/internal/studio/jobs/jobstest"
	"gridwright/ui/internal/window/parts"
)

// desk is the window on Fyne's test driver. That driver does not serialise fyne.Do, so posted
// functions wait here for the test's own goroutine.
type desk struct {
	*window
	*jobstest.Loop
	t testing.TB
}

func newDesk(tb testing.TB, mode model.Mode, board string) *desk {
	tb.Helper()
	d := &desk{t: tb, Loop: jobstest.NewLoop(tb)}
	first := model.Collection{Levels: []model.Level{{Puzzle: modeltest.Parse(mode, board)}}}
	d.window = newWindow(test.NewTempApp(tb), d.Loop.Post, tb.TempDir())
	d.studio.OpenCollection(first, files.Origin{Name: "Yard"})
	d.Drain()
	tb.Cleanup(func() {
		if err := d.close(); err != nil {
			tb.Error(err)
		}
	})
	d.start()
	d.setScale(1)
	return d
}

// setScale draws the board as a screen with that many pixels to a unit would.
func (d *desk) setScale(scale float32) {
	size := d.board.Size()
	d.board.draw(int(size.Width*scale), int(size.Height*scale))
	d.Drain()
}

// over returns the pointer's position near the bottom right corner of a cell, where a mistake in
// the scale shows soonest.
func (d *desk) over(x, y int) fyne.PointEvent {
	view, scale := d.tab().Viewport.View(), float64(d.board.frame.Rect.Dx())/float64(d.board.Size().Width)
	return fyne.PointEvent{Position: fyne.NewPos(
		float32((view.X+(float64(x)+0.9)*view.Cell)/scale), float32((view.Y+(float64(y)+0.9)*view.Cell)/scale))}
}

func (d *desk) dragWith(button desktop.MouseButton, fromX, fromY, toX, toY int) {
	from, to := d.over(fromX, fromY), d.over(toX, toY)
	d.board.MouseDown(&desktop.MouseEvent{PointEvent: from, Button: button})
	d.board.Dragged(&fyne.DragEvent{PointEvent: to})
	d.board.MouseUp(&desktop.MouseEvent{PointEvent: to, Button: button})
	d.board.DragEnd()
}

func (d *desk) drag(fromX, fromY, toX, toY int) {
	d.dragWith(desktop.MouseButtonPrimary, fromX, fromY, toX, toY)
}

// press sends bare keys as the real driver does: to the focused widget, or else to the canvas.
func (d *desk) press(names ...fyne.KeyName) {
	for _, name := range names {
		if focused := d.canvas.Focused(); focused != nil {
			focused.TypedKey(&fyne.KeyEvent{Name: name})
		} else {
			d.canvas.OnTypedKey()(&fyne.KeyEvent{Name: name})
		}
		d.Drain()
	}
}

// typeText sends each letter as a key and then as a character.
func (d *desk) typeText(text string) {
	for _, letter := range text {
		d.press(fyne.KeyName(strings.ToUpper(string(letter))))
		d.canvas.Focused().TypedRune(letter)
		d.Drain()
	}
}

// shortcut sends a key with modifiers as the real driver does: to the menu item that has it, or else
// to the focused field, or else to the canvas.
func (d *desk) shortcut(k key) {
	defer d.Drain()
	for _, menu := range d.frame.MainMenu().Items {
		for _, item := range menu.Items {
			if item.Shortcut != nil && item.Shortcut.ShortcutName() == k.shortcut().ShortcutName() {
				item.Action()
				return
			}
		}
	}
	if field, typing := d.canvas.Focused().(fyne.Shortcutable); typing {
		field.TypedShortcut(k.shortcut())
	} else {
		d.canvas.(fyne.Shortcutable).TypedShortcut(k.shortcut())
	}
}

// settle runs the event loop until no work is left.
func (d *desk) settle() { d.Until(func() bool { return !d.studio.Scope.Busy() }) }

// find performs an action through the palette.
func (d *desk) find(text string) {
	d.shortcut(ctrlShift(fyne.KeyP))
	d.typeText(text)
	d.press(fyne.KeyReturn)
}

// walk visits an object and all that is visible inside it.
func walk(object fyne.CanvasObject, visit func(fyne.CanvasObject)) {
	if !object.Visible() {
		return
	}
	visit(object)
	var children []fyne.CanvasObject
	switch object := object.(type) {
	case *fyne.Container:
		children = object.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(object).Objects()
	}
	for _, child := range children {
		walk(child, visit)
	}
}

// front returns the top dialog, or else the window's content.
func (d *desk) front() fyne.CanvasObject {
	if top := d.canvas.Overlays().Top(); top != nil {
		return top
	}
	return d.frame.Content()
}

// button returns the visible button that has a label, or nil.
func (d *desk) button(label string) (found *parts.Button) {
	walk(d.front(), func(object fyne.CanvasObject) {
		if button, ok := object.(*parts.Button); ok {
			button.Change(func(f *parts.Face) {
				if f.Label == label {
					found = button
				}
			})
		}
	})
	return found
}

func (d *desk) click(label string) {
	d.t.Helper()
	button := d.button(label)
	if button == nil {
		d.t.Fatalf("there is no button %q", label)
	}
	button.Tapped(nil)
	d.settle()
}

func placeOf(object fyne.CanvasObject) fyne.Position {
	return fyne.CurrentApp().Driver().AbsolutePositionForObject(object)
}

func (d *desk) wantBoard(want string) {
	d.t.Helper()
	if got := modeltest.Draw(d.tab().Level().Puzzle.Grid); got != want {
		d.t.Errorf("the board is %q, want %q", got, want)
	}
}

// waitToShow waits until some visible label has a text.
func (d *desk) waitToShow(text string) {
	d.t.Helper()
	d.Until(func() bool {
		return shows(d.frame.Content(), text) || d.canvas.Overlays().Top() != nil && shows(d.canvas.Overlays().Top(), text)
	})
}

func shows(root fyne.CanvasObject, text string) (found bool) {
	walk(root, func(object fyne.CanvasObject) {
		label, ok := object.(*widget.Label)
		found = found || ok && label.Text == text
	})
	return found
}
