package native

import (
	"fmt"
	"strconv"
	"strings"

	"gridwright/levels/internal/source"
	"gridwright/model"
)

// outlineOf is one quick pass over the JSON before it is decoded. It refuses a newer version, and
// lists that are past a limit while nothing is allocated for them yet. It returns where each level
// starts, which encoding/json cannot tell, and leaves faults of syntax to the decoder.
func outlineOf(text string) (levels []int, err error) {
	var path []string // the key of each open bracket
	key, rows := "", 0
	for at := 0; at < len(text); at++ {
		start := at
		switch text[at] {
		case '"':
			at = stringEnd(text, at)
			if value, isKey := strings.CutPrefix(skipSpace(text[min(at+1, len(text)):]), ":"); isKey {
				if key = text[start+1 : at]; len(path) == 1 && key == "version" {
					err = checkVersion(skipSpace(value))
				}
			}
		case '}', ']':
			path, key = path[:max(len(path)-1, 0)], ""
		case '{', '[':
			path, key, rows = append(path, key), "", 0
			fallthrough // to its first element
		case ',':
			switch {
			case len(path) > source.MaxDepth:
				err = source.ErrDepth
			case len(path) == 2 && strings.EqualFold(path[1], "levels"):
				if levels = append(levels, at+1); len(levels) > source.MaxLevels {
					err = source.ErrLevels
				}
			case len(path) == 4 && strings.EqualFold(path[3], "board"):
				if rows++; rows > model.MaxSide {
					err = source.ErrSide
				}
			}
		}
		if err != nil {
			return nil, source.At(text, start, err)
		}
	}
	return levels, nil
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

func skipSpace(text string) string { return strings.TrimLeft(text, " \t\n") }

func checkVersion(value string) error {
	digits := value[:len(value)-len(strings.TrimLeft(value, "0123456789"))]
	// A number too large to parse comes back as the largest int.
	if n, _ := strconv.Atoi(digits); n > version {
		return fmt.Errorf("the file is in version %.20s of the Gridwright format, and this program reads up to version %d: it needs a newer Gridwright", digits, version)
	}
	return nil
}
