package studio

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/ui/internal/render"
)

// fragmentMark tells a copied selection from a level, since both travel in our own format.
func fragmentMark() model.Property { return model.Property{Key: "Fragment", Value: "yes"} }

// Copy copies the selection, or else the level as its mode's usual text.
func (s *Studio) Copy() {
	if s.Editor.HasSelection() {
		fragment := model.Level{Puzzle: s.Editor.fragment(), Info: model.Info{Properties: []model.Property{fragmentMark()}}}
		s.copyLevel(fragment, levels.Gridwright, levels.WriteOptions{}, "the selection")
		return
	}
	format := levels.UsualFormat(s.Level())
	s.copyLevel(s.Level(), format, levels.WriteOptions{}, "the level as "+format.Name())
}

// Cut copies the selection, and clears it.
func (s *Studio) Cut() {
	if !s.Editor.HasSelection() {
		s.say("Select something to cut first.")
		return
	}
	s.Copy()
	s.Editor.Delete()
}

// CopyLiteral copies the board as a JSON literal, to paste into a test.
func (s *Studio) CopyLiteral() {
	p := s.level.Puzzle
	if format := traitsOf(p.Mode).literal; format != levels.ByteList {
		s.copyBoard(format, levels.WriteOptions{}, "a JSON literal")
		return
	}
	pairs := make([]string, len(p.Bytes))
	for i, b := range p.Bytes {
		pairs[i] = fmt.Sprintf("[%d,%d]", b.X, b.Y)
	}
	s.copyText("["+strings.Join(pairs, ",")+"]", "the bytes as a JSON literal")
}

// CopyRunLength copies the board as one run-length coded line.
func (s *Studio) CopyRunLength() {
	s.copyBoard(levels.SokobanText, levels.WriteOptions{RunLength: true}, "a run-length line")
}

func (s *Studio) copyBoard(format levels.Format, options levels.WriteOptions, as string) {
	board := model.Level{Puzzle: s.level.Puzzle}
	if losses := levels.Losses(model.Collection{Levels: []model.Level{board}}, format); len(losses) > 0 {
		s.host.Ask(Question{Title: "This board cannot be copied as " + as, Text: listLosses(losses)})
		return
	}
	s.copyLevel(board, format, options, "the board as "+as)
}

func (s *Studio) copyLevel(level model.Level, format levels.Format, options levels.WriteOptions, what string) {
	text, err := levels.Encode(model.Collection{Levels: []model.Level{level}}, format, options)
	if err != nil {
		s.complain("Could not copy", err)
		return
	}
	s.copyText(string(text), what)
}

func (s *Studio) copyText(text, what string) {
	s.host.SetClipboard(text)
	s.say("Copied " + what + ".")
}

// CopySolution copies the moves of the solution on show.
func (s *Studio) CopySolution() {
	if moves, ok := s.Solutions.shown(); ok {
		s.copyText(moves.String(), countMoves(len(moves)))
	}
}

// CopyPath copies the cells that the solution passes through, a line for each step.
func (s *Studio) CopyPath() {
	moves, ok := s.Solutions.shown()
	if !ok {
		return
	}
	var text strings.Builder
	track := render.NewTrack(s.Puzzle(), moves)
	for step := range track.Len() + 1 {
		pose := track.Pose(step)
		if text.WriteString(pose.A.String()); pose.B != pose.A {
			text.WriteString(" " + pose.B.String())
		}
		text.WriteByte('\n')
	}
	s.copyText(text.String(), "the path as x,y coordinates")
}

// CopyBlocker copies the first blocking byte as "x,y".
func (s *Studio) CopyBlocker() {
	if b := s.Solving.blocker; b != nil {
		s.copyText(b.At.String(), b.At.String())
	} else {
		s.say("No blocking byte is known.")
	}
}

// Paste takes whatever the clipboard holds: a solution to watch, a fragment to place, or
// levels to add.
func (s *Studio) Paste() {
	text := s.host.Clipboard()
	if strings.TrimSpace(text) == "" {
		s.say("The clipboard holds no text.")
		return
	}
	s.Editor.finish()
	if moves, err := levels.ReadMoves(text, s.Puzzle()); err == nil && len(moves) > 0 {
		s.Solutions.watch("Pasted moves", moves)
		return
	}
	const name = "the clipboard"
	source := func(options levels.ReadOptions) (levels.File, error) { return levels.Read(name, []byte(text), options) }
	s.Files.read(name, source, levels.ReadOptions{}, func(file levels.File) {
		pasted := file.Collection.Levels
		if slices.Contains(pasted[0].Info.Properties, fragmentMark()) {
			s.Editor.paste(pasted[0].Puzzle)
			return
		}
		s.Catalogue.Insert(pasted...)
		s.Files.setRemarks(remarksOn(file))
		s.say("Added " + english.Plural(len(pasted), "level", "") + " from the clipboard.")
	})
}
