package window

import (
	_ "embed" // for the rules
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridwright/ui/internal/window/parts"
)

//go:embed rules.md
var rulesText string

func (s *shell) showPage(title string, width float32, content fyne.CanvasObject) {
	height := min(480, s.canvas.Size().Height-170)
	s.sheets.Show(&parts.Sheet{Title: title, Width: width, Dismiss: "Close", Content: parts.Sized(width, height, container.NewVScroll(content))})
}

func (s *shell) showRules() {
	// Fyne leaves next to no space between the paragraphs of one text.
	page := parts.Column(-4)
	for paragraph := range strings.SplitSeq(rulesText, "\n\n") {
		text := widget.NewRichTextFromMarkdown(paragraph)
		text.Wrapping = fyne.TextWrapWord
		page.Add(text)
	}
	s.showPage("Rules", 680, parts.Sized(660, 0, page))
}

// showKeys lists the keys from the menus themselves.
func (s *shell) showKeys() {
	const keyWidth = 104
	line := func(key, what string) fyne.CanvasObject {
		return parts.Across(0, 1, parts.Sized(keyWidth, 0, parts.NewText(key, parts.Strong)), parts.NewText(what, parts.Clipped))
	}
	groups := []*fyne.Container{parts.Column(2, parts.NewHeading("Mouse"),
		line("Left button", "Use the tool, or drag a piece"), line("Right button", "Erase"),
		line("Middle button", "Pan"), line("Wheel", "Zoom at the pointer"))}
	for _, menu := range s.actions.all() {
		group := parts.Column(2, parts.NewHeading(menu.label))
		for a := range leaves(menu.children) {
			if a.key.name != "" {
				group.Add(line(a.key.String(), strings.TrimSuffix(a.label, "…")))
			}
		}
		groups = append(groups, group)
	}
	columns := []fyne.CanvasObject{}
	for column := range slices.Chunk(groups, 3) {
		stack := parts.Column(14)
		for _, group := range column {
			stack.Add(group)
		}
		columns = append(columns, stack)
	}
	s.showPage("Keys", min(920, s.canvas.Size().Width-80), sideBySide(columns...))
}

func (s *shell) showAbout() {
	about := fyne.CurrentApp().Metadata()
	text := "A studio for grid puzzles: draw a level, and see at once the optimal path or what blocks it.\n\n" +
		"Copyright The Gridwright Authors. Free software under the MIT licence."
	s.sheets.Show(&parts.Sheet{Title: about.Name + " " + about.Version, Width: 380, Dismiss: "Close", Content: parts.NewText(text, parts.Wrapped)})
}
