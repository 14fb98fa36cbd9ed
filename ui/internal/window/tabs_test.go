package window

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"gridwright/model"
)

func TestSendToTellsTabsOfOneNameApart(t *testing.T) {
	d := newDesk(t, model.Storekeeper, yard)
	d.studio.NewTab(model.Storekeeper)
	d.studio.NewTab(model.Storekeeper)
	d.studio.CloseTab(d.studio.Tabs()[0])
	d.Drain()
	d.studio.ShowNext(1)
	d.Drain()
	for _, menu := range d.frame.MainMenu().Items {
		for _, item := range menu.Items {
			if strings.HasPrefix(item.Label, "Send Levels To") {
				item.ChildMenu.Items[1].Action()
			}
		}
	}
	if tabs := d.studio.Tabs(); tabs[0].File.Modified() || !tabs[1].File.Modified() {
		t.Error("the level did not go to the other tab")
	}
}

func TestAClickOnANewTabHitsItsCellBeforeItsFirstFrame(t *testing.T) {
	d := newDesk(t, model.Storekeeper, yard)
	d.shortcut(ctrl(fyne.KeyT))
	middle := fyne.NewPos(d.board.Size().Width/2, d.board.Size().Height/2)
	if at := d.board.cell(middle); !d.tab().Puzzle().Size().Contains(at) {
		t.Errorf("the middle of the board is cell %v", at)
	}
}
