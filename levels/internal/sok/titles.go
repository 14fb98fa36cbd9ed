package sok

import (
	"strings"

	"gridwright/levels/internal/source"
	"gridwright/model"
)

// head is what names a board by its place alone.
type head struct {
	title string
	keys  span // in a file that puts "Title:" above each board, that paragraph
}

// findHeads takes each board's head out of the gaps round it.
func findHeads(text string, gaps []span, levels []model.Level) []head {
	heads := make([]head, len(levels))
	if keysStandAbove(text, gaps) {
		for i := range heads {
			heads[i].keys = lastParagraph(text, gaps[i])
			gaps[i].end = heads[i].keys.start
		}
		return heads
	}
	header := gaps[0]
	for i := range heads {
		var previous *model.Puzzle
		if i > 0 {
			previous = &levels[i-1].Puzzle
		}
		title, rest := titleAbove(gaps[i].of(text), previous, i > 0 && heads[i-1].title != "")
		heads[i].title, gaps[i].end = title, gaps[i].start+len(rest)
	}
	for i := range heads {
		line, _, _ := strings.Cut(gaps[i+1].of(text), "\n")
		if !strings.HasPrefix(line, ";") || !canBeTitle(line) {
			continue
		}
		// Where names go below the boards, the line above the first board is the file's own.
		if i == 0 && len(heads) > 1 && heads[0].title != "" && heads[1].title == "" {
			heads[0].title, gaps[0] = "", header
		}
		if heads[i].title == "" {
			heads[i].title = bare(line)
			gaps[i+1].start = min(gaps[i+1].start+len(line)+1, gaps[i+1].end)
		}
	}
	return heads
}

// titleAbove returns the title at the end of the text between two boards, and the text before it.
func titleAbove(gap string, previous *model.Puzzle, previousHasTitle bool) (title, rest string) {
	before, line := cutLastLine(withoutBlankEnd(gap))
	if isRule(line) && before != "" { // a title may be underlined
		before, line = cutLastLine(before)
	}
	if !canBeTitle(line) {
		return "", gap
	}
	title = bare(line)
	if earlier, number := cutLastLine(before); strings.HasPrefix(title, "'") && strings.HasPrefix(number, ";") && canBeTitle(number) {
		before, title = earlier, bare(number)+" "+title
	}
	_, above := cutLastLine(before)
	switch {
	case previous == nil && isSilent(above):
		return title, before
	case before == "": // it touches the board above, so it must touch the one below too
		if len(gap) > len(line)+1 || strings.HasPrefix(line, ";") && !previousHasTitle {
			return "", gap
		}
	case !isSilent(above):
		return "", gap
	}
	_, heading := cutLastLine(withoutBlankEnd(before))
	if isMoveLine(line) && (len(title) > longestMoveWord || namesSolution(heading) || solves(*previous, line)) {
		return "", gap
	}
	return title, before
}

func canBeTitle(line string) bool {
	return !strings.Contains(line, ":") && bare(line) != "" && !isRule(line) && !isSilent(line)
}

func isRule(line string) bool {
	line = strings.TrimSpace(line)
	return len(line) > 2 && strings.Trim(line, "-=_") == ""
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
	rest := withoutBlankEnd(gap.of(text))
	end := gap.start + len(rest)
	for rest != "" {
		before, line := cutLastLine(rest)
		if isSilent(line) {
			break
		}
		rest = before
	}
	return span{gap.start + len(rest), end}
}

// keysStandAbove reports whether every board has a paragraph with "Title:" above it and the
// last has none below. Giving those to the boards above them would shift every title by one.
func keysStandAbove(text string, gaps []span) bool {
	last := len(gaps) - 1
	if last < 2 {
		return false
	}
	for i, gap := range gaps[:last] {
		paragraph := lastParagraph(text, gap)
		if i > 0 && paragraph.start == gap.start || !hasTitleKey(paragraph.of(text)) {
			return false
		}
	}
	return !hasTitleKey(gaps[last].of(text))
}

func hasTitleKey(text string) bool {
	for _, line := range source.Lines(text) {
		if key, _, ok := cutKey(line); ok && strings.EqualFold(key, titleKey) {
			return true
		}
	}
	return false
}
