package sok

import (
	"slices"
	"strings"
)

// partKind says what some lines hold. The kinds are in the order in which they are written.
type partKind uint8

const (
	titleAbove    partKind = iota // a title line, or two
	spacerPart                    // a placeholder that only keeps the text above from passing for a title
	titleKeyAbove                 // "Title:" or "Level:" in a paragraph that heads the board
	boardPart
	titleBelow // "; name"
	titleKeyBelow
	authorPart
	propertiesPart
	locksPart
	bookmarksPart
	notePart
	solutionPart // with its heading and its notes
)

func (k partKind) isTitle() bool { return k <= titleKeyBelow && k != boardPart && k != spacerPart }

// part is a run of lines that hold one thing of a level.
type part struct {
	span
	kind     partKind
	solution int // which one, for a solutionPart
}

// layout is where a level, or the header, stands in the text. Its span runs to the start of the
// next level. The lines in it that are in no part are blank, or "::" comments.
type layout struct {
	span
	parts []part // in the order of the text
}

// add joins a part to the one before it, if it is more of the same.
func (l *layout) add(text string, next part) {
	if last := len(l.parts) - 1; last >= 0 {
		if p := &l.parts[last]; p.kind == next.kind && p.solution == next.solution && strings.TrimSpace(text[p.End:next.Start]) == "" {
			p.End = next.End
			return
		}
	}
	l.parts = append(l.parts, next)
}

func (l layout) find(kind partKind) (part, bool) {
	if i := slices.IndexFunc(l.parts, func(p part) bool { return p.kind == kind }); i >= 0 {
		return l.parts[i], true
	}
	return part{}, false
}

// after returns where a new part of this kind goes: below the board and the parts that follow
// it, up to the first that should come later.
func (l layout) after(kind partKind) int {
	board, _ := l.find(boardPart)
	at := board.End
	for _, p := range l.parts {
		if p.Start >= board.End && p.kind > kind {
			break
		}
		at = max(at, p.End)
	}
	return at
}
