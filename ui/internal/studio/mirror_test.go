package studio

import (
	"testing"

	"gridwright/ui/internal/studio/edit"
	"gridwright/ui/internal/studio/editor"
)

func TestAStrokeIsDrawnAtItsImagesInOneUndoStep(t *testing.T) {
	const blank = "---- ---- ---- ----"
	for mirror, want := range map[edit.Mirror]string{
		edit.NoMirror:     "-#-- ---- ---- ----",
		edit.LeftAndRight: "-##- ---- ---- ----",
		edit.TopAndBottom: "-#-- ---- ---- -#--",
		edit.BothWays:     "-##- ---- ---- -##-",
		edit.HalfTurn:     "-#-- ---- ---- --#-",
		edit.QuarterTurn:  "-#-- ---# #--- --#-",
	} {
		d := newDesk(t, storekeeper(blank))
		d.Tab().Editor.SetMirror(mirror)
		d.stroke(at(1, 0))
		d.wantBoard(want)
		d.Tab().Undo()
		d.wantBoard(blank)
	}
}

func TestAQuarterTurnIsAHalfTurnOnABoardThatIsNotSquare(t *testing.T) {
	d := newDesk(t, storekeeper("---- ----"))
	d.Tab().Editor.SetMirror(edit.QuarterTurn)
	d.stroke(at(0, 0))
	d.wantBoard("#--- ---#")
}

func TestAMirroredStrokeGrowsTheBoardOnBothSides(t *testing.T) {
	d := newDesk(t, storekeeper("@$."))
	d.Tab().Editor.SetMirror(edit.LeftAndRight)
	d.stroke(at(3, 0))
	d.wantBoard("#@$.#")
}

func TestTheKeeperHasNoImage(t *testing.T) {
	d := newDesk(t, storekeeper("#---#"))
	d.Tab().Editor.SetMirror(edit.LeftAndRight)
	d.Tab().Editor.SetPiece(edit.Player)
	d.stroke(at(0, 0))
	d.wantBoard("@---#")
	d.Tab().Editor.SetTool(editor.Eraser)
	d.stroke(at(4, 0))
	d.wantBoard("@----")
}

func TestADraggedBoxTakesItsImageAlong(t *testing.T) {
	d := newDesk(t, storekeeper("$-$-$ -----"))
	d.Tab().Editor.SetMirror(edit.LeftAndRight)
	d.stroke(at(0, 0), at(1, 1))
	d.wantBoard("--$-- -$-$-")
	d.stroke(at(2, 0), at(0, 0))
	d.wantBoard("$---- -$-$-")
}
