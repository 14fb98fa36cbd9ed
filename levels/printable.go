package levels

import (
	"strings"
	"unicode"
)

// Printable returns text from a file as one line that is safe to show. Line ends and tabs
// become spaces. Whatever else could drive a terminal, or reorder the text around, becomes "�".
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\r' || r == '\t' || r == '\u2028' || r == '\u2029':
			return ' '
		case unicode.IsControl(r), r >= '\u202A' && r <= '\u202E', r >= '\u2066' && r <= '\u2069':
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
