package window

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/edit"
	"gridwright/ui/internal/studio/editor"
	"gridwright/ui/internal/studio/pack"
	"gridwright/ui/internal/studio/play"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/studio/tab"
	"gridwright/ui/internal/window/parts"
	"gridwright/ui/internal/words"
)

// actions lists everything that the user can do. Those with a field have a button too.
type actions struct {
	*shell

	quit, newTab, undo, redo, copySolution, copyBlocker            *action
	addLevel, duplicate, remove, moveUp, moveDown                  *action
	rename, renumber, filter                                       *action
	solve, stop, solveAll, live, store, optimise, repair           *action
	toggle, back, forward, first, last, blocker                    *action
	play, hint, rest, restart, makeStart, fit, levels, detailsPane *action
	goToByte, showSearch                                           *action
	timeline                                                       timelineActions
}

func newActions(sh *shell) *actions {
	a := &actions{shell: sh}
	a.quit = &action{label: "Quit", key: ctrl(fyne.KeyQ)}
	a.newTab = &action{label: "New Tab", key: ctrl(fyne.KeyT), also: []key{ctrl(fyne.KeyN)}, run: sh.studio.NewTab}
	a.undo = &action{label: "Undo", key: ctrl(fyne.KeyZ), run: on(a.tab, (*tab.Tab).Undo), when: func() bool { return a.tab().CanUndo() }}
	a.redo = &action{label: "Redo", key: ctrl(fyne.KeyY), also: []key{ctrlShift(fyne.KeyZ)}, run: on(a.tab, (*tab.Tab).Redo), when: func() bool { return a.tab().CanRedo() }}
	a.copySolution = &action{label: "Copy Solution or Moves", key: ctrlShift(fyne.KeyC), run: sh.studio.CopySolution}
	a.copyBlocker = &action{label: "Blocking Byte", run: sh.studio.CopyBlocker, when: a.hasTimeline}

	a.addLevel = &action{label: "Add Level", key: ctrlShift(fyne.KeyN), run: func() { a.editList().Edit.Add() }}
	a.duplicate = &action{label: "Duplicate", key: ctrl(fyne.KeyD), run: func() { a.editList().Edit.Duplicate() }}
	a.remove = &action{label: "Delete", key: ctrlShift(fyne.KeyDelete), run: func() { a.list().Edit.Delete() }}
	a.moveUp = &action{label: "Move Up", key: alt(fyne.KeyUp), run: func() { a.list().Edit.MoveBy(-1) }}
	a.moveDown = &action{label: "Move Down", key: alt(fyne.KeyDown), run: func() { a.list().Edit.MoveBy(1) }}
	// The panes that hold their fields say what these do.
	a.rename = &action{label: "Rename Level", key: bare(fyne.KeyF2)}
	a.filter = &action{label: "Filter Levels", key: ctrl(fyne.KeyF)}
	a.renumber = &action{label: "Renumber the Chosen Bytes", key: bare(fyne.KeyN), when: func() bool { return a.tab().Editor.ChosenBytes().Len() > 0 }}
	a.goToByte = &action{label: "Go to a Byte", key: bare(fyne.KeyO), when: both(a.editing, a.hasTimeline)}

	a.solve = &action{label: "Solve", key: bare(fyne.KeyF5), run: func() { a.tab().Search.Solve() }}
	a.stop = &action{label: "Stop or Cancel", key: bare(fyne.KeyEscape), run: on(a.tab, (*tab.Tab).Escape)}
	// On macOS, Cmd+F5 never arrives: it switches VoiceOver on.
	a.solveAll = &action{label: "Solve All Levels", key: ctrlShift(fyne.KeyF5), also: []key{ctrl(fyne.KeyF5)}, run: func() { a.list().Batch.Solve(a.list().All()) }}
	a.live = a.setting("Live", func(v *settings.Values) *bool { return &v.Live })
	a.store = &action{label: "Store Solution or Game", run: func() { a.tab().Solutions.Add() }}
	a.optimise = &action{label: "Optimise Solution", key: bare(fyne.KeyF8), run: func() { a.tab().Optimiser.Start(a.tab().Goal()) }, when: a.hasBoxes}
	a.repair = &action{label: "Repair the Level", run: func() { a.tab().Repairs.Apply() }, when: a.editing}

	a.toggle = &action{label: "Play or Pause", key: bare(fyne.KeySpace), run: on(a.playback, (*play.Playback).Toggle)}
	a.back = &action{label: "One Move Back", key: bare(fyne.KeyLeft), run: func() { a.playback().StepBy(-1) }, when: a.arrowsStep}
	a.forward = &action{label: "One Move On", key: bare(fyne.KeyRight), run: func() { a.playback().StepBy(1) }, when: a.arrowsStep}
	a.first = &action{label: "To the Start", key: bare(fyne.KeyHome), run: on(a.playback, (*play.Playback).Rewind)}
	a.last = &action{label: "To the End", key: bare(fyne.KeyEnd), run: func() { a.playback().Seek(a.playback().Len()) }}
	a.blocker = &action{label: "Timeline to the Blocking Byte", key: bare(fyne.KeyJ), run: func() { a.tab().Timeline.ShowBlocker() }, when: both(a.editing, a.hasTimeline)}
	a.timeline = newTimelineActions(a)
	a.showSearch = toggling("Play Back the Search", bare(fyne.KeyV), func() bool { return a.tab().Layers.Shown() }, func(on bool) { a.tab().Layers.Show(on) })

	a.play = toggling("Play the Level", bare(fyne.KeyF6), a.playing, func(on bool) {
		if a.stage().Leave(); on {
			a.tab().Play()
		}
	})
	a.hint = &action{label: "Hint", key: bare(fyne.KeyH), run: on(a.game, (*play.Game).Hint), when: a.playing}
	a.rest = &action{label: "Show the Rest", key: bare(fyne.KeyS), run: on(a.game, (*play.Game).ShowRest), when: a.playing}
	a.restart = &action{label: "Restart", key: bare(fyne.KeyR), run: a.first.run, when: a.playing}
	a.makeStart = &action{label: "Make This Position the Start", run: on(a.tab, (*tab.Tab).MakeStart)}

	a.fit = &action{label: "Fit the Board", key: ctrl(fyne.Key0), run: func() { a.tab().Viewport.Fit() }}
	a.levels = a.folding("Levels Pane", fyne.KeyF9, func(l *settings.Layout) *bool { return &l.HideLevels })
	a.detailsPane = a.folding("Details Pane", fyne.KeyF10, func(l *settings.Layout) *bool { return &l.HideDetails })
	return a
}

