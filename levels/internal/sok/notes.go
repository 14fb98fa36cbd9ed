package sok

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"gridwright/levels/internal/source"
	"gridwright/model"
)

// notes reads the text that belongs to one level, or to the collection.
type notes struct {
	*reader
	level       *model.Level
	layout      *layout
	isHeader    bool
	isAbove     bool // the lines are a paragraph that heads the board
	hasTitleKey bool // that paragraph has "Title:", so "Level:" is only a key

	note    strings.Builder // the notes of the last solution, or else of the level
	started bool            // note has a line, even if an empty one
	blanks  int             // blank lines since that line, if nothing else came
	replays int
	noEnd   bool // no "Comment-End:" lies ahead
	rows    int  // how many rows a run of notes seems to hold
	pieces  bool // one of those has a keeper or a box
}

func (n *notes) read(lines span) error {
	n.noEnd = false
	afterBlank := true
	for rest := lines.Of(n.text); rest != ""; {
		at := lines.End - len(rest)
		line, after := cutLine(rest)
		if isSilent(line) {
			if source.Blank(line) {
				n.blanks++
			}
			rest, afterBlank, n.rows = after, true, 0
			continue
		}
		var kind partKind
		heading, moves, afterMoves := n.solutionAt(rest, afterBlank)
		afterBlank = false
		if moves == "" {
			n.watchForBoard(line, at)
			kind, rest = n.readLine(line, after)
		} else {
			if err := n.addSolution(heading, moves, rest[:len(rest)-len(afterMoves)], at); err != nil {
				return n.placer.In(at, 0, err)
			}
			kind, rest = notePart, afterMoves
		}
		next := part{span: span{Start: at, End: lines.End - len(rest)}, kind: kind}
		if count := len(n.level.Solutions); kind == notePart && count > 0 {
			next.kind, next.solution = solutionPart, count-1
		}
		n.layout.add(n.text, next)
	}
	return nil
}

// watchForBoard warns of notes that look like a board, such as one in other symbols.
func (n *notes) watchForBoard(line string, at int) {
	row, walls := strings.TrimSpace(line), strings.Count(line, "#") > 1
	first, _ := utf8.DecodeRuneInString(row)
	otherWalls := len(row) > 2 && first != '|' && strings.HasSuffix(row, string(first))
	if !walls && !otherWalls || strings.Contains(line, ":") {
		n.rows = 0
		return
	}
	seen := n.rows > 2 && n.pieces
	n.pieces = n.rows > 0 && n.pieces || strings.Contains(line, "$") || walls && strings.Contains(line, "@")
	n.rows += 1 + strings.Count(line, "|")
	if n.rows > 2 && n.pieces && !seen {
		n.content.Warn(n.placer.Text, at, "the lines here look like a board, but they are not Sokoban rows, so they were kept as a note.")
	}
}

// cutMoves splits text after the move lines that it starts with.
func cutMoves(text string) (moves, rest string) {
	for rest = text; rest != ""; {
		line, after := cutLine(rest)
		if !isMoveLine(line) {
			break
		}
		rest = after
	}
	return text[:len(text)-len(rest)], rest
}

// solutionAt returns the solution that text starts with. Its moves are empty if there is none.
func (n *notes) solutionAt(text string, afterBlank bool) (heading, moves, rest string) {
	if n.isHeader {
		return "", "", text
	}
	line, below := cutLine(text)
	if moves, rest = cutMoves(text); moves == "" {
		if !mayHeadMoves(line, below) {
			return "", "", text
		}
		if heading, moves = inlineSolution(line); moves != "" {
			more, rest := cutMoves(below)
			return heading, moves + more, rest
		}
		key, value, isKey := cutKey(line)
		if !isKey {
			key = line
		}
		if namesSolution(key) {
			if moves, rest = cutMoves(afterBlankLine(below)); moves != "" {
				return line, moves, rest
			}
		}
		if !afterBlank || isKey && value != "" {
			return "", "", text
		}
		heading = line
		moves, rest = cutMoves(below)
	}
	if moves == "" || n.isWord(strings.TrimSpace(moves)) {
		return "", "", text
	}
	return heading, moves, rest
}

// mayHeadMoves is a quick test that moves follow a line's colon, or stand just below it.
func mayHeadMoves(line, below string) bool {
	_, inline, _ := strings.Cut(line, ":")
	next, _ := cutLine(afterBlankLine(below))
	return isMoveLine(inline) || isMoveLine(next)
}

// isWord tells "Dull" from moves that have no heading.
func (n *notes) isWord(moves string) bool {
	if strings.HasPrefix(moves, "[") {
		return strings.IndexByte(moves, ']') == len(moves)-1 // a game has more than a jump
	}
	if len(moves) > longestMoveWord || !strings.ContainsAny(moves, "uU") || moves != strings.ToUpper(moves[:1])+strings.ToLower(moves[1:]) {
		return false
	}
	// A replay takes time in step with the board, so a level gets only so many.
	const mostReplays = 4
	n.replays++
	return n.replays > mostReplays || !solves(n.level.Puzzle, moves)
}

