package studio

import (
	"fmt"
	"slices"
	"strings"

	"gridwright/model"
	"gridwright/ui/internal/edit"
	"gridwright/ui/internal/render"
)

// Scene returns all that the board shows.
func (s *Studio) Scene() render.Scene {
	scene := s.levelScene()
	scene.Time = s.Playback.time
	scene.Reach, scene.Dead, scene.Distances = s.Insight.reach, s.Insight.dead, s.Insight.distances
	if s.Play.Active() {
		s.Play.decorate(&scene)
		return scene
	}
	if s.Solutions.watched != nil {
		scene.Rival = s.Solving.track
	}
	if a := s.Solving.answer; a != nil {
		if s.Shows(Searched) {
			scene.Searched = a.Searched
		}
		if scene.Reach == nil {
			scene.Reach = a.why.Reach
		}
		if scene.Cut == nil {
			mark(&scene, render.Trouble, a.why.Culprits...)
		}
	}
	scene.Effects, scene.Selection = s.Advice.effects, s.Editor.selection
	if fix := s.Advice.fix; fix != nil {
		mark(&scene, render.Removal, fix.Walls...)
	}
	mark(&scene, render.Trouble, slices.Concat(s.Insight.spotlight, s.Solutions.culprits())...)
	mark(&scene, render.Hover, s.Editor.preview...)
	if s.Editor.cursor != nil {
		mark(&scene, render.Cursor, *s.Editor.cursor)
	}
	return scene
}

// levelScene returns the level and its solution, without the editor's own marks.
func (s *Studio) levelScene() render.Scene {
	scene := render.Scene{Puzzle: s.Puzzle(), Track: s.Playback.track, Cut: s.Solving.cut}
	for overlay, layer := range map[Overlay]render.Layers{
		Trail: render.Trail, Walk: render.Walk, Barrier: render.Barrier,
		Upcoming: render.Upcoming, Coordinates: render.Coordinates,
	} {
		if s.Shows(overlay) {
			scene.Layers |= layer
		}
	}
	if s.Play.Active() {
		scene.Puzzle = s.Play.start
	}
	return scene
}

func mark(scene *render.Scene, kind render.MarkKind, cells ...model.Point) {
	if len(cells) > 0 {
		scene.Marks = append(scene.Marks, render.Mark{Kind: kind, Cells: cells})
	}
}

// Pointing describes the cell under the pointer or cursor, and gives the size of the board.
func (s *Studio) Pointing() string {
	p := s.Play.positionOr(s.Puzzle())
	parts := []string{fmt.Sprintf("%d × %d", p.Size().Width, p.Size().Height)}
	if selection := s.Editor.selection; !selection.Empty() {
		parts = append(parts, fmt.Sprintf("%d × %d selected", selection.Size.Width, selection.Size.Height))
	}
	at, ok := s.Editor.focus()
	if !ok {
		return strings.Join(parts, " · ")
	}
	parts = append(parts, s.placeName(at)+" "+describeCell(p, at))
	if distances := s.Insight.distances; distances != nil && distances[p.Size().Index(at)] >= 0 {
		parts = append(parts, fmt.Sprintf("%d from the start", distances[p.Size().Index(at)]))
	}
	if effect := s.Advice.describeEffect(at); effect != "" {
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
