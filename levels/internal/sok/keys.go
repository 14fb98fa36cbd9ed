package sok

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gridwright/levels/internal/source"
)

const (
	titleKey      = "Title"
	levelKey      = "Level" // a title, if it stands above the board
	authorKey     = "Author"
	collectionKey = "Collection"
	commentKey    = "Comment"
	commentEndKey = "Comment-End"
	locksKey      = "Locked cells"
	bookmarkKey   = "Bookmark"

	// JSoko's keys, which go below a solution's moves.
	nameKey      = "Solution name"
	remarkKey    = "Solution comment"
	remarkEndKey = "Solution comment end"
)

// cutKey splits a "Key: value" line. A key is a few words, which tells it from a sentence.
func cutKey(line string) (key, value string, ok bool) {
	before, after, ok := strings.Cut(bare(line), ":")
	if key = strings.TrimSpace(before); !ok || !isKey(key) || isInsideWord(before, after) {
		return "", "", false
	}
	return key, unescape(strings.TrimSpace(after)), true
}

// isInsideWord reports whether the colon between two texts is part of a time, an address, a path or a smiley.
func isInsideWord(before, after string) bool {
	if after == "" || after[0] == ' ' || after[0] == '\t' {
		return false
	}
	word := before[strings.LastIndexByte(before, ' ')+1:]
	return strings.HasPrefix(after, "//") || after[0] == '\\' || isOneOf(word, "mailto", "news", "urn") ||
		source.IsDigit(after[0]) && word != "" && strings.Trim(word, "0123456789") == "" ||
		word == "" && strings.IndexByte("-()DP", after[0]) >= 0 && strings.IndexByte(after+" ", ' ') < 3
}

func isOneOf(key string, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(key, name) })
}

// isKnownKey reports whether Sokoban programs use a key, so that its line is never a title.
func isKnownKey(key string) bool {
	first, rest, _ := strings.Cut(key, " ")
	second, _, _ := strings.Cut(strings.TrimLeft(rest, "0123456789/"), " ")
	// The second word tells "Date created" from a title such as "Date night".
	return isOneOf(first, titleKey, authorKey, collectionKey, commentKey, "Date", "Solution", "SaveGame", "Snapshot") &&
		(strings.HasPrefix(rest, "(") || isOneOf(second, "", "added", "and", "author", "by", "changed", "comment", "comments", "count",
			"created", "date", "e-mail", "email", "end", "homepage", "last", "length", "modified", "moves", "name", "note", "notes", "of", "published",
			"pushes", "released", "saved", "solved", "steps", "time", "title", "updated", "url", "version", "website")) ||
		isOneOf(key, commentEndKey, locksKey, bookmarkKey, gameKey, "Authors", "Note", "Notes", "Description", "Email", "E-mail", "Url", "Homepage", "Website",
			"Copyright", "Licence", "License", "Source", "Version", "Set", "ID", "Difficulty", "View", "Time", "Moves", "Pushes", "Lurd",
			"Solver", "Optimizer", "Optimality", "Own solution", "Boxorder", "Goalorder")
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
	return isOneOf(strings.TrimSpace(key), commentEndKey, "Comment_End", "Comment End")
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
	if strings.HasPrefix(text, `"`) {
		if value, err := strconv.Unquote(text); err == nil && needsEscape(value) {
			return value
		}
	}
	return text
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
