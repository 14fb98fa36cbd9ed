package window

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"gridwright/ui/internal/studio/stored"
	"gridwright/ui/internal/window/parts"
)

// keyedBookmarks is how many bookmarks have a digit for a key.
const keyedBookmarks = 9

func newBookmarkRow(sh *shell, index int, bookmark stored.Row) fyne.CanvasObject {
	goTo := &action{label: "Play on from here", run: func() { sh.tab().Bookmarks.GoTo(index) }}
	if index < keyedBookmarks {
		bookmark.Name = fmt.Sprintf("%d · %s", index+1, bookmark.Name)
	}
	return newRowOfMoves(bookmark, sh.iconButton(parts.GlyphPlay, goTo),
		sh.iconButton(parts.GlyphBrush, &action{label: "Rename this bookmark", run: func() { sh.askBookmarkName(index) }}),
		sh.iconButton(parts.GlyphTrash, &action{label: "Delete this bookmark", run: func() { sh.tab().Bookmarks.Remove(index) }}))
}

func (s *shell) askBookmarkName(index int) {
	name := parts.NewField()
	name.Mirror(s.tab().Level().Bookmarks[index].Name)
	s.sheets.Show(&parts.Sheet{
		Title: "Rename the bookmark", Width: 320, Dismiss: "Cancel", Content: parts.Labelled("Name", name), Fields: []*parts.Field{name},
		Answers: []parts.Answer{{Label: "Rename", Do: func() { s.tab().Bookmarks.Rename(index, strings.TrimSpace(name.Text)) }}},
	})
}
