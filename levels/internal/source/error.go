package source

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// ErrNoLevel is wrapped by the errors for a file that is something else, and not a spoiled level.
var ErrNoLevel = errors.New("no level was found")

// ErrAbsent is a parser's answer to text that does not even try to be in its format.
var ErrAbsent = fmt.Errorf("%w: expected a Sokoban board, a grid of # . S B T, a board of 0 and 1, or a list of x,y", ErrNoLevel)

// Error is a fault at a line and column, both counted from 1.
type Error struct {
	Line, Column int
	Cause        error
}

func (e *Error) Error() string { return fmt.Sprintf("%d:%d: %v", e.Line, e.Column, e.Cause) }
func (e *Error) Unwrap() error { return e.Cause }

// At places a cause at an offset in text. It takes time in step with the offset.
func At(text string, offset int, cause error) error {
	line, column := Place(text, offset)
	return &Error{Line: line, Column: column, Cause: cause}
}

// Place returns the line and column of an offset in text.
func Place(text string, offset int) (line, column int) {
	before := text[:min(max(offset, 0), len(text))]
	start := strings.LastIndexByte(before, '\n') + 1
	return strings.Count(before, "\n") + 1, utf8.RuneCountInString(before[start:]) + 1
}

// Quote shows a piece of the input in a message: short, and with no control characters.
func Quote(text string) string {
	if start := fmt.Sprintf("%.24s", text); start != text {
		text = start + "…"
	}
	return strconv.Quote(text)
}

// QuoteFirst is [Quote] for the first character of text.
func QuoteFirst(text string) string { return fmt.Sprintf("%.1q", text) }
