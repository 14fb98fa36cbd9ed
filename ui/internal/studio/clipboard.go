package studio

import (
	"fmt"
	"slices"
	"strings"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/share"
	"gridwright/ui/internal/studio/dialog"
	"gridwright/ui/internal/studio/files"
	"gridwright/ui/internal/studio/tab"
	"gridwright/ui/internal/words"
)

// fragmentMark tells a copied selection from a level, since both travel in our own format.
func fragmentMark() model.Property { return model.Property{Key: "Fragment", Value: "yes"} }

// Copy copies the selection, or else the chosen levels as their mode's usual text.
func (s *Studio) Copy() { s.copyChosen() }

// copyChosen is [Studio.Copy], and reports whether it worked.
func (s *Studio) copyChosen() bool {
	t := s.front
	if t.Editor.HasSelection() {
		fragment := model.Level{Puzzle: t.Editor.Fragment(), Info: model.Info{Properties: []model.Property{fragmentMark()}}}
		return s.copyLevels([]model.Level{fragment}, levels.Gridwright, levels.WriteOptions{}, "the selection")
	}
	chosen := t.Pack.Chosen.Credited(model.Info{})
	format, what := levels.UsualFormat(chosen[0]), "the level"
	if len(chosen) > 1 {
		what = words.Levels(len(chosen))
	}
	// A lone level with no credit goes in its usual text, even if that has no room for its title.
	credited := chosen[0].Info.Author != "" || len(levels.CreditLines(chosen[0].Info)) > 0
	if (len(chosen) > 1 || credited) && len(levels.Losses(model.Collection{Levels: chosen}, format)) > 0 {
		format = levels.Gridwright
	}
	return s.copyLevels(chosen, format, levels.WriteOptions{}, what+" as "+format.Name())
}

// notesLeftBehind returns a sentence to append, if a pack says more of itself than its levels take along.
func notesLeftBehind(pack model.Info) string {
	if levels.HasMoreThanCredit(pack) {
		return " The pack’s other notes were not carried over."
	}
	return ""
}

// Cut copies the selection and clears it, or does the same with several chosen levels.
func (s *Studio) Cut() {
	switch t := s.front; {
	case !t.Editor.HasSelection() && len(t.Pack.Chosen.Indexes()) == 1:
		s.Bus.Say("Select some cells, or several levels, to cut first.")
	case !s.copyChosen():
	case t.Editor.HasSelection():
		t.Editor.Delete()
	default:
		t.Pack.Edit.Delete()
	}
}

// CopyLiteral copies the board as a JSON literal, to paste into a test.
func (s *Studio) CopyLiteral() {
	if format := s.front.Features().Literal; format != levels.ByteList {
		s.copyBoard(format, levels.WriteOptions{}, "a JSON literal")
		return
	}
	bytes := s.front.Puzzle().Bytes
	pairs := make([]string, len(bytes))
	for i, b := range bytes {
		pairs[i] = fmt.Sprintf("[%d,%d]", b.X, b.Y)
	}
	s.CopyText("["+strings.Join(pairs, ",")+"]", "the bytes as a JSON literal")
}

// CopyRunLength copies the board as one run-length coded line.
func (s *Studio) CopyRunLength() {
	s.copyBoard(levels.SokobanText, levels.WriteOptions{RunLength: true}, "a run-length line")
}

func (s *Studio) copyBoard(format levels.Format, options levels.WriteOptions, as string) {
	board := []model.Level{{Puzzle: s.front.Level().Puzzle}}
	if losses := levels.Losses(model.Collection{Levels: board}, format); len(losses) > 0 {
		s.host.Ask(dialog.Question{Title: "This board cannot be copied as " + as, Text: files.ListLosses(losses)})
		return
	}
	s.copyLevels(board, format, options, "the board as "+as)
}

func (s *Studio) copyLevels(copied []model.Level, format levels.Format, options levels.WriteOptions, what string) bool {
	text, err := levels.Encode(model.Collection{Levels: copied}, format, options)
	if !s.Complain("Could not copy", err) {
		s.CopyText(string(text), what)
	}
	return err == nil
}

// CopyText copies text, and says what it was.
func (s *Studio) CopyText(text, what string) {
	s.host.SetClipboard(text)
	s.Bus.Say("Copied " + what + ".")
}

