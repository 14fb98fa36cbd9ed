package source

import (
	"html"
	"iter"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Lines yields each line, without its end, and the offset at which it starts.
func Lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		at := 0
		for line := range strings.Lines(text) {
			if !yield(at, strings.TrimSuffix(line, "\n")) {
				return
			}
			at += len(line)
		}
	}
}

// FirstLine returns the first line of text, without its end.
func FirstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

// Blank reports whether a line holds only space, or only the separators of a spreadsheet's empty row.
func Blank(line string) bool {
	for _, r := range line {
		if r != ',' && r != ';' && r != '"' && r != '\uFEFF' && !unicode.IsSpace(r) {
			return false
		}
	}
	return true
}

// Plain undoes the typography of web pages and word processors. It is for the text of boards
// and numbers only: titles and notes keep theirs.
func Plain(text string) string {
	const row = 80 // up to which one loop is quicker than several searches
	styled := len(text) > row
	for i := 0; i < len(text) && !styled; i++ {
		styled = text[i] == '&' || text[i] >= utf8.RuneSelf
	}
	if !styled {
		return text
	}
	if strings.IndexByte(text, '&') >= 0 && strings.IndexByte(text, ';') >= 0 {
		text = html.UnescapeString(text)
	}
	// Most text has none of the bytes that typography starts with, and is spared the copy.
	for _, first := range []byte("\xc2\xe2\xe3\xef") {
		if strings.IndexByte(text, first) >= 0 {
			return typography.Replace(width.Fold.String(text))
		}
	}
	return text
}

var typography = strings.NewReplacer(
	"\u00A0", " ", "\u2002", " ", "\u2003", " ", "\u2007", " ", "\u2009", " ", "\u202F", " ",
	"\u200B", "", "\u200E", "", "\u200F", "", "\u2060", "", "\uFEFF", "",
	"“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'", "−", "-", "–", "-", "…", "...",
)

// IsDigit reports whether c is an ASCII digit.
func IsDigit(c byte) bool { return c-'0' < 10 }

// IsLetter reports whether c is an ASCII letter.
func IsLetter(c byte) bool { return (c|0x20)-'a' < 26 }

// Whole returns the value of a whole number that a spreadsheet or numpy has written as 5.0 or 5e+00.
func Whole(text string) (value float64, ok bool) {
	if len(text) > 32 || text == "" || !IsDigit(text[0]) || !strings.ContainsAny(text, ".eE") || strings.Trim(text, "0123456789.eE+-") != "" {
		return 0, false
	}
	value, err := strconv.ParseFloat(text, 64)
	return value, err == nil && value == math.Trunc(value)
}
