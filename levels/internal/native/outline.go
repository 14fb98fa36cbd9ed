package native

import (
	"fmt"
	"strconv"
	"strings"

	"gridwright/levels/internal/source"
	"gridwright/model"
)

// outline is one quick pass over the JSON before it is decoded. It refuses a newer version and
// whatever is past a limit while nothing is allocated yet, and notes where each level starts,
// which encoding/json cannot tell. It leaves faults of syntax to the decoder.
type outline struct {
	levels []int // offsets
	budget source.Budget
	path   []string   // the key of each open bracket
	key    string     // the last one seen in the innermost object
	board  model.Size // so far, of the one that is open
}

func outlineOf(text string) (levels []int, err error) {
	var o outline
	for at := 0; at < len(text); at++ {
		start := at
		switch text[at] {
		case '"':
			at = stringEnd(text, at)
			err = o.visitString(text[start+1:at], text[min(at+1, len(text)):])
		case '{', '[':
			err = o.open(at)
		case '}', ']':
			err = o.close()
		case ',':
			err = o.nextElement(at)
		}
		if err != nil {
			return nil, source.At(text, start, err)
		}
	}
	return o.levels, nil
}

// stringEnd returns the offset of the quote that closes the string opened at start.
func stringEnd(text string, start int) int {
	for at := start + 1; at < len(text); at++ {
		switch text[at] {
		case '\\':
			at++
		case '"':
			return at
		}
	}
	return len(text)
}

func (o *outline) inLevels() bool { return len(o.path) == 2 && strings.EqualFold(o.path[1], "levels") }
func (o *outline) inBoard() bool  { return len(o.path) == 4 && strings.EqualFold(o.path[3], "board") }

func (o *outline) visitString(content, after string) error {
	if o.inBoard() {
		// Escapes make a row look wider than it is, so a row that has any is measured later.
		if !strings.Contains(content, `\`) {
			o.board.Width = max(o.board.Width, len(content))
		}
		if o.board.Width > model.MaxSide {
			return source.ErrSide
		}
		return nil
	}
	value, isKey := strings.CutPrefix(skipSpace(after), ":")
	if !isKey {
		if o.key == "moves" {
			return o.budget.AddMoves(len(content) - strings.Count(content, "a") - strings.Count(content, "b"))
		}
		return nil
	}
	if o.key = content; len(o.path) == 1 && content == "version" {
		return checkVersion(skipSpace(value))
	}
	return nil
}

func skipSpace(text string) string { return strings.TrimLeft(text, " \t\n") }

func checkVersion(value string) error {
	digits := value[:len(value)-len(strings.TrimLeft(value, "0123456789"))]
	// A number too large to parse comes back as the largest int.
	if n, _ := strconv.Atoi(digits); n > version {
		return fmt.Errorf("the file is in version %.20s of the Gridwright format, and this program reads up to version %d: it needs a newer Gridwright", digits, version)
	}
	return nil
}

func (o *outline) open(at int) error {
	if len(o.path) == source.MaxDepth {
		return source.ErrDepth
	}
	o.path, o.key = append(o.path, o.key), ""
	if o.inBoard() {
		o.board = model.Size{}
	}
	return o.nextElement(at)
}

func (o *outline) nextElement(at int) error {
	switch {
	case o.inLevels():
		if o.levels = append(o.levels, at+1); len(o.levels) > source.MaxLevels {
			return source.ErrLevels
		}
	case o.inBoard():
		if o.board.Height++; o.board.Height > model.MaxSide {
			return source.ErrSide
		}
	}
	return nil
}

func (o *outline) close() error {
	var err error
	if o.inBoard() {
		err = o.budget.AddBoard(o.board)
	}
	o.path, o.key = o.path[:max(len(o.path)-1, 0)], ""
	return err
}