// CopySolution copies the moves of the solution on show, or of the game so far.
func (s *Studio) CopySolution() {
	moves, err := s.front.ShownMoves()
	if err != nil {
		s.Bus.Say(words.Sentence(err.Error()))
		return
	}
	s.CopyText(moves.String(), words.Moves(len(moves)))
}

// CopyPath copies the cells that the solution passes through, a line for each step.
func (s *Studio) CopyPath() {
	moves, err := s.front.ShownMoves()
	if err != nil {
		s.Bus.Say(words.Sentence(err.Error()))
		return
	}
	var text strings.Builder
	cell, order := model.Point.String, "x,y"
	if s.Settings.RowColumn { // as a paste will read it
		cell, order = func(at model.Point) string { return fmt.Sprintf("%d,%d", at.Y, at.X) }, "row, column"
	}
	track := render.NewTrack(s.front.Puzzle(), moves)
	for step := range track.Len() + 1 {
		pose := track.Pose(step)
		text.WriteString(cell(pose.A))
		if pose.B != pose.A {
			text.WriteString(" " + cell(pose.B))
		}
		text.WriteByte('\n')
	}
	s.CopyText(text.String(), "the path as "+order+" coordinates")
}

// CopyBlocker copies the first blocking byte as "x,y".
func (s *Studio) CopyBlocker() {
	if b, _ := s.front.Blocker(); b != nil {
		s.CopyText(b.At.String(), b.At.String())
	} else {
		s.Bus.Say("No blocking byte is known.")
	}
}

// Paste takes whatever the clipboard holds: a solution to watch, a fragment to place, levels to
// add, or a player's results.
func (s *Studio) Paste() {
	t, text := s.front, s.host.Clipboard()
	if strings.TrimSpace(text) == "" {
		s.Bus.Say("The clipboard holds no text.")
		return
	}
	t.Editor.Release()
	const name = "the clipboard"
	if share.HasResults([]byte(text)) {
		s.takeResults(name, []byte(text), func() {})
		return
	}
	if s.pasteMoves(t, text) {
		return
	}
	source := func(options levels.ReadOptions) (levels.File, error) { return levels.Read(name, []byte(text), options) }
	s.read(name, source, levels.ReadOptions{}, func(file *levels.File) {
		if file != nil && slices.Contains(s.tabs, t) {
			s.pasteLevels(t, *file)
		}
	})
}

// pasteMoves reports whether text is moves or a path, whose cells are in the order that View names them.
func (s *Studio) pasteMoves(t *tab.Tab, text string) bool {
	watch := func(moves model.Moves) {
		t.Watch("Pasted moves", moves)
		if t.HasSolution() {
			s.Store.Keep(t.Subject())
		}
	}
	rowFirst := s.Settings.RowColumn
	moves, otherWay, err := levels.ReadMoves(text, t.Puzzle(), rowFirst)
	if err == nil && len(moves) > 0 {
		watch(moves)
	}
	if !otherWay {
		return err == nil && len(moves) > 0
	}
	order := map[bool]string{false: "x,y", true: "row, column"}
	s.host.Ask(dialog.Question{
		Title: "The path is legal only as " + order[!rowFirst],
		Text:  "View names cells as " + order[rowFirst] + ", and read that way the path breaks the rules.",
		Choices: []dialog.Choice{{Label: "Read it as " + order[!rowFirst], Do: func() {
			other, _, _ := levels.ReadMoves(text, t.Puzzle(), !rowFirst)
			watch(other)
		}}},
		Dismiss: "Leave it",
	})
	return true
}

func (s *Studio) pasteLevels(t *tab.Tab, file levels.File) {
	pasted := levels.Credited(file.Collection.Levels, file.Collection.Info, t.Pack.Info())
	switch {
	case slices.Contains(pasted[0].Info.Properties, fragmentMark()):
		t.BeginEdit().Paste(pasted[0].Puzzle)
	case isBlank(t):
		s.addPasted(t, file, t.Pack.Edit.ReplaceWith, pasted)
	default:
		s.pasteIntoPack(t, file, pasted)
	}
}

func (s *Studio) addPasted(t *tab.Tab, file levels.File, put func(...model.Level), added []model.Level) {
	t.Stage.Leave()
	put(added...)
	t.File.SetRemarks(remarksOn(file))
	s.Bus.Say("Added " + words.Levels(len(added)) + " from the clipboard." + notesLeftBehind(file.Collection.Info))
}
