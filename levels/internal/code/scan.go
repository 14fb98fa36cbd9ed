// Package code finds boards in source code of any language, by knowing none.
//
// The [Scanner] knows only what most languages share: strings, brackets and comments. [Blocks]
// gathers the strings and lists that are rows of one board, and [Lay] writes them out a row to a
// line, for a format's own reader to read as it would any text.
package code

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"gridwright/levels/internal/source"
	"gridwright/model"
)

// Kind is what a token is.
type Kind uint8

// The kinds of token. Spaces, commas and stray quotes make none.
const (
	End     Kind = iota
	Open         // a bracket of any kind
	Close        // likewise
	Sign         // = : or ;
	Word         // a name, a number or an operator
	String       // in any quotes, a here-document, or the text of an HTML element
	Comment      // to the end of the line, or between its marks
)

// Token is a piece of code.
type Token struct {
	source.Span
	Inside     source.Span // of a string or a comment
	Kind       Kind
	AfterComma bool
}

// Scanner cuts a text into tokens.
type Scanner struct {
	text        string
	at          int
	afterString bool          // only punctuation has come since the last string
	closers     []source.Span // of the tokens that were entered, the innermost last
	// allowance is how many more bytes may be searched for the ends of strings that have none. It
	// keeps the time linear.
	allowance int
}

// NewScanner returns a scanner at the start of a text.
func NewScanner(text string) *Scanner { return &Scanner{text: text, allowance: 16 * len(text)} }

// Enter goes back to scan the inside of the last string or comment as code.
func (s *Scanner) Enter(t Token) {
	s.at, s.afterString = t.Inside.Start, false
	s.closers = append(s.closers, source.Span{Start: t.Inside.End, End: t.End})
	s.allowance -= t.End - t.Start
}

// Skip passes over all the text before an offset.
func (s *Scanner) Skip(to int) { s.at = max(s.at, to) }

// SkipToList passes over all the text before the next opening bracket.
func (s *Scanner) SkipToList() {
	for s.at < len(s.text) && kinds[s.text[s.at]] != Open {
		s.at++
	}
}

// NextCell is a short cut through a large board. If a digit or a quoted character comes next and
// then a comma, it takes that token and returns the character's offset. Otherwise it returns -1.
func (s *Scanner) NextCell() int {
	at, text := s.at, s.text
	for at < len(text) && (text[at] == ',' || text[at] == ' ') {
		at++
	}
	switch {
	case at+3 >= len(text) || len(s.closers) > 0:
		return -1
	case source.IsDigit(text[at]) && text[at+1] == ',':
		s.at = at + 1
		return at
	case isQuotedCell(text[at:]) && text[at+3] == ',':
		s.at = at + 3
		return at + 1
	}
	return -1
}

func isQuotedCell(text string) bool {
	return len(text) > 2 && (text[0] == '"' || text[0] == '\'') && text[2] == text[0] && kinds[text[1]] == Word
}

// Two more classes of byte, which are never a token's kind.
const (
	gap  = Comment + 1 + iota // it stands between tokens
	mark                      // it may start a string or a comment, and ends a word
)

var kinds = func() (table [256]Kind) {
	for c := range table {
		table[c] = Word
	}
	for kind, chars := range map[Kind]string{Open: "([{", Close: ")]}", Sign: "=:;", gap: " \t\n,|>", mark: "\"'`\\<&\xe2"} {
		for _, c := range []byte(chars) {
			table[c] = kind
		}
	}
	return table
}()

// Next returns the next token.
func (s *Scanner) Next() (t Token) {
	for s.at < len(s.text) {
		if last := len(s.closers) - 1; last >= 0 && s.at >= s.closers[last].Start {
			s.at, s.closers = max(s.at, s.closers[last].End), s.closers[:last]
			continue
		}
		c := s.text[s.at]
		t.Start, t.End, t.Kind = s.at, s.at+1, kinds[c]
		if t.Kind != gap && !source.IsDigit(c) && !s.comment(&t) && t.Kind == mark {
			s.literal(&t)
		}
		for t.Kind == Word && t.End < len(s.text) && kinds[s.text[t.End]] == Word {
			t.End++
		}
		s.at = t.End
		if t.Kind == gap {
			t.AfterComma = t.AfterComma || c == ','
			continue
		}
		if t.Kind == String || t.Kind == Word && (source.IsLetter(c) || source.IsDigit(c)) {
			s.afterString = t.Kind == String
		}
		return t
	}
	return Token{Span: source.Span{Start: len(s.text), End: len(s.text)}}
}

