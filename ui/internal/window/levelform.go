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
	fallen, rate         *parts.Field
	legal                *tonedText
	bytes                *fyne.Container
	reveal               func(fyne.CanvasObject) // brings a field into sight
}

func newLevelForm(sh *shell) *levelForm {
	f := &levelForm{shell: sh}
	f.title = f.textField(parts.NewField(), func(info *model.Info) *string { return &info.Title })
	f.author = f.textField(parts.NewField(), func(info *model.Info) *string { return &info.Author })
	f.notes = f.textField(parts.NewNotesField(2), func(info *model.Info) *string { return &info.Notes })
	f.width = f.numberField(func(n int) error {
		return sh.edit().Resize(model.Rect{Size: model.Size{Width: n, Height: sh.tab().Puzzle().Size().Height}})
	})
	f.height = f.numberField(func(n int) error {
		return sh.edit().Resize(model.Rect{Size: model.Size{Width: sh.tab().Puzzle().Size().Width, Height: n}})
	})
	f.fallen = f.numberField(func(n int) error { return sh.edit().SetFallen(n) })
	f.rate = f.numberField(func(n int) error { return sh.edit().SetRate(n) })
	f.bytes = sideBySide(parts.Labelled("Fallen at the start", f.fallen), parts.Labelled("Race: bytes a step", f.rate))
	f.legal = newTonedText(parts.Small | parts.Wrapped)
	f.view = parts.Column(7, f.legal.view,
		sideBySide(parts.Labelled("Width", f.width), parts.Labelled("Height", f.height)), f.bytes,
		parts.Labelled("Title", f.title), parts.Labelled("Author", f.author), parts.Labelled("Notes", f.notes))
	sh.actions.rename.run = func() { f.focus(f.title) }
	sh.bus.On(events.Level|events.Tools, f.refresh)
	return f
}

func sideBySide(objects ...fyne.CanvasObject) *fyne.Container {
	return container.NewGridWithColumns(len(objects), objects...)
}

func (f *levelForm) focus(field *parts.Field) {
	f.unfold(f.actions.detailsPane)
	f.reveal(field)
	f.focusField(field)
}

func (f *levelForm) textField(field *parts.Field, part func(*model.Info) *string) *parts.Field {
	field.OnTyped = func(text string) {
		info := f.tab().Level().Info
		*part(&info) = text
		f.tab().Editor.TypeInfo(info)
	}
	field.OnDone = func() { f.tab().Editor.EndTyping() }
	return f.newField(field)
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
	f.rate.MirrorNumber(level.Puzzle.Rate)
	parts.ShowIf(f.bytes, f.actions.hasTimeline())
	if text, legal := files.LegalInput(level.Puzzle); legal {
		f.legal.set(words.Good, text)
	} else {
		f.legal.set(words.Neutral, text)
	}
}