// editList leaves Play, and returns the list.
func (a *actions) editList() *pack.Pack {
	a.stage().Leave()
	return a.list()
}

// setting returns an action that switches a setting on and off.
func (a *actions) setting(label string, field func(*settings.Values) *bool) *action {
	return toggling(label, key{},
		func() bool { return *field(&a.settings.Values) },
		func(on bool) { a.settings.Change(func(v *settings.Values) { *field(v) = on }) })
}

func toggling(label string, k key, get func() bool, set func(bool)) *action {
	return &action{label: label, key: k, checked: get, run: func() { set(!get()) }}
}

func (a *actions) folding(label string, name fyne.KeyName, hidden func(*settings.Layout) *bool) *action {
	return toggling(label, bare(name),
		func() bool { return !*hidden(&a.settings.Layout) },
		func(shown bool) { a.settings.Change(func(v *settings.Values) { *hidden(&v.Layout) = !shown }) })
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

func (a *actions) editing() bool     { return !a.playing() }
func (a *actions) arrowsStep() bool  { return a.editing() && !a.tab().Editor.HasCursor() }
func (a *actions) hasBoxes() bool    { return a.tab().Features().Boxes }
func (a *actions) hasTurns() bool    { return a.tab().Features().Turns }
func (a *actions) hasTimeline() bool { return a.tab().Features().Timeline }

func digit(index int) fyne.KeyName { return fyne.KeyName(strconv.Itoa(index + 1)) }

func (a *actions) modes() []*action {
	list := choices(model.Modes(), func(m model.Mode) string { return m.Terms().Name }, func() model.Mode { return a.tab().Mode() }, a.studio.SetMode)
	for i, mode := range list {
		mode.key = ctrl(digit(i))
	}
	return list
}

func (a *actions) pieces() []*action {
	mode := a.tab().Mode()
	list := choices(edit.Pieces(mode), func(p edit.Piece) string { return words.Capital(p.Name(mode)) },
		func() edit.Piece { return a.tab().Editor.Piece() }, func(p edit.Piece) { a.edit().SetPiece(p) })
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

func toolFaces() [editor.Tools]toolFace {
	return [...]toolFace{
		editor.Brush: {"Brush", fyne.KeyB, parts.GlyphBrush}, editor.Eraser: {"Eraser", fyne.KeyE, parts.GlyphEraser},
		editor.Line: {"Line", fyne.KeyL, parts.GlyphLine}, editor.Rectangle: {"Rectangle", fyne.KeyR, parts.GlyphRectangle},
		editor.Fill: {"Fill", fyne.KeyF, parts.GlyphFill}, editor.Select: {"Select", fyne.KeyM, parts.GlyphSelect},
	}
}

func (a *actions) tools() []*action {
	var list []*action
	for tool := range editor.Tools {
		face := toolFaces()[tool]
		list = append(list, &action{
			label: face.label, key: bare(face.key), when: a.editing,
			run: func() { a.edit().SetTool(tool) }, checked: func() bool { return a.tab().Editor.Tool() == tool },
		})
	}
	return list
}

func goalLabel(goal solver.Goal) string {
	return [...]string{solver.LeastCost: "Fewest pushes", solver.FewestMoves: "Fewest moves", solver.AnySolution: "Any solution"}[goal]
}

func (a *actions) goals() []*action {
	all := []solver.Goal{solver.LeastCost, solver.FewestMoves, solver.AnySolution}
	return choices(all, goalLabel, func() solver.Goal { return a.settings.Goal }, func(goal solver.Goal) {
		a.settings.Change(func(v *settings.Values) { v.Goal = goal })
	})
}

func speedLabel(speed float64) string { return fmt.Sprintf("%g×", speed) }

func (a *actions) speeds() []*action {
	return choices(play.Speeds(), speedLabel, func() float64 { return a.stage().Speed() }, func(speed float64) { a.stage().SetSpeed(speed) })
}

func (a *actions) overlay(o settings.Overlay) *action {
	return toggling(o.Label(a.tab().Mode()), key{}, func() bool { return a.settings.Overlays[o] }, func(on bool) { a.settings.Show(o, on) })
}

// arrows returns an action for each arrow key.
func arrows(verb string, when func() bool, run func(model.Direction)) []*action {
	var list []*action
	for d, name := range [...]fyne.KeyName{model.Up: fyne.KeyUp, model.Down: fyne.KeyDown, model.Left: fyne.KeyLeft, model.Right: fyne.KeyRight} {
		list = append(list, &action{label: verb + " " + string(name), key: bare(name), when: when, run: func() { run(model.Direction(d)) }})
	}
	return list
}

func held(modifier fyne.KeyModifier) bool {
	driver, ok := fyne.CurrentApp().Driver().(desktop.Driver)
	return ok && driver.CurrentKeyModifiers()&modifier != 0
}

func shiftHeld() bool { return held(fyne.KeyModifierShift) }