// find returns the offset of the next closer, or -1. Once the allowance is spent, it looks no
// further than a row could reach.
func (s *Scanner) find(from int, closer string) int {
	text := s.text
	if s.allowance < 0 {
		text = text[:min(len(text), from+model.MaxSide+1)]
	}
	for at := from; ; at++ {
		length := strings.Index(text[at:], closer)
		if length < 0 {
			s.allowance -= len(text) - from
			return -1
		}
		at += length
		backslashes := at - from - len(strings.TrimRight(text[from:at], `\`))
		if backslashes%2 == 0 || closer[0] != '"' && closer[0] != '\'' {
			return at
		}
	}
}

// enclose makes the token run from an opener of this length to a closer, if there is one.
func (s *Scanner) enclose(t *Token, kind Kind, opener int, closer string) bool {
	end := s.find(t.Start+opener, closer)
	if end >= 0 {
		t.Kind, t.End, t.Inside = kind, end+len(closer), source.Span{Start: t.Start + opener, End: end}
	}
	return end >= 0
}

// comment makes the token a comment, if one starts there.
func (s *Scanner) comment(t *Token) bool {
	rest := s.text[t.Start:]
	switch rest[0] {
	case '(':
		return strings.HasPrefix(rest, "(* ") && s.enclose(t, Comment, 2, "*)")
	case '/':
		if !strings.HasPrefix(rest, "//") {
			return strings.HasPrefix(rest, "/*") && s.enclose(t, Comment, 2, "*/")
		}
	case '#':
		if !IsHashComment(rest) && !s.isRemark(t.Start) {
			return false
		}
	case '-', '%', ';', '!':
		if !s.isRemark(t.Start) {
			return false
		}
	default:
		return false
	}
	t.Kind, t.End = Comment, t.Start+len(source.FirstLine(rest))
	t.Inside = source.Span{Start: t.End, End: t.End}
	return true
}

// IsHashComment tells Python's "# remark" from a wall that has no quotes round it.
func IsHashComment(text string) bool {
	head := text[:min(len(text), 16)]
	rest := strings.TrimLeft(head, "#.SBT ")
	return rest != "" && strings.IndexByte(",]})\n", rest[0]) < 0 && strings.Contains(head[:len(head)-len(rest)], " ")
}

// remark matches a comment whose mark is an operator in other languages. One that leaves a
// bracket open, or closes one, is taken for code.
var remark = regexp.MustCompile(`^((#|--|[%;!])([^"'()\[\]{}]|\([^()]*\)|\w'\w)*|(#|--|;;)[^"].*\w\w.*|#["'][^"']*["'],?) *$`)

// isRemark allows such comments only after a string, where they would cut a board in two.
func (s *Scanner) isRemark(at int) bool {
	const longest = 200
	return s.afterString && kinds[s.text[at-1]] == gap && remark.MatchString(source.FirstLine(s.text[at:min(at+longest, len(s.text))]))
}

var (
	hereDocument = regexp.MustCompile(`^<<[<~-]?(?: ?["'](\w+)["']|([A-Za-z_]\w*)| ([A-Za-z_]{2,}\b))[^;\n]*;?\n`)
	element      = regexp.MustCompile(`^<[A-Za-z][^<>\n]*>`)
	rawOpener    = regexp.MustCompile(`^"(\w*)\(`)
	// Each is an opener and its closer.
	quotes = [][2]string{{`"""`, `"""`}, {"'''", "'''"}, {`\"`, `\"`}, {"“", "”"}, {"‘", "’"}, {"&quot;", "&quot;"}}
)

// literal makes the token a string if one starts there, or else a gap or a word.
func (s *Scanner) literal(t *Token) {
	rest := s.text[t.Start:]
	if isQuotedCell(rest) {
		t.Kind, t.End, t.Inside = String, t.Start+3, source.Span{Start: t.Start + 1, End: t.Start + 2}
		return
	}
	for _, pair := range quotes {
		whole := *t
		if !strings.HasPrefix(rest, pair[0]) || !s.enclose(&whole, String, len(pair[0]), pair[1]) {
			continue
		}
		if tripled := pair[0][0] == pair[0][1]; tripled || !strings.Contains(whole.Of(s.text), "\n") {
			*t = whole
			return
		}
		s.allowance -= whole.End - whole.Start
	}
	t.Kind = gap
	switch head := rest[:min(len(rest), 200)]; {
	case rest[0] == '\xe2', rest[0] == '&':
		t.Kind = Word
	case strings.HasPrefix(rest, "```"), strings.HasPrefix(rest, `\n`):
		t.End = t.Start + len(rest) - len(strings.TrimLeft(rest[2:], "`"))
	case rest[0] == '\\':
		s.markedLines(t)
	case rest[0] == '<':
		s.tagged(t, head)
	case t.Start > 0 && s.text[t.Start-1] == 'R' && rawOpener.MatchString(head): // R"tag(…)tag"
		tag := rawOpener.FindStringSubmatch(head)[1]
		s.enclose(t, String, len(tag)+2, ")"+tag+`"`)
	default:
		s.quoted(t)
	}
}

// quoted tells a string from an apostrophe. One that runs over lines must also stand as it would in code.
func (s *Scanner) quoted(t *Token) {
	before := s.text[max(t.Start-80, 0):t.Start]
	prefix := len(before) - len(strings.TrimRightFunc(before, isLetter))
	if s.text[t.Start] == '\'' && prefix > 0 && strings.Trim(before[len(before)-prefix:], "bfruLNE") != "" {
		return
	}
	whole := *t
	if !s.enclose(&whole, String, 1, s.text[t.Start:t.End]) {
		return
	}
	first, _, wrapped := strings.Cut(whole.Inside.Of(s.text), "\n")
	if wrapped && (!opensLong(before, first) || !closesLong(before, s.text[whole.End:])) {
		s.allowance -= whole.End - whole.Start
		return
	}
	*t = whole
}

// opensLong reports whether a quote between two texts can start a string of several lines.
func opensLong(before, rest string) bool {
	if strings.HasPrefix(rest, " ") && hasWord(rest) { // a comment in BASIC
		return false
	}
	alone := strings.TrimSpace(before[strings.LastIndexByte(before, '\n')+1:]+rest) == ""
	return followsOperator(strings.TrimRight(before, "@#$brf")) || !alone && !hasWord(rest)
}

// closesLong reports whether the quote before some text ends such a string, and does not start another.
func closesLong(beforeOpener, after string) bool {
	next := strings.TrimLeft(after, " ")
	return next == "" || strings.IndexByte("\n;,)]}.+>|\"", next[0]) >= 0 || next != after && source.IsLetter(next[0]) ||
		strings.HasSuffix(beforeOpener, next[:1]) // as in r#"…"# and @"…"@
}

// hasWord reports whether a line has more kinds of letter than the top row of a board would.
func hasWord(line string) bool {
	var letters []rune
	for _, r := range line {
		if unicode.IsLetter(r) && !slices.Contains(letters, r) {
			letters = append(letters, r)
		}
		if len(letters) > 2 {
			return true
		}
	}
	return false
}

func isLetter(r rune) bool { return r < 0x80 && source.IsLetter(byte(r)) }

// followsOperator reports whether code that ends so expects a value.
func followsOperator(before string) bool {
	before = strings.TrimRight(before, " \t\n")
	return before != "" && strings.IndexByte("=([{,+", before[len(before)-1]) >= 0
}

// markedLines takes the lines that start with two backslashes, as in Zig.
func (s *Scanner) markedLines(t *Token) {
	if !strings.HasPrefix(s.text[t.Start:], `\\`) || t.Start == 0 || kinds[s.text[t.Start-1]] != gap {
		return
	}
	end := t.Start
	for line := range strings.Lines(s.text[t.Start:]) {
		if !strings.HasPrefix(strings.TrimLeft(line, " \t"), `\\`) {
			break
		}
		end += len(line)
	}
	t.Kind, t.End, t.Inside = String, end, source.Span{Start: t.Start + 2, End: max(end-1, t.Start+2)}
}

// tagged takes a here-document, or the text of an element that has no other inside it.
func (s *Scanner) tagged(t *Token, head string) {
	if match := hereDocument.FindStringSubmatch(head); match != nil && s.allowance > 0 {
		start := t.Start + len(match[0])
		for at, line := range source.Lines(s.text[start:]) {
			if tag := match[1] + match[2] + match[3]; strings.Trim(line, " \t;,)") == tag {
				t.Kind, t.End, t.Inside = String, start+at+strings.Index(line, tag)+len(tag), source.Span{Start: start, End: start + at}
				return
			}
		}
		s.allowance -= len(s.text) - start
	}
	whole := *t
	if tag := element.FindString(head); tag != "" && s.enclose(&whole, String, len(tag), "<") &&
		strings.HasPrefix(s.text[whole.End:], "/") && strings.TrimSpace(whole.Inside.Of(s.text)) != "" {
		*t = whole
	}
}
