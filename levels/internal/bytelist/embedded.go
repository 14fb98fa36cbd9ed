package bytelist

import (
	"fmt"
	"regexp"
	"strings"

	"gridwright/levels/internal/source"
	"gridwright/model"
)

// A list inside a program or a page is known by its shape: it fills a string, a pair of
// brackets or some lines, or ends the numbers of a sentence.
const (
	pair       = `\d+ ?, ?\d+`
	inString   = `(?:\s|\\[nr\n]|;)`
	nextString = `["']\s*\+?\s*["']`
	opening    = "[\"'`>]" // of a string, or of the text in an HTML element
	closing    = "[\"'`<]"
	item       = `(?:[A-Za-z_!.]*[\[({]\s*\d+\s*,\s*\d+\s*[\])}]|["']` + pair + `["'])`
)

var (
	shapes = regexp.MustCompile(`(?m)` + opening + inString + `*` + pair + `(?:(?:` + inString + `|` + nextString + `)+` + pair + `)+` + inString + `*` + closing +
		`|[\[({](?:\s*` + item + `\s*,?){2,}\s*[\])}]` +
		`|[A-Za-z:] \d+,\d+(?:[,;]? \d+,\d+){3,}(?:[. ][^\d\n]*)?$` +
		`|^[ \t]*` + pair + `[ \t]*$(?:\s+` + pair + `[ \t]*$)*`)
	digits = regexp.MustCompile(`\d+`)
	// Pairs that these words label are the places of a Sokoban level's pieces.
	pieceLabel = regexp.MustCompile(`(?i)\b(box|boxes|crates?|goals|targets)(["']?\s*[:=][\s-]*[\[({]|[:,( \t]+\d+[, \t]+\d)`)
)

// ErrPlaces is the error for a Sokoban level that is given as lists of coordinates.
var ErrPlaces = fmt.Errorf("%w: Gridwright does not read a level from the coordinates of its pieces", source.ErrNoLevel)

// Find is [Parse] for a list that may also stand inside source code or prose.
func Find(text string, size model.Size) (List, error) {
	list, err := Parse(text, size, false)
	switch {
	case len(text) > source.LargestPage:
		return list, err
	case (err != nil || source.Skips(list.Text, list.Spans)) && pieceLabel.MatchString(text):
		return List{}, ErrPlaces
	case err == nil:
		return list, nil
	}
	text = source.Plain(text)
	where, found := onlyList(text)
	if !found {
		return list, err
	}
	s := scanner{text: text, size: size, swapped: kindAbove(text, where) == swapped}
	numbers := digits.FindAllStringIndex(where.Of(text), -1)
	for _, number := range numbers {
		s.at, s.gap = where.Start+number[0], lineEnd
		s.text = text[:where.Start+number[1]]
		if err := s.number(); err != nil {
			return List{}, source.At(text, s.at, err)
		}
	}
	first, _ := source.Place(text, where.Start)
	last, _ := source.Place(text, where.End)
	lines := fmt.Sprintf("lines %d to %d", first, last)
	if first == last {
		lines = fmt.Sprintf("line %d", first)
	}
	s.list.Spans, s.list.Text = []source.Span{where}, text
	s.list.Warnings = []string{fmt.Sprintf("The list was taken from %s, and the other text was passed over.", lines)}
	return s.list, nil
}

// onlyList returns the one list of a text. There is none if a second could be meant, or if a
// line beside it may be a spoiled byte, as passing over a byte changes the answers.
func onlyList(text string) (where source.Span, found bool) {
	var lone []source.Span // the single pairs nearest to the list, above and below it
	for _, match := range shapes.FindAllStringIndex(text, -1) {
		next := source.Span{Start: match[0], End: match[1]}
		switch pairs := len(digits.FindAllStringIndex(next.Of(text), 6)) / 2; {
		case pairs == 1 && !found:
			lone = append(lone[:0], next)
		case pairs == 1:
			if len(lone) == 0 || lone[len(lone)-1].Start < where.Start {
				lone = append(lone, next)
			}
		case !strings.ContainsAny(next.Of(text), "23456789") && len(digits.FindAllStringIndex(next.Of(text), 20)) < 20: // the four directions
		case pairs == 2 || found:
			return where, false
		default:
			where, found = next, true
		}
	}
	if !found {
		return where, false
	}
	if first := strings.TrimLeft(where.Of(text), " \t")[0]; !source.IsDigit(first) {
		return where, true
	}
	for _, other := range lone { // such as the answer, if it stands well apart
		if !strings.Contains(text[min(other.End, where.End):max(other.Start, where.Start)], "\n\n") {
			return where, false
		}
	}
	below, _ := classify(source.FirstLine(strings.TrimLeft(text[where.End:], " \t\n")))
	above := kindAbove(text, where)
	return where, above != data && above != nearData && below != data && below != nearData
}

// kindAbove returns the kind of the last line with text above a list.
func kindAbove(text string, list source.Span) lineKind {
	before := strings.TrimRight(text[:list.Start], " \t\n")
	kind, _ := classify(before[strings.LastIndexByte(before, '\n')+1:])
	return kind
}
