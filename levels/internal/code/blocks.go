package code

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gridwright/levels/internal/source"
)

// Block is the rows of what may be a board. A string that has a board in it is taken whole, so a
// block may also be a pack with its titles.
type Block struct {
	source.Span
	Rows      []Row
	HasBreaks bool // some of its rows end in a line end, and not with their strings
	InList    bool // its rows are lists, or strings that only commas part
}

// piece is a string or a list that holds rows, and the code between it and the piece before.
type piece struct {
	Block
	glue             glue
	whole            bool // it has more than one row
	opens, ends      bool // a line end stands at its start, or at its end
	overLines, cells bool // it runs over lines of the source; it is a list
}

// glue is the code between two pieces, without its comments and numbers.
type glue struct {
	text         []byte
	tokens       int
	comma, words bool
}

const longestGlue = 120

// plain reports whether the glue is no more than a comma or an operator.
func (g glue) plain() bool { return g.tokens <= 1 && !g.words }

func (g glue) equal(other glue) bool {
	return len(g.text) < longestGlue && g.tokens == other.tokens && bytes.Equal(g.text, other.text)
}

func (g *glue) add(text string, isOperator bool) {
	g.tokens, g.words = g.tokens+1, g.words || !isOperator
	g.text = append(g.text, text[:min(len(text), longestGlue-len(g.text))]...)
}

// Blocks finds the strings that isRow accepts, and the lists of single characters, and gathers
// them into boards. Rows are of one board if only a comma or an operator parts them, or if the
// code between them repeats, as it does in any way of writing a row that a language may have.
func Blocks(text string, isRow func(string) bool) []Block {
	f := finder{Scanner: NewScanner(text), isRow: isRow, list: -1}
	for t := f.Next(); t.Kind != End; t = f.Next() {
		f.visit(t)
		if f.list < 0 && strings.HasPrefix(text[t.Start:], "###") { // most of a plain pack goes by in one step
			f.Skip(len(text) - len(strings.TrimLeft(text[t.End:], "#@$.*+-_ \n")))
		}
	}
	var blocks []Block
	first := 0 // the piece that starts the last block
	for i, p := range f.pieces {
		if i == 0 || !f.continues(i, i == first+1) {
			blocks, first = append(blocks, p.Block), i
			continue
		}
		b, above := &blocks[len(blocks)-1], f.pieces[i-1]
		if above.whole && !above.ends && !p.opens { // a long string was wrapped in the middle of a row
			b.Rows[len(b.Rows)-1].Text += p.Rows[0].Text
			p.Rows = p.Rows[1:]
		}
		b.Rows, b.End = append(b.Rows, p.Rows...), p.End
		b.HasBreaks, b.InList = b.HasBreaks || p.HasBreaks, b.InList && p.InList && (p.cells || p.glue.comma && p.glue.tokens == 0)
	}
	return blocks
}

type finder struct {
	*Scanner
	isRow  func(string) bool
	pieces []piece
	glue   glue

	list       int // where the open list starts, if it has only single characters so far; or -1
	cells      []byte
	beforeList glue
}

// continues reports whether a piece goes on with the block above it, of which it may be the second.
func (f *finder) continues(i int, second bool) bool {
	above, p := f.pieces[i-1], f.pieces[i]
	if above.whole || p.whole {
		joined := above.ends || p.opens || string(p.glue.text) == "+"
		return joined && p.glue.plain() && !p.glue.comma && !above.overLines && !p.overLines
	}
	// The glue is compared with the block's last, or if it has none yet with the next.
	like := above.glue
	if second {
		like = glue{words: true}
		if i+1 < len(f.pieces) {
			like = f.pieces[i+1].glue
		}
	}
	// A comma between strings that are otherwise added together parts two values.
	partsValues := p.glue.comma && !like.comma && (!second || like.plain() && (p.ends || len(like.text) > 0))
	return above.cells == p.cells && (p.glue.plain() && !partsValues || !p.glue.plain() && p.glue.equal(like))
}

func (f *finder) visit(t Token) {
	f.glue.comma = f.glue.comma || t.AfterComma
	text := t.Of(f.text)
	switch t.Kind {
	case Comment:
		if strings.Contains(text, "\n") && !f.takeString(t) {
			f.Enter(t)
		}
	case String:
		inside := t.Inside.Of(f.text)
		f.addCell(inside)
		holdsJSON := strings.HasPrefix(inside, "{") || strings.HasPrefix(inside, "[")
		if f.list < 0 && !holdsJSON && f.takeString(t) {
			return
		}
		if len(inside) > 2 && strings.ContainsAny(inside, `"'[{`) {
			f.Enter(t)
		} else {
			f.glue.add(strings.TrimRight(inside, "0123456789"), false)
		}
	case Open:
		if !f.takeBracketed(t) {
			f.list, f.cells, f.beforeList = t.Start, f.cells[:0], f.glue
			f.glue.add(text, false)
		}
	case Close:
		if f.list >= 0 && utf8.RuneCount(f.cells) > 2 {
			f.glue = f.beforeList
			f.add(piece{Block: Block{Span: source.Span{Start: f.list, End: t.End}, Rows: []Row{{f.list + 1, string(f.cells)}}}, cells: true})
		} else {
			f.glue.add(text, false)
		}
		f.list = -1
	default:
		if text == ":" || text == "=" {
			f.list = -1
		} else if t.Kind == Word {
			f.addCell(text)
		}
		// Rows are numbered as in row1, but boards as in level1[0].
		name := text
		if !strings.HasPrefix(f.text[t.End:], "[") {
			name = strings.TrimRight(text, "0123456789")
		}
		f.glue.add(name, !f.glue.words && !strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }))
	}
}

