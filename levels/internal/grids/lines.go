package grids

import (
	"fmt"
	"iter"
	"strconv"
	"strings"

	"gridwright/levels/internal/code"
	"gridwright/levels/internal/source"
	"gridwright/model"
)

// lineScanner finds boards written one row a line. A board is a run of rows, perhaps under a
// line that gives its size.
type lineScanner struct {
	*candidates
	text       string
	sheet      sheet
	row, spare row // the present line, and one being looked at
	stated     statedSize
	above      item // the last line that was not blank, if it was no row
	broken     bool // blank lines or text have come since the sheet's last row
	intruders  int  // how many lines of text, the first of which is intruder
	intruder   item
}

// scanLines reads some lines of a text that has the same offsets as the candidates' own.
func scanLines(c *candidates, text string, lines iter.Seq2[int, string]) {
	s := lineScanner{candidates: c, text: text}
	for at, line := range lines {
		s.visit(at, line)
		if s.done() || s.sheet.tooLarge() {
			break
		}
	}
	s.flush()
}

func (s *lineScanner) visit(at int, line string) {
	if source.Blank(line) || strings.HasPrefix(line, "---") && strings.Trim(line, "- ") == "" {
		s.broken = true
		return
	}
	s.row.split(at, withoutComment(line))
	if s.row.items() == 0 || strings.Trim(line, "|-: ") == "" { // a bracket alone, or a table's rule
		return
	}
	if s.sheet.size.Height > 0 && s.continues() {
		if s.intruders > 0 {
			s.sheet.note(s.intruder.at, errLoose)
		}
		s.addRow()
		return
	}
	if !s.starts(at, line) {
		if s.intruders++; s.intruders == 1 {
			s.intruder = item{at, line}
		}
		s.above, s.broken = item{at, line}, true
		return
	}
	s.flush()
	s.stated = sizeIn(s.above)
	s.addRowAbove()
	s.addRow()
}

func withoutComment(line string) string {
	row, _, _ := strings.Cut(line, "//")
	if cut := strings.IndexByte(row, '#'); cut > 0 && strings.ContainsAny(row[:cut], "01") && code.IsHashComment(row[cut:]) {
		return row[:cut]
	}
	return row
}

func (s *lineScanner) addRow() {
	s.sheet.addRow(&s.row)
	s.above, s.broken, s.intruders = item{}, false, 0
}

// starts reports whether the row can be the first of a board.
func (s *lineScanner) starts(at int, line string) bool {
	r := &s.row
	if !r.mostlyCells() || r.spellsWord() {
		return false
	}
	// "10" and "1 1" are rows, unless they give the size of the rows below them.
	if stated := sizeIn(item{at, line}); stated.first > 0 {
		below := source.FirstLine(strings.TrimLeft(s.text[at+len(line):], " \n"))
		next := &s.spare
		next.split(0, below)
		return !next.mostlyCells() || next.items() == r.items() && next.lettered() == r.lettered()
	}
	return true
}

// continues reports whether the row belongs to the sheet, even if as a faulty row.
func (s *lineScanner) continues() bool {
	r, sheet := &s.row, &s.sheet
	own := r.digits
	if sheet.lettered() {
		own = r.letters
	}
	sameWidth := r.items() == sheet.size.Width
	if r.spellsWord() {
		return false
	}
	if !s.broken {
		if s.stated.matches(sheet.size) && !sameWidth {
			return false
		}
		if sheet.size.Height == 1 && !sameWidth && sheet.strays() > 0 && sheet.items() <= 3 {
			return false // the line above was a title such as "#1"
		}
		return own*2 > r.items() && (sameWidth || r.items() > 1) || sameWidth && own > 0 && r.spaced == sheet.spaced
	}
	// After a gap, a row goes on only with a board that is plainly not whole yet.
	if !sameWidth || own != r.items() || s.intruders > 1 || s.intruders == 1 && sizeIn(s.above).first > 0 {
		return false
	}
	if s.stated.first > 0 {
		return sheet.size.Height < max(s.stated.first, s.stated.second) && !s.stated.matches(sheet.size)
	}
	if sheet.lettered() {
		return s.lacksWhatFollows()
	}
	return sheet.size.Height == 1 || s.completesSquare()
}

// following tallies the rows from the present one to the next gap.
func (s *lineScanner) following() (rows int, sum tally) {
	r := &s.spare
	for _, line := range source.Lines(s.text[s.row.at:]) {
		r.split(0, line)
		if r.items() != s.sheet.size.Width || !r.mostlyCells() || rows > model.MaxSide {
			break
		}
		rows++
		sum.add(r.tally)
	}
	return rows, sum
}

func (s *lineScanner) lacksWhatFollows() bool {
	_, next := s.following()
	has := s.sheet.tally
	return has.keepers*next.keepers == 0 && has.targets*next.targets == 0 && has.boxes*next.boxes == 0
}

func (s *lineScanner) completesSquare() bool {
	rows, _ := s.following()
	return rows == 1 && s.intruders == 0 || s.sheet.size.Height+rows <= s.sheet.size.Width &&
		(s.intruders == 0 || s.sheet.size.Height+rows == s.sheet.size.Width)
}

// addRowAbove takes the line above for the first row after all, if it shares its line with a name,
// as in grid = """#####, or is a row with many slips.
func (s *lineScanner) addRowAbove() {
	if s.above.text == "" || s.stated.first > 0 {
		return
	}
	cut := strings.LastIndexAny(s.above.text, "=:") + 1
	s.spare.split(s.above.at+cut, s.above.text[cut:])
	if r := &s.spare; r.items() == s.row.items() && r.lettered() == s.row.lettered() && r.strays()*2 < r.items() && !r.spellsWord() {
		s.sheet.addRow(r)
	}
}

func (s *lineScanner) flush() {
	if s.sheet.size.Height == 0 {
		return
	}
	if size := s.sheet.size; s.stated.first > 0 && !s.stated.matches(size) {
		s.sheet.note(s.stated.at, fmt.Errorf("this line gives the size as %s, but the board below has %d rows of %d cells",
			source.Quote(strings.TrimSpace(s.stated.text)), size.Height, size.Width))
	}
	s.offer(&s.sheet)
	s.sheet.reset()
}

// statedSize is a line of one or two numbers. If the line is none, first is 0.
type statedSize struct {
	item
	first, second int
}

func sizeIn(line item) statedSize {
	text := strings.Trim(line.text, " \t,;\"")
	if text == "" || len(text) > 12 || text[0] == '0' || !source.IsDigit(text[0]) {
		return statedSize{}
	}
	left, right := text, ""
	if cut := strings.IndexAny(text, " \t,;x×\""); cut >= 0 {
		left, right = text[:cut], strings.TrimLeft(text[cut:], " \t,;x×\"")
	}
	first, err := strconv.Atoi(left)
	if err != nil || right == "" && first > model.MaxSide && strings.Trim(left, "01") == "" {
		return statedSize{}
	}
	second, err := strconv.Atoi(right)
	if right != "" && (err != nil || second <= 0) {
		return statedSize{}
	}
	return statedSize{item: line, first: first, second: second}
}

// matches takes two numbers in either order, and one number for the rows.
func (s statedSize) matches(size model.Size) bool {
	return s.first == size.Height && (s.second == 0 || s.second == size.Width) || s.first == size.Width && s.second == size.Height
}
