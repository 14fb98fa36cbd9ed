package window

import (
	"fmt"
	"path/filepath"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridwright/levels"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/logbook"
	"gridwright/ui/internal/window/parts"
)

// newPlacesSection lists the other files in which the level's board has been seen, if there are any.
func newPlacesSection(sh *shell) fyne.CanvasObject {
	list := newShortList(equal[logbook.Place], func(_ int, place logbook.Place) fyne.CanvasObject {
		level := fmt.Sprint("Level ", place.Number)
		if place.Title != "" && place.Title != level && place.Title != strconv.Itoa(place.Number) {
			level += ": " + place.Title
		}
		file := fmt.Sprintf("%s  (%s)", filepath.Base(place.Path), filepath.Base(filepath.Dir(place.Path)))
		lines := parts.Column(0,
			parts.NewText(levels.Printable(file), parts.Clipped), parts.NewText(levels.Printable(level), parts.Small|parts.Muted|parts.Clipped))
		open := parts.NewIcon(16)
		open.Set(parts.GlyphForward, theme.ColorNamePrimary)
		return parts.NewTile(parts.Inset(tileMargin, 3, parts.Across(0, parts.Stretch(lines), open)), func() { sh.do(func() { sh.studio.OpenPlace(place) }) })
	})
	view := parts.Column(2, parts.NewHeading("This board has also been seen in"), parts.Inset(-tileMargin, 0, list.view))
	sh.bus.On(events.Level|events.Answer|events.Tools|events.File, func() {
		if sh.page() == levelPage {
			places := sh.studio.Places()
			list.show(places)
			parts.ShowIf(view, len(places) > 0)
		}
	})
	return view
}
