package source

import (
	"iter"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Lines yields each line, without its end, and the offset at which it starts.
func Lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for start := 0; start < len(text); {
			length := 0
			if text[start] != '\n' {
				if length = strings.IndexByte(text[start:], '\n'); length < 0 {
					length = len(text) - start
				}
			}
			if !yield(start, text[start:start+length]) {
				return
			}
			start += length + 1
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
	first := 0
	for first < len(text) && text[first] < utf8.RuneSelf && text[first] != '&' {
		first++
	}
	if first == len(text) {
		return text
	}
	var out strings.Builder
	for done, at := 0, first; ; {
		if at == len(text) {
			if done == 0 {
				return text
			}
			out.WriteString(text[done:])
			return out.String()
		}
		if text[at] < utf8.RuneSelf && text[at] != '&' {
			at++
			continue
		}
		plain, width, changed := plainFor(text[at:])
		if changed {
			if done == 0 {
				out.Grow(len(text))
			}
			out.WriteString(text[done:at])
			out.WriteString(plain)
			done = at + width
		}
		at += width
	}
}

// plainFor returns what stands for the first character or entity of text, and its width there.
func plainFor(text string) (plain string, width int, changed bool) {
	r, width := utf8.DecodeRuneInString(text)
	switch r {
	case '&':
		return entity(text)
	case '\u00A0', '\u2002', '\u2003', '\u2007', '\u2009', '\u202F', '\u3000':
		return " ", width, true
	case '\u200B', '\u200E', '\u200F', '\u2060', '\uFEFF':
		return "", width, true
	case '“', '”', '„':
		return `"`, width, true
	case '‘', '’':
		return "'", width, true
	case '−', '–':
		return "-", width, true
	case '…':
		return "...", width, true
	}
	if r >= '！' && r <= '～' { // the full-width forms of ASCII
		return string(r - '！' + '!'), width, true
	}
	return "", width, false
}

func entity(text string) (plain string, width int, changed bool) {
	const longest = len("&nbsp;")
	name := text[:strings.IndexByte(text[:min(len(text), longest)], ';')+1]
	switch name {
	case "&nbsp;", "&#160;", "&#xa0;", "&#xA0;":
		return " ", len(name), true
	case "&quot;", "&#34;":
		return `"`, len(name), true
	case "&apos;", "&#39;", "&#x27;":
		return "'", len(name), true
	}
	return "", 1, false
}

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
