package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/save"
	"gridwright/ui/internal/watch"
)

type renderCommand struct {
	File        string     `arg:"" help:"A file of levels. Its first is drawn, unless --level names another."`
	Out         string     `arg:"" help:"A .png for the level and its solution, or a .gif for the playback."`
	NoSolution  bool       `help:"Draw the level alone, without solving it."`
	Dark        bool       `help:"Use the dark theme's colours."`
	Sheet       bool       `help:"Draw all the chosen levels in one .png, with their titles."`
	Coordinates bool       `help:"Number the rows and columns."`
	Show        watch.Show `placeholder:"WHAT" help:"What a GIF plays: the route (default), the search, or the bytes falling."`
	Cell        positive   `placeholder:"PIXELS" help:"The size of a cell (default: to suit the board)."`
	Speed       speed      `default:"1" placeholder:"N" help:"A GIF's speed, as a multiple of the usual (default: 1)."`
	searchFlags
	readFlags
}

func (r *renderCommand) Run(ctx context.Context, c *console) error {
	extension := strings.ToLower(filepath.Ext(r.Out))
	if !namesPicture(r.Out) {
		return fmt.Errorf("%s: the picture's name must end in .png or .gif", r.Out)
	}
	if err := r.checkFlags(extension); err != nil {
		return err
	}
	if err := r.checkTarget(); err != nil {
		return err
	}
	in, err := r.readOne(ctx, c, r.File, "was left out")
	if err != nil {
		return err
	}
	entries := in.entries(r.Level)
	if len(entries) == 0 {
		return fmt.Errorf("%s was not written, as no level could be read", r.Out)
	}
	if r.Sheet {
		return r.writeSheet(ctx, c, entries, extension)
	}
	if len(entries) > 1 && len(r.Level) > 0 {
		return fmt.Errorf("a picture shows one level, but --level names %d; --sheet draws several", len(entries))
	}
	e := entries[0]
	if len(entries) > 1 {
		c.printf("Drawing level %d of %d; --level picks another.\n", e.number, len(in.Collection.Levels))
	}
	c.printLines(e.from.Assumed.Sentences()...)
	if err := r.checkLevel(e.Puzzle, extension); err != nil {
		return fmt.Errorf("%s was not written: %w", r.Out, err)
	}
	ctx, restore := untilStopped(ctx)
	defer restore()
	scene, palette := r.scene(ctx, c, e), render.Light()
	if r.Dark {
		palette = render.Dark()
	}
	var picture bytes.Buffer
	switch {
	case extension == ".gif":
		err = r.animate(ctx, c, &picture, scene, palette)
	case r.Cell > 0:
		err = render.SizedPNG(&picture, scene, palette, int(r.Cell))
	default:
		err = render.PNG(&picture, scene, palette)
	}
	if err != nil {
		return fmt.Errorf("%s was not written: %w", r.Out, err)
	}
	return levels.WriteFile(r.Out, picture.Bytes())
}

func namesPicture(path string) bool {
	extension := strings.ToLower(filepath.Ext(path))
	return extension == ".png" || extension == ".gif"
}

// checkTarget lets a picture be replaced unasked, but not what only goes by a picture's name.
func (r *renderCommand) checkTarget() error {
	if err := levels.CheckWritable(r.Out); err != nil {
		return err
	}
	if save.SameFile(r.File, r.Out) {
		return fmt.Errorf("%s was not written, as it is the file of levels: write another file", r.Out)
	}
	if linked, err := filepath.EvalSymlinks(r.Out); err == nil && !namesPicture(linked) {
		return fmt.Errorf("%s was not written, as it is a link to %s: write another file", r.Out, linked)
	}
	if _, err := levels.ReadFile(r.Out, levels.ReadOptions{KeepUnreadable: true}); err == nil {
		return fmt.Errorf("%s was not written, as it holds levels: write another file", r.Out)
	}
	return nil
}

// checkFlags refuses those that would otherwise be ignored.
func (r *renderCommand) checkFlags(extension string) error {
	switch {
	case extension != ".gif" && (r.Show != watch.Route || r.Speed != 1):
		return errors.New("--show and --speed are for a .gif")
	case r.Show != watch.Route && r.NoSolution:
		return fmt.Errorf("--show %v has to solve the level, so it does not go with --no-solution", r.Show)
	case r.Sheet && r.Cell > 0:
		return errors.New("--sheet sizes its own cells, so it does not go with --cell")
	}
	return nil
}

// checkLevel refuses a picture that cannot be drawn now, and not after a long solve.
func (r *renderCommand) checkLevel(p model.Puzzle, extension string) error {
	switch {
	case r.Show == watch.Search && !watch.HasLayers(p):
		return solver.ErrSeveralBoxes
	case r.Show == watch.Falling && p.Mode != model.FallingBytes:
		return errors.New("no bytes fall in this mode")
	case r.Cell == 0:
		return nil
	case extension == ".gif":
		return render.CheckGIFCell(p.Size(), int(r.Cell))
	}
	return render.CheckPNGCell(p.Size(), int(r.Cell))
}

// scene solves the level, and shows its solution or else why it has none.
func (r *renderCommand) scene(ctx context.Context, c *console, e entry) render.Scene {
	p := e.Puzzle
	scene := render.Scene{Puzzle: p}
	if r.Coordinates {
		scene.Layers |= render.Coordinates
	}
	if r.NoSolution {
		return scene
	}
	work := startBatch(ctx, 1, r.options(), func(ctx context.Context, _ int, options solver.Options) solver.Result {
		return solver.Solve(ctx, p, options)
	})
	result := work.await(0, newProgress(c, 1), p.Mode)
	c.judge(result.Status == solver.Solved)
	c.printVerdict(p.Mode, result, r.Goal)
	solved := watch.Picture(ctx, p, result)
	solved.Layers |= scene.Layers
	return solved
}

func (r *renderCommand) animate(ctx context.Context, c *console, out *bytes.Buffer, scene render.Scene, palette render.Palette) error {
	animation, err := watch.Animation(ctx, r.Show, scene)
	if err != nil {
		return err
	}
	const percent = 100
	bar := newProgress(c, percent)
	sampled, err := animation.GIF(ctx, out, palette, render.GIFOptions{
		Cell: int(r.Cell), Speed: float64(r.Speed), Progress: func(done, total int) { bar.showIfDue(done*percent/total, "drawing") },
	})
	bar.hide()
	if sampled && r.Show == watch.Route {
		c.printf("The solution has %s, so the GIF shows a sample of them.\n", counted(animation.Steps, "move", "moves"))
	}
	return err
}

// speed is the value of --speed.
type speed float64

func (s *speed) UnmarshalText(text []byte) error {
	value, err := render.ParseSpeed(string(text))
	*s = speed(value)
	return err
}
