package tab

import (
	"gridwright/model"
	"gridwright/ui/internal/studio/editor"
)

// BeginEdit leaves Play and the Design page's picking, and returns the editor.
func (t *Tab) BeginEdit() *editor.Editor {
	t.Stage.Leave()
	t.Design.StopPicking()
	return t.Editor
}

// Play starts to play the level from its own start, wherever the timeline stands.
func (t *Tab) Play() {
	t.Editor.PutAway()
	t.ResetTimeline()
	t.Pack.Table.SetOpen(false)
	t.Complain("The level cannot be played yet", t.Stage.Enter())
}

// PlayBackwards starts to pull the boxes off their targets.
func (t *Tab) PlayBackwards() {
	t.Editor.PutAway()
	t.Complain("The level cannot be played backwards yet", t.Stage.EnterPulling())
}

// Press begins a stroke, or in Play a click or a drag. The secondary button erases.
func (t *Tab) Press(at model.Point, secondary bool) {
	switch {
	case t.Design.Press(at, secondary):
	case !t.Stage.Playing():
		t.Stage.Playback().Seek(0)
		t.Editor.Press(at, secondary)
	case !secondary:
		t.Stage.Press(at)
	}
}

// Release ends what [Tab.Press] began.
func (t *Tab) Release(at model.Point) {
	t.Editor.Release()
	t.Stage.Release(at)
	t.Design.Release(at)
}

// Escape does the first that applies: let go of a box, cancel the gesture, drop the selection or the cursor,
// drop the Design page's question, stop solving, stop watching a solution.
func (t *Tab) Escape() {
	_, busy := t.allWork.LatestTask()
	switch {
	case t.Stage.Game().DropBox(), t.Editor.Escape(), !t.Search.Stoppable() && t.Design.Escape():
	case t.Stage.Watched() != nil && !t.Search.Stoppable() && !busy:
		t.Stage.StopWatching()
	default:
		t.Stop()
	}
}

// Stop ends the search and every task, keeping what they have found.
func (t *Tab) Stop() {
	t.Search.Stop()
	t.allWork.StopTasks()
}

// Undo takes back a key, click or drag in Play, and otherwise an edit.
func (t *Tab) Undo() {
	if t.Stage.Playing() {
		t.Stage.Game().Undo()
	} else {
		t.Document.Undo()
	}
}

// Redo repeats what [Tab.Undo] took back.
func (t *Tab) Redo() {
	if t.Stage.Playing() {
		t.Stage.Game().Redo()
	} else {
		t.Document.Redo()
	}
}

// CanUndo reports whether there may be something to undo.
func (t *Tab) CanUndo() bool { return t.Stage.Playing() || t.Document.CanUndo() }

// CanRedo reports whether there may be something to redo.
func (t *Tab) CanRedo() bool { return t.Stage.Playing() || t.Document.CanRedo() }

// MakeStart makes the position on the board the level's start, and goes back to Edit.
func (t *Tab) MakeStart() {
	position := t.Stage.Position().Puzzle
	if !t.Stage.Playing() {
		made := t.Stage.Playback().Made()
		game, _ := model.Replay(position, made)
		if game == nil || len(made) == 0 {
			t.Bus.Say("Play or step to another position first.")
			return
		}
		position = game.Position()
	}
	t.BeginEdit().SetPuzzle(position)
}

// Spotlight marks the cells of one of the draft's problems, and brings the first into view.
func (t *Tab) Spotlight(index int) {
	if cells := t.Diagnostics.Spotlight(index); len(cells) > 0 {
		t.Viewport.reveal(cells[0])
	}
}
