package sok

import (
	"strings"

	"gridwright/levels/internal/source"
)

// cutLine splits text after its first line, which it returns without its end.
func cutLine(text string) (line, rest string) {
	line, rest, _ = strings.Cut(text, "\n")
	return line, rest
}

func trimLineEnds(text string) string {
	var lines []string
	for _, line := range source.Lines(text) {
		lines = append(lines, strings.TrimRight(line, " "))
	}
	return strings.Join(lines, "\n")
}

// afterBlankLine returns text without its first line, if that is blank.
func afterBlankLine(text string) string {
	if rest, blank := strings.CutPrefix(strings.TrimLeft(text, " \t"), "\n"); blank {
		return rest
	}
	return text
}

// cutLastLine splits whole lines before the last of them, which it returns without its end.
func cutLastLine(text string) (before, line string) {
	text = strings.TrimSuffix(text, "\n")
	start := strings.LastIndexByte(text, '\n') + 1
	return text[:start], text[start:]
}

// isRule reports whether a line only divides the text, as "-----" or "~" does.
func isRule(line string) bool {
	line = bare(line)
	return len(line) > 2 && strings.Trim(line, "-=_~") == "" || line != "" && strings.Trim(line, "=~") == "" ||
		len(line) > 3 && strings.Trim(line, "*") == ""
}

// isSilent reports whether a line is blank or a "::" comment.
func isSilent(line string) bool { return source.Blank(line) || strings.HasPrefix(line, "::") }

// bare returns a line of text without its margin and the ";" that marks it as text.
func bare(line string) string {
	return strings.TrimSpace(strings.TrimLeft(strings.TrimSpace(line), ";"))
}

func withoutBlankEnd(text string) string {
	for text != "" {
		before, line := cutLastLine(text)
		if !isSilent(line) {
			break
		}
		text = before
	}
	return text
}

// lastParagraph returns the last lines of a gap that have no blank line among them.
func lastParagraph(text string, gap span) span {
	rest := withoutBlankEnd(gap.Of(text))
	end := gap.Start + len(rest)
	for rest != "" {
		before, line := cutLastLine(rest)
		if isSilent(line) {
			break
		}
		rest = before
	}
	return span{Start: gap.Start + len(rest), End: end}
}

// valueOf returns the value of the first line that has a key and gives it one.
func valueOf(text, name string) string {
	for _, line := range source.Lines(text) {
		if line = strings.TrimLeft(line, "; \t"); len(line) > len(name) && strings.EqualFold(line[:len(name)], name) {
			if key, value, _ := cutKey(line); strings.EqualFold(key, name) && value != "" {
				return value
			}
		}
	}
	return ""
}

func hasKey(text, name string) bool { return valueOf(text, name) != "" }
