package sok

import (
	"errors"
	"iter"
	"slices"
	"strings"

	"gridwright/levels/internal/runlength"
	"gridwright/levels/internal/source"
	"gridwright/model"
)

// rowKind says how much a line looks like a row.
type rowKind uint8

const (
	notARow rowKind = iota
	loose           // made of cells, but not walled at both ends; it may be a rule or a title
	walled
	flawed // walled, but with a character or two that is no cell
)

// rowSummary is what some rows hold.
type rowSummary struct {
	rows    int
	keepers int
	things  model.Cell
	symbols model.Cell // the things that are spelled @ and $, as no word and no other format has them
}

func (c *rowSummary) add(other rowSummary) {
	c.rows += other.rows
	c.keepers += other.keepers
	c.things |= other.things
	c.symbols |= other.symbols
}

// isSokoban reports whether the rows can be nothing but a Sokoban board.
func (c rowSummary) isSokoban() bool {
	keeper := c.things.Has(model.Player)
	if !c.things.Has(model.Wall) {
		return keeper && c.symbols.Has(model.Box) || c.symbols.Has(model.Player) && c.rows > 1
	}
	return c.symbols.Has(model.Box) && (c.rows > 1 || c.things.Has(model.Goal)) ||
		keeper && (c.rows > 2 || c.things.Has(model.Box|model.Goal))
}

// isBoard also lets in a draft that is little but walls.
func (c rowSummary) isBoard() bool { return c.isSokoban() || c.things.Has(model.Wall) && c.rows > 2 }

func classifyRow(line string) (rowKind, rowSummary) {
	line = rowText(line)
	found := rowSummary{rows: 1}
	var first, last model.Cell
	strange, coding := 0, 0
	for i := range len(line) {
		c := line[i]
		cell, ok := cellOf(c)
		switch {
		case cell != model.Floor:
			if first == model.Floor {
				first = cell
			}
			last = cell
			found.things |= cell
			if cell.Has(model.Player) {
				found.keepers++
			}
			if c == '@' || c == '$' {
				found.symbols |= cell
			}
		case ok || c == '\t' || c&0xc0 == 0x80: // a character counts once, however many bytes it has
		case c == '|':
			found.rows++
		case source.IsDigit(c) || c == '(' || c == ')':
			coding++
		default:
			if strange++; strange > 2 || first != model.Wall {
				return notARow, rowSummary{}
			}
		}
	}
	if coding > 0 {
		if _, err := runlength.Length(line); errors.Is(err, runlength.ErrMalformed) {
			strange += coding
		} else if repeatsRow(line) {
			found.rows += 2
		}
	}
	switch {
	case strange > 0 && strange <= 2 && len(line) > 2 && first == model.Wall && strings.HasSuffix(line, "#"),
		strange > 0 && found.rows > 2 && found.things.Has(model.Wall) && found.symbols.Has(model.Box): // a whole board on one line
		return flawed, found
	case strange > 0 || line == "":
		return notARow, rowSummary{}
	case strings.Contains(line, "W") && len(strings.TrimSpace(line)) < 3: // more likely a title than a wall
		return loose, found
	case closesRow(first) && closesRow(last), found.rows > 1 && first != model.Floor:
		return walled, found
	}
	return loose, found
}

func repeatsRow(coded string) bool {
	return strings.Contains(coded, "|)") || strings.Contains(coded, "(|")
}

// closesRow reports whether a cell can be the outer wall, as a box on its target often is.
func closesRow(cell model.Cell) bool { return cell == model.Wall || cell == model.Box|model.Goal }

// span is here always a run of whole lines, with their ends.
type span = source.Span

// lineAt returns the span of the line that starts at an offset.
func lineAt(text string, at int) span {
	return span{Start: at, End: min(at+len(source.FirstLine(text[at:]))+1, len(text))}
}

// block is a run of lines that look like rows.
type block struct {
	span
	rowSummary
	core span // from its first walled row to its last; empty if there is none
}

// blocks yields those that are boards.
func blocks(text string) iter.Seq[block] {
	return func(yield func(block) bool) {
		for run := range runs(text) {
			if !run.isBoard() {
				continue
			}
			if run.keepers > 1 {
				if !splitAtRules(text, run, yield) {
					return
				}
			} else if !yield(run) {
				return
			}
		}
	}
}

// runs yields each run of lines that look like rows.
func runs(text string) iter.Seq[block] {
	return func(yield func(block) bool) {
		var b block
		for at, line := range source.Lines(text) {
			kind, found := classifyRow(line)
			// A list of run-length levels has one on each line.
			another := found.rows > 2 && b.rows > 2 && found.keepers > 0 && b.keepers > 0
			if b.rows > 0 && (kind == notARow || another) {
				if !yield(b) {
					return
				}
				b = block{}
			}
			if kind != notARow {
				b.extend(span{Start: at, End: min(at+len(line)+1, len(text))}, kind, found)
			}
			// Past the limit there is no need to see the rest.
			if b.rows > model.MaxSide && b.isBoard() && b.keepers < 2 {
				break
			}
		}
		yield(b)
	}
}

// splitAtRules yields the boards of a run that has several keepers, parted at each rule that has a
// keeper on both sides.
func splitAtRules(text string, run block, yield func(block) bool) bool {
	var b block
	above := ""
	for at, line := range source.Lines(run.Of(text)) {
		at += run.Start
		row := rowText(line)
		if b.keepers > 0 && b.keepers < run.keepers && b.endsAtRule(above, row, at) {
			if !yield(b) {
				return false
			}
			run.keepers, b = run.keepers-b.keepers, block{}
			continue
		}
		kind, found := classifyRow(line)
		b.extend(lineAt(text, at), kind, found)
		above = row
	}
	return yield(b)
}

// endsAtRule tells a rule below a block's last row from one more row, of floor or of boxes.
func (b *block) endsAtRule(above, line string, at int) bool {
	belowWall, otherWidth := b.rows > 2 && b.core.End == at, len(line) != len(above)
	switch {
	case strings.Trim(line, "- ") == "":
		return belowWall || otherWidth && b.isSokoban()
	case strings.Trim(line, "_") == "":
		return belowWall && otherWidth
	}
	return strings.Trim(line, "* ") == "" && belowWall && strings.Trim(above, "#-_ ") == ""
}

func (b *block) extend(line span, kind rowKind, found rowSummary) {
	if b.rows == 0 {
		b.Start = line.Start
	}
	if kind != loose {
		if b.core.End == 0 {
			b.core.Start = line.Start
		}
		b.core.End = line.End
	}
	b.End = line.End
	b.add(found)
}

// HasPieces is a quick test that a text has a symbol for a keeper or a box.
func HasPieces(text string) bool {
	return slices.ContainsFunc([]byte("@$+pP"), func(piece byte) bool { return strings.IndexByte(text, piece) >= 0 })
}

// Claims reports whether the text has a board that can only be Sokoban's.
func (t Text) Claims() bool { return claims(t.Lines) }

func claims(text string) bool {
	text, _ = singleSpaced(text)
	for b := range blocks(text) {
		if b.isSokoban() {
			return true
		}
	}
	return false
}
