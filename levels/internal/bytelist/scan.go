package bytelist

import (
	"cmp"
	"fmt"
	"strings"

	"gridwright/levels/internal/source"
	"gridwright/model"
)

// gap is the set of kinds of punctuation between two numbers.
type gap uint8

const (
	space gap = 1 << iota
	comma
	semicolon
	bar // or a tab
	quote
	bracket
	lineEnd
)

// scanner reads numbers and the gaps between them. Numbers pair off in turn, and the gaps
// must agree: what parts two pairs has to differ from what parts x from y. So "5,4 4,2" and
// "(5,4),(4,2)" are lists, while "5,4,4,2" has a third column.
type scanner struct {
	text    string
	at      int // after a fault, its offset
	size    model.Size
	swapped bool
	list    List

	gap   gap // since the last number
	inner gap // within the last pair
	depth int
	label byte // 'x' or 'y', if one names the next number

	half      bool // a pair is begun, and the fields below describe its first number
	first     int
	firstAt   int
	firstIsY  bool
	bracketed bool // a bracket opens right before it, so the pair may run over lines
}

func (s *scanner) scan() error {
	s.gap = lineEnd
	s.list.Spans = append(s.list.Spans, source.Span{Start: s.at, End: len(s.text)})
	s.plainLines()
	for s.at < len(s.text) {
		var err error
		if c := s.text[s.at]; source.IsDigit(c) {
			err = s.number()
		} else if kind := gapOf(c); kind != 0 {
			err = s.punctuation(c, kind)
		} else {
			start := s.at
			err = s.word()
			s.list.Spans[len(s.list.Spans)-1].End = start
			s.list.Spans = append(s.list.Spans, source.Span{Start: s.at, End: len(s.text)})
		}
		if err != nil {
			return err
		}
	}
	if s.half {
		return s.alone()
	}
	if s.depth > 0 {
		return errCutShort
	}
	return nil
}

// plainLines takes the lines that are as the puzzle hands them out, several times faster than
// the general loop, which goes on from the first that is not.
func (s *scanner) plainLines() {
	bounds := cmp.Or(s.size, model.Size{Width: model.MaxSide, Height: model.MaxSide})
	rest, list, extent := s.text[s.at:], s.list.Bytes, model.Size{}
	for !s.swapped {
		x, y, length := plainLine(rest)
		if length == 0 || x >= bounds.Width || y >= bounds.Height {
			break
		}
		rest, list = rest[length:], append(list, model.Byte{X: uint16(x), Y: uint16(y)})
		extent = model.Size{Width: max(extent.Width, x+1), Height: max(extent.Height, y+1)}
		s.inner = comma
	}
	s.at, s.list.Bytes, s.list.Extent = len(s.text)-len(rest), list, extent
}

// plainLine reads "x,y" and a line end. Its length is 0 if text starts otherwise.
func plainLine(text string) (x, y, length int) {
	const longest = len("2047,2047")
	at := 0
	for ; at < len(text) && source.IsDigit(text[at]); at++ {
		x = x*10 + int(text[at]-'0')
	}
	if at == 0 || at == len(text) || text[at] != ',' {
		return 0, 0, 0
	}
	end := at + 1
	for ; end < len(text) && source.IsDigit(text[end]); end++ {
		y = y*10 + int(text[end]-'0')
	}
	if end == at+1 || end == len(text) || text[end] != '\n' || end > longest {
		return 0, 0, 0
	}
	return x, y, end + 1
}

func gapOf(c byte) gap {
	switch c {
	case ' ':
		return space
	case ',':
		return comma
	case ';':
		return semicolon
	case '\t', '|':
		return bar
	case '"', '\'', '`':
		return quote
	case '(', '[', '{', ')', ']', '}':
		return bracket
	case '\n':
		return lineEnd
	}
	return 0
}

func (s *scanner) punctuation(c byte, kind gap) error {
	if s.half && (kind == bracket || kind == lineEnd && !s.bracketed) {
		return s.alone()
	}
	switch c {
	case '(', '[', '{':
		if s.depth++; s.depth > source.MaxDepth {
			return source.ErrDepth
		}
	case ')', ']', '}':
		s.depth = max(s.depth-1, 0)
	}
	s.gap |= kind
	s.at++
	return nil
}

func (s *scanner) alone() error {
	s.at = s.firstAt
	return errHalfAPair
}

