package levels

import (
	"strings"
	"unicode"

	"gridwright/levels/internal/source"
	"gridwright/model"
)

// skipsText reports whether text holds words that a save in its format would not write back.
// In doubt it says yes, which costs the user only a question.
func skipsText(text string, c model.Collection, f Format) bool {
	has := func(part string) bool { return strings.Contains(text, part) }
	switch f {
	case LeetCode, Matrix:
		cells := 0 // those written as a letter or a digit
		for _, level := range c.Levels {
			if f == Matrix {
				cells += level.Puzzle.Size().Area()
			} else {
				cells += len(level.Puzzle.Grid.Find(^model.Wall))
			}
		}
		return countRunes(source.Plain(text), func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) > cells
	case ByteList:
		info := c.Levels[0].Info
		return countRunes(text, unicode.IsLetter) > countRunes(info.Title+info.Notes, unicode.IsLetter)
	case SokobanText: // comments, or boards in the strings of a program
		return strings.HasPrefix(text, "::") || has("\n::") || has(`"#`) || has(`"""`)
	case SokobanXML:
		return has("<!--")
	default:
		return false
	}
}

func countRunes(text string, counts func(rune) bool) (n int) {
	for _, r := range text {
		if counts(r) {
			n++
		}
	}
	return n
}
