package source

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/encoding"

	"gridwright/model"
)

// Span is a stretch of a text, by the offsets of its first byte and of the byte after its last.
type Span struct{ Start, End int }

// Of returns the stretch itself.
func (s Span) Of(text string) string { return text[s.Start:s.End] }

// Plan says what a text that was read is to hold now.
type Plan struct {
	Header Change // its level holds only the collection's Info
	Levels []Change
	// Spell, if set, puts a row of Sokoban text into the file's own symbols.
	Spell     func(row string) string
	RunLength bool // every board and solution is to be run-length coded
}

// Change is a level to be written, and where its old text is.
type Change struct {
	model.Level
	From   int  // the index of the level that it was, or -1 for a new one
	Edited bool // it is new, or differs from the level that it was
	Afresh bool // all its parts are to be written again, in the form that is hardest to misread
}

// Edit replaces a span, which may be empty.
type Edit struct {
	Span
	New string
}

// Edits are changes to a text. Those at the same place keep their order.
type Edits []Edit

// Set puts text in the place of a span.
func (e *Edits) Set(s Span, text string) { *e = append(*e, Edit{s, text}) }

// Insert adds text, if there is any, at an offset.
func (e *Edits) Insert(at int, text string) {
	if text != "" {
		e.Set(Span{at, at}, text)
	}
}

// Apply returns a text with the edits made.
func (e *Edits) Apply(text string) string {
	if len(*e) == 0 {
		return text
	}
	p := Patch{Old: text}
	p.CopyEdited(Span{0, len(text)}, *e, p.Write)
	return p.String()
}

// Patch is a new text, made of stretches of an old one with new text between them.
type Patch struct {
	Old string
	// References has characters that the encoding lacks written as XML does, such as "&#1078;".
	References bool

	Pieces []Edit // each is a span to copy, and then text to write
	text   strings.Builder
}

// String returns the new text so far.
func (p *Patch) String() string { return p.text.String() }

// Copy adds a stretch of the old text.
func (p *Patch) Copy(s Span) {
	if s.Start >= s.End {
		return
	}
	p.text.WriteString(s.Of(p.Old))
	if last := len(p.Pieces) - 1; last >= 0 && p.Pieces[last].End == s.Start && p.Pieces[last].New == "" {
		p.Pieces[last].End = s.End
	} else {
		p.Pieces = append(p.Pieces, Edit{Span: s})
	}
}

// Write adds new text.
func (p *Patch) Write(text string) {
	if text != "" {
		p.text.WriteString(text)
		p.Pieces = append(p.Pieces, Edit{New: text})
	}
}

// CopyEdited adds a stretch of the old text with edits inside it, whose new text goes through write.
func (p *Patch) CopyEdited(s Span, edits Edits, write func(string)) {
	slices.SortStableFunc(edits, func(a, b Edit) int { return a.Start - b.Start })
	for _, e := range edits {
		p.Copy(Span{s.Start, e.Start})
		write(e.New)
		s.Start = max(s.Start, e.End)
	}
	p.Copy(s)
}

// Quoted puts a mail's quote mark before each line of the new text, and returns the patch.
func (p *Patch) Quoted(quote string) *Patch {
	for i, piece := range p.Pieces {
		p.Pieces[i].New = rewrite(piece.New, func(line string) string {
			if line == "" {
				return ""
			}
			return quote + line
		})
	}
	return p
}

// EncodingError is new text that a file's encoding cannot hold.
type EncodingError struct {
	Encoding string
	Char     rune
}

func (e *EncodingError) Error() string {
	return fmt.Sprintf("the file's encoding, %s, has no %q", e.Encoding, e.Char)
}

// Apply returns the file that a patch of the body stands for. What the patch copies is copied
// from the file byte for byte, and new text gets the file's encoding and line ends.
// The patch may be of any text that has the body's line numbers, if it copies whole lines.
func (t *Text) Apply(p *Patch) ([]byte, error) {
	offsets := []int{0, len(p.Old)}
	for _, piece := range p.Pieces {
		offsets = append(offsets, piece.Start, piece.End)
	}
	inData := t.locate(p.Old, offsets)
	encoder, lineEnd := t.codec.NewEncoder(), t.lineEnd()
	if p.References {
		encoder = encoding.HTMLEscapeUnsupported(encoder)
	}
	out := append(make([]byte, 0, len(t.data)), t.data[:inData[0]]...)
	for _, piece := range p.Pieces {
		out = append(out, t.data[inData[piece.Start]:inData[piece.End]]...)
		encoded, err := encoder.Bytes([]byte(strings.ReplaceAll(piece.New, "\n", lineEnd)))
		if err != nil {
			return nil, t.explain(piece.New, err)
		}
		out = append(out, encoded...)
	}
	if p.Old == "" {
		return out, nil
	}
	return append(out, t.data[inData[len(p.Old)]:]...), nil
}

func (t *Text) explain(text string, err error) error {
	encoder := t.codec.NewEncoder()
	for _, char := range text {
		if _, lacking := encoder.String(string(char)); lacking != nil {
			return &EncodingError{Encoding: t.Encoding, Char: char}
		}
	}
	return err
}

// lineEnd returns the end of the file's first line.
func (t *Text) lineEnd() string {
	if end, next := endOfLine(t.decoded, 0); next > end {
		return t.decoded[end:next]
	}
	return "\n"
}

// endOfLine returns where the line with this offset ends, and where the next one starts.
func endOfLine(text string, at int) (end, next int) {
	length := strings.IndexAny(text[at:], "\r\n")
	if length < 0 {
		end = max(len(strings.TrimRight(text, "\x00\x1a")), at)
		return end, end
	}
	end = at + length
	for _, mark := range lineEnds() {
		if strings.HasPrefix(text[end:], mark) {
			return end, end + len(mark)
		}
	}
	return end, end + 1
}

// locate returns the offset in the file for each of some offsets in the body. It walks the body
// and the decoded text line by line, and decodes the data again as far as each offset.
func (t *Text) locate(body string, offsets []int) map[int]int {
	slices.Sort(offsets)
	inData := make(map[int]int, len(offsets))
	line, bodyLine := len(t.decoded)-len(strings.TrimPrefix(t.decoded, byteOrderMark)), 0
	end, next := endOfLine(t.decoded, line)
	bodyEnd := len(FirstLine(body))
	decoder, consumed, produced := t.codec.NewDecoder(), 0, 0
	data, scratch := []byte(t.data), []byte(nil)
	for _, offset := range slices.Compact(offsets) {
		for offset > bodyEnd {
			line, bodyLine = next, bodyEnd+1
			end, next = endOfLine(t.decoded, line)
			bodyEnd = bodyLine + len(FirstLine(body[bodyLine:]))
		}
		at := line
		if offset > bodyLine { // counted from the end, as a margin may have been taken off
			at = max(end-(bodyEnd-offset), line)
		}
		// A decoder stops when its output is full, and says how much it has read.
		scratch = slices.Grow(scratch[:0], at-produced)[:at-produced]
		wrote, read, _ := decoder.Transform(scratch, data[consumed:], true)
		consumed, produced = consumed+read, produced+wrote
		inData[offset] = consumed
	}
	return inData
}
