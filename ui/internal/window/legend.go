package window

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridwright/levels"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio"
	"gridwright/ui/internal/window/parts"
	"gridwright/ui/internal/words"
)

// AskLegend implements [studio.Host]. It shows the file's first board as text and as it would be read.
func (w *window) AskLegend(request *studio.LegendRequest) {
	picture, state := w.newScenePicture(fyne.NewSize(280, 220)), parts.NewText("", parts.Clipped)
	show := func() {
		state.Set("This is a whole puzzle.")
		state.SetImportance(widget.SuccessImportance)
		if err := request.Preview().Validate(); err != nil {
			state.Set(err.Error())
			state.SetImportance(widget.WarningImportance)
		}
		picture.show(render.Scene{Puzzle: request.Preview()})
	}
	choices := parts.Column(4, parts.NewHeading("Symbols"))
	for _, symbol := range request.Symbols {
		choices.Add(newSymbolRow(request, symbol, show))
	}
	show()
	confirmed := false
	w.sheets.Show(&parts.Sheet{
		Title: "What do the symbols in " + shortened(request.Name, 40) + " mean?", Width: 720, Dismiss: "Cancel",
		Content: parts.Column(12,
			parts.NewText(words.Sentence(request.Fault.Error()), parts.Wrapped|parts.Muted),
			parts.Across(20, parts.Sized(180, 0, parts.Column(4, parts.NewHeading("In the file"), newRowsText(request.Rows))), choices,
				parts.Stretch(parts.Column(4, parts.NewHeading("Read as"), picture.raster, state)))),
		Answers: []parts.Answer{{Label: "Open", Check: func() bool {
			confirmed = true
			return true
		}}},
		OnClosed: func() { w.post(func() { request.Done(confirmed) }) },
	})
}

// newRowsText shows as much of the rows' top left corner as fits.
func newRowsText(rows []string) fyne.CanvasObject {
	const widest, tallest = 20, 12
	var lines []string
	for _, row := range rows[:min(len(rows), tallest)] {
		cells := []rune(levels.Printable(row))
		if len(cells) > widest {
			cells = append(cells[:widest-1], '…')
		}
		lines = append(lines, string(cells))
	}
	return widget.NewTextGridFromString(strings.Join(lines, "\n"))
}

func newSymbolRow(request *studio.LegendRequest, symbol rune, changed func()) fyne.CanvasObject {
	name := parts.NewText(levels.Printable(string(symbol)), parts.Strong)
	if symbol == ' ' {
		name = parts.NewText("space", parts.Muted)
	}
	var button *parts.Button
	button = parts.NewDropdown(nil, parts.Face{}, func() (items []*fyne.MenuItem) {
		for _, meaning := range studio.Meanings() {
			items = append(items, &fyne.MenuItem{Label: meaning.Name, Checked: meaning.Cell == request.Cells[symbol], Action: func() {
				request.Cells[symbol] = meaning.Cell
				button.Change(func(f *parts.Face) { f.Label = meaning.Name })
				changed()
			}})
		}
		return items
	})
	for _, meaning := range studio.Meanings() {
		if meaning.Cell == request.Cells[symbol] {
			button.Change(func(f *parts.Face) { f.Label = meaning.Name })
		}
	}
	button.Least.Width = 170
	return parts.Row(6, parts.Sized(44, 0, container.NewCenter(name)), button)
}

// newReopenButton is for the remark that an encoding was assumed.
func newReopenButton(sh *shell) *parts.Button {
	return parts.NewDropdown(sh.hints, parts.Face{Label: "Reopen with encoding"}, func() []*fyne.MenuItem {
		items := sh.menuItems(sh.actions.file.reopen.children())
		for _, item := range items {
			run := item.Action
			item.Action = func() { sh.post(run) } // the menu has to close before an action can be performed
		}
		return items
	})
}
