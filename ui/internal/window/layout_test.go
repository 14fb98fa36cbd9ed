package window

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/ui/internal/studio/design"
	"gridwright/ui/internal/window/parts"
)

func TestNothingMovesWhenAStrokeChangesTheAnswer(t *testing.T) {
	for mode, board := range map[model.Mode]string{model.Storekeeper: "@$--.", model.Robot: "@@--.", model.FallingBytes: "@---."} {
		d := newDesk(t, mode, board)
		d.settle()
		places := func() string { return fmt.Sprint(placeOf(d.button("Design")), placeOf(d.board), d.board.Size()) }
		before := places()
		for _, step := range []struct {
			name string
			act  func()
		}{
			{"making it unsolvable", func() { d.drag(3, 0, 3, 0) }},
			{"making it a draft", func() { d.dragWith(desktop.MouseButtonSecondary, 3, 0, 4, 0) }},
			{"undo", func() { d.shortcut(ctrl(fyne.KeyZ)); d.shortcut(ctrl(fyne.KeyZ)) }},
			{"opening Design", func() { d.click("Design") }},
			{"asking for the choices", func() { d.tab().Design.Ask(design.AskChoices) }},
		} {
			step.act()
			d.settle()
			if now := places(); now != before {
				t.Errorf("in %v, %s moved things from %s to %s", mode, step.name, before, now)
			}
		}
	}
}

func TestTheLevelPagesNoticeCoversNoField(t *testing.T) {
	d := newDesk(t, model.Robot, "@@ -.")
	d.click("Level")
	var notice *widget.Label
	var lowest float32
	walk(d.front(), func(object fyne.CanvasObject) {
		if label, ok := object.(*widget.Label); ok && strings.HasPrefix(label.Text, "Not a legal input") {
			notice = label
		} else if field, ok := object.(*parts.Field); ok {
			lowest = max(lowest, placeOf(field).Y+field.Size().Height)
		}
	})
	if notice == nil || placeOf(notice).Y+theme.InnerPadding() < lowest || notice.Size().Height < notice.MinSize().Height {
		t.Errorf("the fields end at %v, and the notice is %+v", lowest, notice)
	}
}

func TestTheChosenPagesUnderlineIsCentred(t *testing.T) {
	d := newDesk(t, model.Robot, "@@ -.")
	for _, page := range []string{"Design", "Level", "Show"} {
		d.click(page)
		button, centres := d.button(page), []float32{}
		walk(button, func(object fyne.CanvasObject) {
			if line, ok := object.(*canvas.Rectangle); ok && line.Size().Height < button.Size().Height {
				centres = append(centres, line.Position().X+line.Size().Width/2)
			}
		})
		if len(centres) != 1 || math.Abs(float64(centres[0]-button.Size().Width/2)) > 0.01 {
			t.Errorf("%s is %v wide, with lines centred at %v", page, button.Size().Width, centres)
		}
	}
}

func TestAFilesNameIsInTheMiddleOfItsUnderline(t *testing.T) {
	d := newDesk(t, model.Robot, "@@ -.")
	for range 5 {
		d.shortcut(ctrl(fyne.KeyT))
	}
	var name, line float32 // their middles
	walk(d.front(), func(object fyne.CanvasObject) {
		bar, ok := object.(*container.DocTabs)
		if !ok {
			return
		}
		walk(bar, func(object fyne.CanvasObject) {
			if text, ok := object.(*canvas.Text); ok && text.Text == bar.Selected().Text {
				name = placeOf(text).X + text.MinSize().Width/2
			} else if r, ok := object.(*canvas.Rectangle); ok && r.FillColor == theme.Color(theme.ColorNamePrimary) {
				line = placeOf(r).X + r.Size().Width/2
			}
		})
	})
	if name == 0 || math.Abs(float64(name-line)) > 1 {
		t.Errorf("the last tab's name is centred at %v, and its underline at %v", name, line)
	}
	// Only the real driver lays the tabs out by the override's padding, and so would show a drift.
	if got := (noDivider{}).Size(theme.SizeNamePadding); got != theme.Padding() {
		t.Errorf("the tabs have a padding of %v, and their underline one of %v", got, theme.Padding())
	}
}

func TestTheOriginalProblemIsNotMentionedWithSeveralBoxes(t *testing.T) {
	for board, want := range map[string]bool{"@.$": true, "@.$ -.$": false} {
		d := newDesk(t, model.Storekeeper, board)
		d.click("Level")
		if minusOne, notice := shows(d.front(), "-1"), shows(d.front(), "A legal input of LeetCode 1263."); minusOne != want || notice != want {
			t.Errorf("%s shows -1: %v, and the notice: %v", board, minusOne, notice)
		}
	}
}

func TestAFileOfOneLevelGivesItsListsRoomToTheBoard(t *testing.T) {
	d := newDesk(t, model.Storekeeper, yard)
	for _, step := range []struct {
		k     key
		shown bool
	}{{ctrl(fyne.Key0), false}, {ctrl(fyne.KeyK), true}, {ctrl(fyne.KeyZ), true}, {ctrl(fyne.KeyT), false}, {ctrl(fyne.KeyF), true}} {
		d.shortcut(step.k)
		if shown := d.button("Solve all") != nil; shown != step.shown {
			t.Errorf("after %v the list is shown: %v", step.k, shown)
		}
	}
}

func TestTheTimelineHasASwitchForTheRaceAndAWayBack(t *testing.T) {
	d := newByteDesk(t, "@-- --.", modeltest.Bytes("2,0 1,0 1,1"))
	d.click("Go to it")
	d.waitToShow("byte 3 / 3")
	d.click("Go back")
	d.waitToShow("byte 0 / 3")
	for _, want := range []int{1, 0} {
		d.click("Race")
		if rate := d.tab().Puzzle().Rate; rate != want {
			t.Errorf("the rate is %d, want %d", rate, want)
		}
	}
}
