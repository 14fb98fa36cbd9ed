package window

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/ui/internal/studio/files"
	"gridwright/ui/internal/studio/stored"
)

// chooseFor performs an item of the menu of a row of the Solutions page.
func (d *desk) chooseFor(row int, label string) {
	d.t.Helper()
	items := d.menuItems(d.solutionActions(d.tab().Solutions.List()[row]))
	index := slices.IndexFunc(items, func(item *fyne.MenuItem) bool { return item.Label == label })
	if index < 0 {
		d.t.Fatalf("row %d has no %q", row, label)
	}
	items[index].Action()
	d.settle()
}

func TestAWinIsListedNamedCopiedAndPutInTheFile(t *testing.T) {
	d := newDesk(t, model.Storekeeper, "@$-. ---- ----")
	d.settle()
	d.tab().Store.Win(d.tab().Subject(), modeltest.Moves("dduuRR"))
	d.click("Solutions")
	d.waitToShow("Your best")
	d.waitToShow("6")

	d.chooseFor(1, "Name…")
	d.typeText("scenic")
	d.press(fyne.KeyReturn)
	d.waitToShow("scenic")
	d.chooseFor(1, "Copy")
	if got := d.Clipboard(); got != "dduuRR" {
		t.Errorf("it copied %q", got)
	}
	d.chooseFor(1, "Put in the File")
	d.waitToShow(stored.InFile.String())
	if got := d.tab().Level().Solutions; len(got) != 1 || got[0].Name != "scenic" {
		t.Errorf("the file has %v", got)
	}

	d.chooseFor(1, "Optimise Moves")
	if moves, _ := d.tab().Solution(); moves.String() != "RR" {
		t.Errorf("optimising gave %v", moves)
	}
	d.chooseFor(1, "Take out of the File")
	if shows(d.frame.Content(), stored.InFile.String()) || !shows(d.frame.Content(), "scenic") {
		t.Error("the logbook's copy should be all that is left")
	}
}

func TestEveryOneOfManySolutionsCanBeReached(t *testing.T) {
	d := newDesk(t, model.Storekeeper, "@$.")
	level := d.tab().Level()
	for n := range rowsAtATime + 2 {
		level.Solutions = append(level.Solutions, model.Solution{Name: fmt.Sprint("Way ", n+1), Moves: modeltest.Moves("R")})
	}
	d.studio.OpenCollection(model.Collection{Levels: []model.Level{level}}, files.Origin{})
	d.click("Solutions")
	d.click("2 more…")
	d.waitToShow(fmt.Sprint("Way ", rowsAtATime+2))
}

func TestEnterForgetsNothing(t *testing.T) {
	d := newDesk(t, model.Storekeeper, "@$.")
	d.studio.ShowLogbook()
	d.waitToShow("The logbook")
	d.press(fyne.KeyReturn)
	if d.sheets.Any() {
		t.Error("Enter went on towards forgetting")
	}
}
