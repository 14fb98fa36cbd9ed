package window

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridwright/model"
	"gridwright/model/modeltest"
)

func TestPlayShowsNoneOfTheEditorsTools(t *testing.T) {
	d := newDesk(t, model.Storekeeper, "@$--. -----")
	d.waitToShow("3 pushes")
	before := placeOf(d.button("Play"))
	d.press(fyne.KeyF6)
	d.settle()
	for _, label := range []string{"Robot", "Solve", "Design", "Level", "Solver", "Solve all", "Solutions"} {
		if d.button(label) != nil {
			t.Errorf("%q shows in Play", label)
		}
	}
	if shows(d.front(), "3 pushes") || d.button("Hint") == nil || placeOf(d.button("Play")) != before {
		t.Error("Play should hide the answer, offer a hint, and leave its own button in place")
	}
}

func TestSMovesDownAndOnlyShiftHShowsTheRest(t *testing.T) {
	d := newDesk(t, model.Storekeeper, "@$--. -----")
	d.press(fyne.KeyF6, fyne.KeyS)
	d.settle()
	if got := d.game().Moves().String(); got != "d" {
		t.Errorf("S made the moves %q", got)
	}
	d.window.press(shift(fyne.KeyH))
	d.settle()
	d.playback().Seek(d.playback().Len())
	d.waitToShow("The solver finished it")
}

func TestEnterGoesFromAWinToTheNextLevel(t *testing.T) {
	d := newDesk(t, model.Storekeeper, "@$.")
	d.pack().Edit.Insert(model.Level{Puzzle: modeltest.Parse(model.Storekeeper, "@$-.")})
	d.pack().Chosen.Select(0)
	d.press(fyne.KeyF6, fyne.KeyReturn)
	if d.pack().Current() != 0 {
		t.Fatal("Enter left a level that was not won")
	}
	d.press(fyne.KeyRight)
	d.stage().Tick(time.Minute)
	d.Until(func() bool { return d.button("Next (Enter)") != nil })
	d.press(fyne.KeyReturn)
	if d.pack().Current() != 1 || !d.playing() || d.button("Next (Enter)") != nil {
		t.Errorf("Enter went to level %d, and playing is %v", d.pack().Current()+1, d.playing())
	}
}
