package files

import (
	"bytes"
	"context"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/fonts"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/dialog"
	"gridwright/ui/internal/watch"
)

// Picture is a level to draw, with what is known of it. With a zero result it is the level alone.
type Picture struct {
	Puzzle      model.Puzzle
	Result      solver.Result
	Coordinates bool
}

// Scene returns what the picture shows.
func (p Picture) Scene(ctx context.Context) render.Scene {
	scene := watch.Picture(ctx, p.Puzzle, p.Result)
	if p.Coordinates {
		scene.Layers |= render.Coordinates
	}
	return scene
}

func pngRequest(title string) dialog.FileRequest {
	return dialog.FileRequest{Title: title, Confirm: "Export", Kinds: []dialog.FileKind{{Name: "Picture", Extensions: []string{".png"}}}}
}

// Picture exports one level as a PNG.
func (e *Exporter) Picture(picture Picture, palette render.Palette) {
	e.file.chooseTarget(pngRequest("Export Picture"), func(path string, _ int) {
		e.writeCopy(path, func(ctx context.Context, _ progress) ([]byte, string, error) {
			var data bytes.Buffer
			err := render.PNG(&data, picture.Scene(ctx), palette)
			return data.Bytes(), "", err
		})
	})
}

// SheetOf returns the contact sheet of some levels.
func (e *Exporter) SheetOf(indexes []int) render.Sheet {
	sheet := render.Sheet{Title: e.list.Info().Title}
	for _, index := range indexes {
		level := e.list.Level(index)
		sheet.Levels = append(sheet.Levels, render.SheetLevel{Number: index + 1, Title: level.Info.Title, Puzzle: level.Puzzle})
	}
	return sheet
}

// Sheet writes one picture of the levels, each over its number and title.
func (e *Exporter) Sheet(indexes []int, palette render.Palette) {
	sheet := e.SheetOf(indexes)
	e.file.chooseTarget(pngRequest("Export Contact Sheet"), func(path string, _ int) {
		e.writeCopy(path, func(ctx context.Context, _ progress) ([]byte, string, error) {
			var data bytes.Buffer
			missingLetters, err := sheet.PNG(ctx, &data, palette)
			if missingLetters {
				return data.Bytes(), "Some letters of the titles could not be drawn: " + fonts.Advice + ".", err
			}
			return data.Bytes(), "", err
		})
	})
}

// Animation exports something that a scene can play as a GIF.
func (e *Exporter) Animation(scene render.Scene, show watch.Show, palette render.Palette, options render.GIFOptions) {
	kinds := []dialog.FileKind{{Name: "Animated GIF", Extensions: []string{".gif"}}}
	e.file.chooseTarget(dialog.FileRequest{Title: "Export Animation", Confirm: "Export", Kinds: kinds}, func(path string, _ int) {
		e.writeCopy(path, func(ctx context.Context, progress progress) ([]byte, string, error) {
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
