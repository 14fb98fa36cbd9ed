package sok

import (
	"strings"

	"gridwright/levels/internal/source"
	"gridwright/model"
)

// rowText returns a line without what is never part of a row.
func rowText(line string) string {
	line = strings.TrimRight(source.Plain(line), " \t\f")
	if strings.IndexByte(line, '"') >= 0 {
		return unquoteRows(line)
	}
	return line
}

// unquoteRows turns a line of source code such as `level = ["#####", "#@$.#",` into rows joined
// by "|". It returns any other line as it is.
func unquoteRows(line string) string {
	const punctuation = " \t,;+[]{}()"
	before, rest, _ := strings.Cut(line, `"`)
	if name, after, assigned := strings.Cut(before, "="); assigned && !strings.ContainsAny(name, ":(") {
		before = after
	}
	var rows []string
	for more := true; more; {
		row, after, closed := strings.Cut(rest, `"`)
		// Strings of one character are the cells of a LeetCode grid.
		if !closed || len(row) < 3 || strings.Trim(before, punctuation) != "" || len(rows) > model.MaxSide {
			return line
		}
		rows = append(rows, strings.TrimSuffix(row, `\n`))
		before, rest, more = strings.Cut(after, `"`)
	}
	if strings.Trim(before, punctuation) != "" {
		return line
	}
	return strings.Join(rows, "|")
}
