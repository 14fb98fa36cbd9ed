package sok

import (
	"cmp"
	"slices"
	"strings"

	"gridwright/levels/internal/runlength"
	"gridwright/levels/internal/source"
	"gridwright/model"
)

const (
	movesPerLine = 70
	moveLetters  = "udlrUDLR"
)

// Holds reports whether a reader would know the grid for a board. One with hardly anything on
// it is only lines of dashes.
func Holds(grid model.Grid) bool {
	found := rowSummary{rows: grid.Size().Height}
	for _, cell := range grid.Cells() {
		written, _ := cellOf(letterOf(cell, ' '))
		found.things |= written
		if written == model.Box || written == model.Player {
			found.symbols |= written
		}
	}
	return found.isBoard()
}

// style is how a file writes its levels. The zero value is ours, but for the floor.
type style struct {
	title     partKind // where a title goes
	mark      string   // what stands before it on its line
	tight     bool     // no blank line parts a title above from its board
	floor     byte
	runLength bool
	spell     func(row string) string // if the file has symbols of its own
}

// Encode writes a collection of Storekeeper levels as the format's specification has it, with a
// title line above each board: YASS knows no other title, and JSoko, given none, takes the last
// note above for one.
func Encode(c model.Collection, runLength bool) []byte {
	s := style{floor: ' ', runLength: runLength}
	out := []byte(headerLines(c.Info))
	endsInText := len(out) > 0
	for _, level := range c.Levels {
		if len(out) > 0 {
			out = append(out, '\n')
		}
		upToBoard, below := s.level(level, endsInText)
		// Even moves count, as JSoko takes them out before it looks for the next title.
		out, endsInText = append(append(out, upToBoard...), below...), below != ""
	}
	return out
}

func keyLine(key, value string) string {
	if value == "" {
		return ""
	}
	return key + ": " + escape(value) + "\n"
}

func collectionTitleKey(info model.Info) string {
	if slices.ContainsFunc(info.Properties, func(p model.Property) bool { return isOneOf(p.Key, collectionKey) }) {
		return titleKey
	}
	return collectionKey
}

// fieldLines returns the lines of each part of a level that stands between its title and its solutions.
func fieldLines(l model.Level) [solutionPart]string {
	return [...]string{
		authorPart:     keyLine(authorKey, l.Info.Author),
		propertiesPart: propertyLines(l.Info.Properties),
		locksPart:      locksLines(l.Locks),
		bookmarksPart:  bookmarkLines(l.Bookmarks),
		notePart:       noteLines(l.Info.Notes),
	}
}

func headerLines(info model.Info) string {
	fields := fieldLines(model.Level{Info: info})
	keys, notes := keyLine(collectionTitleKey(info), info.Title)+strings.Join(fields[:notePart], ""), fields[notePart]
	if keys == "" && strings.IndexAny(notes, "<{/\uFEFF") == 0 { // it would pass for another format
		notes = commentKey + ": " + notes
	}
	return keys + notes
}

// level returns the lines of a level, split after its board. If it has no title, mustName asks for a line that says so.
func (s style) level(l model.Level, mustName bool) (upToBoard, below string) {
	above, title := s.titleLines(l.Info.Title, mustName)
	var text strings.Builder
	fields := fieldLines(l)
	text.WriteString(title + strings.Join(fields[:notePart], ""))
	if text.Len() == 0 && l.Info.Notes != "" { // a line that touches a board could be taken for a row
		text.WriteByte('\n')
	}
	text.WriteString(fields[notePart])
	for _, stored := range l.Solutions {
		text.WriteString(s.solution(stored))
	}
	return above + s.board(l.Puzzle.Grid), text.String()
}

