// Package runlength is the coding that Sokoban text uses for rows and moves: a count before a
// character or a bracketed group, so that "2(3#-)" stands for "###-###-".
package runlength

import (
	"errors"
	"strconv"
	"strings"

	"gridwright/levels/internal/source"
)

// ErrMalformed is the error for text that is not in this coding.
var ErrMalformed = errors.New("a count has nothing to repeat, or the brackets do not match")

// huge is where counts stop growing. It is past every limit, and its square fits an int64.
const huge = 1 << 30

// Length returns how long text is once expanded, without expanding it. A length past any
// limit is not exact.
func Length(text string) (int, error) {
	type group struct{ before, times int64 }
	var open [source.MaxDepth]group
	var length, count int64
	depth, counted := 0, false
	for i := range len(text) {
		c := text[i]
		if source.IsDigit(c) {
			count, counted = min(count*10+int64(c-'0'), huge), true
			continue
		}
		if counted && (count == 0 || c == ')') || c == ')' && depth == 0 {
			return 0, ErrMalformed
		}
		switch times := max(count, 1); c {
		case '(':
			if depth == len(open) {
				return 0, source.ErrDepth
			}
			open[depth], length = group{before: length, times: times}, 0
			depth++
		case ')':
			depth--
			length = min(open[depth].before+length*open[depth].times, huge)
		default:
			length = min(length+times, huge)
		}
		count, counted = 0, false
	}
	if counted || depth > 0 {
		return 0, ErrMalformed
	}
	return int(length), nil
}

// Expand returns the expansion of text, if allow accepts its length.
func Expand(text string, allow func(length int) error) (string, error) {
	length, err := Length(text)
	if err == nil {
		err = allow(length)
	}
	if err != nil || !strings.ContainsAny(text, "0123456789(") {
		return text, err
	}
	out := make([]byte, 0, length)
	type group struct{ start, times int }
	var open [source.MaxDepth]group
	depth, count := 0, 0
	for i := range len(text) {
		switch c := text[i]; {
		case source.IsDigit(c):
			count = int(min(int64(count)*10+int64(c-'0'), huge))
			continue
		case c == '(':
			open[depth] = group{start: len(out), times: count}
			depth++
		case c == ')':
			depth--
			out = repeat(out, open[depth].start, open[depth].times)
		default:
			out = repeat(append(out, c), len(out), count)
		}
		count = 0
	}
	return string(out), nil
}

// repeat makes out[start:] stand so many times, doubling as it goes.
func repeat(out []byte, start, times int) []byte {
	for end := start + (len(out)-start)*times; len(out) < end; {
		out = append(out, out[start:start+min(len(out)-start, end-len(out))]...)
	}
	return out
}

// Compress returns ASCII text with each run of three or more characters as a count.
func Compress(text string) string {
	var out []byte
	for text != "" {
		run := len(text) - len(strings.TrimLeft(text, text[:1]))
		if run > 2 {
			out = append(strconv.AppendInt(out, int64(run), 10), text[0])
		} else {
			out = append(out, text[:run]...)
		}
		text = text[run:]
	}
	return string(out)
}
