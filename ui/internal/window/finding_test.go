package window

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"gridwright/model"
	"gridwright/ui/internal/window/parts"
)

func TestThePaletteFindsActionsByAFewLetters(t *testing.T) {
	d := newDesk(t, model.Storekeeper, yard)
	for typed, want := range map[string]string{
		"wall in": "Wall In", "flip top": "Flip Top to Bottom", "rtanti": "Rotate Anticlockwise", "new rob": "New: Robot Level",
		"dark": "Theme: Dark", "anim": "Export Animation", "what if": "What If a Wall Changed",
	} {
		if found := d.findActions(typed); len(found) == 0 || found[0].name != want {
			t.Errorf("%q finds %v, want %q first", typed, found, want)
		}
	}
	d.find("flip top")
	d.wantBoard("----- ----- ----- @$.--")
}

func TestThePaletteDoesNothingForNoMatchOrAnActionThatDoesNotApply(t *testing.T) {
	d := newDesk(t, model.Storekeeper, yard)
	for _, typed := range []string{"qqqq", "restart"} {
		d.find(typed)
		d.press(fyne.KeyDown, fyne.KeyUp)
		if !d.sheets.Any() {
			t.Errorf("%q closed the palette", typed)
		}
		d.press(fyne.KeyEscape)
	}
}

func TestWhatBelongsToAnotherModeIsAbsent(t *testing.T) {
	d := newDesk(t, model.Storekeeper, yard)
	for name, owner := range map[string]model.Mode{"Turn the Robot": model.Robot, "Play Backwards": model.Storekeeper, "Speed of the Race": model.FallingBytes} {
		for _, mode := range model.Modes() {
			d.studio.NewTab(mode)
			d.Drain()
			inMenus := slices.ContainsFunc(d.frame.MainMenu().Items, func(menu *fyne.Menu) bool {
				return slices.ContainsFunc(menu.Items, func(item *fyne.MenuItem) bool { return strings.HasPrefix(item.Label, name) })
			})
			inPalette := slices.ContainsFunc(d.findActions(name), func(entry paletteEntry) bool { return entry.name == name })
			if inMenus != (mode == owner) || inPalette != (mode == owner) {
				t.Errorf("in %v, %q is in the menus: %v, and in the palette: %v", mode, name, inMenus, inPalette)
			}
		}
	}
}

func TestTheListOfKeysCutsNothingOff(t *testing.T) {
	d := newDesk(t, model.Storekeeper, yard)
	d.studio.NewTab(model.FallingBytes)
	d.press(fyne.KeyF1)
	d.waitToShow("To the Next Byte That Hits the Route")
	walk(d.front(), func(object fyne.CanvasObject) {
		if label, ok := object.(*widget.Label); ok && (label.Truncation != fyne.TextTruncateOff || label.MinSize().Max(label.Size()) != label.Size()) {
			t.Errorf("%q needs %v, and has %v", label.Text, label.MinSize(), label.Size())
		}
	})
}

func TestTheManualShowsEveryPageWithItsTables(t *testing.T) {
	d := newDesk(t, model.Storekeeper, yard)
	d.find("manual")
	var tiles []*parts.Tile
	walk(d.front(), func(object fyne.CanvasObject) {
		if tile, ok := object.(*parts.Tile); ok {
			tiles = append(tiles, tile)
		}
	})
	for index, name := range manualPages() {
		tiles[index].OnTapped()
		var shown strings.Builder
		walk(d.front(), func(object fyne.CanvasObject) {
			if text, ok := object.(*canvas.Text); ok {
				shown.WriteString(text.Text)
			}
		})
		if text := shown.String(); len(text) < len(manualText(name))/2 || strings.Contains(text, "| ---") {
			t.Errorf("%s shows as %.200q", name, text)
		}
	}
}
