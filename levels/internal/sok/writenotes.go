package sok

import (
	"slices"
	"strings"

	"gridwright/levels/internal/code"
	"gridwright/levels/internal/source"
	"gridwright/model"
)

// Other programs show notes as they stand, so a line is escaped only if it would be misread.

func commentLine(line string) string { return commentKey + ": " + escape(line) + "\n" }

func propertyLines(properties []model.Property) string {
	var lines strings.Builder
	for _, p := range properties {
		switch _, moves := inlineSolution(p.Key + ":" + p.Value); {
		case !isKey(p.Key) || moves != "":
			lines.WriteString(commentLine(p.Key + ": " + p.Value))
		case p.Value == "":
			lines.WriteString(p.Key + ":\n")
		default:
			lines.WriteString(keyLine(p.Key, p.Value))
		}
	}
	return lines.String()
}

// noteLines writes the notes of a level or a collection.
func noteLines(notes string) string {
	if notes == "" {
		return ""
	}
	lines := strings.Split(notes, "\n")
	// A block keeps the indentation that a bare line loses.
	indented := slices.ContainsFunc(lines, func(line string) bool { return strings.IndexAny(line, " \t") == 0 })
	if indented && !slices.ContainsFunc(lines, breaksBlock) {
		return commentKey + ":\n" + notes + "\n" + commentEndKey + ":\n"
	}
	return freeLines(lines, func(string) bool { return false })
}

// breaksBlock reports whether a line would not come back from between "Comment:" and "Comment-End:".
func breaksBlock(line string) bool {
	text := strings.TrimLeft(line, " \t")
	key, _, _ := cutKey(line)
	return line != "" && (!isPlainNote(text) || endsComment(line) || isOneOf(key, titleKey, levelKey))
}

// freeLines writes lines of notes. A line with a key stands bare only if keeps allows the key.
func freeLines(lines []string, keeps func(key string) bool) string {
	var text strings.Builder
	for i, line := range lines {
		key, _, isKey := cutKey(line)
		if line == "" && i > 0 && i < len(lines)-1 || isPlainNote(line) && (!isKey || keeps(key)) {
			text.WriteString(line + "\n")
		} else {
			text.WriteString(commentLine(line))
		}
	}
	return text.String()
}

// isPlainNote reports whether a line is read as it stands, unless as a key.
func isPlainNote(line string) bool {
	kind, found := classifyRow(line)
	_, inline := inlineSolution(line)
	return (kind == notARow || kind == loose && found.things == model.Floor) && !needsEscape(line) && !isSilent(line) &&
		!isMoveLine(line) && inline == "" && !source.IsFence(line) && strings.IndexAny(line, ";>") != 0 && !quotesRow(line)
}

// quotesRow reports whether a line of notes could make a pack pass for a program.
func quotesRow(line string) bool {
	return strings.ContainsAny(line, `"'`) && strings.Contains(line, "#") && len(code.Blocks(line, mayBeRow)) > 0
}

// solutionNoteLines writes the keys at the top of a solution's notes as they are, for YASS, and
// the rest as the comment that JSoko shows.
func solutionNoteLines(notes string) string {
	if notes == "" {
		return ""
	}
	isFree := func(key string) bool {
		return !isOneOf(key, titleKey, levelKey, authorKey, commentKey, nameKey, remarkKey, remarkEndKey)
	}
	lines := strings.Split(notes, "\n")
	keys := slices.IndexFunc(lines, func(line string) bool {
		key, _, isKey := cutKey(line)
		return !isKey || !isFree(key) || !isPlainNote(line)
	})
	if keys < 0 {
		return notes + "\n"
	}
	text := freeLines(lines[:keys], isFree) + remarkKey + ": " + escape(lines[keys]) + "\n"
	if rest := lines[keys+1:]; len(rest) > 0 {
		// The first line stands in for the one above, so that a blank line after it stays bare.
		_, more := cutLine(freeLines(append([]string{"text"}, rest...), isFree))
		// A blank line would end the notes for JSoko. Of several, the first pass takes every other.
		more = strings.ReplaceAll(strings.ReplaceAll("\n"+more, "\n\n", "\n;\n"), "\n\n", "\n;\n")[1:]
		text += more + remarkEndKey + ":\n"
	}
	return text
}
