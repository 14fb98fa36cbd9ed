package window

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/stored"
	"gridwright/ui/internal/window/parts"
)

// keyedBookmarks is how many bookmarks have a digit for a key.
const keyedBookmarks = 9

// newBookmarkSection lists the level's bookmarks, while it has any.
func newBookmarkSection(sh *shell, inView func() bool) fyne.CanvasObject {
	bookmarks := newShortList(equal[stored.Row], func(index int, row stored.Row) fyne.CanvasObject { return newBookmarkRow(sh, index, row) })
	view := parts.Column(0, widget.NewSeparator(), section(parts.Column(6, parts.NewHeading("Bookmarks"), bookmarks.view)))
	sh.bus.On(events.Level|events.Answer|events.Tools, func() {
		if inView() {
			rows := sh.tab().Bookmarks.Rows()
			bookmarks.show(rows)
			parts.ShowIf(view, len(rows) > 0)
		}
	})
	return view
}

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
