package window

import (
	"iter"
	"slices"
	"strings"

	"gridwright/ui/internal/window/parts"
)

// action is something that the user can do. Menus, keys, buttons, the palette and the list of keys
// are all made from these, so they cannot disagree.
type action struct {
	label string
	key   key
	also  []key // other keys for it, which the menus do not show
	run   func()

	// offered says whether it belongs to the level's mode. If not, it is absent, and not just grey.
	offered func() bool
	// when says whether it applies now. It must not depend on background work, because the menus are
	// rebuilt when it changes, and that would close one that the user has open.
	when    func() bool
	checked func() bool

	// children makes it a submenu. It is a function because some list things that come and go.
	children func() []*action
}

// separator stands between groups in a menu.
func separator() *action { return &action{} }

func submenu(label string, children ...*action) *action {
	return &action{label: label, children: func() []*action { return children }}
}

func toggling(label string, k key, get func() bool, set func(bool)) *action {
	return &action{label: label, key: k, checked: get, run: func() { set(!get()) }}
}

// choices returns an action for each value of a setting, with the present one ticked.
func choices[T comparable](values []T, label func(T) string, get func() T, set func(T)) []*action {
	list := make([]*action, len(values))
	for i, value := range values {
		list[i] = &action{label: label(value), run: func() { set(value) }, checked: func() bool { return get() == value }}
	}
	return list
}

// grouped joins groups of actions, with a separator between each two.
func grouped(groups ...[]*action) []*action {
	var all []*action
	for _, group := range groups {
		all = append(append(all, separator()), group...)
	}
	return all[1:]
}

func (a *action) isOffered() bool { return a.offered == nil || a.offered() }

func (a *action) applies() bool { return a.isOffered() && (a.when == nil || a.when()) }

func (a *action) isChecked() bool { return a.checked != nil && a.checked() }

func (a *action) hasKey(k key) bool { return a.key == k || slices.Contains(a.also, k) }

// name returns the label without the dots that promise a dialog.
func (a *action) name() string { return strings.TrimSuffix(a.label, "…") }

// hint says what the action does, and its key.
func (a *action) hint() string {
	if a.key.name == "" {
		return a.name()
	}
	return a.name() + "  (" + a.key.String() + ")"
}

// leaves visits the actions that can be run, among some and in their submenus, each with the label
// of the submenu that it is in.
func leaves(actions []*action) iter.Seq2[string, *action] {
	return func(yield func(string, *action) bool) {
		for _, a := range actions {
			if a.run != nil && !yield("", a) {
				return
			}
			if a.children == nil {
				continue
			}
			for _, child := range leaves(a.children()) {
				if !yield(a.label, child) {
					return
				}
			}
		}
	}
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

// do performs what a click on one particular thing, such as a row, does.
func (s *shell) do(run func()) { s.perform(&action{run: run}) }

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

// newCheck returns a check box for an action that toggles.
func (s *shell) newCheck(label string, a *action) *parts.Check {
	return parts.NewCheck(label, func(on bool) {
		if on != a.checked() {
			s.perform(a)
		}
	})
}
