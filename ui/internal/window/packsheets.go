package window

import (
	"strings"

	"gridwright/ui/internal/studio/pack"
	"gridwright/ui/internal/window/parts"
	"gridwright/ui/internal/words"
)

func (s *shell) showSetAuthor() {
	list, author := s.pack(), parts.NewField()
	author.Mirror(s.tab().Level().Info.Author)
	s.sheets.Show(&parts.Sheet{
		Title: "Author of " + words.Levels(len(list.Chosen.Indexes())), Width: 380, Dismiss: "Cancel", Fields: []*parts.Field{author},
		Content: author,
		Answers: []parts.Answer{{Label: "Set", Do: func() { list.Edit.SetAuthor(author.Value()) }}},
	})
}

func (s *shell) showRenumber() {
	list, chosen := s.pack(), s.pack().Chosen.Indexes()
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
			parts.Across(8, parts.Stretch(parts.Labelled("Title", pattern)), parts.Sized(100, 0, parts.Labelled("First number", first))), example),
	}
	if len(chosen) == 1 && list.Count() > 1 {
		sheet.Content = parts.Column(10, sheet.Content, parts.NewText("To number more, first select them in the list, or use Pack > Select All Levels.", parts.Muted|parts.Wrapped))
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
