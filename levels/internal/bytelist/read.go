package bytelist

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gridwright/levels/internal/source"
	"gridwright/model"
)

// maxHeading is how many lines of text may stand above a list. Past that it is some other document.
const maxHeading = 200

// Claims reports whether a text starts with so many pairs that no other format need look at it.
func Claims(text string) bool {
	const sample, many = 1 << 10, 64
	text = source.Plain(text[:min(len(text), sample)])
	head, err := readHeading(text)
	if err != nil || len(head.prose) > 2 { // more lines could be a board
		return false
	}
	s := scanner{text: text, at: head.start}
	s.list.Bytes = make([]model.Byte, 0, sample/shortestLine)
	_ = s.scan() // the sample may end anywhere
	return len(s.list.Bytes) > many && !s.list.OnlyBits()
}

const shortestLine = len("0,0\n")

// Parse reads a list however its pairs are spelled. A size other than zero bounds the bytes.
// Pairs are x,y, or y,x if rowFirst is set, unless the text itself names the order.
func Parse(original string, size model.Size, rowFirst bool) (List, error) {
	text := source.Plain(original)
	head, err := readHeading(text)
	if err != nil {
		return List{}, err
	}
	s := scanner{text: text, at: head.start, size: size, swapped: head.order == swapped || head.order != header && rowFirst}
	s.list.Bytes, s.list.Spans = make([]model.Byte, 0, min(strings.Count(text, "\n"), len(text)/shortestLine)+1), head.spans
	err = s.scan()
	switch {
	case head.doubtful >= 0 && (err != nil || strings.Trim(head.doubt, `,;"`) != strconv.Itoa(len(s.list.Bytes))):
		// A number alone passes only as the count of the bytes below it.
		return List{}, source.At(text, head.doubtful, notAPair(head.doubt))
	case errors.Is(err, errThirdColumn) && len(s.list.Bytes) < 3: // it may be any table of numbers
		return List{}, source.At(text, s.at, fmt.Errorf("no level was found, and for a list of bytes %w", err))
	case err != nil:
		return List{}, source.At(text, s.at, err)
	case len(s.list.Bytes) == 0:
		return List{}, source.ErrAbsent
	}
	s.list.Info, s.list.Bytes, s.list.Text = head.info(original), slices.Clip(s.list.Bytes), text
	return s.list, nil
}

func notAPair(text string) error {
	return fmt.Errorf("%s is not a pair of whole numbers x,y", source.Quote(text))
}

// heading is what stands above the first byte.
type heading struct {
	start    int           // the offset of the list
	order    lineKind      // header or swapped, if a line names the columns
	spans    []source.Span // of its lines of text
	prose    []int         // the numbers of its lines of text, from 0
	doubt    string        // its first line that is nearly a pair,
	doubtful int           // and the offset of that, or -1
}

func readHeading(text string) (heading, error) {
	head := heading{doubtful: -1}
	number, seen := -1, 0
	for offset, line := range source.Lines(text) {
		number++
		if line == "" {
			continue
		}
		kind, start := classify(line)
		switch kind {
		case nothing:
			continue
		case data:
			head.start = offset + start
			return head, nil
		case header, swapped:
			head.order = kind
		case nearData:
			if head.doubtful < 0 {
				head.doubt, head.doubtful = strings.TrimSpace(line), offset
			}
		case prose:
			head.prose, head.spans = append(head.prose, number), append(head.spans, source.Span{Start: offset, End: offset + len(line)})
		}
		if seen++; seen > maxHeading {
			break
		}
	}
	if head.doubtful >= 0 && (len(head.prose) == 0 || strings.Contains(head.doubt, ",")) {
		return head, source.At(text, head.doubtful, notAPair(head.doubt))
	}
	return head, source.ErrAbsent
}

// info takes the first line of prose for the title and the rest for notes, as they were typed.
func (h heading) info(original string) model.Info {
	var lines []string
	number := 0
	for _, line := range source.Lines(original) {
		if len(lines) == len(h.prose) {
			break
		}
		if number == h.prose[len(lines)] {
			lines = append(lines, strings.TrimRight(strings.TrimLeft(line, " \t#/;"), " \t,;"))
		}
		number++
	}
	title, notes, _ := strings.Cut(strings.Join(lines, "\n"), "\n")
	return model.Info{Title: title, Notes: notes}
}

var (
	errThirdColumn = errors.New("there is a third column: a byte is one pair x,y")
	errHalfAPair   = errors.New("a number stands alone: a byte is a pair x,y")
	errNegative    = errors.New("a coordinate cannot be negative")
	errCutShort    = errors.New("the list is cut short: a bracket is never closed")
)
