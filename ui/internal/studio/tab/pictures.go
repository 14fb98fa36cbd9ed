package tab

import (
	"bytes"
	"cmp"
	"context"

	"gridwright/ui/internal/render"
	"gridwright/ui/internal/watch"
)

// ExportPicture writes the level as a PNG, with or without its solution.
func (t *Tab) ExportPicture(palette render.Palette) {
	kinds := []FileKind{{Name: "Picture with the solution", Extensions: []string{".png"}}, {Name: "Picture of the level alone", Extensions: []string{".png"}}}
	t.File.chooseTarget(FileRequest{Title: "Export Picture", Confirm: "Export", Kinds: kinds}, func(path string, kind int) {
		scene := t.levelScene()
		scene.Layers |= render.Trail
		if kind == 1 {
			scene.Track, scene.Cut = nil, nil
		}
		t.File.writeCopy(path, func(context.Context, func(int, int)) ([]byte, string, error) {
			var data bytes.Buffer
			err := render.PNG(&data, scene, palette)
			return data.Bytes(), "", err
		})
	})
}

// Shows returns what the level has to animate.
func (t *Tab) Shows() []watch.Show {
	var shows []watch.Show
	if t.movesToAnimate() != nil {
		shows = append(shows, watch.Route)
	}
	if t.Puzzle().Validate() != nil {
		return shows
	}
	if t.HasLayers() {
		shows = append(shows, watch.Search)
	}
	if len(t.Puzzle().Bytes) > 0 {
		shows = append(shows, watch.Falling)
	}
	return shows
}

// movesToAnimate returns the track on show, or the one that the search stands in for. It is nil
// if there are no moves.
func (t *Tab) movesToAnimate() *render.Track {
	if track := cmp.Or(t.Stage.Playback().Track(), t.Stage.Solution()); track != nil && track.Len() > 0 {
		return track
	}
	return nil
}

// ExportAnimation writes one of [Tab.Shows] as a GIF.
func (t *Tab) ExportAnimation(palette render.Palette, show watch.Show, options render.GIFOptions) {
	scene, kinds := t.levelScene(), []FileKind{{Name: "Animated GIF", Extensions: []string{".gif"}}}
	if scene.Track = t.movesToAnimate(); show != watch.Route {
		scene.Puzzle = t.Puzzle()
	}
	t.File.chooseTarget(FileRequest{Title: "Export Animation", Confirm: "Export", Kinds: kinds}, func(path string, _ int) {
		t.File.writeCopy(path, func(ctx context.Context, progress func(int, int)) ([]byte, string, error) {
			animation, err := watch.Animation(ctx, show, scene)
			if err != nil {
				return nil, "", err
			}
			var data bytes.Buffer
			options.Progress = progress
			sampled, err := animation.GIF(ctx, &data, palette, options)
			if sampled && show == watch.Route {
				return data.Bytes(), "The solution is long, so only a sample of its moves is shown.", err
			}
			return data.Bytes(), "", err
		})
	})
}
