package levels

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"

	"gridwright/levels/internal/source"
	"gridwright/model"
)

// ErrLimit is wrapped by the error for a file that is past a limit, which that error names.
var ErrLimit = source.ErrLimit

// ParseError says why a file's content cannot be read.
type ParseError struct {
	File         string
	Line, Column int // from 1; both are 0 if the fault has no one place
	Cause        error
}

func (e *ParseError) Error() string {
	var place []string
	if e.File != "" {
		place = append(place, e.File)
	}
	if e.Line > 0 {
		place = append(place, fmt.Sprintf("line %d, column %d", e.Line, e.Column))
	}
	return Printable(strings.Join(append(place, e.Cause.Error()), ": "))
}

func (e *ParseError) Unwrap() error { return e.Cause }

// parseError names the file in a parser's error. Margin is how many columns the parser did not see.
func parseError(name string, margin int, err error) *ParseError {
	if placed, ok := errors.AsType[*source.Error](err); ok {
		return &ParseError{File: name, Line: placed.Line, Column: placed.Column + margin, Cause: placed.Cause}
	}
	return &ParseError{File: name, Cause: err}
}

var (
	// wallThenPiece matches a row with a run of walls, and the rows below it as far as a keeper or a box.
	wallThenPiece = regexp.MustCompile(`###.*\n(?:.*#.*#.*\n)*?.*#.*[@$].*#`)
	errBesideRows = fmt.Errorf("%w: this looks like a Sokoban board, but other text stands beside its rows", source.ErrNoLevel)
)

// placeAbsence points at what looks like a board in a text in which no format found anything.
func placeAbsence(text string, err error) error {
	if errors.Is(err, source.ErrAbsent) && len(text) <= source.LargestPage {
		if match := wallThenPiece.FindStringIndex(text); match != nil {
			return source.At(text, match[0], errBesideRows)
		}
	}
	return err
}

// AmbiguousError is the cause when text can be read in more than one mode. [ReadOptions.Mode] settles it.
type AmbiguousError struct{ Modes []model.Mode }

func (e *AmbiguousError) Error() string {
	names := make([]string, len(e.Modes))
	for i, mode := range e.Modes {
		names[i] = mode.Terms().Name
	}
	return "this could be a level of " + strings.Join(names, " or of ")
}

// fileError words a failure of the system for people: without the name of the call that
// failed, or of a temporary file.
func fileError(action, path string, err error) error {
	return fmt.Errorf("cannot %s %s: %w", action, Printable(path), withoutCall(err))
}

func withoutCall(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		return failed.Err
	}
	return err
}
