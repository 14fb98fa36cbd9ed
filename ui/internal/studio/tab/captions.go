package tab

import (
	"fmt"
	"strings"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/edit"
	"gridwright/ui/internal/words"
)

// Verdict returns how the game stands in Play, and otherwise the answer.
func (t *Tab) Verdict() words.Verdict {
	if t.Stage.Playing() {
		return t.Stage.GameVerdict()
	}
	v := t.Search.Verdict()
	v.Detail = words.Lines(v.Detail, t.Timeline.Caption(), t.Layers.Caption())
	return v
}

// WatchedVerdict returns the verdict on the moves being watched, if any are.
func (t *Tab) WatchedVerdict() (words.Verdict, bool) {
	v, watching := t.Stage.WatchedVerdict(t.Settings.PlaceName)
	if !watching || t.Stage.Watched().Err != nil {
		return v, watching
	}
	if t.Goal() == solver.FewestMoves {
		v.Headline = words.Moves(len(t.Stage.Watched().Moves))
	}
	if label, busy := t.Optimiser.Activity(); busy {
		v.Tone, v.Heading = words.Neutral, label+"…"
	}
	return v, true
}

// EffectAtPointer returns what the Design page's question says of the cell under the pointer.
func (t *Tab) EffectAtPointer() string {
	at, pointed := t.Editor.Pointed()
	if !pointed || t.Stage.Playing() {
		return ""
	}
	return t.Design.At(at)
}

// Pointing describes the cell under the pointer or cursor, and gives the size of the board.
func (t *Tab) Pointing() string {
	p := t.Stage.Position().Puzzle
	parts := []string{fmt.Sprintf("%d × %d", p.Size().Width, p.Size().Height)}
	if selection := t.Editor.Selection(); !selection.Empty() {
		parts = append(parts, fmt.Sprintf("%d × %d selected", selection.Size.Width, selection.Size.Height))
	}
	at, ok := t.Editor.Pointed()
	if !ok {
		return strings.Join(parts, " · ")
	}
	parts = append(parts, t.Settings.PlaceName(at)+" "+describeCell(p, at))
	if distances := t.Diagnostics.Distances(); distances != nil && distances[p.Size().Index(at)] >= 0 {
		parts = append(parts, fmt.Sprintf("%d from the start", distances[p.Size().Index(at)]))
	}
	if effect := t.EffectAtPointer(); effect != "" {
		parts = append(parts, effect)
	}
	return strings.Join(parts, " · ")
}

func describeCell(p model.Puzzle, at model.Point) string {
	var things []string
	if number := edit.ByteNumber(p, at); number > p.Fallen {
		things = append(things, fmt.Sprintf("byte %d (still to fall)", number))
	} else if number > 0 {
		things = append(things, fmt.Sprintf("byte %d", number))
	}
	for _, piece := range []edit.Piece{edit.Wall, edit.Box, edit.Player, edit.Goal} {
		if p.Grid.At(at).Has(piece.Cell()) {
			things = append(things, piece.Name(p.Mode))
		}
	}
	if things == nil {
		return "floor"
	}
	return strings.Join(things, " on ")
}
