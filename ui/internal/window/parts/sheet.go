package parts

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwright/ui/internal/words"
)

// Sheets are the modal dialogs over a canvas. Unlike Fyne's own, they obey Enter and Escape.
type Sheets struct {
	Canvas fyne.Canvas
	// OnClosed is called when the last sheet has gone.
	OnClosed func()

	open []*Sheet
}

// Sheet is one dialog.
type Sheet struct {
	Title   string
	Width   float32
	Content fyne.CanvasObject
	Answers []Answer // Enter gives the first
	Dismiss string   // the label of the button that Escape presses
	Fields  []*Field // in the content; the first gets the focus
	// Cautious has Enter dismiss the sheet.
	Cautious bool
	// KeepsTyping has [Sheets.CloseAll] give the first answer, so that what was typed is not lost.
	KeepsTyping bool
	// OnKey, if set, sees each key first, and says whether it took it.
	OnKey func(*fyne.KeyEvent) bool
	// OnClosed is called however the sheet closes.
	OnClosed func()

	sheets    *Sheets
	popup     *widget.PopUp
	errorText *Text
	answers   []*sheetButton
}

// Answer is a button of a sheet. It closes the sheet and calls Do, unless Check returns false.
type Answer struct {
	Label       string
	Destructive bool
	Stays       bool // the sheet is left open
	Check       func() (ok bool)
	Do          func()
}

// Any reports whether a sheet is open.
func (s *Sheets) Any() bool { return len(s.open) > 0 }

// CloseAll takes every sheet away, from the top.
func (s *Sheets) CloseAll() {
	for _, sheet := range slices.Backward(slices.Clone(s.open)) {
		if sheet.KeepsTyping {
			sheet.Give(sheet.Answers[0])
		}
		sheet.Close()
	}
}

// Key passes a key to the top sheet, and reports whether that took it.
func (s *Sheets) Key(e *fyne.KeyEvent) bool {
	if !s.Any() {
		return false
	}
	switch top := s.open[len(s.open)-1]; {
	case top.OnKey != nil && top.OnKey(e):
	case IsEnter(e) && len(top.Answers) > 0 && !top.Cautious:
		top.Give(top.Answers[0])
	case IsEnter(e), e.Name == fyne.KeyEscape:
		top.Close()
	default:
		return false
	}
	return true
}

// Show opens a sheet.
func (s *Sheets) Show(sheet *Sheet) {
	buttons := Row(8, layout.NewSpacer(), s.button(sheet.Dismiss, widget.MediumImportance, sheet.Close))
	for index, answer := range slices.Backward(sheet.Answers) {
		importance := widget.MediumImportance
		if answer.Destructive {
			importance = widget.DangerImportance
		} else if index == 0 {
			importance = widget.HighImportance
		}
		button := s.button(answer.Label, importance, func() { sheet.Give(answer) })
		sheet.answers = append(sheet.answers, button)
		buttons.Add(button)
	}
	title := NewText(sheet.Title, Strong|Wrapped)
	title.label.SizeName = theme.SizeNameSubHeadingText
	sheet.sheets, sheet.errorText = s, NewText("", Wrapped)
	sheet.errorText.SetImportance(widget.DangerImportance)
	sheet.errorText.Hide()
	body := Sized(max(sheet.Width, buttons.MinSize().Width), 0, Column(14, title, sheet.Content, sheet.errorText, buttons))
	sheet.popup = widget.NewModalPopUp(Inset(18, 14, body), s.Canvas)
	s.open = append(s.open, sheet)
	s.Canvas.Unfocus()
	sheet.popup.Show()
	for _, field := range sheet.Fields {
		if field.OnKey == nil {
			field.OnKey = s.Key
		}
	}
	if len(sheet.Fields) > 0 {
		s.Canvas.Focus(sheet.Fields[0])
		sheet.Fields[0].SelectAll()
	}
}

// Give presses one of the sheet's buttons.
func (s *Sheet) Give(answer Answer) {
	if answer.Check != nil && !answer.Check() {
		return
	}
	if !answer.Stays {
		s.Close()
	}
	if answer.Do != nil {
		answer.Do()
	}
}

// EnableAnswers greys the answers' buttons, or brings them back. Enter is still up to [Answer.Check].
func (s *Sheet) EnableAnswers(on bool) {
	for _, button := range s.answers {
		if on {
			button.Enable()
		} else {
			button.Disable()
		}
	}
}

// Accepts reports whether err is nil. It shows the error in the sheet, or clears the last one.
func (s *Sheet) Accepts(err error) bool {
	if err == nil {
		s.errorText.SetOrHide("")
	} else {
		s.errorText.SetOrHide(words.Sentence(err.Error()))
	}
	Settle(s.popup.Content)
	s.popup.Refresh()
	return err == nil
}

// Close takes the sheet away.
func (s *Sheet) Close() {
	index := slices.Index(s.sheets.open, s)
	if index < 0 {
		return
	}
	s.sheets.open = slices.Delete(s.sheets.open, index, index+1)
	// A field that is hidden with the focus goes on animating its cursor, and the window on redrawing.
	s.sheets.Canvas.Unfocus()
	s.popup.Hide()
	if s.OnClosed != nil {
		s.OnClosed()
	}
	if !s.sheets.Any() {
		s.sheets.OnClosed()
	}
}

// sheetButton can be reached with Tab, and still lets Escape through.
type sheetButton struct {
	widget.Button
	sheets *Sheets
}

func (s *Sheets) button(label string, importance widget.Importance, tapped func()) *sheetButton {
	b := &sheetButton{sheets: s}
	b.Text, b.Importance, b.OnTapped = label, importance, tapped
	b.ExtendBaseWidget(b)
	return b
}

func (b *sheetButton) MinSize() fyne.Size {
	return b.Button.MinSize().AddWidthHeight(12, 0).Max(fyne.NewSize(84, 32))
}

func (b *sheetButton) TypedKey(e *fyne.KeyEvent) {
	if IsEnter(e) {
		b.Tapped(nil)
	} else if !b.sheets.Key(e) {
		b.Button.TypedKey(e)
	}
}
