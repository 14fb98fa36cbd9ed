package submission

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// source is a file of somebody's program.
type source struct {
	judge
	name, text string
	// The absolute paths of the author's folder, and of the one in which the copy runs.
	home, folder string
}

// readText reads a file as UTF-8 with plain line ends. Comments in an older encoding are spoiled,
// which no compiler minds, whereas most refuse their bytes. Paths to the author's data are cut short.
func readText(path string) (string, error) {
	data, err := os.ReadFile(path)
	if err == nil {
		data, _, err = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	}
	if err != nil {
		return "", fmt.Errorf("cannot read %s: %w", path, cmp.Or(errors.Unwrap(err), err))
	}
	return withoutAuthorsFolders(strings.ReplaceAll(string(data), "\r\n", "\n")), nil
}

var commentOrString = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`)

// codeOf blanks the comments and strings of a language like C, and leaves the rest in its place.
func codeOf(text string) string { return commentOrString.ReplaceAllStringFunc(text, blank) }

// blank returns spaces in place of all but the line ends, so that errors name the author's lines.
func blank(text string) string {
	spaces := []byte(text)
	for i, char := range spaces {
		if char != '\n' {
			spaces[i] = ' '
		}
	}
	return string(spaces)
}

func blankRange(text string, from, to int) string {
	return text[:from] + blank(text[from:to]) + text[to:]
}
