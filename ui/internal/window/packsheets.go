package window

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2/widget"

	"gridwright/ui/internal/studio/pack"
	"gridwright/ui/internal/window/parts"
	"gridwright/ui/internal/words"
)

func (s *shell) showSetAuthor() {
	list, author := s.list(), parts.NewField()
	author.Mirror(s.tab().Level().Info.Author)
	s.sheets.Show(&parts.Sheet{
		Title: "Author of " + words.Levels(len(list.Chosen.Indexes())), Width: 380, Dismiss: "Cancel", Fields: []*parts.Field{author},
		Content: author,
		Answers: []parts.Answer{{Label: "Set", Do: func() { list.Edit.SetAuthor(author.Value()) }}},
	})
}

func (s *shell) showRenumber() {
	list, chosen := s.list(), s.list().Chosen.Indexes()
	pattern, first, example := parts.NewField(), numberFields(chosen[0] + 1)[0], parts.NewText("", parts.Strong|parts.Clipped)
	preview := func(string) {
		number, _ := first.Number() // a bad one is reported on Enter
		var titles []string
		for place, index := range chosen[:min(len(chosen), 3)] {
			titles = append(titles, pack.NumberedTitle(pattern.Value(), number+place, list.Level(index).Info.Title))
		}
		example.Set(strings.Join(titles, ",  "))
	}
	pattern.Mirror("Level #")
	pattern.OnTyped, first.OnTyped = preview, preview
	preview("")
	sheet := &parts.Sheet{
		Title: "Renumber " + words.Levels(len(chosen)), Width: 420, Dismiss: "Cancel", Fields: []*parts.Field{pattern, first},
		Content: parts.Column(10,
			parts.NewText("# stands for the number, ## for two digits, and * for the old title.", parts.Wrapped),
			parts.Across(8, 0, parts.Labelled("Title", pattern), parts.Sized(100, 0, parts.Labelled("First number", first))), example),
	}
	sheet.Answers = []parts.Answer{{Label: "Renumber", Check: func() bool {
		number, err := first.Number()
		if err == nil {
			list.Edit.Renumber(pattern.Value(), number)
		}
		return sheet.Accepts(err)
	}}}
	s.sheets.Show(sheet)
}

// showExport asks which levels and solutions to export, before the chooser asks where.
func (s *shell) showExport() {
	t, list := s.tab(), s.list()
	whichLevels := []string{"All " + words.Levels(list.Count()), "This level"}
	if chosen := len(list.Chosen.Indexes()); chosen > 1 {
		whichLevels[1] = "The " + words.Levels(chosen) + " chosen"
	}
	whichSolutions := []string{pack.StoredSolutions: "Those stored", pack.BestSolutions: "The best known", pack.NoSolutions: "None"}
	levels, solutions, note := s.newRadio(whichLevels), s.newRadio(whichSolutions), parts.NewText("", parts.Muted|parts.Small)
	if len(list.Chosen.Indexes()) > 1 {
		levels.Selected = whichLevels[1]
	}
	indexes := func() []int {
		if levels.Selected == whichLevels[1] {
			return list.Chosen.Indexes()
		}
		return list.All()
	}
	choice := func() pack.SolutionChoice {
		return pack.SolutionChoice(slices.Index(whichSolutions, solutions.Selected))
	}
	levels.OnChanged = func(string) {
		s.post(s.canvas.Unfocus) // or the radio button would swallow Enter and Escape
		if note.Set(""); choice() == pack.BestSolutions && list.Unsolved(indexes()) > 0 {
			note.Set(fmt.Sprintf("None is known for %s. Solve All looks for more.", words.Levels(list.Unsolved(indexes()))))
		}
	}
	solutions.OnChanged = levels.OnChanged
	levelsColumn := parts.Labelled("Levels", levels)
	parts.ShowIf(levelsColumn, list.Count() > 1)
	s.sheets.Show(&parts.Sheet{
		Title: "Export", Width: 420, Dismiss: "Cancel",
		Content: parts.Column(6, sideBySide(levelsColumn, parts.Labelled("Solutions", solutions)), note),
		Answers: []parts.Answer{
			{Label: "Export…", Do: func() { t.Export.Levels(indexes(), choice()) }},
			{Label: "As a contact sheet…", Do: func() { t.Export.Sheet(indexes(), s.look.palette) }},
		},
	})
}

func (s *shell) newRadio(options []string) *widget.RadioGroup {
	radio := widget.NewRadioGroup(options, nil)
	radio.Required, radio.Selected = true, options[0]
	return radio
}
