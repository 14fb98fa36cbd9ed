package window

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"gridwright/levels"
	"gridwright/ui/internal/studio/play"
	"gridwright/ui/internal/studio/stored"
	"gridwright/ui/internal/window/parts"
)

// keyedBookmarks is how many bookmarks have a digit for a key.
const keyedBookmarks = 9

func (a *actions) addBookmark() *action {
	return &action{label: "Bookmark This Position", key: bare(fyne.KeyB), run: func() { a.tab().Bookmarks.Add() }, when: a.playing}
}

// bookmarkActions returns the Play menu's part for bookmarks.
func (a *actions) bookmarkActions() []*action {
	bookmarks := a.tab().Level().Bookmarks
	goTo := &action{label: "Go to Bookmark", children: []*action{}, when: func() bool { return a.playing() && len(bookmarks) > 0 }}
	for index, bookmark := range bookmarks[:min(len(bookmarks), keyedBookmarks)] {
		label := fmt.Sprintf("%.40s", levels.Printable(bookmark.Name))
		goTo.children = append(goTo.children, &action{
			label: cmp.Or(label, "Bookmark"), key: bare(digit(index)), when: a.playing, run: func() { a.tab().Bookmarks.GoTo(index) },
		})
	}
	return []*action{
		a.addBookmark(), goTo,
		{label: "Back to Before the Jump", key: bare(fyne.Key0), run: on(a.game, (*play.Game).JumpBack), when: a.playing},
	}
}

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
