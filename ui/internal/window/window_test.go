package window

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/storage"

	"gridwright/model"
	"gridwright/ui/internal/studio/dialog"
)

const yard = "@$.-- ----- ----- -----"

func TestEachToolIsOneUndoStep(t *testing.T) {
	d := newDesk(t, model.Storekeeper, yard)
	tests := []struct {
		name string
		keys []fyne.KeyName
		drag [4]int
		want string
	}{
		{"brush", []fyne.KeyName{"B"}, [4]int{0, 2, 4, 2}, "@$.-- ----- ##### -----"},
		{"brush on a piece", []fyne.KeyName{"B"}, [4]int{1, 0, 3, 3}, "@-.-- ----- ----- ---$-"},
		{"eraser", []fyne.KeyName{"E"}, [4]int{1, 0, 2, 0}, "@---- ----- ----- -----"},
		{"line of boxes", []fyne.KeyName{"2", "L"}, [4]int{0, 1, 2, 3}, "@$.-- $---- -$--- --$--"},
		{"rectangle", []fyne.KeyName{"1", "R"}, [4]int{1, 1, 4, 3}, "@$.-- -#### -#--# -####"},
		{"fill", []fyne.KeyName{"3", "F"}, [4]int{4, 3, 4, 3}, "@$... ..... ..... ....."},
	}
	for _, test := range tests {
		t.Log(test.name)
		d.press(test.keys...)
		d.drag(test.drag[0], test.drag[1], test.drag[2], test.drag[3])
		d.wantBoard(test.want)
		d.shortcut(ctrl(fyne.KeyZ))
		d.wantBoard(yard)
	}
}

func TestSelectThenMoveAndRotate(t *testing.T) {
	d := newDesk(t, model.Storekeeper, yard)
	d.press("M")
	d.drag(0, 0, 2, 0)
	d.drag(0, 0, 1, 1)
	d.press("Z")
	d.wantBoard("----- -@--- -$--- -.---")
}

func TestTheRightButtonErases(t *testing.T) {
	d := newDesk(t, model.Storekeeper, "@$.##")
	d.dragWith(desktop.MouseButtonSecondary, 3, 0, 4, 0)
	d.wantBoard("@$.--")
}

func TestClicksHitTheirCellAtAnyScaleZoomAndPan(t *testing.T) {
	d := newDesk(t, model.Storekeeper, yard)
	for _, scale := range []float32{1, 1.5, 2} {
		d.setScale(scale)
		pointer := d.over(4, 3)
		d.board.Scrolled(&fyne.ScrollEvent{PointEvent: pointer, Scrolled: fyne.NewDelta(0, 10)})
		if got := d.board.cell(pointer.Position); got != (model.Point{X: 4, Y: 3}) {
			t.Errorf("at scale %g, zooming put %v under the pointer", scale, got)
		}
		d.dragWith(desktop.MouseButtonTertiary, 2, 2, 1, 1)
		d.drag(4, 3, 4, 3)
		d.wantBoard("@$.-- ----- ----- ----#")
		d.shortcut(ctrl(fyne.KeyZ))
		d.shortcut(ctrl(fyne.Key0))
	}
}

func TestTheBoardCanBeEditedByKeysAlone(t *testing.T) {
	d := newDesk(t, model.Storekeeper, yard)
	d.press("K", "L", fyne.KeyReturn, fyne.KeyRight, fyne.KeyRight, fyne.KeyReturn, fyne.KeyLeft, fyne.KeyDelete)
	d.wantBoard("@$.-- ----- --#-# -----")
}

func TestTypingATitleNeitherPaintsNorPastesALevel(t *testing.T) {
	d := newDesk(t, model.Storekeeper, yard)
	d.press("K", fyne.KeyF2)
	d.typeText("xyz2 ")
	d.SetClipboard("#@$.#")
	d.shortcut(ctrl(fyne.KeyV))
	d.press(fyne.KeyReturn)
	d.wantBoard(yard)
	if title := d.tab().Level().Info.Title; title != "xyz2 #@$.#" || d.tab().Pack.Count() != 1 {
		t.Errorf("the title is %q, among %d levels", title, d.tab().Pack.Count())
	}
	d.shortcut(ctrl(fyne.KeyZ))
	if d.tab().File.Modified() {
		t.Error("the title took more than one undo")
	}
}

func TestTheVerdictAndTheTitleFollowAnEdit(t *testing.T) {
	d := newDesk(t, model.Robot, "@@--.")
	d.waitToShow("3 seconds")
	d.drag(3, 0, 3, 0)
	d.waitToShow("-1")
	if title := d.frame.Title(); title != "*Yard — Gridwright" {
		t.Errorf("the title is %q", title)
	}
}

func TestPlayByKeysAndMouse(t *testing.T) {
	d := newDesk(t, model.Storekeeper, "@$--. -----")
	d.press(fyne.KeyF6, fyne.KeyRight)
	d.waitToShow("1 push")
	d.setScale(1) // the board has taken the tools' room
	d.drag(2, 0, 4, 0)
	d.waitToShow("You won")
	d.press("R")
	d.waitToShow("0 pushes")
	d.press(fyne.KeyF6)
	d.wantBoard("@$--. -----")
}

