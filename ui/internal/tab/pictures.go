package tab

import (
	"bytes"
	"context"

	"gridwright/ui/internal/render"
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

// ExportAnimation writes the playback as a GIF.
func (t *Tab) ExportAnimation(palette render.Palette) {
	if t.Stage.Playback().Len() == 0 {
		t.bus.Say("There are no moves to animate.")
		return
	}
	scene, kinds := t.levelScene(), []FileKind{{Name: "Animated GIF", Extensions: []string{".gif"}}}
	t.File.chooseTarget(FileRequest{Title: "Export Animation", Confirm: "Export", Kinds: kinds}, func(path string, _ int) {
		t.File.writeCopy(path, func(ctx context.Context, progress func(int, int)) ([]byte, string, error) {
			var data bytes.Buffer
			sampled, err := render.GIF(ctx, &data, scene, palette, progress)
			if sampled {
				return data.Bytes(), "The solution is long, so only a sample of its moves is shown.", err
			}
			return data.Bytes(), "", err
		})
	})
}
