package levels

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gridwright/levels/internal/bytelist"
	"gridwright/levels/internal/code"
	"gridwright/levels/internal/grids"
	"gridwright/levels/internal/native"
	"gridwright/levels/internal/slc"
	"gridwright/levels/internal/sok"
	"gridwright/levels/internal/source"
	"gridwright/model"
)

var (
	errEmpty   = errors.New("the file is empty")
	errForeign = fmt.Errorf("%w: Gridwright does not read Tiled maps or PuzzleScript games", source.ErrNoLevel)
)

// detector tells the format of a text. Each format offers a reading, and [detector.best] ranks them.
type detector struct {
	name    string
	options ReadOptions
}

// reader is a way to read a text, and the most certainty that it can offer.
type reader struct {
	offer func(text string) reading
	most  certainty
}

// readers come first whose mark is quickest to see, and hardest to find in another's notes.
func (d detector) readers() []reader {
	draft := possible
	if d.named() == sok.NamedSokoban {
		draft = almostCertain
	}
	return []reader{
		{d.asGridwright, certain}, {d.asXML, certain}, {d.byLegend, certain}, {d.asLongList, certain}, {d.asForeign, certain},
		{d.asSokoban, certain}, {d.asGrid, certain}, {d.asDraft, draft}, {d.asList, likely},
	}
}

// read takes a text as it stands, or else as quoted in a mail.
func (d detector) read(text string) reading {
	if source.Blank(text) {
		return reading{err: errEmpty}
	}
	unquoted, quote := source.Unquote(text)
	found := d.inTextOrComments(unquoted)
	found.quote = quote
	if quote == "" {
		return found
	}
	// The quoted lines may be only the notes of levels that stand unquoted.
	if whole := d.best(text); whole.certainty == certain && whole.err == nil && whole.Rewrite != nil && !whole.InCode &&
		len(whole.Collection.Levels) >= len(found.Collection.Levels) {
		return whole
	}
	return found
}

// inTextOrComments looks inside the comments of source code if the text itself has no sure board.
func (d detector) inTextOrComments(text string) reading {
	found := d.best(text)
	if len(text) > source.LargestPage {
		return found
	}
	if inside, ok := d.behindCells(text, found); ok {
		return inside
	}
	if found.certainty >= almostCertain || found.certainty > possible && found.err == nil || errors.Is(found.err, ErrLimit) {
		return found
	}
	for _, mark := range [...]string{"//", ";", "*", "--", "- ", "%", "# ", "'", "REM"} {
		inside := d.inComments(text, mark)
		if inside.certainty >= veryLikely && inside.certainty > found.certainty {
			return inside
		}
		// A list must be most of the pairs, and not some that were commented out of a spoiled one.
		if inside.format == ByteList && inside.err == nil && found.certainty <= unlikely && !errors.Is(found.err, bytelist.ErrPlaces) {
			if count := len(inside.Collection.Levels[0].Puzzle.Bytes); count > 2 && 4*count > 3*strings.Count(text, ",") {
				return inside
			}
		}
	}
	return found
}

// behindCells finds a program's boards behind the comment marks that are cells too. Those read
// as they stand, but with a column too many, and as if the file could take solutions.
func (d detector) behindCells(text string, found reading) (reading, bool) {
	if found.format != SokobanText || found.err != nil || found.InCode || d.named() != sok.NamedOther {
		return found, false
	}
	sameRows := func(a, b model.Level) bool {
		return a.Puzzle.Size().Height >= b.Puzzle.Size().Height && a.Puzzle.Enclosed()
	}
	for _, mark := range [...]string{"# ", "-- "} {
		if inside := d.inComments(text, mark); inside.format == SokobanText && inside.err == nil && slices.EqualFunc(inside.Collection.Levels, found.Collection.Levels, sameRows) {
			return inside, true
		}
	}
	return found, false
}

func (d detector) inComments(text, mark string) reading {
	found := d.best(source.Uncommented(text, mark))
	found.InCode = true
	return found
}

func offer(format Format, certainty certainty, text string, parse func(string) (source.Content, error)) reading {
	content, err := parse(text)
	if err == nil && len(content.Unreadable) == len(content.Collection.Levels) {
		err = content.Unreadable[0].Err
	}
	// Locks go in reading order, without those that are not on the board.
	for i, level := range content.Collection.Levels {
		if len(level.Locks) > 0 {
			content.Collection.Levels[i].Locks = slices.Compact(level.Reframed(model.Rect{Size: level.Puzzle.Size()}).Locks)
		}
	}
	return reading{Content: content, format: format, certainty: certainty, err: err, text: text}
}

// outsideFence is for the formats that fill a text from its start, and keep their notes whole.
func outsideFence(text string) string {
	if source.IsFence(source.FirstLine(strings.TrimLeft(text, " \n"))) {
		return source.Unfence(text, nil)
	}
	return text
}

func (d detector) asGridwright(text string) reading {
	text = outsideFence(text)
	if !native.Claims(text) {
		return reading{}
	}
	return offer(Gridwright, certain, text, native.Parse)
}

func (d detector) asXML(text string) reading {
	text = outsideFence(text)
	if !slc.Claims(text) {
		return reading{}
	}
	var row func(string) (string, int, error)
	var spell func(string) string
	if d.options.Legend != (Legend{}) {
		table := d.options.Legend.tables()[0]
		row, spell = table.Row, table.Spell
	}
	found := offer(SokobanXML, certain, text, func(text string) (source.Content, error) { return slc.Parse(text, row) })
	found.spell = spell
	return found
}

