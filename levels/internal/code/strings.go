package code

import (
	"slices"
	"strconv"
	"strings"

	"gridwright/levels/internal/source"
)

// Row is a line of a string without its escapes, or the cells of a list put together. It is never
// longer than what it was made from.
type Row struct {
	At   int
	Text string
}

// Alone returns a block of just this row.
func (r Row) Alone() Block {
	return Block{Span: source.Span{Start: r.At, End: r.At + len(r.Text)}, Rows: []Row{r}}
}

// linesOf cuts the inside of a string at its line ends, whether they are real or written as \n.
func linesOf(text string, inside source.Span, isRow func(string) bool) []Row {
	var rows []Row
	var wrapped []int // the indexes of the rows that start a line of the source and are not blank
	for start, at := inside.Start, inside.Start; ; {
		length := strings.IndexAny(text[at:inside.End], "\\\n")
		end := inside.End
		if length >= 0 {
			end = at + length
		}
		rest := text[end:inside.End]
		after := afterLineEnd(rest)
		at = inside.End - len(after)
		if after == rest && rest != "" {
			at = inside.End - len(strings.TrimLeft(rest, `\`))
			continue
		}
		if start > inside.Start && text[start-1] == '\n' && strings.TrimSpace(text[start:end]) != "" {
			wrapped = append(wrapped, len(rows))
		}
		rows, start = append(rows, Row{start, text[start:end]}), at
		if rest == "" {
			break
		}
	}
	if len(wrapped) > 0 {
		trimMargin(text, rows, wrapped, isRow)
	}
	for i := range rows {
		rows[i].Text = unescape(rows[i].Text)
	}
	return rows
}

// afterLineEnd returns text without the line end that it starts with, if any. A \n and the end of
// the source's line after it count as one.
func afterLineEnd(text string) string {
	for _, spellings := range [...][]string{{"r", "x0d", "x0D", "u000d", "u000D", "015"}, {"n", "x0a", "x0A", "u000a", "u000A", "012"}} {
		escaped := strings.TrimLeft(text, `\`)
		if i := slices.IndexFunc(spellings, func(s string) bool { return escaped != text && strings.HasPrefix(escaped, s) }); i >= 0 {
			text = escaped[len(spellings[i]):]
		}
	}
	if after, found := strings.CutPrefix(strings.TrimLeft(text, `\`), "\n"); found {
		return after
	}
	return text
}

// trimMargin takes off what only lines a long string up with the code: a mark before each line, or
// indentation that a first row beside the opening quote cannot have.
func trimMargin(text string, rows []Row, wrapped []int, isRow func(string) bool) {
	cut := func(i, length int) { rows[i] = Row{rows[i].At + length, rows[i].Text[length:]} }
	indent := func(i int) int { return len(rows[i].Text) - len(strings.TrimLeft(rows[i].Text, " \t")) }
	all := func(prefix string) bool {
		return !slices.ContainsFunc(wrapped, func(i int) bool { return !strings.HasPrefix(rows[i].Text[indent(i):]+" ", prefix) })
	}
	marks := []string{"|", `\\`, `\`}
	if strings.HasSuffix(text[:rows[0].At], "/*") {
		marks = []string{"* ", "*"}
	}
	if m := slices.IndexFunc(marks, all); m >= 0 {
		for _, i := range append(wrapped, 0) {
			if rest := rows[i].Text[indent(i):]; strings.HasPrefix(rest, marks[m][:1]) {
				cut(i, indent(i)+min(len(marks[m]), len(rest)))
			}
		}
		return
	}
	if !isRow(rows[0].Text) {
		return
	}
	margin := rows[0].At - strings.LastIndexByte(text[:rows[0].At], '\n') - 1
	aligned := margin
	for _, i := range wrapped {
		margin = min(margin, indent(i))
	}
	// One space may be floor beside a first row that juts out.
	if margin > 1 || margin == aligned || margin == 1 && rows[wrapped[0]].Text[0] == '\t' {
		for _, i := range wrapped {
			cut(i, margin)
		}
	}
}

// dollars are the ways to write a box where "$" would start a variable, besides "\$".
var dollars = strings.NewReplacer("${'$'}", "$", `${"$"}`, "$", "`$", "$")

func unescape(text string) string {
	if strings.ContainsAny(text, "{`") {
		text = dollars.Replace(text)
	}
	if !strings.Contains(text, `\`) {
		return text
	}
	var out strings.Builder
	for {
		plain, escaped, found := strings.Cut(text, `\`)
		out.WriteString(plain)
		if !found {
			return out.String()
		}
		if char, _, rest, err := strconv.UnquoteChar(text[len(plain):], 0); err == nil && char != '\n' {
			out.WriteRune(char)
			text = rest
		} else if rest, isSpace := strings.CutPrefix(escaped, "s"); isSpace { // as in Java
			out.WriteByte(' ')
			text = rest
		} else { // a symbol that stands for itself
			text = escaped
		}
	}
}
