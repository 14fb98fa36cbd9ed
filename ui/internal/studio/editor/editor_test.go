package editor_test

import (
	"strings"
	"testing"

	"gridwright/model"
	"gridwright/ui/internal/studio/edit"
	"gridwright/ui/internal/studio/editor"
	"gridwright/ui/internal/studio/tab/tabtest"
)

func at(x int) model.Point { return model.Point{X: x} }

func stroke(tab *tabtest.Tab, cells ...model.Point) {
	tab.Editor.Press(cells[0], false)
	for _, cell := range cells[1:] {
		tab.Editor.Drag(cell)
	}
	tab.Editor.Release()
}

func TestEscapeCancelsAGesture(t *testing.T) {
	tab := tabtest.Open(t, model.Storekeeper, "@$.--")
	tab.Editor.Press(at(3), false)
	tab.Editor.Drag(at(4))
	tabtest.Same(t, "the board", tab.Board(), "@$.##")
	tab.Escape()
	tab.Editor.Release()
	tabtest.Same(t, "the board", tab.Board(), "@$.--")
	tabtest.Same(t, "something to undo", tab.CanUndo(), false)
}

func TestAClickOnAPiecePaintsAndADragMovesIt(t *testing.T) {
	tab := tabtest.Open(t, model.Storekeeper, "@$-#.")
	stroke(tab, at(1), at(2), at(3))
	tabtest.Same(t, "the board", tab.Board(), "@-$#.")
	tab.Editor.SetPiece(edit.Goal)
	stroke(tab, at(2))
	tabtest.Same(t, "the board", tab.Board(), "@-*#.")
}

func TestASelectionMovesTwiceWithoutLosingWhatItCovered(t *testing.T) {
	tab := tabtest.Open(t, model.Storekeeper, "@$#.--")
	tab.Editor.SetTool(editor.Select)
	stroke(tab, at(0), at(1))
	stroke(tab, at(0), at(2))
	tabtest.Same(t, "the board", tab.Board(), "--@$--")
	stroke(tab, at(2), at(4))
	tab.Editor.Transform(model.FlipHorizontal)
	tabtest.Same(t, "the board", tab.Board(), "--#.$@")
}

func TestRotatingASelectionOfEverythingLosesNothing(t *testing.T) {
	tab := tabtest.Open(t, model.Storekeeper, "@$.")
	tab.Editor.SelectAll()
	tab.Editor.Transform(model.RotateClockwise)
	tabtest.Same(t, "the board", tab.Board(), "@ $ .")
}

func TestSwitchingModeAndBackLosesNothing(t *testing.T) {
	tab := tabtest.Open(t, model.Storekeeper, "@-$$..")
	for _, mode := range []model.Mode{model.Robot, model.FallingBytes, model.Storekeeper} {
		tab.Editor.SetMode(mode)
	}
	tabtest.Same(t, "the board", tab.Board(), "@-$$..")
}

func TestAStrokeGrowsTheBoardOnlySoFar(t *testing.T) {
	tab := tabtest.Open(t, model.Robot, "@@.")
	stroke(tab, at(-5000))
	tabtest.Same(t, "the board", tab.Board(), "@@.")
	stroke(tab, at(3), at(50))
	tabtest.Same(t, "the board", tab.Board(), "@@."+strings.Repeat("#", 12))

	tab = tabtest.Open(t, model.Robot, "@@."+strings.Repeat("-", model.MaxSide-4))
	stroke(tab, at(-1), at(-5))
	tabtest.Same(t, "the size", tab.Puzzle().Size(), model.Size{Width: model.MaxSide, Height: 1})
	tabtest.Same(t, "the goal", tab.Puzzle().Grid.At(at(3)), model.Goal)
}

func TestMovingASelectionAgainKeepsWhatWasTypedMeanwhile(t *testing.T) {
	tab := tabtest.Open(t, model.Storekeeper, "@$.---")
	tab.Editor.SetTool(editor.Select)
	stroke(tab, at(2))
	stroke(tab, at(2), at(3))
	tab.Editor.TypeInfo(model.Info{Title: "Typed"})
	stroke(tab, at(3), at(4))
	tabtest.Same(t, "the board", tab.Board(), "@$--.-")
	tabtest.Same(t, "the title", tab.Level().Info.Title, "Typed")
}

func TestSwitchingOnARaceSaysThatItIsAnEdit(t *testing.T) {
	tab := tabtest.Open(t, model.FallingBytes, "@-.")
	tab.Editor.SetRace(true)
	tab.Settle()
	tabtest.Same(t, "the notice", tab.Bus.Notice(), "The level is now a race: a byte lands with each step. Undo takes that back.")
	tab.Undo()
	tabtest.Same(t, "the rate", tab.Puzzle().Rate, 0)
}
