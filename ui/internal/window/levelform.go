package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridwright/model"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/files"
	"gridwright/ui/internal/window/parts"
	"gridwright/ui/internal/words"
)

// levelForm edits the level's text, size and settings.
type levelForm struct {
	*shell
	view *fyne.Container

	title, author, notes *parts.Field
	width, height        *parts.Field
	fallen               *parts.Field
	legal                *tonedText
	judged               model.Puzzle // that the notice is about
	start                *fyne.Container
}

func newLevelForm(sh *shell) *levelForm {
	f := &levelForm{shell: sh}
	f.title = f.textField(sh.fields.title, func(info *model.Info) *string { return &info.Title })
	f.author = f.textField(sh.newField(parts.NewField()), func(info *model.Info) *string { return &info.Author })
	f.notes = f.textField(sh.newField(parts.NewNotesField(3)), func(info *model.Info) *string { return &info.Notes })
	f.width = f.numberField(func(n int) error {
		return sh.beginEdit().Resize(model.Rect{Size: model.Size{Width: n, Height: sh.tab().Puzzle().Size().Height}})
	})
	f.height = f.numberField(func(n int) error {
		return sh.beginEdit().Resize(model.Rect{Size: model.Size{Width: sh.tab().Puzzle().Size().Width, Height: n}})
	})
	f.fallen = f.numberField(func(n int) error { return sh.beginEdit().SetFallen(n) })
	f.start = parts.Labelled("Bytes fallen", f.fallen)
	f.legal = newTonedText(parts.Small | parts.Wrapped)
	// The places and the notice come last, as their lengths vary.
	f.view = parts.Column(7, parts.Labelled("Title", f.title), parts.Labelled("Author", f.author),
		sideBySide(parts.Labelled("Width", f.width), parts.Labelled("Height", f.height), f.start),
		parts.LabelledNotes("Notes", f.notes), newPlacesSection(sh), f.legal.view)
	sh.tabThrough(f.title, f.author, f.width, f.height, f.fallen, f.notes)
	sh.bus.On(events.Level|events.Tools, f.refresh)
	return f
}

func sideBySide(objects ...fyne.CanvasObject) *fyne.Container {
	return container.NewGridWithColumns(len(objects), objects...)
}

func (f *levelForm) textField(field *parts.Field, part func(*model.Info) *string) *parts.Field {
	field.OnTyped = func(text string) {
		info := f.tab().Level().Info
		*part(&info) = text
		f.tab().Editor.TypeInfo(info)
	}
	field.OnDone = func() { f.tab().Editor.EndTyping() }
	return field
}

// numberField takes effect on Enter or on leaving it, since "1" on the way to "12" would crop the level.
func (f *levelForm) numberField(set func(int) error) *parts.Field {
	field := f.newField(parts.NewField())
	field.OnDone = func() {
		if !field.Edited() {
			return
		}
		n, err := field.Number()
		if err == nil {
			err = set(n)
		}
		// Fyne is in the middle of moving the focus, so the rest has to wait.
		f.post(func() {
			f.refresh()
			field.Revert()
			f.accepts("That number cannot be used", err)
		})
	}
	return field
}

func (f *levelForm) refresh() {
	level := f.tab().Level()
	f.title.Mirror(level.Info.Title)
	f.author.Mirror(level.Info.Author)
	f.notes.Mirror(level.Info.Notes)
	f.width.MirrorNumber(level.Puzzle.Size().Width)
	f.height.MirrorNumber(level.Puzzle.Size().Height)
	f.fallen.MirrorNumber(level.Puzzle.Fallen)
	parts.ShowIf(f.start, f.hasTimeline())
	parts.ShowIf(f.fallen, f.hasTimeline())
	parts.ShowIf(f.legal.view, f.tab().HasOriginalProblem())
	if f.page() != levelPage || !f.legal.view.Visible() || level.Puzzle.Equal(f.judged) {
		return // the check solves the level
	}
	f.judged = level.Puzzle
	if text, legal := files.LegalInput(level.Puzzle); legal {
		f.legal.set(words.Good, text)
	} else {
		f.legal.set(words.Neutral, text)
	}
}
