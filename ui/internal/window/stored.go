package window

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/tab"
	"gridwright/ui/internal/window/parts"
)

// newStoredSection lists the level's bookmarks and its stored solutions and games, while it has any.
func newStoredSection(sh *shell) fyne.CanvasObject {
	return parts.Column(0,
		newListOfMoves(sh, "Bookmarks", (*tab.Tab).Bookmarks, newBookmarkRow),
		newListOfMoves(sh, "Stored with the level", (*tab.Tab).Stored, newStoredRow))
}

func newListOfMoves(
	sh *shell, heading string, list func(*tab.Tab) []tab.StoredSolution, newRow func(*shell, int, tab.StoredSolution) fyne.CanvasObject,
) fyne.CanvasObject {
	const most = 30
	rows := parts.Column(6)
	view := parts.Column(0, section(parts.Column(6, parts.NewHeading(heading), rows)), widget.NewSeparator())
	var shown []tab.StoredSolution
	sh.bus.On(events.Answer, func() {
		stored := list(sh.tab())
		parts.ShowIf(view, len(stored) > 0)
		if slices.Equal(stored, shown) {
			return
		}
		shown, rows.Objects = stored, nil
		for index, solution := range stored[:min(len(stored), most)] {
			rows.Add(newRow(sh, index, solution))
		}
		if len(stored) > most {
			rows.Add(parts.NewText(fmt.Sprintf("And %d more.", len(stored)-most), parts.Muted))
		}
		rows.Refresh()
	})
	return view
}

func newRowOfMoves(moves tab.StoredSolution, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	detail := newTonedText(parts.Small | parts.Clipped)
	detail.set(moves.Tone, moves.Detail)
	return parts.Across(0, 0, parts.Column(0, parts.NewText(moves.Name, parts.Clipped), detail.view), parts.Row(0, buttons...))
}

func newStoredRow(sh *shell, index int, solution tab.StoredSolution) fyne.CanvasObject {
	use, what := &action{label: "Watch it beside the answer", run: func() { sh.tab().WatchStored(index) }}, "solution"
	if solution.Game {
		use, what = &action{label: "Resume this game", run: func() { sh.tab().ResumeStored(index) }}, "game"
	}
	button := sh.iconButton(parts.GlyphPlay, use)
	button.SetEnabled(solution.Playable)
	row := newRowOfMoves(solution, button, sh.iconButton(parts.GlyphTrash, &action{label: "Delete this " + what, run: func() { sh.tab().RemoveStored(index) }}))
	if !solution.Mendable {
		return row
	}
	return parts.Column(4, row, sh.textButton("Repair it", &action{label: "Repair it", run: func() { sh.tab().MendStored(index) }}))
}
