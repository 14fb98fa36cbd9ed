package tab

import (
	"cmp"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/files"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/watch"
)

// Scene returns all that the board shows. Each part adds to what those before it have drawn.
func (t *Tab) Scene() render.Scene {
	scene := render.Scene{Puzzle: t.Stage.Start(), Layers: t.layers()}
	if at, pointed := t.Editor.Pointed(); pointed {
		scene.Pointer = &at
	}
	t.Diagnostics.Decorate(&scene)
	t.Stage.Decorate(&scene)
	if t.Stage.Playing() {
		return scene
	}
	t.Timeline.Decorate(&scene)
	t.Search.Decorate(&scene)
	t.Repairs.Decorate(&scene)
	t.Design.Decorate(&scene) // which may take away what came before
	t.ByteList.Decorate(&scene)
	scene.Mark(render.Hover, t.clickTarget()...)
	t.Editor.Decorate(&scene)
	return scene
}

// clickTarget returns the cells that a click would touch. A question takes one, whatever the tool and the mirror.
func (t *Tab) clickTarget() []model.Point {
	if at, pointed := t.Editor.Pointed(); pointed && t.Design.Picking() {
		return []model.Point{at}
	}
	return t.Editor.Preview()
}

// layers returns the overlays that the renderer works out by itself.
func (t *Tab) layers() (layers render.Layers) {
	for overlay, layer := range map[settings.Overlay]render.Layers{
		settings.Trail: render.Trail, settings.Walk: render.Walk, settings.Barrier: render.Barrier,
		settings.Upcoming: render.Upcoming, settings.Coordinates: render.Coordinates,
	} {
		if t.Settings.Overlays[overlay] {
			layers |= layer
		}
	}
	return layers
}

// Picture returns the level to export, with the solution on show or with why there is none.
func (t *Tab) Picture() files.Picture {
	picture := files.Picture{Puzzle: t.Puzzle(), Result: t.Answer().Result, Coordinates: t.Shows(settings.Coordinates)}
	picture.Result.Blocker, _ = t.Blocker()
	if moves, err := t.Solution(); err == nil {
		picture.Result.Status, picture.Result.Moves = solver.Solved, moves
	}
	return picture
}

// Animation returns the scene in which to export something that plays, and whether the level has that.
func (t *Tab) Animation(show watch.Show) (render.Scene, bool) {
	// While the search is on show, the solution has no place on the playback.
	scene := render.Scene{Puzzle: t.Puzzle(), Layers: t.layers(), Track: cmp.Or(t.Stage.Playback().Track(), t.Stage.Solution())}
	if !t.Stage.Playing() {
		t.Timeline.Decorate(&scene)
	}
	switch show {
	case watch.Route:
		scene.Puzzle = t.Stage.Start()
		return scene, scene.Track != nil && scene.Track.Len() > 0
	case watch.Search:
		return scene, t.Layers.Available() && scene.Puzzle.Validate() == nil
	default:
		return scene, len(scene.Puzzle.Bytes) > 0 && scene.Puzzle.Validate() == nil
	}
}
