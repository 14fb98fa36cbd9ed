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
	if list, plain := bytelist.ParsePlain(data); plain && list.Fits(d.options.Size) && !onlyBits(list) {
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
	case sok.Claims(d.text):
		return d.parse(SokobanText, sok.Parse)
	}
	found, err := grids.Parse(d.text)
	grid := reading{Content: found.Content, format: Matrix, err: err}
	if found.Lettered {
		grid.format = LeetCode
	}
	switch {
	case found.Sure && (found.Lettered || err == nil):
		return grid
	case found.Lettered:
		return d.draftOrList(grid, found.Bracketed)
	}
	return d.digitsOrList(grid, found.Sure)
}

func (d *detector) parse(format Format, parser func(string) (source.Content, error)) reading {
	content, err := parser(d.text)
	return reading{Content: content, format: format, err: err}
}

func (d *detector) place(list bytelist.List) reading {
	return reading{Content: list.Content(d.options.Size, d.options.Fallen), format: ByteList}
}

// onlyBits reports whether a list could be a board of 0 and 1 that is two cells wide.
func onlyBits(list bytelist.List) bool { return list.Fits(model.Size{Width: 2, Height: 2}) }

// draftOrList settles a board of # . and B alone, which LeetCode and Sokoban both have.
func (d *detector) draftOrList(grid reading, bracketed bool) reading {
	if bracketed && grid.err == nil {
		return grid
	}
	draft := d.parse(SokobanText, sok.Parse)
	if draft.absent() { // then the "board" may be a scrap of text above a list
		return d.digitsOrList(reading{err: source.ErrAbsent}, false, grid)
	}
	if extension := extensionOf(d.name); grid.err != nil || extension == ".sok" || extension == ".xsb" ||
		!strings.Contains(d.text, ".") || strings.Contains(d.text, "# ") || len(draft.Collection.Levels) > 1 {
		return draft
	}
	grid.Warnings = append(grid.Warnings, `The board has no keeper to tell its format by. It was read as a LeetCode grid, with "." for floor; `+
		`name the file .xsb to read it as Sokoban text.`)
	return grid
}

// digitsOrList settles text that has numbers, or else nothing much.
func (d *detector) digitsOrList(grid reading, sure bool, lastResort ...reading) reading {
	list, err := bytelist.Parse(d.text, d.options.Size)
	switch {
	case err == nil && grid.err == nil && onlyBits(list):
		return d.breakTie(grid, list)
	case err == nil:
		return d.place(list)
	case sure && !d.asked(model.FallingBytes):
		return grid
	}
	if draft := d.parse(SokobanText, sok.Parse); !draft.absent() {
		return draft
	}
	if grid.err == nil && (d.asked(model.Robot) || d.standsAlone(grid)) {
		return grid
	}
	for _, other := range lastResort {
		if errors.Is(err, source.ErrAbsent) && (other.err != nil || d.standsAlone(other)) && strings.Contains(d.text, "#") {
			return other
		}
	}
	return reading{err: err}
}

// standsAlone reports whether a board too slight to be sure of is all that the text holds.
func (d *detector) standsAlone(grid reading) bool {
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
