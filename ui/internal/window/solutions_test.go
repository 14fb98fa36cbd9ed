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

// chooseForSecondRow performs an item of that row's menu on the Solutions page.
func (d *desk) chooseForSecondRow(label string) {
	d.t.Helper()
	items := d.menuItems(d.solutionActions(d.tab().Solutions.List()[1]))
	index := slices.IndexFunc(items, func(item *fyne.MenuItem) bool { return item.Label == label })
	if index < 0 {
		d.t.Fatalf("the row has no %q", label)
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

	d.chooseForSecondRow("Name…")
	d.typeText("scenic")
	d.press(fyne.KeyReturn)
	d.waitToShow("scenic")
	d.chooseForSecondRow("Copy")
	if got := d.Clipboard(); got != "dduuRR" {
		t.Errorf("it copied %q", got)
	}
	d.chooseForSecondRow("Put in the File")
	d.waitToShow(stored.InFile.String())
	if got := d.tab().Level().Solutions; len(got) != 1 || got[0].Name != "scenic" {
		t.Errorf("the file has %v", got)
	}

	d.chooseForSecondRow("Optimise Moves")
	if moves, _ := d.tab().Solution(); moves.String() != "RR" {
		t.Errorf("optimising gave %v", moves)
	}
	d.chooseForSecondRow("Take out of the File")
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
