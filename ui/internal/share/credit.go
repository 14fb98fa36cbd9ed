package share

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"gridwright/levels"
	"gridwright/model"
)

// These are stricter than [levels.CreditLines], which would rather carry a line too many into
// another pack. Here a line too many may be a hint, as in "the left box is free to go down".
var (
	creditKey      = regexp.MustCompile(`(?i)^(collection|copyright|licen[cs]e|credits?)$`)
	creditSentence = regexp.MustCompile(`(?i:copyright|©|\(c\) *(\d{4}|by)|rights reserved|licen[cs]e|permission|commercial|public domain|` +
		`creative commons|\bCC[ -]?(BY|0)\b|\bGPL|freely (re)?(distribut|cop[iy]|shar)|may (not )?be (freely )?(re)?(distributed|copied|shared)|` +
		`(free to|you may) (use, )?(copy|share|(re)?distribute)|free for (personal|non)|^(authors?|credits?):|^by \S+$)|` +
		`(?i:^|\b(made|created|designed|written|owned|levels|puzzles|collection) )[Bb]y \p{Lu}|\(c\) \p{Lu}`)
	abbreviation = regexp.MustCompile(`(^|\PL)(\p{Lu}|Mrs?|Ms|Dr|St|Co|Ltd|Inc)\.$`)
)

// credits returns who made a pack or a level, and on what terms it may be passed on.
func credits(info model.Info) (lines []string) {
	if info.Author != "" {
		lines = append(lines, "by "+info.Author)
	}
	for _, p := range info.Properties {
		if creditKey.MatchString(p.Key) {
			lines = append(lines, p.Key+": "+p.Value)
		} else {
			lines = append(lines, creditsIn(p.Key+": "+p.Value)...)
		}
	}
	lines = append(lines, creditsIn(info.Notes)...)
	for i, line := range lines {
		lines[i] = levels.Printable(line)
	}
	return lines
}

func creditsIn(text string) (found []string) {
	for _, sentence := range sentences(text) {
		if creditSentence.MatchString(sentence) {
			found = append(found, sentence)
		}
	}
	return found
}

// sentences splits text at full stops, and at the end of each line that was not wrapped.
func sentences(text string) (all []string) {
	var words []string
	end := func() {
		if words != nil {
			all, words = append(all, strings.Join(words, " ")), nil
		}
	}
	const narrowestWrap = 50
	wrapped := false
	for line := range strings.Lines(text) {
		if first, _ := utf8.DecodeRuneInString(line); !wrapped || !unicode.IsLower(first) {
			end()
		}
		for word := range strings.FieldsSeq(line) {
			words = append(words, word)
			if strings.TrimRight(word, ".!?") != word && !abbreviation.MatchString(word) {
				end()
			}
		}
		wrapped = len(line) > narrowestWrap
	}
	end()
	return all
}