func (f *finder) addCell(text string) {
	if f.list >= 0 && len(text) <= len(`\u0000`) {
		if text = unescape(text); utf8.RuneCountInString(text) == 1 {
			f.cells = append(f.cells, text...)
			return
		}
	}
	f.list = -1
}

func (f *finder) add(p piece) {
	// A blank line is all that may part two boards that are built by the same calls.
	if last := len(f.pieces) - 1; last >= 0 && !f.glue.plain() && strings.Contains(f.text[f.pieces[last].End:p.Start], "\n\n") {
		f.glue.add("\n", false)
	}
	p.glue, f.glue, f.list = f.glue, glue{}, -1
	p.InList = !p.HasBreaks
	f.pieces = append(f.pieces, p)
}

// takeBracketed takes a string that has brackets for quotes, as in Lua's [[…]] and Ruby's %q{…}.
func (f *finder) takeBracketed(t Token) bool {
	length := strings.IndexAny(f.text[t.End:], "()[]{}\"'`,=")
	if length < 0 || kinds[f.text[t.End+length]] != Close || strings.Count(f.text[t.End:t.End+length], "\n") < 2 {
		return false
	}
	before := f.text[:t.Start]
	if !followsOperator(strings.TrimRight(before, "%qQw")) && !strings.HasPrefix(f.text[t.End:], "|") {
		return false
	}
	t.Inside = source.Span{Start: t.End, End: t.End + length}
	t.End = t.Inside.End + 1
	if inside := t.Inside.Of(f.text); inside[0] == '|' && inside[length-1] == '|' {
		t.Inside = source.Span{Start: t.Inside.Start + 1, End: t.Inside.End - 1}
	}
	taken := f.takeString(t)
	if taken {
		f.Skip(t.End)
	}
	return taken
}

// takeString takes a string in which half the lines are rows, or two lines together.
func (f *finder) takeString(t Token) bool {
	rows := linesOf(f.text, t.Inside, f.isRow)
	p := piece{Block: Block{Span: t.Span, HasBreaks: len(rows) > 1}, overLines: strings.Contains(t.Inside.Of(f.text), "\n")}
	if p.opens = len(rows) > 1 && strings.TrimSpace(rows[0].Text) == ""; p.opens {
		rows = rows[1:]
	}
	if p.ends = len(rows) > 1 && strings.TrimSpace(rows[len(rows)-1].Text) == ""; p.ends {
		rows = rows[:len(rows)-1]
	}
	count, together, afterRow := 0, false, false
	for _, row := range rows {
		isRow := f.isRow(row.Text)
		if isRow {
			count++
		}
		together, afterRow = together || isRow && afterRow, isRow
	}
	if !together && 2*count < len(rows) && !f.isSpoiledRow(rows) {
		return false
	}
	p.Rows, p.whole = rows, len(rows) > 1 || strings.Count(rows[0].Text, "|") > 1
	f.add(p)
	return true
}

// isSpoiledRow reports whether a string stands where the next row would, and is as long as the last.
func (f *finder) isSpoiledRow(rows []Row) bool {
	last := len(f.pieces) - 1
	return last >= 0 && len(rows) == 1 && f.glue.plain() && !f.pieces[last].whole && !f.pieces[last].cells &&
		len(rows[0].Text) == len(f.pieces[last].Rows[0].Text)
}

// Lay returns a text with nothing but the blocks, each row on a line of its own. It is as long as
// the source and every row starts at the same offset, so a fault in it can be placed in the source.
func Lay(length int, blocks []Block) string {
	text := bytes.Repeat([]byte{' '}, length)
	for _, b := range blocks {
		for _, row := range b.Rows {
			copy(text[row.At:], row.Text)
			if row.At > 0 {
				text[row.At-1] = '\n'
			}
		}
		if last := b.Rows[len(b.Rows)-1]; last.At+len(last.Text) < length {
			text[last.At+len(last.Text)] = '\n'
		}
	}
	return string(text)
}

// Lines yields the rows as [source.Lines] does the lines of a text.
func (b Block) Lines(yield func(at int, line string) bool) {
	for _, row := range b.Rows {
		if !yield(row.At, row.Text) {
			return
		}
	}
}

// Covers reports whether some blocks, which are in order, have any of a span.
func Covers(blocks []Block, s source.Span) bool {
	i, _ := slices.BinarySearchFunc(blocks, s.Start+1, func(b Block, at int) int { return b.End - at })
	return i < len(blocks) && blocks[i].Start < s.End
}

// IsProgram reports whether a file is a program or its settings, by its extension or its first line.
func IsProgram(extension, text string) bool {
	const extensions = " ada asm bas bash bat c cc clj cljs cmd coffee cpp cr cs cxx d dart el elm erl ex exs f90 fs gd go groovy h hpp hs htm html " +
		"ini java jl js jsx kt kts lisp lua m mjs ml nim nix pas php pl pm ps1 py r rb rkt rs scala scm sh sql svelte swift tcl toml ts tsx " +
		"v vb vim vue yaml yml zig zsh "
	return strings.HasPrefix(text, "#!/") || strings.Contains(extensions, " "+strings.TrimPrefix(extension, ".")+" ")
}