// asForeign knows Tiled maps and PuzzleScript games by words that each must have. Their tiles and
// sprites would pass for boards, and nothing in their shape tells them from a board in a program.
func (d detector) asForeign(text string) reading {
	head := strings.ToLower(strings.TrimSpace(text[:min(len(text), 1<<18)])) // a game's levels come last
	tiled := strings.HasPrefix(head, "<") && strings.Contains(head, `tilewidth="`) || strings.HasPrefix(head, "{") && strings.Contains(text, `"tilewidth":`)
	game := strings.Contains(head, "\ncollisionlayers") && strings.Contains(head, "\nlegend") && strings.Contains(head, "\nrules")
	if !tiled && !game {
		return reading{}
	}
	return reading{certainty: certain, err: errForeign}
}

func (d detector) asSokoban(text string) reading {
	if !sok.HasPieces(text) {
		return reading{}
	}
	unwrapped := sok.Unwrap(text, d.named())
	if !unwrapped.Claims() {
		return reading{}
	}
	found := offerSokoban(certain, unwrapped)
	if found.err == nil && d.isComment(found, text) {
		return reading{}
	}
	// One spoiled board may be a picture beside a list, drawn with "@" for the walker.
	if found.err != nil && !errors.Is(found.err, ErrLimit) && d.named() != sok.NamedSokoban {
		if list := d.asList(text); list.certainty == likely && len(list.Spans) == len(list.Collection.Levels) {
			return list
		}
	}
	return found
}

// asDraft offers Sokoban text that has no keeper and no box.
func (d detector) asDraft(text string) reading {
	found := offerSokoban(possible, sok.Unwrap(text, d.named()))
	if d.isComment(found, text) {
		return reading{}
	}
	if found.err == nil && d.named() == sok.NamedSokoban {
		found.certainty = almostCertain
	}
	return found
}

// isComment reports whether what reads as boards is only the banners and tables in a program's comments.
func (d detector) isComment(found reading, text string) bool {
	return !found.InCode && code.IsProgram(extensionOf(d.name), text) && !slices.ContainsFunc(found.Collection.Levels, func(l model.Level) bool {
		return len(l.Puzzle.Grid.Find(model.Player)) == 1 && len(l.Puzzle.Grid.Find(model.Box)) > 0
	})
}

func offerSokoban(certainty certainty, text sok.Text) reading {
	return offer(SokobanText, certainty, text.Lines, func(string) (source.Content, error) { return text.Parse() })
}

func (d detector) named() sok.Named {
	switch extensionOf(d.name) {
	case ".sok", ".xsb":
		return sok.NamedSokoban
	case "", ".txt":
		return sok.NamedNothing
	}
	return sok.NamedOther
}

func (d detector) asGrid(text string) reading {
	text = source.Plain(source.Unnumber(source.Unfence(text, nil), ""))
	grid, err := grids.Parse(text)
	found := reading{Content: grid.Content, format: Matrix, certainty: veryUnlikely, err: err, text: text}
	if grid.Lettered {
		found.format = LeetCode
	}
	switch {
	case err != nil && !grid.Lettered && d.asked(model.FallingBytes):
		found.certainty = ruledOut
	case grid.Sure && err == nil && grid.Lettered && !grid.Bracketed && grid.Rows > 1:
		found.certainty = certain
	case grid.Sure && err == nil && (grid.Bracketed || grid.Rows > 1), grid.Lettered && grid.Bracketed && grid.Rows > 1:
		found.certainty = veryLikely
	case grid.Sure, errors.Is(err, ErrLimit): // a faulty board, or one row that may be the title of a list
		found.certainty = likely
	case err == nil && len(strings.TrimSpace(text)) > 1 && !source.Skips(text, grid.Spans) && found.explained() >= countCells(text),
		!grid.Lettered && d.asked(model.Robot):
		found.certainty = possible
	}
	return found
}

func countCells(text string) int { return strings.Count(text, "#") + strings.Count(text, ".") }

// asLongList spares the other formats a look at a list that is plainly one.
func (d detector) asLongList(text string) reading {
	if !bytelist.Claims(text) {
		return reading{}
	}
	found := d.asList(text)
	if !strings.Contains(text, "$") && !errors.Is(found.err, bytelist.ErrPlaces) { // else it may be the notes of a Sokoban level
		found.certainty = certain
	}
	return found
}

func (d detector) asList(text string) reading {
	if d.options.Levels != nil && !d.options.Levels.Has(1) { // as for a file of a folder
		d.options.Size, d.options.Fallen = model.Size{}, nil
	}
	lists, err := bytelist.Find(text, d.options.Size)
	var content source.Content
	if err == nil {
		content, err = bytelist.Content(lists, d.options.Size, d.options.Fallen)
	}
	if err != nil {
		return reading{format: ByteList, certainty: unlikely, err: err}
	}
	found := reading{Content: content, format: ByteList, certainty: likely, text: lists[0].Text}
	if lists[0].OnlyBits() && len(lists[0].Bytes) <= model.MaxSide {
		found.certainty = possible
	}
	return found
}

func (d detector) asked(mode model.Mode) bool {
	return d.options.Mode != nil && *d.options.Mode == mode
}
