package window

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2/theme"

	"gridwright/model"
	"gridwright/ui/internal/fonts"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/tab"
)

// glyphCheck says, once, that some letters have no font. Fyne would only draw "�" for them.
type glyphCheck struct {
	*shell
	seen   map[rune]bool
	warned bool

	// Every title is looked at only when one of these changes, and otherwise the current level alone.
	front *tab.Tab
	count int
}

func watchForMissingGlyphs(sh *shell) {
	c := &glyphCheck{shell: sh, seen: map[rune]bool{}}
	sh.bus.On(events.Level|events.File, c.check)
}

func (c *glyphCheck) check() {
	if c.warned {
		return
	}
	front, letters := c.tab(), c.newLetters()
	if letters == "" {
		return
	}
	builtIn := [][]byte{theme.DefaultTextFont().Content(), theme.DefaultEmojiFont().Content()}
	c.studio.Scope.Start(jobs.Light, func(context.Context, jobs.Share) func() {
		missing := fonts.New(builtIn...).Missing(letters)
		return func() {
			if missing && !c.warned {
				c.warned = true
				front.File.SetRemarks(append(slices.Clip(front.File.Remarks()), "Some letters are shown as �: "+fonts.Advice+", and start again."))
			}
		}
	})
}

// newLetters returns the letters on show, beyond Latin-1, that have not been checked yet.
func (c *glyphCheck) newLetters() string {
	var letters strings.Builder
	add := func(texts ...string) {
		for _, letter := range strings.Join(texts, "") {
			if letter > unicode.MaxLatin1 && !c.seen[letter] {
				c.seen[letter] = true
				letters.WriteRune(letter)
			}
		}
	}
	for _, info := range [...]model.Info{c.tab().Level().Info, c.pack().Info()} {
		add(info.Title, info.Author, info.Notes)
	}
	add(c.tab().File.Name())
	if c.front != c.tab() || c.count != c.pack().Count() {
		c.front, c.count = c.tab(), c.pack().Count()
		for index := range c.count {
			add(c.pack().Level(index).Info.Title)
		}
	}
	return letters.String()
}
