package window

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"gridwright/ui/internal/events"
	"gridwright/ui/internal/tab"
	"gridwright/ui/internal/window/parts"
)

// newStoredSection lists the level's stored solutions, while it has any.
func newStoredSection(sh *shell) fyne.CanvasObject {
	const most = 30
	rows := parts.Column(6)
	view := parts.Column(0, section(parts.Column(6, parts.NewHeading("Stored solutions"), rows)), widget.NewSeparator())
	var shown []tab.StoredSolution
	sh.bus.On(events.Answer, func() {
		stored := sh.tab().Stored()
		parts.ShowIf(view, len(stored) > 0)
		if slices.Equal(stored, shown) {
			return
		}
		shown, rows.Objects = stored, nil
		for index, solution := range stored[:min(len(stored), most)] {
			rows.Add(newStoredRow(sh, index, solution))
		}
		if len(stored) > most {
			rows.Add(parts.NewText(fmt.Sprintf("And %d more.", len(stored)-most), parts.Muted))
		}
		rows.Refresh()
	})
	return view
}

func newStoredRow(sh *shell, index int, solution tab.StoredSolution) fyne.CanvasObject {
	detail := newTonedText(parts.Small | parts.Clipped)
	detail.set(solution.Tone, solution.Detail)
	use := sh.iconButton(parts.GlyphPlay, &action{label: "Watch it beside the answer", run: func() { sh.tab().WatchStored(index) }})
	remove := sh.iconButton(parts.GlyphTrash, &action{label: "Delete this solution", run: func() { sh.tab().RemoveStored(index) }})
	row := parts.Across(0, 0, parts.Column(0, parts.NewText(solution.Name, parts.Clipped), detail.view), use, remove)
	if !solution.Mendable {
		return row
	}
	return parts.Column(4, row, sh.textButton("Repair it", &action{label: "Repair it", run: func() { sh.tab().MendStored(index) }}))
}
