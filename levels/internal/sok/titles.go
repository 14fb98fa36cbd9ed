package sok

import (
	"regexp"
	"slices"
	"strings"

	"gridwright/levels/internal/source"
	"gridwright/model"
)

// placeholder is the title line of a level that has no title. It stops other programs from
// taking the last line of the text above for one.
const placeholder = "(no title)"

func withoutPlaceholder(title string) string {
	if title == placeholder {
		return ""
	}
	return title
}

// head is what names a board by its place alone.
type head struct {
	part
	title  string
	spacer span // a placeholder above a board whose name is below it
	keys   span // in a file that puts a paragraph of keys above each board, that paragraph
}

// findHeads takes each board's head out of the gaps round it.
//
// A line between two boards may belong to either. Some places make it the lower board's title in
// any file. Others do so only where the whole file shows that its titles stand there.
func findHeads(text string, gaps []span, levels []model.Level) []head {
	heads := make([]head, len(levels))
	if keysStandAbove(text, gaps) {
		for i := range heads {
			heads[i].keys = lastParagraph(text, gaps[i])
			gaps[i].End = heads[i].keys.Start
		}
		return heads
	}
	found := make([]candidate, len(levels))
	for i := range found {
		var previous *model.Puzzle
		if i > 0 {
			previous = &levels[i-1].Puzzle
		}
		found[i] = candidateIn(text, gaps[i], previous)
		if c := &found[i]; c.place == between && (c.marked && !found[i-1].isSure() || c.hasColon) {
			c.place = underBoard
		}
	}
	style := conventionOf(text, found, gaps)
	for i, c := range found {
		if chosen, ok := style.choose(c, gaps[i+1].Of(text)); ok {
			heads[i] = head{part: part{span: chosen.span, kind: titleAbove}, title: withoutPlaceholder(chosen.title)}
			gaps[i].End = chosen.Start
		}
	}
	takeNamesBelow(text, gaps, heads)
	return heads
}

// takeNamesBelow gives each board that has no title the "; name" directly below it.
func takeNamesBelow(text string, gaps []span, heads []head) {
	for i := range heads {
		line := source.FirstLine(gaps[i+1].Of(text))
		if !strings.HasPrefix(line, ";") || !isName(line) {
			continue
		}
		// Where names go below the boards, the line above the first board is the file's own.
		if i == 0 && len(heads) > 1 && heads[0].title != "" && heads[1].title == "" {
			heads[0], gaps[0].End = head{}, heads[0].End
		}
		if heads[i].title == "" {
			heads[i] = head{part: part{span: lineAt(text, gaps[i+1].Start), kind: titleBelow}, title: withoutPlaceholder(bare(line)), spacer: heads[i].span}
			gaps[i+1].Start = heads[i].End
		}
	}
}

// place is where the last line above a board stands.
type place uint8

const (
	nowhere    place = iota // there is no such line, or it cannot be a title
	apart                   // after a blank line
	afterRule               // which ends the level above
	between                 // it touches both boards
	underBoard              // it touches the board above, and there is no other line
	overBoard               // it touches the board below, and more text stands above it
)

// naming is some lines and the title that they give.
type naming struct {
	span
	title string
}

// candidate is the text at the end of a gap that may be the next board's title.
type candidate struct {
	naming
	place    place
	hasColon bool
	marked   bool   // it starts with ";"
	touches  bool   // the board is on the next line
	pair     naming // it and the line above, if they make a paragraph
	labelled bool   // that pair is a number and a name, such as "Level 1" and "'Porch'"
}

func (c candidate) isSure() bool { return (c.place == apart || c.place == between) && !c.hasColon }

func candidateIn(text string, gap span, previous *model.Puzzle) candidate {
	upTo := withoutBlankEnd(gap.Of(text))
	before, line := cutLastLine(upTo)
	if isRule(line) && before != "" { // a title may be underlined
		before, line = cutLastLine(before)
	}
	if !canBeTitle(line) {
		return candidate{}
	}
	c := candidate{naming: naming{span{Start: gap.Start + len(before), End: gap.Start + len(upTo)}, bare(line)}}
	c.hasColon, c.marked, c.touches = strings.Contains(line, ":"), strings.HasPrefix(line, ";"), c.End == gap.End
	if key, value, _ := cutKey(line); isOneOf(key, levelKey) && value != "" {
		c.title = value
	}
	earlier, first := cutLastLine(before)
	if isName(first) && !c.hasColon && !isMoveLine(first) && !isMoveLine(line) {
		pair := naming{span{Start: gap.Start + len(earlier), End: c.End}, bare(first) + " " + c.title}
		quoted := strings.IndexAny(c.title, `'"`) == 0
		if strings.HasPrefix(c.title, "'") && strings.HasPrefix(first, ";") {
			c.naming, before = pair, earlier
		} else if earlier == "" || endsParagraph(earlier) {
			c.pair, c.labelled = pair, quoted || isLabel(bare(first)) && !isLabel(c.title)
		}
	}
	c.place = c.placeAfter(before, previous == nil)
	if previous != nil && isMoveLine(line) && (!c.isSure() || areMoves(line, before, *previous)) {
		return candidate{}
	}
	return c
}

func (c candidate) placeAfter(before string, first bool) place {
	switch earlier, above := cutLastLine(before); {
	case before == "" && first, before != "" && isSilent(above):
		return apart
	case isRule(above) && !framesHeading(earlier):
		return afterRule
	case before == "" && c.touches:
		return between
	case before == "":
		return underBoard
	case c.touches:
		return overBoard
	}
	return nowhere
}

