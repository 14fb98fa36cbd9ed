package window

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/stored"
	"gridwright/ui/internal/studio/tab"
	"gridwright/ui/internal/window/parts"
)

// newStoredSection lists the level's bookmarks and its stored solutions and games, while it has any.
func newStoredSection(sh *shell) fyne.CanvasObject {
	return parts.Column(0,
		newListOfMoves(sh, "Bookmarks", func(t *tab.Tab) []stored.Row { return t.Bookmarks.Rows() }, newBookmarkRow),
		newListOfMoves(sh, "Attached to the level", func(t *tab.Tab) []stored.Row { return t.Solutions.Rows() }, newStoredRow))
}

func newListOfMoves(
	sh *shell, heading string, list func(*tab.Tab) []stored.Row, newRow func(*shell, int, stored.Row) fyne.CanvasObject,
) fyne.CanvasObject {
	const most = 30
	rows := parts.Column(6)
	view := parts.Column(0, widget.NewSeparator(), section(parts.Column(6, parts.NewHeading(heading), rows)))
	var shown []stored.Row
	sh.bus.On(events.Answer, func() {
		all := list(sh.tab())
		parts.ShowIf(view, len(all) > 0)
		if slices.Equal(all, shown) {
			return
		}
		shown, rows.Objects = all, nil
		for index, solution := range all[:min(len(all), most)] {
			rows.Add(newRow(sh, index, solution))
		}
		if len(all) > most {
			rows.Add(parts.NewText(fmt.Sprintf("And %d more.", len(all)-most), parts.Muted))
		}
		rows.Refresh()
	})
	return view
}

func newRowOfMoves(moves stored.Row, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	detail := newTonedText(parts.Small | parts.Clipped)
	detail.set(moves.Tone, moves.Detail)
	return parts.Across(0, parts.Stretch(parts.Column(0, parts.NewText(moves.Name, parts.Clipped), detail.view)), parts.Row(0, buttons...))
}

func newStoredRow(sh *shell, index int, solution stored.Row) fyne.CanvasObject {
	use, what := &action{label: "Watch this solution", run: func() { sh.tab().Solutions.Play(sh.tab().Solutions.InFile(index)) }}, "solution"
	if solution.Game {
		use, what = &action{label: "Resume this game", run: func() { sh.tab().Solutions.Play(sh.tab().Solutions.InFile(index)) }}, "game"
	}
	button := sh.iconButton(parts.GlyphPlay, use)
	button.SetEnabled(solution.Playable)
	row := newRowOfMoves(solution, button, sh.iconButton(parts.GlyphTrash, &action{label: "Delete this " + what, run: func() { sh.tab().Solutions.Remove(sh.tab().Solutions.InFile(index)) }}))
	if !solution.Mendable {
		return row
	}
	return parts.Column(4, row, sh.textButton("Repair it", &action{label: "Repair it", run: func() { sh.tab().Solutions.Mend(sh.tab().Solutions.InFile(index)) }}))
}
