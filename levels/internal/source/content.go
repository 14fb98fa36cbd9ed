package source

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"gridwright/model"
)

// Content is what a parser found.
type Content struct {
	Collection model.Collection
	Assumed    Assumptions
	Warnings   []string
	Unreadable []Unreadable

	// Spans are the stretches of the text that the collection came from, in order.
	Spans []Span
	// InCode says that the levels stood in source code, to which nothing may be added.
	InCode bool
	// Rewrite, if the format can do so, changes the text no more than a plan needs.
	Rewrite func(Plan) *Patch
}

// Unreadable is a level with a fault. Its place in the collection is held by a [StandIn].
type Unreadable struct {
	Index int
	Err   error
}

// StandIn makes a level stand for one that cannot be read: it gets a board with nothing on it,
// which no one can take for the puzzle, and the text as notes.
func StandIn(level *model.Level, text string) {
	level.Puzzle = model.Puzzle{Mode: model.Storekeeper, Grid: model.NewGrid(model.Size{Width: 5, Height: 3}, nil)}
	level.Info.Notes = strings.Trim(strings.TrimRight(text, "\n")+"\n"+level.Info.Notes, "\n")
}

// Warn adds a warning about the line at an offset. Only the first few are kept.
func (c *Content) Warn(text string, offset int, warning string) {
	const most = 20
	switch {
	case len(c.Warnings) < most:
		line, _ := Place(text, offset)
		c.Warnings = append(c.Warnings, fmt.Sprintf("Line %d: %s", line, warning))
	case len(c.Warnings) == most:
		c.Warnings = append(c.Warnings, "There are more warnings like these.")
	}
}

// Skips reports whether text has a word, a number or a drawing outside some spans, which are in order.
func Skips(text string, spans []Span) bool {
	isContent := func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '#' || r == '@' || r == '$' || unicode.Is(unicode.So, r)
	}
	at := 0
	for _, s := range append(slices.Clip(spans), Span{len(text), len(text)}) {
		if s.Start > at && strings.ContainsFunc(text[at:s.Start], isContent) {
			return true
		}
		at = max(at, s.End)
	}
	return false
}

// Placer places faults whose offsets mostly grow, without counting lines from the top each time.
type Placer struct {
	Text     string
	at       int
	line     int // how many lines end before at
	position int // how many characters of its line stand before at
}

// In places a cause so many columns after an offset.
func (p *Placer) In(offset, columns int, cause error) error {
	if offset = min(offset, len(p.Text)); offset < p.at {
		*p = Placer{Text: p.Text}
	}
	line, column := Place(p.Text[p.at:], offset-p.at)
	if line > 1 {
		p.position = 0
	}
	p.at, p.line, p.position = offset, p.line+line-1, p.position+column-1
	return &Error{Line: p.line + 1, Column: p.position + columns + 1, Cause: cause}
}