func TestPlayTurnsTheRobotAboutTheChosenPivot(t *testing.T) {
	d := newDesk(t, model.Robot, "@@ -.")
	d.press(fyne.KeyF6, fyne.KeyTab, "Q")
	d.waitToShow("You won")
}

func TestSavingThroughTheChooserAndDroppingTheFileBack(t *testing.T) {
	d, path := newDesk(t, model.Storekeeper, yard), filepath.Join(t.TempDir(), "yard")
	d.shortcut(ctrl(fyne.KeyS))
	d.SetClipboard(path)
	d.shortcut(ctrl(fyne.KeyV))
	d.press(fyne.KeyReturn)
	d.waitToShow("yard.gridwright · saved")
	if _, err := os.Stat(path + ".gridwright"); err != nil {
		t.Fatal(err)
	}
	d.shortcut(ctrl(fyne.KeyW))
	d.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(path + ".gridwright")})
	d.waitToShow("yard.gridwright · saved")
	d.wantBoard(yard)
}

func TestKeysDoNotReachTheBoardUnderADialog(t *testing.T) {
	d := newDesk(t, model.Storekeeper, yard)
	d.drag(4, 3, 4, 3)
	d.shortcut(ctrl(fyne.KeyQ))
	d.waitToShow("Save the changes to Yard?")
	d.press("X")
	d.shortcut(ctrl(fyne.KeyZ))
	d.press(fyne.KeyEscape)
	d.wantBoard("@$.-- ----- ----- ----#")
	d.press("Y")
	d.wantBoard("----# ----- ----- @$.--")
}

func TestAQuestionIsDismissedOnlyIfNoChoiceIsMade(t *testing.T) {
	d := newDesk(t, model.Storekeeper, "@$.")
	for key, want := range map[fyne.KeyName]string{fyne.KeyEscape: "dismissed", fyne.KeyReturn: "chosen"} {
		var got string
		d.Ask(dialog.Question{Title: "Which?", Choices: []dialog.Choice{{Label: "This", Do: func() { got += "chosen" }}}, Dismissed: func() { got += "dismissed" }})
		d.press(key)
		if got != want {
			t.Errorf("%s: %q", key, got)
		}
	}
}

func TestResizeFromTheTopEdge(t *testing.T) {
	d := newDesk(t, model.Storekeeper, "@$.")
	d.shortcut(ctrl(fyne.KeyR))
	d.typeText("1")
	d.press(fyne.KeyReturn)
	d.wantBoard("--- @$.")
}

func TestNoKeyDoesTwoThingsAtOnce(t *testing.T) {
	for _, mode := range model.Modes() {
		d := newDesk(t, model.Storekeeper, yard)
		d.studio.NewTab(mode)
		for _, enter := range []fyne.KeyName{"B", "K", fyne.KeyF6, "B"} {
			d.press(enter)
			taken := map[key]string{}
			for a := range d.actions.all() {
				if a.key.name == "" || !a.applies() {
					continue
				}
				if other, clash := taken[a.key]; clash {
					t.Errorf("in %v after %s, %v is both %q and %q", mode, enter, a.key, other, a.label)
				}
				taken[a.key] = a.label
			}
		}
	}
}

func TestTheWindowFitsASmallScreenInEveryMode(t *testing.T) {
	d := newDesk(t, model.Storekeeper, yard)
	for index := range model.Modes() {
		d.shortcut(ctrl(digit(index)))
		if d.hasTimeline() {
			d.SetClipboard("4,4\n2,5\n")
			d.shortcut(ctrl(fyne.KeyV))
			d.Until(func() bool { return len(d.tab().File.Remarks()) > 0 })
		}
		if least := d.frame.Content().MinSize(); least.Width > 1100 || least.Height > 620 {
			t.Errorf("%v needs %v", d.tab().Mode(), least)
		}
	}
}

func TestWrappedTextHasItsRoomBeforeAnyFrameIsDrawn(t *testing.T) {
	d := newDesk(t, model.Robot, "@@ -.")
	d.press(fyne.KeyF6)
	var check func(fyne.CanvasObject)
	check = func(object fyne.CanvasObject) {
		box, ok := object.(*fyne.Container)
		if !object.Visible() || !ok {
			return
		}
		if box.Size().Height+1 < box.MinSize().Height {
			t.Errorf("a container that needs %v has %v", box.MinSize(), box.Size())
		}
		for _, child := range box.Objects {
			check(child)
		}
	}
	check(d.frame.Content())
}

func TestAnIdleWindowHasNoAnimation(t *testing.T) {
	d := newDesk(t, model.Storekeeper, "@$-.")
	d.waitToShow("2 pushes")
	d.press(fyne.KeyRight)
	d.stage().Tick(time.Second)
	d.waitToShow("move 1 / 2")
	if d.board.animation != nil {
		t.Error("the board is still being animated")
	}
}