// framesHeading reports whether some lines end in a rule and one line of text.
func framesHeading(lines string) bool {
	before, _ := cutLastLine(lines)
	_, line := cutLastLine(before)
	return isRule(line)
}

// areMoves tells the last line of a solution from a title such as "Dull".
func areMoves(line, before string, p model.Puzzle) bool {
	_, heading := cutLastLine(withoutBlankEnd(before))
	return len(bare(line)) > longestMoveWord || namesSolution(heading) && !endsNotes(heading) || solves(p, line)
}

// endsNotes reports whether a line that speaks of a solution stands below its moves.
func endsNotes(line string) bool {
	key, _, _ := cutKey(line)
	return isOneOf(key, nameKey, remarkKey, remarkEndKey)
}

func endsParagraph(lines string) bool {
	_, last := cutLastLine(lines)
	return isSilent(last) || isRule(last)
}

func canBeTitle(line string) bool {
	key, _, isKey := cutKey(line)
	return bare(line) != "" && !isRule(line) && !isSilent(line) && !strings.Contains(line, "://") && (!isKey || !isKnownKey(key))
}

// isName reports whether a line could be a title in any file.
func isName(line string) bool { return !strings.Contains(line, ":") && canBeTitle(line) }

var label = regexp.MustCompile(`^\pL*[ .#_-]*\d{1,3}[.)]?$`)

// isLabel reports whether text only numbers a level, as "12" and "Level 3" do.
func isLabel(text string) bool { return len(text) < 30 && label.MatchString(text) }

// convention is which doubtful places hold titles in a file.
type convention struct{ above, touching, pairs bool }

// conventionOf goes by what most boards have. The ends of the file tell text that heads each
// board from text that follows it: the first board has the one, and the last the other.
func conventionOf(text string, found []candidate, gaps []span) convention {
	most := func(has func(candidate) bool) bool {
		count := 0
		for _, c := range found {
			if has(c) {
				count++
			}
		}
		return 2*count > len(found)
	}
	offers := func(c candidate) bool { return c.place != nowhere || c.pair.End > 0 }
	first, last, tail := found[0], found[len(found)-1], gaps[len(found)]
	_, ending := cutLastLine(withoutBlankEnd(tail.Of(text)))
	follows := isName(source.FirstLine(tail.Of(text))) || last.hasColon && strings.Contains(ending, ":") && stem(ending) == stem(last.Of(text))
	if len(found) == 1 {
		number, _, _ := strings.Cut(bare(first.Of(text)), ":")
		above := first.labelled || isLabel(number) || isOneOf(number, levelKey) || first.place == apart
		return convention{above: above && !follows, touching: true}
	}
	numbered := strings.ContainsAny(first.Of(text), "0123456789")
	alike := numbered && stem(first.Of(text)) == stem(found[1].Of(text)) && stem(tail.Of(text)) != stem(last.Of(text)) && stem(ending) != stem(last.Of(text))
	return convention{
		above:    most(candidate.isSure) || most(offers) && offers(first) && (alike || !follows),
		touching: most(func(c candidate) bool { return c.touches }),
		pairs:    most(func(c candidate) bool { return c.pair.End > 0 }) && candidateIn(text, tail, nil).pair.End == 0,
	}
}

// stem returns a line without its numbers, or what follows a colon.
func stem(line string) string {
	line, _, _ = strings.Cut(bare(source.FirstLine(line)), ":")
	return strings.ToLower(strings.Trim(line, "0123456789 .#"))
}

// choose returns the title that a candidate gives, if any. below is the text under its board.
func (v convention) choose(c candidate, below string) (naming, bool) {
	if c.isSure() {
		return c.naming, true
	}
	if c.place == nowhere && c.pair.End == 0 {
		return naming{}, false
	}
	// A level with a "Title:" key needs no doubtful title, unless that only repeats it.
	if title := valueOf(below, titleKey); title != "" {
		return c.naming, c.place != nowhere && standsFor(c.title, title)
	}
	if c.labelled || v.pairs && c.pair.End > 0 {
		return c.pair, v.above
	}
	return c.naming, v.above && c.place != nowhere && (c.place != overBoard || v.touching)
}

// keysStandAbove reports whether every board has a paragraph of keys above it that gives its
// title, and the last has none below. Giving those to the boards above them would shift every
// title by one.
func keysStandAbove(text string, gaps []span) bool {
	last := len(gaps) - 1
	for i, gap := range gaps[:last] {
		paragraph := lastParagraph(text, gap)
		lines := paragraph.Of(text)
		first, rest := cutLine(lines)
		titled := hasKey(lines, titleKey)
		if i > 0 && paragraph.Start == gap.Start || !titled && !hasKey(lines, levelKey) && (!isLabel(bare(first)) || !strings.Contains(rest, ": ")) ||
			!titled && slices.ContainsFunc(strings.Split(rest, "\n"), isMoveLine) {
			return false
		}
		// The title above the only board is the collection's, if it stands apart and is the only one.
		above := text[gap.Start:paragraph.Start]
		if last == 1 && titled && paragraph.End != gap.End && !hasKey(above, titleKey) && !hasKey(above, collectionKey) {
			return false
		}
	}
	tail := gaps[last].Of(text)
	return !hasKey(tail, titleKey) && !hasKey(tail, levelKey)
}
