package window

import (
	"cmp"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridwright/ui/internal/window/parts"
)

// key is a key with its modifiers.
type key struct {
	name     fyne.KeyName
	modifier fyne.KeyModifier
}

func bare(name fyne.KeyName) key { return key{name: name} }

func ctrl(name fyne.KeyName) key { return key{name, fyne.KeyModifierShortcutDefault} }

func alt(name fyne.KeyName) key { return key{name, fyne.KeyModifierAlt} }

func shift(name fyne.KeyName) key { return key{name, fyne.KeyModifierShift} }

func ctrlShift(name fyne.KeyName) key {
	return key{name, fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

func digit(index int) fyne.KeyName { return fyne.KeyName(strconv.Itoa(index + 1)) }

func (k key) String() string {
	var names []string
	for _, modifier := range []struct {
		bit  fyne.KeyModifier
		name string
	}{{fyne.KeyModifierControl, "Ctrl"}, {fyne.KeyModifierSuper, "Cmd"}, {fyne.KeyModifierAlt, "Alt"}, {fyne.KeyModifierShift, "Shift"}} {
		if k.modifier&modifier.bit != 0 {
			names = append(names, modifier.name)
		}
	}
	renamed := map[fyne.KeyName]string{fyne.KeyPageUp: "PageUp", fyne.KeyPageDown: "PageDown", fyne.KeyReturn: "Enter", fyne.KeyEscape: "Esc"}
	return strings.Join(append(names, cmp.Or(renamed[k.name], string(k.name))), "+")
}

// textShortcut returns Fyne's own shortcut for the key, if it is one that text fields use.
func (k key) textShortcut() fyne.Shortcut {
	clipboard := fyne.CurrentApp().Clipboard()
	return map[key]fyne.Shortcut{
		ctrl(fyne.KeyZ): &fyne.ShortcutUndo{}, ctrl(fyne.KeyY): &fyne.ShortcutRedo{}, ctrl(fyne.KeyA): &fyne.ShortcutSelectAll{},
		ctrl(fyne.KeyX): &fyne.ShortcutCut{Clipboard: clipboard}, ctrl(fyne.KeyC): &fyne.ShortcutCopy{Clipboard: clipboard},
		ctrl(fyne.KeyV): &fyne.ShortcutPaste{Clipboard: clipboard},
	}[k]
}

// shortcut returns the key as a menu item needs it. A bare key is only shown there, and arrives
// through typedKey. On macOS the menu would take it even from a text field, so it is left out.
func (k key) shortcut() fyne.Shortcut {
	switch standard := k.textShortcut(); {
	case standard != nil:
		return standard
	case k.name == "", k.modifier == 0 && runtime.GOOS == "darwin":
		return nil
	case k.modifier == 0:
		return &desktop.CustomShortcut{KeyName: fyne.KeyName(k.String())}
	}
	return &desktop.CustomShortcut{KeyName: k.name, Modifier: k.modifier}
}

func held(modifier fyne.KeyModifier) bool {
	driver, ok := fyne.CurrentApp().Driver().(desktop.Driver)
	return ok && driver.CurrentKeyModifiers()&modifier != 0
}

func shiftHeld() bool { return held(fyne.KeyModifierShift) }

// symbols are the keys that go by what they type. On many layouts that takes Shift or AltGr with
// a key of another name.
const symbols = "/,.[]"

// bindKeys takes the keys that no menu item carries, and those that come while nothing has the focus.
func (s *shell) bindKeys() {
	s.canvas.SetOnTypedKey(s.typedKey)
	s.canvas.SetOnTypedRune(s.typedRune)
	for a := range s.actions.all() {
		for _, k := range append([]key{a.key}, a.also...) {
			if k.modifier&^fyne.KeyModifierShift != 0 {
				s.canvas.AddShortcut(k.shortcut(), func(fyne.Shortcut) { s.press(k) })
			}
		}
	}
}

// press performs the action that a key stands for, and reports whether there is one.
func (s *shell) press(k key) bool {
	for a := range s.actions.all() {
		if a.hasKey(k) && a.applies() {
			s.perform(a)
			return true
		}
	}
	return false
}

// typedKey handles a key that no field took.
func (s *shell) typedKey(e *fyne.KeyEvent) {
	if s.sheets.Key(e) {
		return
	}
	switch name := e.Name; {
	case name == fyne.KeyEnter:
		s.press(bare(fyne.KeyReturn))
	case name == fyne.KeyBackspace:
		s.press(bare(fyne.KeyDelete))
	case name == fyne.KeyUnknown:
		// On a layout such as the Russian one, Fyne has no name for a letter key. It goes by its place.
		if name, known := s.usKeys[e.Physical.ScanCode]; known && shiftHeld() {
			s.press(shift(name))
		} else if known {
			s.press(bare(name))
		}
	case shiftHeld() && s.press(shift(name)): // Fyne makes no shortcut of Shift alone
	case !strings.Contains(symbols, string(name)):
		s.press(bare(name))
	}
}

// typedRune handles a character that no field took.
func (s *shell) typedRune(typed rune) {
	if strings.ContainsRune(symbols, typed) {
		s.press(bare(fyne.KeyName(typed)))
	}
}

// newField returns a field of the main window. Enter, Escape and Tab hand the keys back to the
// board, and the keys that type nothing keep working.
func (s *shell) newField(field *parts.Field) *parts.Field {
	field.OnTab = s.focusBoard
	field.OnShortcut = func(shortcut *desktop.CustomShortcut) bool { return s.press(key{shortcut.KeyName, shortcut.Modifier}) }
	field.OnKey = func(e *fyne.KeyEvent) bool {
		switch isFunctionKey := len(e.Name) > 1 && e.Name[0] == 'F'; {
		case e.Name == fyne.KeyEscape:
			field.Revert()
			s.focusBoard()
		case parts.IsEnter(e):
			s.focusBoard()
		case isFunctionKey, e.Name == fyne.KeyPageUp, e.Name == fyne.KeyPageDown:
			s.typedKey(e)
		default:
			return false
		}
		return true
	}
	return field
}

// tabThrough has Tab go round those of some fields that are visible, and with Shift the other way.
func (s *shell) tabThrough(fields ...*parts.Field) {
	for _, field := range fields {
		field.OnTab = func() {
			order, step := slices.DeleteFunc(slices.Clone(fields), func(f *parts.Field) bool { return !f.Visible() }), 1
			if shiftHeld() {
				step = len(order) - 1
			}
			s.focusField(order[(slices.Index(order, field)+step)%len(order)])
		}
	}
}

func (s *shell) focusField(field *parts.Field) {
	s.canvas.Focus(field)
	field.SelectAll()
}
