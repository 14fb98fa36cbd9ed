package bytelist

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gridwright/levels/internal/code"
	"gridwright/levels/internal/source"
	"gridwright/model"
)

// A list inside a program or a page is known by its shape: it fills a string, a pair of
// brackets or some lines, or ends the numbers of a sentence.
const (
	pair  = `\d+ ?, ?\d+`
	pairs = pair + `(?:[ ;\t]+` + pair + `)*`
	note  = `(?:#|//)[^\n]*\n`
	blank = `\s*(?:` + note + `\s*)*`
	item  = `(?:[A-Za-z_!.]*[\[({]\s*\d+\s*,\s*\d+\s*[\])}]|["']` + pair + `["'])`
)

var (
	shapes = regexp.MustCompile(`(?m)[\[({]` + blank + `(?:` + item + blank + `,?` + blank + `){2,}[\])}]` +
		`|[A-Za-z:] \d+,\d+(?:[,;]? \d+,\d+){3,}(?:[. ][^\d\n]*)?$` +
		`|^[ \t]*` + pair + `[ \t]*$(?:\s+` + pair + `[ \t]*$)*`)
	lineOfPairs = regexp.MustCompile(`^[ \t]*` + pairs + `[ ;\t]*$`)
	comment     = regexp.MustCompile(note)
	divider     = regexp.MustCompile("(?m)^ *(```|~~~|[-=*_]{3,} *$)")
	// A fence between two pairs ends a list, though the pairs alone would read as one.
	fenceInside = regexp.MustCompile("(?m)^ *" + pair + "\\s*\n *(```|~~~)[^\n]*\n\\D*\\d")
	digits      = regexp.MustCompile(`\d+`)
	// Pairs that these words label are the places of a Sokoban level's pieces.
	pieceLabel = regexp.MustCompile(`(?i)\b(box|boxes|crates?|goals|targets)(["']?\s*[:=][\s-]*[\[({]|[:,( \t]+\d+[, \t]+\d)`)
)

// ErrPlaces is the error for a Sokoban level that is given as lists of coordinates.
var ErrPlaces = fmt.Errorf("%w: Gridwright does not read a level from the coordinates of its pieces", source.ErrNoLevel)

// Find is [Parse] for lists that may also stand inside source code, prose or Markdown's fences.
func Find(text string, size model.Size) ([]List, error) {
	unfenced := source.Unfence(text, nil)
	list, err := Parse(unfenced, size, false)
	switch {
	case len(text) > source.LargestPage:
		return []List{list}, err
	case (err != nil || source.Skips(list.Text, list.Spans)) && pieceLabel.MatchString(text):
		return nil, ErrPlaces
	case err == nil && (unfenced == text || !fenceInside.MatchString(text)):
		return []List{list}, nil
	}
	text = source.Plain(text)
	places, spoiled := placesIn(text)
	found := spoiled == nil && len(places) > 0
	switch {
	case !found && err == nil:
		return []List{list}, nil
	case !found && (isMostlyNumbers(text) || errors.Is(err, source.ErrDepth)):
		return nil, err
	case spoiled != nil:
		return nil, spoiled
	case len(places) == 0:
		return nil, source.ErrAbsent
	case len(places) > source.MaxLevels:
		return nil, source.ErrLevels
	}
	lists := make([]List, len(places))
	for i, where := range places {
		if lists[i], err = where.read(text, size); err != nil {
			return nil, err
		}
	}
	lists[0].Warnings = []string{takenFrom(text, places)}
	return lists, nil
}

// isMostlyNumbers reports whether a text was meant as a list, so that its fault is worth naming.
func isMostlyNumbers(text string) bool {
	balance, some := 0, false
	for _, line := range source.Lines(text) {
		numerals, letters := 0, 0
		for _, c := range []byte(line) {
			if source.IsDigit(c) {
				numerals++
			} else if source.IsLetter(c) || c >= 0x80 {
				letters++
			}
		}
		assigns := strings.Contains(line, "=") && numerals < 6 // as in p = (3, 4), which is too short for a list
		if numerals > 0 && letters < 2 && !assigns {
			balance, some = balance+1, true
		} else if letters > numerals {
			balance--
		}
	}
	return some && balance >= 0
}

func takenFrom(text string, places []place) string {
	first, _ := source.Place(text, places[0].Start)
	last, _ := source.Place(text, places[len(places)-1].End)
	what, lines := "The list was", fmt.Sprintf("lines %d to %d", first, last)
	if len(places) > 1 {
		what = fmt.Sprintf("%d lists were", len(places))
	}
	if first == last {
		lines = fmt.Sprintf("line %d", first)
	}
	return fmt.Sprintf("%s taken from %s, and the other text was passed over.", what, lines)
}

// place is where some pairs stand.
type place struct {
	source.Span
	rows []code.Row
	bare bool // they are on lines of their own, and not in brackets, a string or a sentence
}

