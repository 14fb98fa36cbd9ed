package edit

import (
	"slices"
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
)

func at(x, y int) model.Point { return model.Point{X: x, Y: y} }

func wantBoard(t *testing.T, p model.Puzzle, want string) {
	t.Helper()
	if got := modeltest.Draw(p.Grid); got != want {
		t.Errorf("board is %q, want %q", got, want)
	}
}

func byteField(list string, fallen int) model.Puzzle {
	p := modeltest.Parse(model.FallingBytes, "@--- ---- ---.")
	p.Bytes, p.Fallen = modeltest.Bytes(list), fallen
	return p
}

func wantBytes(t *testing.T, p model.Puzzle, list string, fallen int) {
	t.Helper()
	if !slices.Equal(p.Bytes, modeltest.Bytes(list)) || p.Fallen != fallen {
		t.Errorf("bytes are %v with %d fallen, want %s with %d", p.Bytes, p.Fallen, list, fallen)
	}
}

func TestPaint(t *testing.T) {
	row := Line(at(0, 0), at(3, 0))
	tests := []struct {
		name   string
		mode   model.Mode
		board  string
		piece  Piece
		stroke []model.Point
		want   string
	}{
		{"a wall replaces boxes and targets but not the keeper", model.Storekeeper, "@$.-", Wall, row, "@###"},
		{"a box stands on a target", model.Storekeeper, "@#.-", Box, row, "@$*$"},
		{"a target goes under a box and the keeper", model.Storekeeper, "@$#-", Goal, row, "+*.."},
		{"there is one keeper, at the end of the stroke", model.Storekeeper, "@--.", Player, row, "---+"},
		{"a wall leaves the robot and its goal", model.Robot, "@@-.", Wall, row, "@@#."},
		{"there is one goal", model.Robot, "@@.-", Goal, row, "@@-."},
		{"the robot lies along the stroke", model.Robot, "@@ --", Player, Line(at(1, 0), at(1, 1)), "-@ -@"},
		{"a clicked robot keeps its way, inside the board", model.Robot, "@@- ---", Player, []model.Point{at(2, 1)}, "--- -@@"},
		{"off the board nothing happens", model.Storekeeper, "@-", Player, []model.Point{at(5, 0)}, "@-"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			wantBoard(t, Paint(modeltest.Parse(test.mode, test.board), test.piece, 0, test.stroke...), test.want)
		})
	}
}

func TestEraseTakesTheTopThingOncePerStroke(t *testing.T) {
	p := modeltest.Parse(model.Storekeeper, "#*+.")
	wantBoard(t, Erase(p, append(Line(at(0, 0), at(3, 0)), at(1, 0))...), "-..-")
}

func TestErasingHalfTheRobotErasesItAll(t *testing.T) {
	wantBoard(t, Erase(modeltest.Parse(model.Robot, "@@."), at(1, 0)), "--.")
}

func TestBytesArePaintedAtTheTimeline(t *testing.T) {
	p := byteField("1,0 2,0 3,0", 2)
	wantBytes(t, Paint(p, Byte, 1, at(1, 1), at(1, 0), at(3, 0), at(1, 1)), "1,0 1,1 3,0 2,0", 4)
	wantBytes(t, Paint(p, Byte, 3, at(1, 1)), "1,0 2,0 3,0 1,1", 2)
}

func TestErasingAByteErasesItsRepeats(t *testing.T) {
	wantBytes(t, Erase(byteField("1,0 2,0 1,0", 2), at(1, 0)), "2,0", 1)
}

func TestRenumberKeepsTheOthersInOrder(t *testing.T) {
	wantBytes(t, MoveBytes(byteField("1,0 2,0 3,0", 1), ByteRange{3, 3}, 1), "3,0 1,0 2,0", 1)
}

func TestMoveNeedsRoom(t *testing.T) {
	p := modeltest.Parse(model.Robot, "@@# --.")
	if _, ok := Move(p, Player, at(0, 0), at(1, 0)); ok {
		t.Error("the robot was moved into a wall")
	}
	moved, _ := Move(p, Player, at(0, 0), at(1, 1))
	wantBoard(t, moved, "--# -@+")
}

func TestTurnRobotFindsFloor(t *testing.T) {
	turned, _ := TurnRobot(modeltest.Parse(model.Robot, "@@ #."))
	wantBoard(t, turned, "-@ #+")
}

func TestAFloatDoesNotHarmWhatItPassedOver(t *testing.T) {
	f := Lift(modeltest.Parse(model.Storekeeper, "@$#. ----"), model.Bounds(at(0, 0), at(1, 0)))
	wantBoard(t, f.Land(at(2, 0)), "--@$ ----")
	wantBoard(t, f.Transformed(model.FlipHorizontal).Land(at(2, 1)), "--#. --$@")
	wantBoard(t, f.Land(at(-1, 1)), "--#. $---")
	wantBoard(t, f.Discard(), "--#. ----")
}

func TestMovedBytesKeepTheirNumbers(t *testing.T) {
	f := Lift(byteField("1,0 3,0 1,1 2,0", 3), model.Bounds(at(1, 0), at(1, 1)))
	wantBytes(t, f.Land(at(2, 0)), "2,0 3,0 2,1", 3)
}

func TestAPastedKeeperReplacesTheOldOne(t *testing.T) {
	f := Hold(modeltest.Parse(model.Storekeeper, "@$.--"), modeltest.Parse(model.Storekeeper, "@."), 0)
	wantBoard(t, f.Land(at(3, 0)), "-$.@.")
}

func TestConvertKeepsWallsAndFindsCounterparts(t *testing.T) {
	wantBoard(t, Convert(modeltest.Parse(model.Storekeeper, "#@$- #--."), model.Robot), "#@@- #--.")
	wantBoard(t, Convert(byteField("1,0 2,0", 1), model.Storekeeper), "@#-- ---- ---.")
}

func TestResizeKeepsACorneredGoalInTheCorner(t *testing.T) {
	frame := model.Rect{Size: model.Size{Width: 3, Height: 3}}
	wantBoard(t, Resize(modeltest.Parse(model.Robot, "@@ -."), frame), "@@- --- --.")
	wantBoard(t, Resize(modeltest.Parse(model.Storekeeper, "@$ -."), frame), "@$- -.- ---")
}

func TestShapes(t *testing.T) {
	empty := modeltest.Parse(model.Storekeeper, "----- ----- -----")
	wantBoard(t, Paint(empty, Wall, 0, Line(at(4, 2), at(0, 0))...), "##--- --##- ----#")
	room := Paint(empty, Wall, 0, Outline(model.Bounds(at(0, 0), at(3, 2)))...)
	wantBoard(t, room, "####- #--#- ####-")
	wantBoard(t, Paint(room, Goal, 0, Flood(room, 0, at(1, 1), 100)...), "####- #..#- ####-")
	if got, want := Content(room), model.Bounds(at(0, 0), at(3, 2)); got != want {
		t.Errorf("content is %v, want %v", got, want)
	}
}

func TestEveryBlankIsAWholePuzzle(t *testing.T) {
	for _, mode := range model.Modes() {
		if problems := Blank(mode).Problems(); len(problems) > 0 {
			t.Errorf("%v: %v", mode, problems)
		}
	}
}
