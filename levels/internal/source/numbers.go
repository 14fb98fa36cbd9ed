package source

import (
	"regexp"
	"strconv"
	"strings"
)

// indentedRuler matches column numbers that are known without the row numbers, which a save may have replaced.
var indentedRuler = regexp.MustCompile(`^[ \t]+(0 ?)?1 ?2 ?3 ?4[\d ]*$`)

// isRuler reports whether a line numbers the columns of a wall that it touches. Below a wall,
// where it could be a note, it must have a digit for each cell.
func isRuler(above, line, rest string) bool {
	if len(line) < 5 || line[0] > ' ' || !IsDigit(line[len(line)-1]) || !indentedRuler.MatchString(line) {
		return false
	}
	isWall := func(row string) bool { return strings.Contains(row, "###") && strings.Trim(row, "#*-_ \t") == "" }
	digits := strings.TrimSpace(line)
	return isWall(FirstLine(strings.TrimPrefix(rest, "\n"))) || isWall(above) && !strings.Contains(digits, " ") && len(digits) >= len(strings.TrimSpace(above))
}

// numberedRow is a line that is a row of a board with a number before or after it.
type numberedRow struct {
	line   Span
	number int
	row    string
	short  bool // its number has one digit, and starts the line
}

// Unnumber takes the row numbers off boards, and blanks the column numbers above and below them.
// They would otherwise be read as run lengths. Numbers are a row's only if they count through
// three lines or more, and a row beside them has a run that coding would have shortened.
// Each line that it changes ends in mark.
func Unnumber(text, mark string) string {
	if !strings.Contains(text, "###") {
		return text
	}
	var edits Edits
	var run []numberedRow
	above := ""
	for at, line := range Lines(text) {
		next, numbered := cutRowNumber(line)
		if len(run) > 0 && (!numbered || !continues(run, next.number)) {
			unnumberRun(&edits, text, mark, run)
			run = run[:0]
		}
		if isRuler(above, line, text[at+len(line):]) {
			edits.Set(Span{at, at + len(line)}, mark)
		}
		above = line
		if numbered {
			next.line = Span{at, at + len(line)}
			run = append(run, next)
		}
	}
	unnumberRun(&edits, text, mark, run)
	return edits.Apply(text)
}

func continues(run []numberedRow, number int) bool {
	step := number - run[len(run)-1].number
	return step != 0 && (len(run) == 1 || step == run[1].number-run[0].number)
}

func cutRowNumber(line string) (found numberedRow, ok bool) {
	const digits = "0123456789"
	trimmed := strings.TrimSpace(line)
	if trimmed == "" || !IsDigit(trimmed[0]) && !IsDigit(trimmed[len(trimmed)-1]) {
		return found, false
	}
	rest := strings.TrimLeft(trimmed, digits)
	number := trimmed[:len(trimmed)-len(rest)]
	found.row, found.short = strings.TrimRight(rest, digits), len(number) == 1 && IsDigit(line[0])
	if number == "" {
		number, found.row = rest[len(found.row):], strings.TrimRight(line, digits+" \t")
	} else if mark := strings.TrimLeft(found.row, " "); strings.IndexAny(mark, ":|)") == 0 || strings.HasPrefix(found.row, ". ") {
		found.row = mark[1:]
	}
	if found.row = strings.TrimRight(found.row, " \t|"); found.row == "" || strings.Trim(found.row, "#@+$*.-_ \tbBpPST") != "" {
		return found, false
	}
	var err error
	found.number, err = strconv.Atoi(number)
	return found, err == nil
}

func unnumberRun(edits *Edits, text, mark string, run []numberedRow) {
	uncoded, mixed, padded := false, false, true
	for _, r := range run {
		uncoded, mixed = uncoded || strings.Contains(r.row, "###"), mixed || r.number > 9
		padded = padded && (!r.short || strings.HasPrefix(r.row, "  "))
	}
	if len(run) < 3 || !uncoded {
		return
	}
	margin := len(text)
	for i, r := range run {
		if mixed && padded && r.short { // "9  ###" above "10 ###"
			run[i].row = r.row[1:]
		}
		margin = min(margin, len(run[i].row)-len(strings.TrimLeft(run[i].row, " \t")))
	}
	for _, r := range run {
		edits.Set(r.line, r.row[margin:]+mark)
	}
	first, last := run[0].line.Start, min(run[len(run)-1].line.End+1, len(text))
	above := Span{strings.LastIndexByte(text[:max(first-1, 0)], '\n') + 1, max(first-1, 0)}
	for _, ruler := range [...]Span{above, {last, last + len(FirstLine(text[last:]))}} {
		if line := strings.ReplaceAll(ruler.Of(text), " ", ""); strings.Contains(line, "12") && len(line) > 2 && strings.Trim(line, "0123456789\t|") == "" {
			edits.Set(ruler, mark)
		}
	}
}
