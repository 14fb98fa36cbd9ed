package tab

import (
	"fmt"
	"strings"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/edit"
	"gridwright/ui/internal/studio/settings"
)

// Scene returns all that the board shows.
func (t *Tab) Scene() render.Scene {
	scene := t.levelScene()
	scene.Reach = overlay(t, settings.Reach, t.store.Reach)
	scene.Dead = overlay(t, settings.Dead, t.store.Dead)
	scene.Distances = overlay(t, settings.Distances, t.store.Distances)
	if at, ok := t.Editor.Pointed(); ok {
		scene.Pointer = &at
	}
	t.Stage.Decorate(&scene)
	if t.Stage.Playing() {
		return scene
	}
	t.showAnswer(&scene)
	t.showSuggestions(&scene)
	scene.Selection = t.Editor.Selection()
	t.showDesign(&scene)
	t.markChosenBytes(&scene)
	if t.Editor.Piece() == edit.LateByte {
		scene.Layers |= render.Upcoming // or what is painted would not show
	}
	scene.Mark(render.Trouble, t.spotlight()...)
	scene.Mark(render.Hover, t.Editor.Preview()...)
	if cursor, on := t.Editor.Cursor(); on {
		scene.Mark(render.Cursor, cursor)
	}
	return scene
}

// levelScene returns the level and the track on show, without the editor's own marks.
func (t *Tab) levelScene() render.Scene {
	scene := render.Scene{Puzzle: t.Stage.Start(), Track: t.Stage.Playback().Track()}
	if b := t.landedBlocker(); b != nil && !t.Stage.Playing() {
		scene.Cut = render.NewCut(b.Number, b.At, b.Chain)
		if cut := t.lastCut(); cut != nil {
			scene.Cut.LastRoute, scene.Cut.Approach = cut.LastRoute, t.Stage.Solution()
		}
	}
	for overlay, layer := range map[settings.Overlay]render.Layers{
		settings.Trail: render.Trail, settings.Walk: render.Walk, settings.Barrier: render.Barrier,
		settings.Upcoming: render.Upcoming, settings.Coordinates: render.Coordinates,
	} {
		if t.services.Settings.Overlays[overlay] {
			scene.Layers |= layer
		}
	}
	return scene
}

// showAnswer adds what the search has found besides a solution.
func (t *Tab) showAnswer(scene *render.Scene) {
	key := t.Subject().Key
	if t.shows(settings.Searched) {
		scene.Searched, _ = t.store.Searched.Get(key)
	}
	if why, known := t.store.Explanations.Get(key); known && t.Answer().Status == solver.Unsolvable {
		if scene.Reach == nil {
			scene.Reach = why.Reach
		}
		if scene.Cut == nil {
			scene.Mark(render.Trouble, why.Culprits...)
		}
	}
	if track, broken := t.formerPath(); track != nil && scene.Track == nil {
		scene.Former = track
		scene.Mark(render.Trouble, broken...)
	}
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
	parts = append(parts, t.services.Settings.PlaceName(at)+" "+describeCell(p, at))
	if distances := overlay(t, settings.Distances, t.store.Distances); distances != nil && distances[p.Size().Index(at)] >= 0 {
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
