package window

import (
	"fmt"

	"fyne.io/fyne/v2"

	"gridwright/ui/internal/studio/stored"
	"gridwright/ui/internal/window/parts"
)

// keyedBookmarks is how many bookmarks have a digit for a key.
const keyedBookmarks = 9

func newBookmarkRow(sh *shell, index int, bookmark stored.Row) fyne.CanvasObject {
	goTo := &action{label: "Play on from here", run: func() { sh.tab().Bookmarks.GoTo(index) }}
	rename := func() {
		sh.askName("Rename the bookmark", sh.tab().Level().Bookmarks[index].Name, func(name string) { sh.tab().Bookmarks.Rename(index, name) })
	}
	if index < keyedBookmarks {
		bookmark.Name = fmt.Sprintf("%d · %s", index+1, bookmark.Name)
	}
	detail := newTonedText(parts.Small | parts.Clipped)
	detail.set(bookmark.Tone, bookmark.Detail)
	buttons := parts.Row(0, sh.iconButton(parts.GlyphPlay, goTo),
		sh.iconButton(parts.GlyphBrush, &action{label: "Rename this bookmark", run: rename}),
		sh.iconButton(parts.GlyphTrash, &action{label: "Delete this bookmark", run: func() { sh.tab().Bookmarks.Remove(index) }}))
	return parts.Across(0, parts.Stretch(parts.Column(0, parts.NewText(bookmark.Name, parts.Clipped), detail.view)), buttons)
}
