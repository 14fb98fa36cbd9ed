package parts

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

// notes returns a field that shows a value, and where it reports the user's changes.
func notes(t *testing.T, value string) (*Field, *string) {
	test.NewTempApp(t)
	field := NewNotesField(2)
	field.OnTyped = func(text string) { value = text }
	test.NewTempWindow(t, field).Resize(fyne.NewSize(300, 80))
	field.Mirror(value)
	return field, &value
}

func requireShortRows(t *testing.T, field *Field) {
	t.Helper()
	for row := range strings.Lines(field.Text) {
		if len([]rune(row)) > foldedWidth+2 {
			t.Fatalf("Fyne is given a row of %d bytes to wrap", len(row))
		}
	}
}

func TestALongNoteIsFoldedAndEditsComeBackWhole(t *testing.T) {
	note := strings.Repeat("some words ", 60) + "\n\n" + strings.Repeat("LuRd창", 100) + " \n"
	field, value := notes(t, note)
	requireShortRows(t, field)
	if field.Edited() {
		t.Error("showing the note counts as editing it")
	}

	clipboard := &heldClipboard{}
	field.CursorRow = 1 // the start of a folded row
	field.TypedRune('X')
	if want := note[:33] + "X" + note[33:]; *value != want {
		t.Errorf("the note begins %.50q, want %.50q", *value, want)
	}
	field.SelectAll()
	field.TypedShortcut(&fyne.ShortcutCopy{Clipboard: clipboard})
	if clipboard.text != *value {
		t.Error("what is copied is not the note")
	}
}

func TestALongPasteIsFolded(t *testing.T) {
	field, value := notes(t, "ab")
	pasted := strings.Repeat("lurd", 500)
	field.CursorColumn = 1
	field.TypedShortcut(&fyne.ShortcutPaste{Clipboard: &heldClipboard{pasted}})
	requireShortRows(t, field)
	if *value != "a"+pasted+"b" {
		t.Errorf("the note is %.20q, of %d bytes", *value, len(*value))
	}
}

func press(field *Field, keys ...fyne.KeyName) {
	for _, name := range keys {
		field.TypedKey(&fyne.KeyEvent{Name: name})
	}
}

func TestAHugeNoteIsEditedAPartAtATime(t *testing.T) {
	note := strings.Repeat("창", 1<<20)
	field, value := notes(t, note)
	field.TypedRune('X')
	if *value != "X"+note || len(field.Text) > 2*longestPart {
		t.Fatalf("the field shows %d bytes, and the note has %d", len(field.Text), len(*value))
	}
	press(field, fyne.KeyPageDown, fyne.KeyDelete)
	field.TypedRune('Y')
	press(field, fyne.KeyBackspace, fyne.KeyBackspace)
	field.TypedRune('Z')
	if want := "X" + note[:longestPart-3] + "Z" + note[longestPart+3:]; *value != want {
		t.Errorf("Z is at %d of %d bytes after edits across two parts", strings.Index(*value, "Z"), len(*value))
	}
	field.Mirror("short")
	field.TypedRune('X')
	if len(*value) != len("shortX") {
		t.Errorf("the next note is %.20q after a key", *value)
	}
}

func BenchmarkTypingIntoLongNotes(b *testing.B) {
	test.NewTempApp(b)
	field := NewNotesField(2)
	test.NewTempWindow(b, field).Resize(fyne.NewSize(300, 80))
	field.Mirror(strings.Repeat("some words of a note ", 1500))
	for b.Loop() {
		field.TypedRune('X')
		press(field, fyne.KeyBackspace)
	}
}

func TestALabelAbridgesOnlyParagraphsTooLongToWrap(t *testing.T) {
	test.NewTempApp(t)
	short := strings.Repeat("line\n", 500)
	got := NewText(short+strings.Repeat("창", 5000), Wrapped).label.Text
	if want := short + strings.Repeat("창", 333) + "…"; got != want {
		t.Errorf("the label has %d bytes, want %d", len(got), len(want))
	}
}

func BenchmarkLongNote(b *testing.B) {
	test.NewTempApp(b)
	field := NewNotesField(2)
	test.NewTempWindow(b, field).Resize(fyne.NewSize(300, 80))
	for round := 0; b.Loop(); round++ {
		var note strings.Builder
		for note.Len() < 10_000 {
			fmt.Fprint(&note, round*10_000+note.Len(), " ") // new words, since Fyne caches their widths
		}
		field.Mirror(note.String())
	}
}

func TestALongTitleIsNeverCutByAKeystroke(t *testing.T) {
	test.NewTempApp(t)
	long := strings.Repeat("title ", 2000) + "end"
	field, title, clipboard := NewField(), long, &heldClipboard{}
	field.OnTyped = func(text string) { title = text }
	field.Mirror(long)
	want := func(after, want string) {
		t.Helper()
		if title != want || len(field.Text) > longestLine+1 {
			t.Fatalf("after %s the title has %d bytes, want %d; %d are shown", after, len(title), len(want), len(field.Text))
		}
	}
	press(field, fyne.KeyEnd, fyne.KeyBackspace, fyne.KeyHome)
	field.TypedRune('X')
	edited := "X" + strings.TrimSuffix(long, "d")
	want("a key at each end", edited)

	field.SelectAll()
	field.TypedShortcut(&fyne.ShortcutCut{Clipboard: clipboard})
	want("cutting it all", "")
	field.TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
	want("pasting it back", edited)

	field.SelectAll()
	field.TypedRune('Y')
	want("typing over it", "Y")
	field.TypedShortcut(&fyne.ShortcutUndo{})
	want("undo", edited)

	field.SelectAll()
	press(field, fyne.KeyLeft)
	field.TypedRune('Z')
	want("dropping the selection", "Z"+edited)
}

func TestALongPasteIntoOneLineIsKeptWhole(t *testing.T) {
	test.NewTempApp(t)
	field, pasted := NewField(), strings.Repeat("3,4 ", 5000)
	field.TypedShortcut(&fyne.ShortcutPaste{Clipboard: &heldClipboard{pasted}})
	if field.Value() != pasted || len(field.Text) > longestLine {
		t.Errorf("it shows %d bytes of a value of %d", len(field.Text), len(field.Value()))
	}
	field.Revert()
	if field.Text != "" || field.Value() != "" {
		t.Errorf("reverting leaves %.20q", field.Value())
	}
}
