package window

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/edit"
	"gridwright/ui/internal/studio"
	"gridwright/ui/internal/window/parts"
)

// actions lists everything that the user can do. Those with a field have a button too.
type actions struct {
	*shell

	quit, undo, redo, copySolution, copyBlocker                    *action
	addLevel, duplicate, remove, moveUp, moveDown                  *action
	rename, renumber, filter                                       *action
	solve, stop, solveAll, live, store, optimise, repair           *action
	toggle, back, forward, first, last, blocker                    *action
	play, hint, rest, restart, makeStart, fit, levels, detailsPane *action
}

func newActions(sh *shell) *actions {
	s, list, playback := sh.studio, sh.studio.Catalogue, sh.studio.Playback
	a := &actions{shell: sh}
	a.quit = &action{label: "Quit", key: ctrl(fyne.KeyQ)}
	a.undo = &action{label: "Undo", key: ctrl(fyne.KeyZ), run: s.Undo, when: s.CanUndo}
	a.redo = &action{label: "Redo", key: ctrl(fyne.KeyY), run: s.Redo, when: s.CanRedo}
	a.copySolution = &action{label: "Copy Solution", key: ctrlShift(fyne.KeyC), run: s.CopySolution}
	a.copyBlocker = &action{label: "Blocking Byte", run: s.CopyBlocker, when: a.hasTimeline}

	a.addLevel = &action{label: "Add Level", key: ctrlShift(fyne.KeyN), run: list.Add}
	a.duplicate = &action{label: "Duplicate Level", key: ctrl(fyne.KeyD), run: list.Duplicate}
	a.remove = &action{label: "Delete Level", run: list.Delete, when: func() bool { return list.Count() > 1 }}
	a.moveUp = &action{label: "Move Level Up", key: alt(fyne.KeyUp), run: func() { list.MoveTo(list.Current() - 1) }}
	a.moveDown = &action{label: "Move Level Down", key: alt(fyne.KeyDown), run: func() { list.MoveTo(list.Current() + 1) }}
	// The panes that hold their fields say what these three do.
	a.rename = &action{label: "Rename Level", key: bare(fyne.KeyF2)}
	a.filter = &action{label: "Filter Levels", key: ctrl(fyne.KeyF)}
	a.renumber = &action{label: "Renumber the Selected Byte", key: bare(fyne.KeyN), when: func() bool { return s.Editor.SelectedByte() > 0 }}

	a.solve = &action{label: "Solve", key: bare(fyne.KeyF5), run: s.Solving.Solve}
	a.stop = &action{label: "Stop or Cancel", key: bare(fyne.KeyEscape), run: s.Escape}
	a.solveAll = &action{label: "Solve All Levels", key: ctrl(fyne.KeyF5), run: list.SolveAll}
	a.live = toggling("Live", key{}, func() bool { return s.Settings().Live }, s.SetLive)
	a.store = &action{label: "Store Solution", run: s.Solutions.Store}
	a.optimise = &action{label: "Optimise Solution", key: bare(fyne.KeyF8), run: s.Solutions.Optimise, when: a.hasBoxes}
	a.repair = &action{label: "Apply Repair", run: s.Advice.ApplyRepair, when: a.editing}

	a.toggle = &action{label: "Play or Pause", key: bare(fyne.KeySpace), run: playback.Toggle}
	a.back = &action{label: "One Move Back", key: bare(fyne.KeyLeft), run: func() { playback.StepBy(-1) }, when: a.arrowsStep}
	a.forward = &action{label: "One Move On", key: bare(fyne.KeyRight), run: func() { playback.StepBy(1) }, when: a.arrowsStep}
	a.first = &action{label: "To the Start", key: bare(fyne.KeyHome), run: playback.Rewind}
	a.last = &action{label: "To the End", key: bare(fyne.KeyEnd), run: func() { playback.Seek(playback.Len()) }}
	a.blocker = &action{label: "Timeline to the Blocking Byte", key: bare(fyne.KeyJ), run: s.ShowBlocker, when: both(a.editing, a.hasTimeline)}

	a.play = toggling("Play the Level", bare(fyne.KeyF6), s.Play.Active, func(bool) { s.Play.Toggle() })
	a.hint = &action{label: "Hint", key: bare(fyne.KeyH), run: s.Play.Hint, when: s.Play.Active}
	a.rest = &action{label: "Show the Rest", key: bare(fyne.KeyS), run: s.Play.ShowRest, when: s.Play.Active}
	a.restart = &action{label: "Restart", key: bare(fyne.KeyR), run: playback.Rewind, when: s.Play.Active}
	a.makeStart = &action{label: "Make This Position the Start", run: s.Play.MakeStart}

	a.fit = &action{label: "Fit the Board", key: ctrl(fyne.Key0), run: s.Viewport.Fit}
	a.levels = a.folding("Levels Pane", fyne.KeyF9, func(l *studio.Layout) *bool { return &l.HideLevels })
	a.detailsPane = a.folding("Details Pane", fyne.KeyF10, func(l *studio.Layout) *bool { return &l.HideDetails })
	return a
}

