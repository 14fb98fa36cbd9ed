// Package bytelist reads and writes the Falling bytes puzzle's list of "x,y" pairs.
package bytelist

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gridwright/levels/internal/source"
	"gridwright/model"
)

// List is the content of a file, which says nothing of the board.
type List struct {
	Info   model.Info
	Bytes  []model.Byte
	Extent model.Size // of the smallest board that holds the bytes

	Spans    []source.Span // of Text
	Text     string        // what was read, with its typography undone
	Warnings []string
}

// OnlyBits reports whether the list could be a board of 0 and 1 that is two cells wide.
func (l List) OnlyBits() bool { return max(l.Extent.Width, l.Extent.Height) <= 2 }

// Content makes a level of each list.
func Content(lists []List, size model.Size, fallen *int) (content source.Content, err error) {
	var budget source.Budget
	for i, l := range lists {
		level, assumed := l.level(size, fallen)
		if err := budget.AddBoard(level.Puzzle.Size()); err != nil {
			return content, err
		}
		for _, a := range assumed {
			if len(lists) > 1 {
				a.Sentence = fmt.Sprintf("Level %d: %s", i+1, a.Sentence)
			}
			content.Assumed = append(content.Assumed, a)
		}
		content.Collection.Levels = append(content.Collection.Levels, level)
		content.Warnings, content.Spans = append(content.Warnings, l.Warnings...), append(content.Spans, l.Spans...)
	}
	return content, nil
}

// level puts the list on a board that it fits. A zero size and a nil fallen follow the puzzle's conventions.
func (l List) level(size model.Size, fallen *int) (level model.Level, assumed source.Assumptions) {
	if size == (model.Size{}) {
		side := max(l.Extent.Width, l.Extent.Height)
		size = model.Size{Width: side, Height: side}
		n := strconv.Itoa(side)
		assumed = append(assumed, source.Assumption{Of: source.OfSize, Sentence: "The board is taken to be " + n + "×" + n + ", the smallest square that holds the list."})
	}
	cells := make([]model.Cell, size.Area())
	cells[0] |= model.Player
	cells[len(cells)-1] |= model.Goal
	p := model.Puzzle{Mode: model.FallingBytes, Grid: model.NewGrid(size, cells), Bytes: l.Bytes}
	if fallen != nil {
		p.Fallen = *fallen
	} else {
		var why string
		p.Fallen, why = usualFallen(p)
		assumed = append(assumed, source.Assumption{Of: source.OfFallen, Sentence: "The bytes fallen are taken to be " + strconv.Itoa(p.Fallen) + ", " + why + "."})
	}
	return model.Level{Info: l.Info, Puzzle: p}, assumed
}

func usualFallen(p model.Puzzle) (fallen int, why string) {
	switch p.Size() {
	case model.Size{Width: 7, Height: 7}:
		fallen = 12
	case model.Size{Width: 71, Height: 71}:
		fallen = 1024
	default:
		return mostThatLeaveARoute(p), "the most that leave a route"
	}
	if fallen > len(p.Bytes) {
		return len(p.Bytes), "the whole list"
	}
	return fallen, "as is usual for this size"
}

// Join writes each byte as "x,y", with a separator between them.
func Join(list []model.Byte, separator string) string {
	var text []byte
	for _, b := range list {
		text = append(strconv.AppendUint(text, uint64(b.X), 10), ',')
		text = append(strconv.AppendUint(text, uint64(b.Y), 10), separator...)
	}
	return strings.TrimSuffix(string(text), separator)
}

// Split is the strict inverse of [Join] with spaces. It stops at the first word that is no pair.
func Split(line string) (list []model.Byte, bad string) {
	for pair := range strings.FieldsSeq(line) {
		left, right, _ := strings.Cut(pair, ",")
		x, badX := strconv.ParseUint(left, 10, 16)
		y, badY := strconv.ParseUint(right, 10, 16)
		if badX != nil || badY != nil {
			return nil, pair
		}
		list = append(list, model.Byte{X: uint16(x), Y: uint16(y)})
	}
	return list, ""
}

// Encode returns a level's bytes, one a line, under those lines of its title and notes that
// could not be taken for data.
func Encode(level model.Level) []byte {
	var text []byte
	if level.Info.Title != "" {
		for _, line := range source.Lines(level.Info.Title + "\n" + level.Info.Notes) {
			if isProse(line) {
				text = fmt.Appendln(text, line)
			}
		}
	}
	return fmt.Appendln(text, Join(level.Puzzle.Bytes, "\n"))
}

func isProse(line string) bool {
	line = source.Plain(line)
	kind, _ := classify(line)
	first, _ := utf8.DecodeRuneInString(line)
	noCell := func(r rune) bool { return unicode.IsLetter(r) && !strings.ContainsRune("bpBPST", r) }
	return kind == prose && (unicode.IsLetter(first) || unicode.IsDigit(first)) && strings.ContainsFunc(line, noCell) &&
		!strings.ContainsAny(line, "\x00\r[{=") && strings.Count(line, "(") < 2
}
