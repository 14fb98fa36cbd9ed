package bytelist

import (
	"regexp"
	"strings"

	"gridwright/levels/internal/source"
)

// lineKind is what a line above the first byte is.
type lineKind uint8

const (
	prose    lineKind = iota
	nothing           // blank, or a spreadsheet's "sep=;"
	header            // x,y
	swapped           // y,x
	data              // the list starts here
	nearData          // too much like a pair to pass for a title
)

var (
	// A list in source code starts after a name, a type or a call.
	assignment   = regexp.MustCompile(`^[^=]*[=:][^=\d]*?[\[({]([\s\[({"']*(\w+\()?["']?([xy]["']?\s*[:=]\s*)?\d+["']?\s*,|[\s\[({]*$)`)
	wordThenPair = regexp.MustCompile(`\d"?[,;\t|]("?\d+| \d{1,3})"?$`)
	date         = regexp.MustCompile(`^(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4})\b`)
	number       = regexp.MustCompile(`^[-+]?\d+(\.\d*)?([eE][-+]?\d+)?$`)
	firstPair    = regexp.MustCompile(`^[\s\[({"']*([\w!.]+[\[({])*[\s\[({"']*([xyXY]["']?\s*[:=]\s*)?[-+]?\d+(\.\d*)?([eE][-+]?\d+)?["']?[\s,;|]+["']?([xyXY]["']?\s*[:=]\s*)?[-+]?\d+(\.\d*)?([eE][-+]?\d+)?([^\w\s:/.-]|\s*$|\s+[^\pL])`)
)

// classify says what a line is, and for data how far into it the list starts.
func classify(line string) (kind lineKind, start int) {
	line = line[:min(len(line), 200)]
	if source.Blank(line) || strings.HasPrefix(strings.TrimLeft(line, `"`), "sep=") {
		return nothing, 0
	}
	if _, _, length := plainLine(line + "\n"); length > 0 {
		return data, 0
	}
	trimmed := strings.Trim(line, " \t,;")
	if kind := headerKind(trimmed); kind != prose {
		return kind, 0
	}
	if !strings.ContainsAny(line, "0123456789[({") || date.MatchString(strings.TrimLeft(trimmed, `"`)) {
		return prose, 0
	}
	if strings.Trim(trimmed, "[({ ") == "" || firstPair.MatchString(strings.TrimLeft(line, ",;")) {
		return data, 0
	}
	if match := assignment.FindStringSubmatchIndex(line); match != nil {
		return data, match[2] - 1
	}
	if nearlyAPair(trimmed) {
		return nearData, 0
	}
	return prose, 0
}

var separators, spaces = source.NewSeparators(",;\t|"), source.NewSeparators(" ")

// columns splits a line at its separators, or failing those at its spaces.
func columns(line string) (fields []string, separated bool) {
	between := spaces
	if separated = separators.In(line); separated {
		between = separators
	} else {
		line += " " // a lone word is one column
	}
	for _, cell := range between.Cells(line) {
		if cell != "" {
			fields = append(fields, strings.Trim(cell, ` "'()[]{}`))
		}
	}
	return fields, separated
}

func headerKind(line string) lineKind {
	if len(line) > 60 || !strings.ContainsAny(line, "xXcC") {
		return prose
	}
	fields, _ := columns(strings.TrimLeft(line, "#/ "))
	if len(fields) != 2 || strings.ContainsAny(line, "0123456789") {
		return prose
	}
	switch string([]byte{axisOf(fields[0]), axisOf(fields[1])}) {
	case "xy":
		return header
	case "yx":
		return swapped
	}
	return prose
}

// axisOf returns 'x' or 'y' for the name of a column such as "X", "pos_y" or "row", or else 0.
func axisOf(name string) byte {
	for word := range strings.FieldsFuncSeq(strings.ToLower(name), func(r rune) bool { return r < 'a' || r > 'z' }) {
		switch word {
		case "x", "col", "column", "posx", "xpos":
			return 'x'
		case "y", "row", "posy", "ypos":
			return 'y'
		}
	}
	return 0
}

// nearlyAPair tells "5,x", "5" and "5.4" from titles such as "Day 18" and "December 18, 2024".
func nearlyAPair(line string) bool {
	fields, separated := columns(line)
	if separated && len(fields) == 2 && (number.MatchString(fields[0]) || wordThenPair.MatchString(line)) {
		return true
	}
	numbers := 0
	for _, field := range fields {
		switch {
		case number.MatchString(field):
			numbers++
		case separated && strings.Contains(field, " "), !separated && len(field) > 2 && len(fields) > 1:
			return false
		}
	}
	onlySigns := strings.Trim(line, `0123456789 .,;:/+-()[]"'`) == "" && strings.ContainsAny(line, "0123456789")
	return onlySigns || numbers > 0 && len(fields) <= 3
}