// titleLines returns what goes above the board and below it. A title that a bare line cannot
// hold exactly is given as a key too.
func (s style) titleLines(title string, mustName bool) (above, below string) {
	line := titleLine(title)
	exact := line == title && isName(line)
	switch {
	case s.title == titleKeyAbove:
		above = s.mark + escape(cmp.Or(title, placeholder)) + "\n"
	case s.title == titleAbove && title == "" && mustName:
		above = s.mark + placeholder + "\n"
	case s.title == titleAbove && exact:
		above = s.mark + line + "\n"
	case s.title == titleAbove && title != "":
		above, below = strings.TrimSuffix(s.mark, levelKey+": ")+line+"\n", keyLine(titleKey, title)
	case s.title == titleBelow && exact:
		below = s.mark + line + "\n"
	case s.title == titleBelow: // the reader tells such a file by its names
		below = s.mark + placeholder + "\n" + keyLine(titleKey, title)
	case title != "":
		below = s.mark + escape(title) + "\n"
	}
	if above == "" && mustName {
		return placeholder + "\n\n", below
	}
	if above != "" && !s.tight {
		above += "\n"
	}
	return above, below
}

// titleLine returns the nearest thing to a title that a line of its own can hold.
func titleLine(title string) string {
	line := strings.TrimSpace(strings.Map(func(r rune) rune {
		if r < ' ' || r >= 0x7f && r < 0xa0 {
			return ' '
		}
		return r
	}, title))
	kind, found := classifyRow(line)
	key, _, _ := cutKey(line)
	if !canBeTitle(line) || kind == walled || kind == flawed || found.isBoard() || isMoveLine(line) || isOneOf(key, levelKey) ||
		line == placeholder || source.IsFence(line) || strings.IndexAny(line, ";><{/\uFEFF") == 0 {
		return "'" + strings.ReplaceAll(line, "://", ": //") + "'"
	}
	return line
}

// standsFor reports whether a line above a board only repeats the title that a key gives.
func standsFor(line, title string) bool {
	return line == titleLine(title) || line == "'"+titleLine(title)+"'"
}

// board writes floor as spaces if the rows then still show the whole board, or else as dashes.
func (s style) board(grid model.Grid) string {
	rows, spaces := Rows(grid, ' '), s.floor == ' ' && !s.runLength
	for y := 0; y < len(rows) && spaces; y++ {
		rows[y] = strings.TrimRight(rows[y], " ")
		kind, _ := classifyRow(rows[y])
		spaces = kind == walled
	}
	if !spaces || SizeOf(rows) != grid.Size() {
		if s.floor == ' ' {
			s.floor = '-'
		}
		// A row of dashes between two keepers would make two levels.
		if len(grid.Find(model.Player)) > 1 && slices.Contains(Rows(grid, ' '), strings.Repeat(" ", grid.Size().Width)) {
			s.floor = '_'
		}
		rows = Rows(grid, s.floor)
	}
	if s.spell != nil {
		for y, row := range rows {
			rows[y] = s.spell(row)
		}
	} else if s.runLength {
		return runlength.Compress(strings.Join(rows, "|")) + "\n"
	}
	return strings.Join(rows, "\n") + "\n"
}

// solution starts with a blank line. It is empty if there are no moves.
func (s style) solution(stored model.Solution) string {
	moves := stored.Reverse
	if moves == "" {
		played := min(max(len(stored.Moves)-stored.Undone, 0), len(stored.Moves))
		moves = s.moves(stored.Moves[:played])
		if played < len(stored.Moves) {
			moves += "*" + s.moves(stored.Moves[played:])
		}
	}
	if moves == "" {
		return ""
	}
	var text strings.Builder
	text.WriteString("\n" + headingFor(stored.Name) + "\n")
	for moves != "" {
		// Each line ends in a move, so that a count stays with its own, and the next line has one too.
		length := len(moves)
		if length > movesPerLine && strings.ContainsAny(moves[movesPerLine:], moveLetters) {
			length = cmp.Or(strings.LastIndexAny(moves[:movesPerLine], moveLetters)+1, length)
		}
		text.WriteString(moves[:length] + "\n")
		moves = moves[length:]
	}
	if !stored.IsSavedGame() {
		text.WriteString(keyLine(nameKey, stored.Name))
	}
	return text.String() + solutionNoteLines(stored.Notes)
}

func (s style) moves(moves model.Moves) string {
	if s.runLength {
		return runlength.Compress(moves.String())
	}
	return moves.String()
}
