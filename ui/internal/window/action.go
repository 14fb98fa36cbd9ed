package window

import (
	"cmp"
	"iter"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridwright/ui/internal/window/parts"
)

// action is something that the user can do. Menus, keys, buttons and Help are all made from
// these, so they cannot disagree.
type action struct {
	label string
	key   key
	also  []key // other keys for it, with a modifier, which the menus do not show
	run   func()
	// when says whether it applies. It must not depend on background work, because the menus are
	// rebuilt when it changes, and that would close one that the user has open.
	when     func() bool
	checked  func() bool
	children []*action
}

// separator stands between groups in a menu.
func separator() *action { return &action{} }

func (a *action) applies() bool { return a.when == nil || a.when() }

// hint says what the action does, and its key.
func (a *action) hint() string {
	label := strings.TrimSuffix(a.label, "…")
	if a.key.name == "" {
		return label
	}
	return label + "  (" + a.key.String() + ")"
}

// key is a key with its modifiers.
type key struct {
	name     fyne.KeyName
	modifier fyne.KeyModifier
}

func bare(name fyne.KeyName) key { return key{name: name} }
func ctrl(name fyne.KeyName) key { return key{name, fyne.KeyModifierShortcutDefault} }
func alt(name fyne.KeyName) key  { return key{name, fyne.KeyModifierAlt} }

func ctrlShift(name fyne.KeyName) key {
	return key{name, fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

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

// perform runs an action. Menu shortcuts fire before a text field sees them, under a dialog, and
// when their item is disabled, so all three are sorted out here.
func (s *shell) perform(a *action) {
	if field, typing := s.canvas.Focused().(*parts.Field); typing && a.key.textShortcut() != nil {
		field.TypedShortcut(a.key.textShortcut())
		return
	}
	if s.canvas.Overlays().Top() != nil {
		return
	}
	s.hints.Clear()
	s.focusBoard()
	if a.applies() && !s.sheets.Any() {
		a.run()
	}
	s.bus.Flush()
}

// typedKey handles a key that no field took.
func (s *shell) typedKey(e *fyne.KeyEvent) {
	if s.sheets.Key(e) {
		return
	}
	// On a layout such as the Russian one, Fyne has no name for a letter key. It goes by its place.
	name := cmp.Or(e.Name, s.usKeys[e.Physical.ScanCode])
	if name == fyne.KeyUnknown {
		return // or it would match the actions that have no key
	}
	if alias, ok := map[fyne.KeyName]fyne.KeyName{fyne.KeyEnter: fyne.KeyReturn, fyne.KeyBackspace: fyne.KeyDelete}[name]; ok {
		name = alias
	}
	for a := range leaves(s.actions.all()) {
		if a.key == bare(name) && a.applies() {
			s.perform(a)
			return
		}
	}
}

// plusKeys are the ways to type Ctrl and plus: with its own key, as on a keypad or a German
// keyboard, or with Shift, as on a US one.
func plusKeys() []key { return []key{ctrl(fyne.KeyPlus), ctrlShift(fyne.KeyEqual)} }

// bindOtherKeys binds the keys that no menu item carries.
func (s *shell) bindOtherKeys() {
	for a := range leaves(s.actions.all()) {
		for _, k := range a.also {
			s.canvas.AddShortcut(k.shortcut(), func(fyne.Shortcut) { s.perform(a) })
		}
	}
}

// leaves visits the actions of some menus, and of their submenus.
func leaves(actions []*action) iter.Seq[*action] {
	return func(yield func(*action) bool) {
		for _, a := range actions {
			if a.run != nil && !yield(a) {
				return
			}
			for child := range leaves(a.children) {
				if !yield(child) {
					return
				}
			}
		}
	}
}

// iconButton returns a button that performs an action, and names it and its key in a hint.
func (s *shell) iconButton(glyph parts.Glyph, a *action) *parts.Button {
	return parts.NewButton(s.hints, parts.Face{Glyph: glyph, Hint: a.hint()}, func() { s.perform(a) })
}

// textButton returns a button with a label that performs an action.
func (s *shell) textButton(label string, a *action) *parts.Button {
	face := parts.Face{Label: label, Look: parts.Filled}
	if a.key.name != "" || !strings.EqualFold(label, a.hint()) {
		face.Hint = a.hint()
	}
	return parts.NewButton(s.hints, face, func() { s.perform(a) })
}

// newField returns a field of the main window. Enter and Escape hand the keys back to the board,
// and the keys that type nothing keep working.
func (s *shell) newField(field *parts.Field) *parts.Field {
	field.OnKey = func(e *fyne.KeyEvent) bool {
		switch e.Name {
		case fyne.KeyEscape:
			field.Revert()
			s.focusBoard()
		case fyne.KeyReturn, fyne.KeyEnter:
			s.focusBoard()
		case fyne.KeyF1, fyne.KeyF5, fyne.KeyF6, fyne.KeyPageUp, fyne.KeyPageDown:
			s.typedKey(e)
		default:
			return false
		}
		return true
	}
	return field
}
