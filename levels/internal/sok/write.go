package sok

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gridwright/levels/internal/runlength"
	"gridwright/model"
)

const movesPerLine = 70

// Holds reports whether a reader would know the grid for a board. One with hardly anything on
// it is only lines of dashes.
func Holds(grid model.Grid) bool {
	found := census{rows: grid.Size().Height}
	for _, cell := range grid.Cells() {
		written, _ := cellOf(letterOf(cell, ' '))
		found.things |= written
		if written == model.Box || written == model.Player {
			found.symbols |= written
		}
	}
	return found.isBoard()
}

type writer struct {
	out       []byte
	runLength bool
	// attached says that the last line has text, so that the next cannot pass for a title.
	attached bool
}

// Encode writes a collection of Storekeeper levels. Titles go below the boards as keys, where
// nothing that they say can be mistaken for anything else.
func Encode(c model.Collection, runLength bool) []byte {
	w := writer{runLength: runLength}
	key := collectionKey
	if slices.ContainsFunc(c.Info.Properties, func(p model.Property) bool { return strings.EqualFold(p.Key, collectionKey) }) {
		key = titleKey
	}
	w.info(key, c.Info)
	for _, level := range c.Levels {
		if len(w.out) > 0 {
			w.line("")
		}
		w.board(level.Puzzle.Grid)
		w.info(titleKey, level.Info)
		for _, s := range level.Solutions {
			w.solution(s)
		}
	}
	return w.out
}

func (w *writer) line(text string) {
	w.out = append(append(w.out, text...), '\n')
	w.attached = text != ""
}

func (w *writer) key(key, value string) { w.line(key + ": " + escape(value)) }

func (w *writer) info(title string, info model.Info) {
	if info.Title != "" {
		w.key(title, info.Title)
	}
	if info.Author != "" {
		w.key(authorKey, info.Author)
	}
	for _, p := range info.Properties {
		switch _, moves := inlineSolution(p.Key + ":" + p.Value); {
		case !isKey(p.Key) || moves != "":
			w.key(commentKey, p.Key+": "+p.Value)
		case p.Value == "":
			w.line(p.Key + ":")
		default:
			w.key(p.Key, p.Value)
		}
	}
	w.notes(info.Notes, false)
}

// notes writes as a comment each line that would otherwise be read as something else.
func (w *writer) notes(text string, ofSolution bool) {
	if text == "" {
		return
	}
	for line := range strings.SplitSeq(text, "\n") {
		if w.attached && isPlainNote(line, ofSolution) {
			w.line(line)
		} else {
			w.key(commentKey, line)
		}
	}
}

func isPlainNote(line string, ofSolution bool) bool {
	first, _ := utf8.DecodeRuneInString(line)
	if kind, _ := classifyRow(line); kind != notARow || !unicode.IsLetter(first) || needsEscape(line) || isMoveLine(line) {
		return false
	}
	if _, moves := inlineSolution(line); moves != "" {
		return false
	}
	key, _, isKey := cutKey(line)
	reserved := strings.EqualFold(key, titleKey) || strings.EqualFold(key, authorKey) || strings.EqualFold(key, commentKey)
	return !isKey || ofSolution && !reserved
}

// board writes floor as spaces if the rows then still show the whole board, or else as dashes.
func (w *writer) board(grid model.Grid) {
	size := grid.Size()
	start, widest, allWalled := len(w.out), 0, true
	for y := 0; y < size.Height && allWalled && !w.runLength; y++ {
		rowStart := len(w.out)
		w.out = bytes.TrimRight(AppendRow(w.out, grid, y, ' '), " ")
		kind, _ := classifyRow(string(w.out[rowStart:]))
		widest, allWalled = max(widest, len(w.out)-rowStart), kind == walled
		w.out = append(w.out, '\n')
	}
	// A lone line between two boards is taken for a title, so the first note is never bare.
	w.attached = false
	if allWalled && widest == size.Width {
		return
	}
	w.out = w.out[:start]
	var row []byte
	for y := range size.Height {
		if row = AppendRow(row[:0], grid, y, '-'); w.runLength {
			w.out = append(runlength.Compress(w.out, row), '|')
		} else {
			w.out = append(append(w.out, row...), '\n')
		}
	}
	w.out[len(w.out)-1] = '\n'
}

func (w *writer) solution(s model.Solution) {
	moves := []byte(s.Moves.String())
	if len(moves) == 0 {
		return
	}
	if w.runLength {
		moves = runlength.Compress(nil, moves)
	}
	w.line("")
	w.line(headingFor(s.Name))
	for len(moves) > 0 {
		length := min(len(moves), movesPerLine)
		for unicode.IsDigit(rune(moves[length-1])) { // a count stays with its move
			length--
		}
		w.line(string(moves[:length]))
		moves = moves[length:]
	}
	w.notes(s.Notes, true)
}
