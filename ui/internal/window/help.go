package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridwright/ui/internal/window/parts"
)

// pageSize returns the room for the content of a dialog that is for reading.
func (s *shell) pageSize() fyne.Size {
	return fyne.NewSize(min(1040, s.canvas.Size().Width-80), min(640, s.canvas.Size().Height-170))
}

// showKeys lists the keys from the actions themselves.
func (s *shell) showKeys() {
	const keyWidth, columnCount = 122, 3
	line := func(key, what string) fyne.CanvasObject {
		return parts.Across(0, parts.Sized(keyWidth, 0, parts.NewText(key, parts.Strong)), parts.Stretch(parts.NewText(what, parts.Wrapped)))
	}
	groups := []*fyne.Container{parts.Column(2, parts.NewHeading("Mouse"),
		line("Left button", "Use the tool, or drag a piece"), line("Right button", "Erase"),
		line("Middle button", "Pan"), line("Wheel", "Zoom at the pointer"))}
	lines := len(groups[0].Objects)
	for _, g := range s.actions.groups {
		keys := parts.Column(2, parts.NewHeading(g.title))
		for _, a := range g.leaves() {
			if a.key.name != "" && a.isOffered() {
				keys.Add(line(a.key.String(), a.name()))
			}
		}
		if len(keys.Objects) > 1 {
			groups, lines = append(groups, keys), lines+len(keys.Objects)
		}
	}
	size, columns, placed := s.pageSize(), make([][]fyne.CanvasObject, columnCount), 0
	for _, keys := range groups {
		column := (placed + len(keys.Objects)/2) * columnCount / lines
		columns[column], placed = append(columns[column], keys), placed+len(keys.Objects)
	}
	content := parts.Row(12)
	for _, column := range columns {
		content.Add(parts.Sized(size.Width/columnCount-12, 0, parts.Column(14, column...)))
	}
	scroll := container.NewVScroll(content)
	s.sheets.Show(&parts.Sheet{Title: "Keys in " + s.tab().Mode().Terms().Name, Width: size.Width, Dismiss: "Close", Content: parts.Sized(size.Width, size.Height, scroll)})
	parts.Settle(scroll)
}

func (s *shell) showAbout() {
	about := fyne.CurrentApp().Metadata()
	text := "A studio for grid puzzles: draw a level, and see at once the optimal path or what blocks it.\n\n" +
		"Copyright The Gridwright Authors. Free software under the MIT licence."
	s.sheets.Show(&parts.Sheet{Title: about.Name + " " + about.Version, Width: 380, Dismiss: "Close", Content: parts.NewText(text, parts.Wrapped)})
}
