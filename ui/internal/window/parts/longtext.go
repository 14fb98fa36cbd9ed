package parts

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Fyne takes quadratic time to wrap a paragraph, and to lay out many rows: a note of 10 KB froze
// the window for seconds. So it is never given much text to wrap.
const (
	longestWrapped = 600  // bytes that Fyne may wrap by itself
	longestPart    = 1500 // bytes of notes that a field shows at a time, since each letter typed lays them all out
	longestLine    = 1000 // bytes in one row, which Fyne draws black if it is wider than the largest texture
	cutReach       = 200  // bytes by which a part's edge may move back, to fall between words
	foldedWidth    = 34   // letters to a row, where we wrap instead
)

// foldMark is an invisible letter. After a line break, it says that the break is not in the user's text.
const foldMark = "\u2063"

// fold breaks text into short rows, after a space where it can.
func fold(text string) string {
	var folded strings.Builder
	for line := range strings.Lines(text) {
		row := []rune(line)
		for len(row) > foldedWidth+1 {
			end := foldedWidth
			for space := end; space > 0; space-- {
				if row[space-1] == ' ' {
					end = space
					break
				}
			}
			folded.WriteString(string(row[:end]) + "\n" + foldMark)
			row = row[end:]
		}
		folded.WriteString(string(row))
	}
	return folded.String()
}

// unfold undoes fold. It also drops a mark whose line break the user has deleted.
func unfold(text string) string {
	return strings.NewReplacer("\n"+foldMark, "", foldMark, "").Replace(text)
}

// abridge cuts text to so many bytes, and ends it with an ellipsis if it was longer.
func abridge(text string, most int) string {
	if len(text) <= most {
		return text
	}
	for most > 0 && !utf8.RuneStart(text[most]) {
		most--
	}
	return text[:most] + "…"
}

// abridgeParagraphs abridges each line of a label that is too long to wrap.
func abridgeParagraphs(text string) string {
	if len(text) <= longestLine {
		return text
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = abridge(line, longestLine)
	}
	return strings.Join(lines, "\n")
}

// heldClipboard is a clipboard that only this program sees.
type heldClipboard struct{ text string }

func (c *heldClipboard) Content() string        { return c.text }
func (c *heldClipboard) SetContent(text string) { c.text = text }

// longText is how a field shows a value that is too long for Fyne: a part at a time, with the rest
// held aside. The caret turns to the next part when it runs off the end of one.
type longText struct {
	before, after      string
	folded             bool
	allSelected        bool   // the selection was made by Select All, and so stands for the rest too
	selected, replaced string // the value at that time; and the same once it has been typed over, for Undo
	turned             func() // is called when another part is shown
}

func (f *Field) partLength() int {
	if f.MultiLine {
		return longestPart
	}
	return longestLine
}

// cutNear returns the start of a letter at or a little before an offset, after a line or a word if it can.
func cutNear(text string, offset int) int {
	if offset <= 0 || offset >= len(text) {
		return max(0, min(offset, len(text)))
	}
	from := max(offset-cutReach, 0)
	for _, gap := range []string{"\n", " "} {
		if index := strings.LastIndex(text[from:offset], gap); index >= 0 {
			return from + index + 1
		}
	}
	for offset > 0 && !utf8.RuneStart(text[offset]) {
		offset--
	}
	return offset
}

// show puts the beginning of a value in the entry.
func (f *Field) show(value string) { f.showPart(value, 0, cutNear(value, f.partLength())) }

// showPartUpTo shows the part of a value that ends at an offset.
func (f *Field) showPartUpTo(value string, end int) {
	from := 0
	if end > f.partLength() {
		from = cutNear(value, end-f.partLength()+cutReach)
	}
	f.showPart(value, from, end)
}

func (f *Field) showPart(value string, from, to int) {
	part := value[from:to]
	f.long.allSelected, f.long.replaced = false, ""
	f.long.before, f.long.after, f.long.folded = value[:from], value[to:], f.MultiLine && len(part) > longestWrapped
	if f.long.folded {
		part = fold(part)
	}
	f.setting = true
	f.SetText(part)
	f.setting = false
	if f.long.turned != nil {
		f.long.turned()
	}
}

func (f *Field) part() string {
	if f.long.folded {
		return unfold(f.Text)
	}
	return f.Text
}

// Value returns the user's text, however it is shown. Read it rather than Text where that may be long.
func (f *Field) Value() string { return f.long.before + f.part() + f.long.after }

// turn shows the next part with the caret at its start, for 1, or the one before with the caret at its end, for -1.
func (f *Field) turn(way int) {
	value := f.Value()
	switch start, end := len(f.long.before), len(value)-len(f.long.after); {
	case way > 0 && end < len(value):
		f.showPart(value, end, cutNear(value, end+f.partLength()))
		f.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyPageUp})
	case way < 0 && start > 0:
		f.showPartUpTo(value, start)
		f.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyPageDown})
	}
}

