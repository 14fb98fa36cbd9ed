package window

import (
	"errors"
	"fmt"

	"gridwright/model"
	"gridwright/ui/internal/studio/edit"
	"gridwright/ui/internal/window/parts"
)

func numberFields(values ...int) []*parts.Field {
	fields := make([]*parts.Field, len(values))
	for i, value := range values {
		fields[i] = parts.NewField()
		fields[i].MirrorNumber(value)
	}
	return fields
}

// readNumbers stores the number in each field in the matching variable.
func readNumbers(fields []*parts.Field, into ...*int) error {
	var errs []error
	for i, field := range fields {
		n, err := field.Number()
		*into[i], errs = n, append(errs, err)
	}
	return errors.Join(errs...)
}

func (s *shell) showResize() {
	size, fields := s.tab().Puzzle().Size(), numberFields(0, 0, 0, 0)
	frame := func() (model.Rect, error) {
		var top, bottom, left, right int
		if err := readNumbers(fields, &top, &bottom, &left, &right); err != nil {
			return model.Rect{}, err
		}
		if max(top, -top, bottom, -bottom, left, -left, right, -right) > model.MaxSide {
			return model.Rect{}, fmt.Errorf("an edge moves by at most %d cells", model.MaxSide)
		}
		grown := model.Size{Width: size.Width + left + right, Height: size.Height + top + bottom}
		return model.Rect{Origin: model.Point{X: -left, Y: -top}, Size: grown}, edit.CheckSize(grown)
	}
	outcome := parts.NewText(size.String(), parts.Strong)
	for _, field := range fields {
		field.OnTyped = func(string) {
			if to, err := frame(); err == nil {
				outcome.Set(size.String() + " becomes " + to.Size.String())
			}
		}
	}
	sheet := &parts.Sheet{Title: "Resize", Width: 380, Dismiss: "Cancel", Fields: fields, Content: parts.Column(10,
		parts.NewText("Cells to add at each edge. A negative number takes them away.", parts.Wrapped),
		sideBySide(parts.Labelled("Top", fields[0]), parts.Labelled("Bottom", fields[1]), parts.Labelled("Left", fields[2]), parts.Labelled("Right", fields[3])),
		outcome)}
	sheet.Answers = []parts.Answer{{Label: "Resize", Check: func() bool {
		to, err := frame()
		return sheet.Accepts(err) && sheet.Accepts(s.beginEdit().Resize(to))
	}}}
	s.sheets.Show(sheet)
}

func (s *shell) showPackDetails() {
	info := s.tab().Pack.Info()
	editing := func(field *parts.Field, text *string) *parts.Field {
		field.Mirror(*text)
		field.OnTyped = func(typed string) { *text = typed }
		return field
	}
	title, author := editing(parts.NewField(), &info.Title), editing(parts.NewField(), &info.Author)
	notes := editing(parts.NewNotesField(8), &info.Notes)
	s.sheets.Show(&parts.Sheet{
		Title: "Pack details", Width: 480, KeepsTyping: true, Dismiss: "Cancel", Fields: []*parts.Field{title, author, notes},
		Content: parts.Column(8, parts.Labelled("Title", title), parts.Labelled("Author", author), parts.LabelledNotes("Notes", notes)),
		Answers: []parts.Answer{{Label: "Apply", Do: func() { s.tab().Pack.SetInfo(info) }}},
	})
}

func (s *shell) showRaceSpeed() {
	rate := numberFields(max(s.tab().Puzzle().Rate, 1))[0]
	sheet := &parts.Sheet{
		Title: "Speed of the race", Width: 340, Dismiss: "Cancel", Fields: []*parts.Field{rate},
		Content: parts.Labelled("Bytes that land with each step, or 0 for no race", rate),
	}
	sheet.Answers = []parts.Answer{{Label: "Set", Check: func() bool {
		n, err := rate.Number()
		return sheet.Accepts(err) && sheet.Accepts(s.beginEdit().SetRate(n))
	}}}
	s.sheets.Show(sheet)
}
