package sok

import (
	"errors"
	"strings"

	"gridwright/levels/internal/source"
	"gridwright/model"
)

// notes reads the text that belongs to one level, or to the collection.
type notes struct {
	*reader
	level    *model.Level
	isHeader bool

	text    strings.Builder // the notes of the last solution, or else of the level
	started bool            // text has a line, even if an empty one
	blanks  int             // blank lines since that line, if nothing else came
	replays int
	noEnd   bool // no "Comment-End:" lies ahead

	length, unread int // of the lines being read, in bytes
}

func cutLine(text string) (line, rest string) {
	line, rest, _ = strings.Cut(text, "\n")
	return line, rest
}

func (n *notes) read(lines span) error {
	n.noEnd, n.length = false, lines.end-lines.start
	afterBlank := true
	for rest := lines.of(n.reader.text); rest != ""; {
		at := lines.end - len(rest)
		line, after := cutLine(rest)
		if isSilent(line) {
			if source.Blank(line) {
				n.blanks++
			}
			rest, afterBlank = after, true
			continue
		}
		n.unread = len(rest)
		heading, moves, afterMoves := n.solutionAt(rest, afterBlank)
		if afterBlank = false; moves == "" {
			rest = n.readLine(line, after)
			continue
		}
		if err := n.addSolution(heading, moves, rest[:len(rest)-len(afterMoves)], at); err != nil {
			return source.At(n.reader.text, at, err)
		}
		rest = afterMoves
	}
	return nil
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
			if moves, rest = cutMoves(strings.TrimPrefix(below, "\n")); moves != "" {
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
	next, _ := cutLine(strings.TrimPrefix(below, "\n"))
	return isMoveLine(inline) || isMoveLine(next)
}

// isWord tells "Dull" from moves that have no heading to vouch for them.
func (n *notes) isWord(moves string) bool {
	if len(moves) > longestMoveWord || !strings.ContainsAny(moves, "uU") || moves != strings.ToUpper(moves[:1])+strings.ToLower(moves[1:]) {
		return false
	}
	// A replay takes time in step with the board, so a level gets only so many.
	const mostReplays = 4
	n.replays++
	return n.replays > mostReplays || !solves(n.level.Puzzle, moves)
}

func (n *notes) addSolution(heading, text, whole string, at int) error {
	moves, err := ParseMoves(text, &n.budget)
	switch {
	case errors.Is(err, source.ErrLimit):
		return err
	case err != nil:
		if namesSolution(heading) {
			n.content.Warn(n.reader.text, at, "the solution was kept as a note, because "+err.Error()+".")
		}
		for _, line := range source.Lines(whole) {
			n.addNote(bare(line))
		}
		return nil
	}
	n.closeNotes()
	n.level.Solutions = append(withRoom(n.level.Solutions, n.length, n.unread), model.Solution{Name: nameIn(heading), Moves: moves})
	return nil
}

// readLine reads a key or a note, and returns the text after it.
func (n *notes) readLine(line, below string) (rest string) {
	info := &n.level.Info
	key, value, isKey := cutKey(line)
	is := func(name string) bool { return strings.EqualFold(key, name) }
	switch {
	case !isKey:
		n.addNote(bare(line))
		return below
	case is(commentKey):
		return n.readComment(line, value, below)
	case (is(titleKey) || n.isHeader && is(collectionKey)) && info.Title == "" && value != "":
		info.Title = value
	case is(authorKey) && info.Author == "" && value != "":
		info.Author = value
	case len(n.level.Solutions) > 0:
		n.addNote(bare(line))
	default:
		info.Properties = append(withRoom(info.Properties, n.length, n.unread), model.Property{Key: strings.Clone(key), Value: value})
	}
	n.blanks = 0
	return below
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
		n.text.WriteString(strings.Repeat("\n", 1+n.blanks))
	}
	n.text.WriteString(line)
	n.started, n.blanks = true, 0
}

func (n *notes) closeNotes() {
	if count := len(n.level.Solutions); count > 0 {
		n.level.Solutions[count-1].Notes = n.text.String()
	} else {
		n.level.Info.Notes = n.text.String()
	}
	n.text.Reset()
	n.started = false
}

// finish gives the level the title that stood by its board. If "Title:" overrules that, it is a note.
func (n *notes) finish(title string) {
	n.closeNotes()
	n.level.Solutions, n.level.Info.Properties = trimmed(n.level.Solutions), trimmed(n.level.Info.Properties)
	switch info := &n.level.Info; {
	case info.Title == "":
		info.Title = title
	case title == "" || title == info.Title:
	case info.Notes == "":
		info.Notes = title
	default:
		info.Notes = title + "\n" + info.Notes
	}
}