func toggling(label string, k key, get func() bool, set func(bool)) *action {
	return &action{label: label, key: k, checked: get, run: func() { set(!get()) }}
}

func (a *actions) folding(label string, name fyne.KeyName, hidden func(*studio.Layout) *bool) *action {
	return toggling(label, bare(name),
		func() bool { return !*hidden(new(a.studio.Settings().Layout)) },
		func(shown bool) {
			layout := a.studio.Settings().Layout
			*hidden(&layout) = !shown
			a.studio.SetLayout(layout)
		})
}

// choices returns an action for each value of a setting, with the present one ticked.
func choices[T comparable](values []T, label func(T) string, get func() T, set func(T)) []*action {
	list := make([]*action, len(values))
	for i, value := range values {
		list[i] = &action{label: label(value), run: func() { set(value) }, checked: func() bool { return get() == value }}
	}
	return list
}

func both(a, b func() bool) func() bool { return func() bool { return a() && b() } }

func (a *actions) editing() bool     { return !a.studio.Play.Active() }
func (a *actions) arrowsStep() bool  { return a.editing() && !a.studio.Editor.HasCursor() }
func (a *actions) hasBoxes() bool    { return studio.FeaturesOf(a.studio.Mode()).Boxes }
func (a *actions) hasTurns() bool    { return studio.FeaturesOf(a.studio.Mode()).Turns }
func (a *actions) hasTimeline() bool { return studio.FeaturesOf(a.studio.Mode()).Timeline }

func digit(index int) fyne.KeyName { return fyne.KeyName(strconv.Itoa(index + 1)) }

func (a *actions) modes() []*action {
	list := choices(model.Modes(), func(m model.Mode) string { return m.Terms().Name }, a.studio.Mode, a.studio.Editor.SetMode)
	for i, mode := range list {
		mode.key = ctrl(digit(i))
	}
	return list
}

func (a *actions) pieces() []*action {
	mode, editor := a.studio.Mode(), a.studio.Editor
	list := choices(edit.Pieces(mode), func(p edit.Piece) string { return parts.Capital(p.Name(mode)) }, editor.Piece, editor.SetPiece)
	for i, piece := range list {
		piece.key, piece.when = bare(digit(i)), a.editing
	}
	return list
}

type toolFace struct {
	label string
	key   fyne.KeyName
	glyph parts.Glyph
}

func toolFaces() [studio.Tools]toolFace {
	return [...]toolFace{
		studio.Brush: {"Brush", fyne.KeyB, parts.GlyphBrush}, studio.Eraser: {"Eraser", fyne.KeyE, parts.GlyphEraser},
		studio.Line: {"Line", fyne.KeyL, parts.GlyphLine}, studio.Rectangle: {"Rectangle", fyne.KeyR, parts.GlyphRectangle},
		studio.Fill: {"Fill", fyne.KeyF, parts.GlyphFill}, studio.Select: {"Select", fyne.KeyM, parts.GlyphSelect},
	}
}

func (a *actions) tools() []*action {
	var list []*action
	for tool := range studio.Tools {
		face, editor := toolFaces()[tool], a.studio.Editor
		list = append(list, &action{
			label: face.label, key: bare(face.key), when: a.editing,
			run: func() { editor.SetTool(tool) }, checked: func() bool { return editor.Tool() == tool },
		})
	}
	return list
}

func goalLabel(goal solver.Goal) string {
	return [...]string{solver.LeastCost: "Fewest pushes", solver.FewestMoves: "Fewest moves", solver.AnySolution: "Any solution"}[goal]
}

func (a *actions) goals() []*action {
	all := []solver.Goal{solver.LeastCost, solver.FewestMoves, solver.AnySolution}
	return choices(all, goalLabel, func() solver.Goal { return a.studio.Settings().Goal }, a.studio.SetGoal)
}

func speedLabel(speed float64) string { return fmt.Sprintf("%g×", speed) }

func (a *actions) speeds() []*action {
	return choices(studio.Speeds(), speedLabel, a.studio.Playback.Speed, a.studio.Playback.SetSpeed)
}

func (a *actions) overlay(o studio.Overlay) *action {
	s := a.studio
	return toggling(o.Label(s.Mode()), key{}, func() bool { return s.Shows(o) }, func(on bool) { s.Show(o, on) })
}

// arrows returns an action for each arrow key.
func arrows(verb string, when func() bool, run func(model.Direction)) []*action {
	var list []*action
	for d, name := range [...]fyne.KeyName{model.Up: fyne.KeyUp, model.Down: fyne.KeyDown, model.Left: fyne.KeyLeft, model.Right: fyne.KeyRight} {
		list = append(list, &action{label: verb + " " + string(name), key: bare(name), when: when, run: func() { run(model.Direction(d)) }})
	}
	return list
}

func shiftHeld() bool {
	driver, ok := fyne.CurrentApp().Driver().(desktop.Driver)
	return ok && driver.CurrentKeyModifiers()&fyne.KeyModifierShift != 0
}
