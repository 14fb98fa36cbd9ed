package levels

import (
	"errors"
	"strings"

	"gridwright/levels/internal/bytelist"
	"gridwright/levels/internal/grids"
	"gridwright/levels/internal/native"
	"gridwright/levels/internal/slc"
	"gridwright/levels/internal/sok"
	"gridwright/levels/internal/source"
	"gridwright/model"
)

var errEmpty = errors.New("the file is empty")

// reading is one format's view of a text.
type reading struct {
	source.Content
	format Format
	err    error
}

func (r reading) absent() bool { return errors.Is(r.err, source.ErrAbsent) }

// detector tells the format of a text. It tries the formats from the most distinctive to the
// least, as a Sokoban file's notes may hold a list of numbers, but not the other way round.
type detector struct {
	name    string
	options ReadOptions
	text    string
	margin  int
}

func (d *detector) read(data []byte) reading {
	if list, plain := bytelist.ParsePlain(data); plain && list.Fits(d.options.Size) && !list.OnlyBits() {
		return d.place(list)
	}
	var err error
	if d.text, d.margin, err = source.Decode(data); err != nil {
		return reading{err: err}
	}
	switch {
	case source.Blank(d.text):
		return reading{err: errEmpty}
	case native.Claims(d.text):
		return d.parse(Gridwright, native.Parse)
	case slc.Claims(d.text):
		return d.parse(SokobanXML, slc.Parse)
	case bytelist.Claims(d.text):
		list, err := bytelist.Parse(d.text, d.options.Size)
		if err != nil {
			return reading{err: err}
		}
		return d.place(list)
	case sok.Claims(d.text):
		return d.parse(SokobanText, sok.Parse)
	}
	return d.readUnmarked()
}

// readUnmarked settles text that has no mark of its format: a grid, a list, or a Sokoban draft
// with no keeper and no box.
func (d *detector) readUnmarked() reading {
	found, err := grids.Parse(d.text)
	grid := reading{Content: found.Content, format: Matrix, err: err}
	if found.Lettered {
		grid.format = LeetCode
	}
	if found.Sure && found.Lettered && !found.Bracketed {
		if found.Rows == 1 && len(found.Collection.Levels) == 1 { // it may be the title of a list
			if list, err := bytelist.Parse(d.text, d.options.Size); err == nil && list.Info.Title != "" {
				return d.place(list)
			}
		}
		return grid
	}
	if d.namedSokoban() {
		if draft := d.parse(SokobanText, sok.Parse); draft.err == nil {
			return draft
		}
	}
	if found.Sure && (found.Lettered || err == nil) || found.Lettered && found.Bracketed && found.Rows > 1 {
		return grid
	}
	list, listErr := bytelist.Parse(d.text, d.options.Size)
	switch {
	case listErr == nil && err == nil && !found.Lettered && list.OnlyBits():
		return d.breakTie(grid, list)
	case listErr == nil:
		return d.place(list)
	case found.Sure && !d.asked(model.FallingBytes), errors.Is(err, ErrLimit) && !errors.Is(listErr, ErrLimit):
		return grid
	}
	if draft := d.parse(SokobanText, sok.Parse); !draft.absent() {
		return d.chooseDraft(draft, grid)
	}
	if err == nil && d.standsAlone(grid) || !found.Lettered && !grid.absent() && d.asked(model.Robot) {
		return grid
	}
	return reading{err: listErr}
}

func (d *detector) parse(format Format, parser func(string) (source.Content, error)) reading {
	content, err := parser(d.text)
	return reading{Content: content, format: format, err: err}
}

func (d *detector) place(list bytelist.List) reading {
	return reading{Content: list.Content(d.options.Size, d.options.Fallen), format: ByteList}
}

func (d *detector) namedSokoban() bool {
	return extensionOf(d.name) == ".sok" || extensionOf(d.name) == ".xsb"
}

// chooseDraft settles a board of # . and B alone, which LeetCode and Sokoban both have. A
// rectangle with no spaces is far likelier to be floor than to be targets from wall to wall.
func (d *detector) chooseDraft(draft, grid reading) reading {
	if grid.err != nil || grid.format != LeetCode || d.namedSokoban() || draft.err != nil || len(draft.Collection.Levels) > 1 {
		return draft
	}
	board := draft.Collection.Levels[0].Puzzle.Grid
	if board.Size() != grid.Collection.Levels[0].Puzzle.Size() || len(board.Find(model.Goal)) == 0 {
		return draft
	}
	grid.Warnings = append(grid.Warnings, `The board has no keeper to tell its format by. It was read as a LeetCode grid, with "." for floor; `+
		`name the file .xsb to read it as Sokoban text.`)
	return grid
}

// standsAlone reports whether a board too slight to be sure of is all that the text holds.
func (d *detector) standsAlone(grid reading) bool {
	if len(strings.TrimSpace(d.text)) == 1 {
		return false
	}
	cells := 0
	for i := range len(d.text) {
		if strings.IndexByte("01#.SBT", d.text[i]) >= 0 {
			cells++
		} else if source.IsDigit(d.text[i]) || source.IsLetter(d.text[i]) {
			return false
		}
	}
	return cells == grid.Collection.Levels[0].Puzzle.Size().Area()
}

func (d *detector) asked(mode model.Mode) bool {
	return d.options.Mode != nil && *d.options.Mode == mode
}

func (d *detector) breakTie(grid reading, list bytelist.List) reading {
	switch {
	case d.asked(model.FallingBytes):
		return d.place(list)
	case d.asked(model.Robot):
		return grid
	case extensionOf(d.name) == Matrix.Extension():
		grid.Assumed = append(grid.Assumed, "This could be a list of Falling bytes too. It is taken for a Robot board, as the file is .json.")
		return grid
	}
	return reading{err: &AmbiguousError{Modes: []model.Mode{model.Robot, model.FallingBytes}}}
}
