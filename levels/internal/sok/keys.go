package sok

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	titleKey      = "Title"
	authorKey     = "Author"
	collectionKey = "Collection"
	commentKey    = "Comment"
)

// cutKey splits a "Key: value" line. A key is a few words, which tells it from a sentence or an address.
func cutKey(line string) (key, value string, ok bool) {
	key, value, ok = strings.Cut(bare(line), ":")
	key = strings.TrimSpace(key)
	if !ok || !isKey(key) || strings.HasPrefix(value, "//") {
		return "", "", false
	}
	return key, unescape(strings.TrimSpace(value)), true
}

func isKey(key string) bool {
	first, _ := utf8.DecodeRuneInString(key)
	return len(key) <= 40 && unicode.IsLetter(first) && strings.Count(key, " ") < 4 && key == strings.TrimSpace(key) &&
		!strings.ContainsFunc(key, func(r rune) bool {
			return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(" -_/.()", r)
		})
}

func endsComment(line string) bool {
	key, _, _ := strings.Cut(line, ":")
	key = strings.TrimSpace(key)
	return strings.EqualFold(key, "Comment-End") || strings.EqualFold(key, "Comment_End") || strings.EqualFold(key, "Comment End")
}

// escape puts a value in quotes if a line cannot hold it as it is. Quotes round any other value
// are part of it, so the quoted titles of other people's files read as they always have.
func escape(value string) string {
	if needsEscape(value) {
		return strconv.Quote(value)
	}
	return value
}

func unescape(text string) string {
	if !strings.HasPrefix(text, `"`) {
		return strings.Clone(text)
	}
	if value, err := strconv.Unquote(text); err == nil && needsEscape(value) {
		return strings.Clone(value)
	}
	return strings.Clone(text)
}

func needsEscape(value string) bool {
	for {
		if value == "" || value != strings.TrimSpace(value) || strings.ContainsFunc(value, unicode.IsControl) || !utf8.ValidString(value) {
			return true
		}
		// A value that looks like an escaped one is escaped in its turn.
		inner, err := strconv.Unquote(value)
		if err != nil || value[0] != '"' {
			return false
		}
		value = inner
	}
}