// turnFor turns to the part that a key is about to act on.
func (f *Field) turnFor(key fyne.KeyName) {
	if f.long.before == "" && f.long.after == "" {
		return
	}
	caret, unselected := f.CursorTextOffset(), f.SelectedText() == ""
	switch value := f.Value(); {
	case key == fyne.KeyHome && !f.MultiLine:
		f.show(value)
	case key == fyne.KeyEnd && !f.MultiLine:
		f.showPartUpTo(value, len(value))
	case unselected && caret == 0 && (key == fyne.KeyLeft || key == fyne.KeyUp || key == fyne.KeyBackspace):
		f.turn(-1)
	case unselected && caret == utf8.RuneCountInString(f.Text) && (key == fyne.KeyRight || key == fyne.KeyDown || key == fyne.KeyDelete):
		f.turn(1)
	}
}

// wholeSelected reports whether the selection stands for all of the value.
func (f *Field) wholeSelected() bool { return f.long.allSelected && f.SelectedText() == f.Text }

// edit passes something to the entry that may replace the selection.
func (f *Field) edit(pass func()) {
	f.long.allSelected = f.wholeSelected()
	pass()
}

// edited is called when the user has changed the part on show.
func (f *Field) edited() {
	if f.long.allSelected && f.long.before+f.long.after != "" {
		f.long.replaced = f.long.selected
		f.long.before, f.long.after, f.long.allSelected = "", "", false
		if f.long.turned != nil {
			f.long.turned()
		}
	}
	f.typed(f.Value())
}

// TypedRune implements [fyne.Focusable].
func (f *Field) TypedRune(letter rune) {
	// A letter between a break and its mark would make the break the user's own.
	if f.long.folded && f.CursorColumn == 0 && strings.HasPrefix(string([]rune(f.Text)[f.CursorTextOffset():]), foldMark) {
		f.CursorColumn++
	}
	f.edit(func() { f.Entry.TypedRune(letter) })
}

// TypedShortcut implements [fyne.Shortcutable].
func (f *Field) TypedShortcut(shortcut fyne.Shortcut) {
	switch s := shortcut.(type) {
	case *desktop.CustomShortcut:
		if f.OnShortcut != nil && f.OnShortcut(s) {
			return
		}
	case *fyne.ShortcutSelectAll:
		f.Entry.TypedShortcut(s)
		f.long.allSelected, f.long.selected = true, f.Value()
		return
	case *fyne.ShortcutUndo:
		if value := f.long.replaced; value != "" { // the entry itself knows only of the part that was on show
			f.show(value)
			f.typed(value)
			return
		}
	case *fyne.ShortcutCopy:
		f.copyTo(s.Clipboard)
		return
	case *fyne.ShortcutCut:
		f.copyTo(s.Clipboard)
		shortcut = &fyne.ShortcutCut{Clipboard: &heldClipboard{}}
	case *fyne.ShortcutPaste:
		if text := s.Clipboard.Content(); len(text) > longestWrapped {
			f.pasteLong(text)
			return
		}
	}
	f.edit(func() { f.Entry.TypedShortcut(shortcut) })
}

func (f *Field) copyTo(clipboard fyne.Clipboard) {
	if f.wholeSelected() {
		clipboard.SetContent(f.Value())
	} else if selected := f.SelectedText(); selected != "" {
		clipboard.SetContent(unfold(selected))
	}
}

// pasteLong lets Fyne paste one letter in the right place, swaps that for the text, and shows the
// part in which the text ends.
func (f *Field) pasteLong(text string) {
	const placeholder = "\uffff"
	if !f.MultiLine {
		text = strings.ReplaceAll(text, "\n", " ")
	}
	if f.wholeSelected() {
		f.long.before, f.long.after = "", ""
	}
	f.setting, f.long.allSelected = true, false
	f.Entry.TypedShortcut(&fyne.ShortcutPaste{Clipboard: &heldClipboard{placeholder}})
	head, tail, _ := strings.Cut(f.part(), placeholder)
	head = f.long.before + head + text
	value := head + tail + f.long.after
	if len(value) <= f.partLength() {
		f.show(value)
	} else {
		f.showPartUpTo(value, len(head))
	}
	f.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyPageDown})
	f.typed(value)
}

// LabelledNotes is [Labelled] for a field of several lines, with buttons that turn the parts of a long text.
func LabelledNotes(caption string, f *Field) *fyne.Container {
	place := NewText("", Muted|Small)
	back, on := NewButton(nil, Face{Glyph: GlyphBack}, func() { f.turn(-1) }), NewButton(nil, Face{Glyph: GlyphForward}, func() { f.turn(1) })
	back.Least, on.Least = fyne.NewSize(24, 16), fyne.NewSize(24, 16)
	turner := Row(2, place, back, on)
	heading := Across(0, Stretch(NewText(caption, Muted|Small)), turner)
	f.long.turned = func() {
		total := max(len(f.Value()), 1)
		place.Set(fmt.Sprintf("%d%% to %d%%", 100*len(f.long.before)/total, 100-100*len(f.long.after)/total))
		back.SetEnabled(f.long.before != "")
		on.SetEnabled(f.long.after != "")
		ShowIf(turner, f.long.before != "" || f.long.after != "")
		Settle(heading)
	}
	f.long.turned()
	return Column(3, heading, f)
}
