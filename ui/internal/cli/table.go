package cli

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/dustin/go-humanize"

	"gridwright/levels"
)

const widestTitle = 32

// table prints a line for each level as it comes, under the name of its file.
type table struct {
	*console
	heading    string // of the last column
	titleWidth int
	file       *input

	statuses []string // in the order first seen
	counts   map[string]int
}

func newTable(c *console, entries []entry, heading string) *table {
	t := &table{console: c, heading: heading, titleWidth: len("title"), counts: map[string]int{}}
	for _, e := range entries {
		t.titleWidth = min(max(t.titleWidth, utf8.RuneCountInString(e.Info.Title)), widestTitle)
	}
	return t
}

const rowFormat = "%6v  %-*s  %-11v  %-9s  %-10s  %s"

func (t *table) row(e entry, status, details string) {
	if e.from != t.file {
		if t.file != nil {
			t.printf("\n")
		}
		t.file = e.from
		t.printLines(e.from.name)
		t.printLines(e.from.Assumed.Sentences()...)
		t.printf(rowFormat+"\n", "level", t.titleWidth, "title", "mode", "size", "status", t.heading)
	}
	t.printLines(fmt.Sprintf(rowFormat, e.number, t.titleWidth, shorten(e.Info.Title, t.titleWidth), e.Puzzle.Mode, e.Puzzle.Size(), status, details))
	t.counts[status]++
	if !slices.Contains(t.statuses, status) {
		t.statuses = append(t.statuses, status)
	}
}

// total returns such as "3 levels: 2 solved, 1 unsolvable".
func (t *table) total(one, several string) string {
	var parts []string
	sum := 0
	for _, status := range t.statuses {
		parts = append(parts, humanize.Comma(int64(t.counts[status]))+" "+status)
		sum += t.counts[status]
	}
	return counted(sum, one, several) + ": " + strings.Join(parts, ", ")
}

// printLines prints text that may come from a file.
func (c *console) printLines(lines ...string) {
	for _, line := range lines {
		c.printf("%s\n", strings.TrimRight(levels.Printable(line), " "))
	}
}

func shorten(text string, width int) string {
	if utf8.RuneCountInString(text) <= width {
		return text
	}
	return fmt.Sprintf("%.*s…", width-1, text)
}

func counted[N int | int64](n N, one, several string) string {
	if n == 1 {
		return "1 " + one
	}
	return humanize.Comma(int64(n)) + " " + several
}

// briefly rounds a time to about three digits.
func briefly(d time.Duration) string {
	unit := time.Microsecond
	for d >= 1000*unit && unit < time.Second {
		unit *= 10
	}
	return d.Round(unit).String()
}