func (p place) read(text string, size model.Size) (List, error) {
	s := scanner{size: size, swapped: kindOf(lineAbove(text, p.Start).Of(text)) == swapped}
	for _, row := range p.rows {
		for _, number := range digits.FindAllStringIndex(row.Text, -1) {
			s.text, s.at, s.gap = row.Text[:number[1]], number[0], lineEnd
			if err := s.number(); err != nil {
				return List{}, source.At(text, row.At+s.at, err)
			}
		}
	}
	s.list.Spans, s.list.Text = []source.Span{p.Span}, text
	return s.list, nil
}

// candidatesIn returns every run of pairs, in order.
func candidatesIn(text string) (found []place, spoiled error) {
	var inStrings []code.Block
	for _, b := range code.Blocks(text, lineOfPairs.MatchString) {
		bad := slices.IndexFunc(b.Rows, func(r code.Row) bool { return !source.Blank(r.Text) && !lineOfPairs.MatchString(r.Text) })
		switch written := b.Of(text); {
		case bad >= 0 && len(b.Rows) > 3 && strings.Contains(written, `\n`):
			spoiled = source.At(text, b.Rows[bad].At, notAPair(b.Rows[bad].Text))
		case bad >= 0: // its lines are judged as those of any text are
		case b.HasBreaks || !b.InList && !strings.ContainsAny(written, "(="):
			inStrings = append(inStrings, b)
		default: // each string is a value of its own: a list, or one pair
			for _, row := range b.Rows {
				if strings.Count(row.Text, ",") > 1 {
					inStrings = append(inStrings, row.Alone())
				}
			}
		}
	}
	for _, b := range inStrings {
		found = append(found, place{Span: b.Span, rows: b.Rows})
	}
	for _, match := range shapes.FindAllStringIndex(text, -1) {
		if where := (source.Span{Start: match[0], End: match[1]}); !code.Covers(inStrings, where) {
			bare := source.IsDigit(strings.TrimLeft(where.Of(text), " \t")[0])
			numbers := comment.ReplaceAllStringFunc(where.Of(text), func(c string) string { return strings.Repeat(" ", len(c)) })
			found = append(found, place{Span: where, rows: []code.Row{{At: where.Start, Text: numbers}}, bare: bare})
		}
	}
	slices.SortFunc(found, func(a, b place) int { return a.Start - b.Start })
	return found, spoiled
}

// placesIn returns the lists of a text. It fails if a line beside one may be a spoiled byte, as
// passing over a byte changes the answers.
func placesIn(text string) (lists []place, spoiled error) {
	found, spoiled := candidatesIn(text)
	for i, p := range found {
		var all strings.Builder
		for _, row := range p.rows {
			all.WriteString(row.Text + " ")
		}
		count := len(digits.FindAllStringIndex(all.String(), 20)) / 2
		if count < 3 || count < 10 && !strings.ContainsAny(all.String(), "23456789") { // an answer, or the four directions
			continue
		}
		lists = append(lists, p)
		if !p.bare {
			continue
		}
		for _, beside := range [...]source.Span{lineAbove(text, p.Start), lineBelow(text, p.End)} {
			cutsList := i > 0 && beside.End < p.Start && isOnlyLineBetween(text, found[i-1], p) ||
				i+1 < len(found) && beside.Start > p.End && isOnlyLineBetween(text, p, found[i+1])
			if kind := kindOf(beside.Of(text)); kind == data || kind == nearData || cutsList {
				return nil, source.At(text, beside.Start, notAPair(strings.TrimSpace(beside.Of(text))))
			}
		}
	}
	return lists, spoiled
}

// isOnlyLineBetween reports whether what parts two runs of lines is too slight for a heading or a
// sentence, and so may be a spoiled byte of one list.
func isOnlyLineBetween(text string, above, below place) bool {
	between := text[above.End:below.Start]
	short := !strings.Contains(above.Of(text), "\n") || !strings.Contains(below.Of(text), "\n")
	return above.bare && below.bare && !strings.Contains(between, "\n\n") && !divider.MatchString(between) && (short || !strings.ContainsAny(strings.TrimSpace(between), " :\n"))
}

func kindOf(line string) lineKind {
	kind, _ := classify(line)
	return kind
}

// lineAbove returns the last line with text before an offset.
func lineAbove(text string, at int) source.Span {
	before := strings.TrimRight(text[:at], " \t\n")
	return source.Span{Start: strings.LastIndexByte(before, '\n') + 1, End: len(before)}
}

// lineBelow returns the first line with text after an offset.
func lineBelow(text string, at int) source.Span {
	start := len(text) - len(strings.TrimLeft(text[at:], " \t\n"))
	return source.Span{Start: start, End: start + len(source.FirstLine(text[start:]))}
}
