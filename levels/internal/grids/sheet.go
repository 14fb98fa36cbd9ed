// Package grids reads and writes the rectangular boards of programming puzzles: the LeetCode
// grid of # . S B T, and the Robot's board of 0 and 1.
//
// They arrive inside other text, such as a problem page or a test file. So the readers gather
// whatever has rows into a sheet, and only then ask whether the sheet was meant as a board.
// If it was, its first fault is an error. If not, it is part of the text around.
package grids

import (
	"cmp"
	"fmt"

	"gridwright/levels/internal/source"
	"gridwright/model"
)

// tally counts the kinds of item in a row or a sheet.
type tally struct {
	letters, digits, others int
	keepers, boxes, targets int
}

func (t *tally) add(other tally) {
	t.letters += other.letters
	t.digits += other.digits
	t.others += other.others
	t.keepers += other.keepers
	t.boxes += other.boxes
	t.targets += other.targets
}

func (t tally) items() int     { return t.letters + t.digits + t.others }
func (t tally) lettered() bool { return t.letters > t.digits }

// strays is how many items are not cells of the kind that most are.
func (t tally) strays() int { return t.items() - max(t.letters, t.digits) }

// spellsWord reports whether the items are a title such as "TEST", which is mostly S, B and T.
func (t tally) spellsWord() bool {
	return t.lettered() && t.others > 0 && t.letters == t.keepers+t.boxes+t.targets
}

// mostlyCells allows for a slip or two.
func (t tally) mostlyCells() bool { return t.items() > 0 && t.strays()*3 <= t.items() }

// item is a piece of the text.
type item struct {
	at   int
	text string
}

// row is a run of items, each of which should be a cell.
type row struct {
	tally
	at, end int
	cells   []byte // cut off past the widest board
	spaced  bool   // its items are parted by separators

	// The first item of each kind, one of which is the fault if the row has any.
	letter, digit, other item
}

func (r *row) reset(at int) { *r = row{at: at, cells: r.cells[:0]} }

func (r *row) add(at int, text string) {
	c := cellOf(text)
	r.end = at + len(text)
	if len(r.cells) < model.MaxSide {
		r.cells = append(r.cells, c)
	}
	count, first := &r.letters, &r.letter
	switch c {
	case '0', '1':
		count, first = &r.digits, &r.digit
	case '#', '.':
	case 'S':
		r.keepers++
	case 'B':
		r.boxes++
	case 'T':
		r.targets++
	default:
		count, first = &r.others, &r.other
	}
	if *count++; *count == 1 {
		*first = item{at, text}
	}
}

// cellOf returns the character that an item stands for, or 0.
func cellOf(text string) byte {
	if len(text) == 1 {
		return text[0]
	}
	if value, ok := source.Whole(text); ok && value <= 1 {
		return '0' + byte(value)
	}
	return 0
}

// sheet is a stack of rows.
type sheet struct {
	tally
	at     int
	size   model.Size // its width is that of the first row
	cells  []byte     // cut off past the largest board
	spaced bool
	spans  []source.Span // of its rows

	letter, digit, other item
	ragged               fault // the first row of another width
	noted                fault // the first that only its scanner could see
}

// fault is something wrong at an offset, unless err is nil.
type fault struct {
	at  int
	err error
}

func (s *sheet) note(at int, err error) {
	if s.noted.err == nil {
		s.noted = fault{at, err}
	}
}

func (s *sheet) reset() { *s = sheet{cells: s.cells[:0], spans: s.spans[:0]} }

func (s *sheet) addRow(r *row) {
	if s.size.Height == 0 {
		s.at, s.size.Width, s.spaced = r.at, r.items(), r.spaced
	}
	if r.items() != s.size.Width && s.ragged.err == nil {
		s.ragged = fault{r.at, fmt.Errorf("this row has %d cells, but the first has %d", r.items(), s.size.Width)}
	}
	s.letter, s.digit, s.other = cmp.Or(s.letter, r.letter), cmp.Or(s.digit, r.digit), cmp.Or(s.other, r.other)
	s.add(r.tally)
	if s.size.Height++; s.size.Height <= model.MaxSide {
		s.cells, s.spans = append(s.cells, r.cells...), append(s.spans, source.Span{Start: r.at, End: max(r.end, r.at)})
	}
}

func (s *sheet) tooLarge() bool { return max(s.size.Width, s.size.Height) > model.MaxSide }

// confidence says how surely a sheet is a board. Only the surest sheets of a text are read.
type confidence uint8

const (
	notABoard confidence = iota
	doubtful             // could be text, a byte list or a Sokoban draft
	sure
)

func (s *sheet) confidence() confidence {
	switch {
	case min(s.keepers, s.boxes, s.targets) > 0 && s.size.Height > 1 && s.strays() < s.letters:
		return sure
	case !s.mostlyCells():
		return notABoard
	case s.lettered() && s.keepers+s.targets > 0 && (s.size.Height > 1 && s.letters > s.size.Height || s.keepers+s.boxes+s.targets > 1):
		return sure
	case s.lettered():
		return doubtful
	case s.size.Width > 2 && s.size.Height > 1:
		return sure
	}
	return doubtful
}

// standsOut reports whether a sheet can be told from the brackets, dots and numbers of a long
// program or page.
func (s *sheet) standsOut() bool {
	if !s.lettered() {
		return s.size.Height > 2 && s.strays()*8 <= s.items() || s.fault().err == nil
	}
	kinds := min(s.keepers, 1) + min(s.boxes, 1) + min(s.targets, 1)
	if s.size.Height == 1 {
		return kinds == 3 && s.strays() == 0
	}
	return kinds == 3 && s.strays()*3 <= s.items() || s.size.Width > 2 && s.strays()*8 <= s.items() && (s.size.Height > 2 || kinds == 2)
}

// fault returns the first thing that is wrong with the sheet.
func (s *sheet) fault() fault {
	stray, strays, cells := s.letter, s.letters, "0 and 1"
	if s.lettered() {
		stray, strays, cells = s.digit, s.digits, "# . S B T"
	}
	if s.others > 0 && (strays == 0 || s.other.at < stray.at) {
		stray = s.other
	}
	first := s.ragged
	if s.tooLarge() {
		first = fault{s.at, source.ErrSide}
	} else if s.strays() > 0 {
		first = fault{stray.at, fmt.Errorf("%s is not a cell: this board is made of %s", source.Quote(stray.text), cells)}
	}
	if first.err == nil || s.noted.err != nil && s.noted.at < first.at {
		return s.noted
	}
	return first
}

// puzzle returns what a sheet with no fault shows.
func (s *sheet) puzzle() model.Puzzle {
	meaning := [128]model.Cell{'#': model.Wall, '1': model.Wall, 'S': model.Player, 'B': model.Box, 'T': model.Goal}
	cells := make([]model.Cell, len(s.cells))
	for i, c := range s.cells {
		cells[i] = meaning[c]
	}
	if s.lettered() {
		return model.Puzzle{Mode: model.Storekeeper, Grid: model.NewGrid(s.size, cells)}
	}
	for x := range min(2, s.size.Width) {
		cells[x] |= model.Player
	}
	cells[len(cells)-1] |= model.Goal
	return model.Puzzle{Mode: model.Robot, Grid: model.NewGrid(s.size, cells)}
}
