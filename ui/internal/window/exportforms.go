package window

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"gridwright/solver"
	"gridwright/ui/internal/cases"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/files"
	"gridwright/ui/internal/studio/pack"
	"gridwright/ui/internal/watch"
	"gridwright/ui/internal/window/parts"
	"gridwright/ui/internal/words"
)

func newLevelsExport(d *exportDialog) exportForm {
	t := d.tab()
	which, indexes := d.levelChoice()
	solutions := newSegments(0, d.changed, []string{pack.StoredSolutions: "Those in the file", pack.BestSolutions: "The best known", pack.NoSolutions: "None"}...)
	return exportForm{
		view: parts.Column(10, which, labelledSegments("Solutions", solutions)),
		update: func() error {
			note := "A copy for another program. You choose its format with its name."
			if pack.SolutionChoice(solutions.chosen) == pack.BestSolutions {
				if unsolved := t.Pack.Unsolved(indexes()); unsolved > 0 {
					note += "\n\nNo solution is known for " + words.Levels(unsolved) + ". Solve All looks for more."
				}
			}
			d.note.Set(note)
			d.previewLevels(indexes())
			return nil
		},
		export: func() { t.Export.Levels(indexes(), pack.SolutionChoice(solutions.chosen)) },
	}
}

func newPageExport(d *exportDialog) exportForm {
	which, indexes := d.levelChoice()
	return exportForm{
		view: which,
		update: func() error {
			d.note.Set("One file in which anybody can play the levels, in a browser and with no network. It holds no solution or note.\n\n" +
				"Its players can send you their results. Paste or drop those here, and see how they fared under Design, Players.")
			d.previewLevels(indexes())
			return nil
		},
		export: func() { d.tab().Export.Page(indexes()) },
	}
}

func newPictureExport(d *exportDialog) exportForm {
	t, shows := d.tab(), newSegments(0, d.changed, "With its answer", "The level alone")
	picture := func() files.Picture {
		p := t.Picture()
		if shows.chosen == 1 {
			p.Result = solver.Result{}
		}
		return p
	}
	return exportForm{
		view: labelledSegments("This level", shows),
		update: func() error {
			d.note.Set("A PNG in the window's colours.")
			p := picture()
			d.previewAnimation(0, func(ctx context.Context) (render.Animation, error) {
				scene := p.Scene(ctx)
				return render.Animation{At: func(float64) (render.Scene, string) { return scene, "" }}, nil
			})
			return nil
		},
		export: func() { t.Export.Picture(picture(), d.look.palette) },
	}
}

func newSheetExport(d *exportDialog) exportForm {
	which, indexes := d.levelChoice()
	return exportForm{
		view: which,
		update: func() error {
			d.note.Set("One PNG of the levels, each over its number and title.")
			d.previewLevels(indexes())
			return nil
		},
		export: func() { d.tab().Export.Sheet(indexes(), d.look.palette) },
	}
}

// previewLevels shows the contact sheet of the first few of some levels.
func (d *exportDialog) previewLevels(indexes []int) {
	const most = 12
	sheet, palette := d.tab().Export.SheetOf(indexes[:min(len(indexes), most)]), d.look.palette
	caption := ""
	if len(indexes) > most {
		caption = fmt.Sprintf("The first %d of %s", most, words.Levels(len(indexes)))
	}
	d.makePreview(func(ctx context.Context) func() fyne.CanvasObject {
		var data bytes.Buffer
		_, err := sheet.PNG(ctx, &data, palette)
		return func() fyne.CanvasObject {
			if err != nil {
				return parts.NewText(words.Sentence(err.Error()), parts.Muted|parts.Wrapped)
			}
			picture := canvas.NewImageFromReader(&data, "preview.png")
			picture.FillMode = canvas.ImageFillContain
			return parts.Down(2, parts.Stretch(picture), container.NewCenter(parts.NewText(caption, parts.Muted|parts.Small)))
		}
	})
}

func newAnimationExport(d *exportDialog) exportForm {
	t := d.tab()
	var shows []watch.Show
	var labels []string
	for show, label := range []string{watch.Route: "The moves", watch.Search: "The solver", watch.Falling: "Bytes falling"} {
		if _, has := t.Animation(watch.Show(show)); has {
			shows, labels = append(shows, watch.Show(show)), append(labels, label)
		}
	}
	if shows == nil {
		return exportForm{view: parts.Column(0), update: func() error { return errors.New("there is nothing to animate until the level has a solution") }}
	}
	what := newSegments(0, d.changed, labels...)
	if t.Layers.Shown() && slices.Contains(shows, watch.Search) {
		what = newSegments(slices.Index(shows, watch.Search), d.changed, labels...)
	}
	size := t.Puzzle().Size()
	fields := numberFields(max(int(render.GIFCell(size)), 1), 1)
	cell, speed := fields[0], fields[1]
	for _, field := range fields {
		field.OnKey, field.OnTyped = d.sheets.Key, func(string) { d.changed() }
	}
	var options render.GIFOptions
	return exportForm{
		view: parts.Column(10, labelledSegments("What plays", what), sideBySide(parts.Labelled("Pixels to a cell", cell), parts.Labelled("Speed, where 1 is usual", speed))),
		update: func() error {
			var badCell, badSpeed error
			options.Cell, badCell = cell.Number()
			options.Speed, badSpeed = render.ParseSpeed(speed.Text)
			if err := cmp.Or(badCell, badSpeed, render.CheckGIFCell(size, options.Cell)); err != nil {
				return err
			}
			d.note.Set(fmt.Sprintf("A GIF, in which the board is %d × %d pixels.", options.Cell*size.Width, options.Cell*size.Height))
			show := shows[what.chosen]
			scene, _ := t.Animation(show)
			d.previewAnimation(options.Speed, func(ctx context.Context) (render.Animation, error) { return watch.Animation(ctx, show, scene) })
			return nil
		},
		export: func() {
			scene, _ := t.Animation(shows[what.chosen])
			t.Export.Animation(scene, shows[what.chosen], d.look.palette, options)
		},
	}
}

func newCasesExport(d *exportDialog) exportForm {
	t := d.tab()
	which, indexes := d.levelChoice()
	return exportForm{
		view: which,
		update: func() error {
			if text, legal := files.LegalInput(t.Level().Puzzle); !legal && len(indexes()) == 1 {
				return errors.New(text + " See the Level page.")
			}
			d.note.Set("A folder of 01.in, 01.out and so on, to test your own program for " + cases.ProblemName(t.Mode()) +
				". Levels that are no legal input of it are named, and left out.")
			d.previewLevels(indexes())
			return nil
		},
		export: func() { t.Export.Cases(indexes()) },
	}
}
