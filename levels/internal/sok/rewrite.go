package sok

import (
	"slices"
	"strings"

	"gridwright/levels/internal/source"
	"gridwright/model"
)

// rewriter changes a text no more than a plan needs.
type rewriter struct {
	*document
	patch       *source.Patch
	style       style // of the file, for new levels
	titlesAbove bool  // the reader may rely on a title line above most boards
	force       bool  // every board and solution is to be run-length coded

	gap      int  // where the text below the last board starts in the patch
	unsealed bool // that text is not what stood there before
	newNotes bool // it has new keys or notes, the last of which JSoko may take for the next title
}

func (d *document) rewrite(plan source.Plan) *source.Patch {
	w := rewriter{document: d, patch: &source.Patch{Old: d.text}, force: plan.RunLength}
	w.style = d.styleOf(d.layouts[0], plan)
	for _, l := range d.layouts {
		if i := slices.IndexFunc(l.parts, func(p part) bool { return p.kind.isTitle() }); i >= 0 {
			w.style = w.style.withTitleOf(d.text, l, l.parts[i])
			w.titlesAbove = w.style.title == titleAbove
			break
		}
	}
	w.copyHeader(plan.Header)
	next := 0 // the level that stood below what has been written
	for _, change := range plan.Levels {
		if change.From != next {
			w.unsealed = true
		}
		next = change.From + 1
		if change.From < 0 {
			w.writeLevel(change)
			next = -2
		} else {
			w.copyLevel(change, w.styleOf(d.layouts[change.From], plan))
		}
	}
	return w.patch
}

// styleOf returns how a level's board is written.
func (d *document) styleOf(l layout, plan source.Plan) style {
	board, _ := l.find(boardPart)
	rows := board.Of(d.text)
	s := style{floor: ' ', runLength: plan.RunLength || strings.Contains(rows, "|"), spell: plan.Spell}
	if floor := strings.IndexAny(rows, "-_"); floor >= 0 && !strings.Contains(strings.ReplaceAll(rows, " \n", "\n"), " ") {
		s.floor = rows[floor]
		if strings.Contains(rows, "-") {
			s.floor = '-'
		}
	}
	return s
}

// withTitleOf returns the style with titles placed and marked as one of a level's is.
func (s style) withTitleOf(text string, l layout, p part) style {
	line := source.FirstLine(p.Of(text))
	s.title, s.mark = p.kind, line[:len(line)-len(strings.TrimLeft(line, "; \t"))]
	key, _, isKey := cutKey(line)
	switch {
	case isKey && (p.kind != titleAbove || isOneOf(key, levelKey)):
		s.mark += key + ": "
	case p.kind == titleKeyAbove:
		s.mark += titleKey + ": "
	}
	board, _ := l.find(boardPart)
	s.tight = p.End == board.Start
	return s
}

// plain returns the style that is hardest to misread, of those that fit in with the file's.
func (s style) plain() style {
	switch s.title {
	case titleAbove:
		s.mark, s.tight = "", false
	case titleBelow:
		s.mark = "; "
	default:
		s.mark = titleKey + ": "
	}
	return s
}

// write adds whole lines.
func (w *rewriter) write(lines string) {
	if text := w.patch.String(); lines != "" && text != "" && !strings.HasSuffix(text, "\n") {
		w.patch.Write("\n")
	}
	w.patch.Write(lines)
}

// seal parts the text so far from the next level, if they are new to each other. It reports
// whether that text ends in a line that would pass for the level's title.
func (w *rewriter) seal() (mustName bool) {
	text := w.patch.String()
	if !w.unsealed || text == "" {
		return false
	}
	if _, last := cutLastLine(text); !source.Blank(last) {
		w.write("\n")
	}
	text = w.patch.String()
	var previous *model.Puzzle
	if w.gap > 0 {
		previous = &model.Puzzle{}
	}
	c := candidateIn(text, span{Start: w.gap, End: len(text)}, previous)
	return c.isSure() || w.titlesAbove && (c.place != nowhere || c.pair.End > 0)
}

func (w *rewriter) endsInMoves() bool {
	_, last := cutLastLine(withoutBlankEnd(w.patch.String()))
	return isMoveLine(last)
}

func (w *rewriter) writeLevel(change source.Change) {
	s := w.style
	if change.Afresh {
		s = s.plain()
	}
	upToBoard, below := s.level(change.Level, w.seal() || w.titlesAbove || change.Afresh || change.Info.Title == "" && w.endsInMoves())
	w.write(upToBoard)
	w.gap, w.unsealed, w.newNotes = len(w.patch.String()), true, below != ""
	w.write(below)
}

func (w *rewriter) copyHeader(change source.Change) {
	e := editor{text: w.text, layout: w.headerLayout}
	switch was, now := w.header.Info, change.Info; {
	case change.Afresh:
		e.Insert(0, headerLines(now))
		e.removeAll()
	case change.Edited:
		if was.Title != now.Title {
			key := collectionTitleKey(now)
			if p, found := e.find(titleKeyBelow); found {
				key, _, _ = cutKey(p.Of(w.text))
			}
			e.replace(titleKeyBelow, keyLine(key, now.Title))
		}
		e.editFields(w.header, change.Level)
	}
	w.patch.CopyEdited(e.span, e.Edits, w.write)
	w.unsealed = len(e.Edits) > 0
}

func (w *rewriter) copyLevel(change source.Change, s style) {
	was, e := w.levels[change.From], editor{text: w.text, layout: w.layouts[change.From]}
	board, _ := e.find(boardPart)
	s.title, s.mark, s.tight = w.style.title, w.style.mark, w.style.tight
	if change.Afresh {
		w.unsealed = true
		w.seal()
		upToBoard, below := s.plain().level(change.Level, true)
		e.Insert(board.Start, upToBoard)
		e.Insert(board.End, below)
		e.removeAll()
	} else {
		if was.Info.Title != change.Info.Title {
			e.editTitle(change.Info.Title, s)
		}
		named := e.Start < board.Start || len(e.Edits) > 0 && e.Edits[0].Start == board.Start
		w.unsealed = w.unsealed || named && e.Start == board.Start
		if (w.seal() || w.newNotes && change.Info.Title == "" && w.endsInMoves()) && !named {
			w.write(placeholder + "\n\n")
		}
		// The stand-in for an unreadable level has no board to recode.
		if force := w.force && Holds(change.Puzzle.Grid); change.Edited || force {
			e.editLevel(was, change.Level, s, force)
		}
	}
	isBelow := func(edit source.Edit) bool { return edit.Start >= board.End }
	w.patch.CopyEdited(span{Start: e.Start, End: board.End}, slices.DeleteFunc(slices.Clone(e.Edits), isBelow), w.write)
	below := slices.DeleteFunc(e.Edits, func(edit source.Edit) bool { return !isBelow(edit) })
	w.gap, w.unsealed = len(w.patch.String()), len(below) > 0
	w.newNotes = change.Edited && fieldLines(was) != fieldLines(change.Level)
	w.patch.CopyEdited(span{Start: board.End, End: e.End}, below, w.write)
}