func (s *scanner) number() error {
	start, value := s.at, 0
	for ; s.at < len(s.text) && source.IsDigit(s.text[s.at]); s.at++ {
		value = min(value*10+int(s.text[s.at]-'0'), model.MaxSide)
	}
	if s.at < len(s.text) && gapOf(s.text[s.at]) == 0 {
		for s.at < len(s.text) && gapOf(s.text[s.at]) == 0 {
			s.at++
		}
		whole, ok := source.Whole(s.text[start:s.at])
		if !ok {
			s.at = start
			return s.unexpected()
		}
		value = int(min(whole, model.MaxSide))
	}
	var err error
	switch {
	case value >= model.MaxSide:
		err = fmt.Errorf("%s is too far out: %w", source.Quote(s.text[start:s.at]), source.ErrSide)
	case s.half:
		return s.endPair(value)
	case s.gap&(lineEnd|bracket) == 0 && !parts(s.gap, s.inner):
		err = errThirdColumn
	}
	if err != nil {
		s.at = start
		return err
	}
	s.first, s.firstAt, s.bracketed = value, start, s.gap&bracket != 0 && s.depth > 0
	s.firstIsY = s.label == 'y' || s.label == 0 && s.swapped
	s.half, s.gap, s.label = true, 0, 0
	return nil
}

// parts reports whether a gap can stand between pairs whose own numbers are parted by inner.
func parts(between, inner gap) bool {
	return between&^space != inner&^space || between&space != 0 && inner&space == 0
}

func (s *scanner) endPair(second int) error {
	at := model.Point{X: s.first, Y: second}
	if s.firstIsY {
		at = model.Point{X: second, Y: s.first}
	}
	if s.size != (model.Size{}) && !s.size.Contains(at) {
		s.at = s.firstAt
		return fmt.Errorf("byte %v is outside the %v board", at, s.size)
	}
	// A line such as "7 7" above lines such as "5,4" gives the size in many contests' input.
	if len(s.list.Bytes) == 1 && s.inner == space && s.gap&comma != 0 {
		s.list.Warnings = []string{"The first pair is written unlike the next. It was read as byte 1, not as the board's size."}
	}
	s.list.Bytes = append(s.list.Bytes, model.ByteAt(at))
	s.list.Extent = model.Size{Width: max(s.list.Extent.Width, at.X+1), Height: max(s.list.Extent.Height, at.Y+1)}
	s.half, s.inner, s.gap, s.label = false, s.gap, 0, 0
	return nil
}

// word passes over the text that may stand among the numbers, and refuses any other.
func (s *scanner) word() error {
	rest := s.text[s.at:]
	signed := len(rest) > 1 && source.IsDigit(rest[1])
	name := rest[:len(rest)-len(strings.TrimLeftFunc(rest, isNamePart))]
	after := strings.TrimLeft(rest[len(name):], `"' `)
	switch {
	case signed && rest[0] == '-':
		return errNegative
	case signed && rest[0] == '+':
		s.at++
	case len(name) == 1 && axisOf(name) != 0 && strings.IndexAny(after[:min(len(after), 1)], ":=") == 0: // x=5 or "x": 5
		s.label, s.at = axisOf(name), len(s.text)-len(after)+1
	case s.half:
		return s.unexpected()
	case name != "" && (s.depth > 0 || len(s.list.Bytes) == 0) && strings.IndexAny(after[:min(len(after), 1)], "([{") == 0: // Point(5, 4)
		s.at += len(name)
	default:
		return s.remark()
	}
	return nil
}

func isNamePart(r rune) bool {
	return r == '!' || r == '.' || r == '_' || r < 0x80 && source.IsLetter(byte(r))
}

// remark passes over a comment, or a header repeated where two files were joined.
func (s *scanner) remark() error {
	line, _, _ := strings.Cut(s.text[s.at:], "\n")
	if kind := headerKind(strings.Trim(line, ` ,;"`)); kind != prose && s.gap&lineEnd != 0 {
		s.swapped = kind == swapped
	} else if !strings.HasPrefix(line, "//") && (line[0] != '#' || !strings.ContainsAny(line, "aeiouy0123456789")) {
		return s.unexpected()
	}
	s.at += len(line)
	return nil
}

func (s *scanner) unexpected() error {
	rest := s.text[s.at:]
	if end := strings.IndexAny(rest, ",;\t\n)]}"); end >= 0 {
		rest = rest[:end]
	}
	return fmt.Errorf("%s is not a whole number: a byte is a pair x,y", source.Quote(strings.TrimRight(rest, ` "'`)))
}
