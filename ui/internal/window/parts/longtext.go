package parts

import (
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
)

// Fyne takes quadratic time to wrap a paragraph, and to lay out many rows: a note of 10 KB froze
// the window for seconds. So it is never given much text to wrap.
const (
	longestWrapped = 600    // bytes that Fyne may wrap by itself
	longestEdited  = 32_000 // bytes that a field lets the user edit
	longestLine    = 1000   // bytes in one row, which Fyne draws black if it is wider than the largest texture
	foldedWidth    = 34     // letters to a row, where we wrap instead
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

// unfoldingClipboard receives text without the breaks that fold added.
type unfoldingClipboard struct{ fyne.Clipboard }

func (c unfoldingClipboard) SetContent(text string) { c.Clipboard.SetContent(unfold(text)) }

// show puts a value in the entry: as it is, folded, or abridged. Editing an abridged line keeps
// only what is shown, so abridged notes, which may matter more, cannot be edited.
func (f *Field) show(value string) {
	f.whole, f.folded = value, f.MultiLine && len(value) > longestWrapped
	locked := f.MultiLine && len(value) > longestEdited
	f.abridged = locked || !f.MultiLine && len(value) > longestLine
	if locked {
		value = "(Too long to edit here, and kept whole.) " + abridge(value, longestWrapped)
	} else if f.abridged {
		value = abridge(value, longestLine)
	}
	if f.folded {
		value = fold(value)
	}
	f.setting = true
	f.SetText(value)
	f.setting = false
	if locked {
		f.Disable()
	} else if f.MultiLine {
		f.Enable()
	}
}

// Value returns the user's text, however it is shown. Read it rather than Text where that may be long.
func (f *Field) Value() string {
	switch {
	case f.abridged:
		return f.whole
	case f.folded:
		return unfold(f.Text)
	}
	return f.Text
}

// TypedRune implements [fyne.Focusable].
func (f *Field) TypedRune(letter rune) {
	// A letter between a break and its mark would make the break the user's own.
	if f.folded && f.CursorColumn == 0 && strings.HasPrefix(string([]rune(f.Text)[f.CursorTextOffset():]), foldMark) {
		f.CursorColumn++
	}
	f.Entry.TypedRune(letter)
}

// TypedShortcut implements [fyne.Shortcutable].
func (f *Field) TypedShortcut(shortcut fyne.Shortcut) {
	switch s := shortcut.(type) {
	case *fyne.ShortcutCopy:
		shortcut = &fyne.ShortcutCopy{Clipboard: unfoldingClipboard{s.Clipboard}}
	case *fyne.ShortcutCut:
		shortcut = &fyne.ShortcutCut{Clipboard: unfoldingClipboard{s.Clipboard}}
	case *fyne.ShortcutPaste:
		if text := s.Clipboard.Content(); !f.Disabled() && len(text) > longestWrapped {
			f.pasteLong(text)
			return
		}
	}
	f.Entry.TypedShortcut(shortcut)
}

// pasteLong lets Fyne paste one letter in the right place, and then swaps that for the text.
func (f *Field) pasteLong(text string) {
	const placeholder = "\uffff"
	if !f.MultiLine {
		text = strings.ReplaceAll(text, "\n", " ")
	}
	f.setting, f.abridged = true, false
	f.Entry.TypedShortcut(&fyne.ShortcutPaste{Clipboard: &heldClipboard{placeholder}})
	value := strings.Replace(f.Value(), placeholder, text, 1)
	f.show(value)
	f.typed(value)
}
