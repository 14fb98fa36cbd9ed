package window

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"gridwright/model"
)

func TestOneDialogExportsEveryKind(t *testing.T) {
	d := newDesk(t, model.Storekeeper, "@$.")
	d.studio.NewTab(model.Storekeeper)
	for kind, want := range map[string]struct{ name, file, start string }{
		"Levels":        {"out.sok", "out.sok", "#########"},
		"Picture":       {"one.png", "one.png", "\x89PNG"},
		"Contact Sheet": {"all.png", "all.png", "\x89PNG"},
		"Animation":     {"out.gif", "out.gif", "GIF89a"},
		"Test Cases":    {"cases", "cases/01.out", "2\n"},
	} {
		folder := t.TempDir()
		d.settle()
		d.shortcut(ctrl(fyne.KeyE))
		d.click(kind)
		previewed := false
		walk(d.front(), func(object fyne.CanvasObject) {
			switch object.(type) {
			case *canvas.Image, *canvas.Raster:
				previewed = previewed || object.Size().Width == previewWidth
			}
		})
		d.press(fyne.KeyReturn)
		d.settle() // test cases are checked before the chooser opens
		d.SetClipboard(filepath.Join(folder, want.name))
		d.shortcut(ctrl(fyne.KeyV))
		d.press(fyne.KeyReturn)
		d.settle()
		data, err := os.ReadFile(filepath.Join(folder, want.file))
		if err != nil || !strings.HasPrefix(strings.TrimLeft(string(data), "\r\n"), want.start) || !previewed {
			t.Fatalf("%s: previewed %v, and wrote %.40q (%v)", kind, previewed, data, err)
		}
	}
}

func TestAnExportWithNothingToWriteSaysWhyAndStaysOpen(t *testing.T) {
	d := newDesk(t, model.Storekeeper, "@$")
	d.find("export anim")
	d.press(fyne.KeyReturn)
	if !shows(d.front(), "There is nothing to animate until the level has a solution.") {
		t.Error("the reason is not on show")
	}
	greyed := func() (found bool) {
		walk(d.front(), func(object fyne.CanvasObject) {
			button, ok := object.(fyne.Disableable)
			found = found || ok && button.Disabled()
		})
		return found
	}
	if !greyed() {
		t.Error("Export is not grey")
	}
	d.click("Picture")
	if greyed() {
		t.Error("Export stays grey for a picture")
	}
}