func (n *notes) addSolution(heading, text, whole string, at int) error {
	stored, err := parseStored(text, &n.budget)
	switch {
	case errors.Is(err, source.ErrLimit):
		return err
	case err != nil:
		if namesSolution(heading) {
			n.content.Warn(n.placer.Text, at, "the solution was kept as a note, because "+err.Error()+".")
		}
		for _, line := range source.Lines(whole) {
			n.addNote(bare(line))
		}
		return nil
	}
	n.closeNotes()
	stored.Name = nameIn(heading)
	// A star after the last move undoes none, so only the name can say that this is a game.
	if !stored.IsSavedGame() && strings.HasSuffix(strings.TrimSpace(text), "*") && !solves(n.level.Puzzle, stored.Moves.String()) {
		stored.Name = strings.TrimSpace(model.SavedGameName + " " + stored.Name)
	}
	n.level.Solutions = append(n.level.Solutions, stored)
	return nil
}

// readLine reads a key or a note, and returns which it was and the text after it.
func (n *notes) readLine(line, below string) (kind partKind, rest string) {
	info := &n.level.Info
	key, value, isKey := cutKey(line)
	switch {
	case n.isAbove && len(n.layout.parts) == 0 && !n.hasTitleKey && isLabel(bare(line)):
		info.Title = bare(line)
		return titleKeyAbove, below
	case !isKey:
		n.addNote(bare(line))
		return notePart, below
	case isOneOf(key, commentKey):
		return notePart, n.readComment(line, value, below)
	case n.isAbove && info.Title == "" && value != "" && (isOneOf(key, titleKey) || isOneOf(key, levelKey) && !n.hasTitleKey):
		info.Title, kind = withoutPlaceholder(value), titleKeyAbove
	case (isOneOf(key, titleKey) || n.isHeader && isOneOf(key, collectionKey)) && info.Title == "" && value != "":
		info.Title, kind = value, titleKeyBelow
	case isOneOf(key, authorKey) && info.Author == "" && value != "":
		info.Author, kind = value, authorPart
	case len(n.level.Solutions) > 0:
		n.readSolutionKey(line, key, value)
		kind = notePart
	case !n.isHeader && isOneOf(key, locksKey) && readLocks(n.level, value):
		kind = locksPart
	case !n.isHeader && isOneOf(key, bookmarkKey) && readBookmark(n.level, value):
		kind = bookmarksPart
	default:
		if info.Properties == nil { // millions of keys that grew bit by bit would take five times their size
			info.Properties = make([]model.Property, 0, 1+min(strings.Count(below, ":"), strings.Count(below, "\n")))
		}
		info.Properties = append(info.Properties, model.Property{Key: key, Value: value})
		kind = propertiesPart
	}
	n.blanks = 0
	return kind, below
}

// readSolutionKey reads a key below a solution's moves. All but JSoko's are its notes.
func (n *notes) readSolutionKey(line, key, value string) {
	last := &n.level.Solutions[len(n.level.Solutions)-1]
	switch {
	case isOneOf(key, nameKey) && value != "" && (isScore(last.Name) || last.Name == value):
		last.Name = value
	case isOneOf(key, remarkKey) && (value != "" || strings.HasSuffix(bare(line), `""`)):
		n.addNote(value)
	case !isOneOf(key, remarkKey, remarkEndKey) || value != "":
		n.addNote(bare(line))
	}
}

// readComment reads "Comment: text", or the lines from a bare "Comment:" to "Comment-End:".
func (n *notes) readComment(line, value, below string) (rest string) {
	if value != "" || strings.HasSuffix(strings.TrimSpace(line), `""`) {
		n.addNote(value)
		return below
	}
	if n.noEnd {
		return below
	}
	for at, end := range source.Lines(below) {
		if endsComment(end) {
			for _, note := range source.Lines(below[:at]) {
				n.addNote(strings.TrimRight(note, " \t"))
			}
			_, rest = cutLine(below[at:])
			return rest
		}
	}
	n.noEnd = true
	return below
}

func (n *notes) addNote(line string) {
	if n.started {
		n.note.WriteString(strings.Repeat("\n", 1+n.blanks))
	}
	n.note.WriteString(line)
	n.started, n.blanks = true, 0
}

func (n *notes) closeNotes() {
	if count := len(n.level.Solutions); count > 0 {
		n.level.Solutions[count-1].Notes = n.note.String()
	} else {
		n.level.Info.Notes = n.note.String()
	}
	n.note.Reset()
	n.started = false
}

// finish gives the level the title that stood by its board. If "Title:" overrules that, it is a note.
func (n *notes) finish(h head) {
	n.closeNotes()
	switch info := &n.level.Info; {
	case info.Title == "":
		info.Title = h.title
	case h.title == "" || h.title == info.Title || standsFor(h.title, info.Title):
	case info.Notes == "":
		info.Notes, h.kind = h.title, notePart
	default:
		info.Notes, h.kind = h.title+"\n"+info.Notes, notePart
	}
	if h.End > h.Start {
		at, _ := slices.BinarySearchFunc(n.layout.parts, h.Start, func(p part, start int) int { return p.Start - start })
		n.layout.parts = slices.Insert(n.layout.parts, at, h.part)
	}
}
