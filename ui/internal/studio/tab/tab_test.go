package tab_test

import (
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/design"
	"gridwright/ui/internal/studio/editor"
	"gridwright/ui/internal/studio/tab/tabtest"
)

func TestEscapeUndoesOneThingAtATime(t *testing.T) {
	tab := tabtest.Open(t, model.Storekeeper, "-@$.")
	tab.Design.Ask(design.AskForced)
	tab.Settle()
	tab.Watch("Pasted", modeltest.Moves("lrR"))
	tab.Editor.SelectAll()
	for _, want := range [][3]bool{{true, true, true}, {false, true, true}, {false, false, true}, {}} {
		tab.Settle()
		got := [...]bool{tab.Editor.HasSelection(), tab.Design.Asked() != design.NoQuestion, tab.Stage.Watched() != nil}
		tabtest.Same(t, "a selection, a question and watched moves", got, want)
		tab.Escape()
	}
}

func TestAClickGoesToTheQuestionTheGameOrTheEditor(t *testing.T) {
	tab := tabtest.Open(t, model.Storekeeper, "@$. ---")
	tab.Design.Ask(design.AskLocks)
	tab.Click(0, 1)
	tabtest.Same(t, "the locks", len(tab.Level().Locks), 1)
	tab.Play()
	tab.Click(1, 1)
	tabtest.Same(t, "the game", tab.Stage.Game().Moves().String(), "dr")
	tab.BeginEdit()
	tab.Click(2, 1)
	tabtest.Same(t, "the board", tab.Board(), "@$. --#")
}

func TestAPositionOfThePlaybackBecomesTheStart(t *testing.T) {
	tab := tabtest.Open(t, model.Storekeeper, "@$-.")
	tab.MakeStart()
	tabtest.Same(t, "something to undo, from the start itself", tab.CanUndo(), false)
	tab.Stage.Playback().Seek(1)
	tab.MakeStart()
	tabtest.Same(t, "the board", tab.Board(), "-@$.")
}

func TestAPictureHasTheSolutionOnShowOrWhyThereIsNone(t *testing.T) {
	tab := tabtest.Open(t, model.Storekeeper, "-@$-.")
	tab.Watch("Pasted", modeltest.Moves("lrRR"))
	tabtest.Same(t, "its moves", tab.Picture().Result.Moves.String(), "lrRR")
	tab.Click(3, 0)
	tabtest.Same(t, "its status", tab.Picture().Result.Status, solver.Unsolvable)
}

func TestPointingNamesWhatIsOnTheCell(t *testing.T) {
	tab := tabtest.Open(t, model.Storekeeper, "@*-")
	tab.Editor.Hover(&model.Point{X: 1})
	tabtest.Same(t, "the caption", tab.Pointing(), "3 × 1 · 1,0 box on target")
}

func TestTheBoardCannotBePannedOutOfSight(t *testing.T) {
	const space = 600
	tab := tabtest.Open(t, model.Storekeeper, "@$.")
	tab.Viewport.SetSpace(space, space, 1)
	fitted := tab.Viewport.View()
	tab.Viewport.Pan(10*space, -10*space)
	if view := tab.Viewport.View(); view == fitted || view.X >= space || view.Y+view.Cell <= 0 {
		t.Errorf("the view is %+v", view)
	}
	tab.Viewport.Fit()
	tabtest.Same(t, "the view, fitted again", tab.Viewport.View(), fitted)
}

func TestAQuestionThatTakesTheClicksLightsOnlyThePointedCell(t *testing.T) {
	tab := tabtest.Open(t, model.Storekeeper, "@$.---- -------")
	lit := func() (cells int) {
		for _, mark := range tab.Scene().Marks {
			if mark.Kind == render.Hover {
				cells += len(mark.Cells)
			}
		}
		return cells
	}
	tab.Editor.SetTool(editor.Fill)
	tab.Editor.Hover(&model.Point{X: 5})
	tabtest.Same(t, "the cells that Fill lights", lit(), 11)
	tab.Design.Ask(design.AskPlaces)
	tabtest.Same(t, "the cells that the question lights", lit(), 1)
}
