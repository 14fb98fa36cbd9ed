package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"time"

	"gridwright/model"
	"gridwright/solver"
)

type generateCommand struct {
	Out      string      `arg:"" help:"The file to write; - is standard output."`
	Mode     *model.Mode `placeholder:"MODE" help:"storekeeper, robot or bytes. Needed unless --from is given."`
	From     string      `placeholder:"FILE" help:"Start from this drawing, which may be unfinished, and obey its locks."`
	Level    positive    `placeholder:"N" help:"Which level of that file (default: its only one)."`
	Change   change      `placeholder:"boxes,targets,walls" help:"What may change in the drawing (default: boxes, with the keeper)."`
	Time     duration    `placeholder:"20s" help:"Search this long for each level, and give the best (default: a fixed amount of work)."`
	Size     boardSize   `placeholder:"WxH" help:"The board's size, in Storekeeper with its outer wall (default: 10x10; for classic bytes, 7x7)."`
	Boxes    positive    `placeholder:"N" help:"Boxes in a Storekeeper level (default: as many as the drawing's targets, or 1)."`
	Count    positive    `default:"1" placeholder:"N" help:"How many levels (default: 1)."`
	MinCost  count       `placeholder:"N" help:"The least pushes, seconds or steps that a level may take."`
	Aim      string      `enum:"length,difficulty" default:"length" placeholder:"AIM" help:"What to seek: length (default) or difficulty."`
	Single   bool        `help:"Make levels that have only one shortest solution."`
	Symmetry symmetry    `placeholder:"KIND" help:"Give the walls a symmetry: left-right, top-bottom, diagonal, half-turn or quarter-turn."`
	Tidy     bool        `help:"Fill spare floor, strip surplus walls and crop."`
	Classic  bool        `help:"Obey the original problem's constraints, so that its own format holds the level."`
	Seed     *uint64     `placeholder:"N" help:"Without --time, the same seed gives the same levels, within one version (default: a new one, which is printed)."`
	Memory   byteCount   `placeholder:"2GiB" help:"Memory for the search in all (default: half of the machine's)."`
	Threads  count       `placeholder:"N" help:"Cores to use (default: all)."`
	writeFlags
}

func (g *generateCommand) Run(ctx context.Context, c *console) error {
	recipe, err := g.recipe(ctx, c)
	if err != nil {
		return err
	}
	file, err := g.prepare(g.Out, recipe, g.Seed != nil && g.Time == 0)
	if err != nil {
		return err
	}
	ctx, restore := untilStopped(ctx)
	defer restore()
	found, shortfall := generate(ctx, c, recipe, file.admits)
	if ctx.Err() != nil && shortfall != nil {
		shortfall = fmt.Errorf("interrupted after %s", counted(len(found), "level", "levels"))
	}
	if len(found) == 0 {
		return shortfall
	}
	if err := file.write(ctx, c, found); err != nil {
		return err
	}
	c.remark(g.Out, describeGenerated(found, recipe))
	c.judge(shortfall == nil)
	if shortfall != nil {
		c.note(shortfall.Error())
	}
	return nil
}

// recipe reads the drawing, if there is one, and refuses what is plainly impossible.
func (g *generateCommand) recipe(ctx context.Context, c *console) (solver.Recipe, error) {
	recipe := solver.Recipe{
		Boxes: int(g.Boxes), Count: int(g.Count), MinCost: int(g.MinCost), Time: time.Duration(g.Time),
		Aim:      solver.Aim{Difficulty: g.Aim == "difficulty", SingleSolution: g.Single, Tidy: g.Tidy, Classic: g.Classic},
		Symmetry: model.Symmetry(g.Symmetry), Seed: *cmp.Or(g.Seed, new(rand.Uint64N(1_000_000))),
		Memory: int64(g.Memory), Threads: cmp.Or(int(g.Threads), runtime.GOMAXPROCS(0)),
	}
	switch {
	case g.From != "" && g.Size != boardSize{}:
		return recipe, errors.New("--size does not go with --from, as the drawing has its own")
	case g.From != "":
		drawing, err := g.drawing(ctx, c)
		if err != nil {
			return recipe, err
		}
		if g.Mode != nil && *g.Mode != drawing.Puzzle.Mode {
			return recipe, fmt.Errorf("%s: the drawing is for %v, and --mode cannot change that", drawing.place(), drawing.Puzzle.Mode)
		}
		recipe.Mode, recipe.Size = drawing.Puzzle.Mode, drawing.Puzzle.Size()
		recipe.From = &solver.Drawing{Puzzle: drawing.Puzzle, Locks: drawing.Locks, Change: cmp.Or(solver.Change(g.Change), solver.ChangeBoxes)}
		if err := recipe.Check(); err != nil {
			return recipe, fmt.Errorf("%s: %w", drawing.place(), err)
		}
		return recipe, nil
	case g.Change != 0 || g.Level != 0:
		return recipe, errors.New("--change and --level are about a drawing: name one with --from")
	case g.Mode == nil:
		return recipe, errors.New("say what to make with --mode, or start from a drawing with --from")
	}
	usualSize := boardSize{Width: 10, Height: 10}
	if g.Classic && *g.Mode == model.FallingBytes {
		usualSize = boardSize{Width: 7, Height: 7}
	}
	recipe.Mode, recipe.Size = *g.Mode, model.Size(cmp.Or(g.Size, usualSize))
	return recipe, recipe.Check()
}

func (g *generateCommand) drawing(ctx context.Context, c *console) (entry, error) {
	flags := readFlags{Mode: g.Mode}
	if g.Level > 0 {
		flags.Level = levelSet{{first: int(g.Level), last: int(g.Level)}}
	}
	in, err := flags.readOne(ctx, c, g.From, "cannot be started from")
	if err != nil {
		return entry{}, err
	}
	switch entries := in.entries(flags.Level); len(entries) {
	case 0:
		return entry{}, fmt.Errorf("%s has no level to start from", g.From)
	case 1:
		return entries[0], nil
	default:
		return entry{}, fmt.Errorf("%s has %d levels: say which with --level", g.From, len(entries))
	}
}

// change is the value of --change.
type change solver.Change

func (ch *change) UnmarshalText(text []byte) error {
	for name := range strings.SplitSeq(string(text), ",") {
		things, known := map[string]solver.Change{
			"boxes": solver.ChangeBoxes, "targets": solver.ChangeTargets, "walls": solver.ChangeWalls,
		}[strings.TrimSpace(name)]
		if !known {
			return fmt.Errorf("%q is not boxes, targets or walls", name)
		}
		*ch |= change(things)
	}
	return nil
}

// symmetry is the value of --symmetry.
type symmetry model.Symmetry

func (s *symmetry) UnmarshalText(text []byte) error {
	kind, known := map[string]model.Symmetry{
		"none": 0, "left-right": model.FlipHorizontal, "top-bottom": model.FlipVertical,
		"diagonal":  model.RotateClockwise ^ model.FlipHorizontal,
		"half-turn": model.FlipHorizontal | model.FlipVertical, "quarter-turn": model.RotateClockwise,
	}[string(text)]
	if !known {
		return fmt.Errorf("%q is not left-right, top-bottom, diagonal, half-turn, quarter-turn or none", text)
	}
	*s = symmetry(kind)
	return nil
}

// generate stops after a level that admits refuses.
func generate(ctx context.Context, c *console, recipe solver.Recipe, admits func(int, solver.Candidate) bool) (found []solver.Candidate, err error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	candidates, ended := make(chan solver.Candidate), make(chan error)
	go func() { ended <- solver.Generate(ctx, recipe, func(next solver.Candidate) { candidates <- next }) }()
	bar := newProgress(c, recipe.Count)
	defer bar.hide()
	for refused := false; ; {
		select {
		case next := <-candidates:
			if refused {
				continue
			}
			if refused = !admits(len(found), next); refused {
				stop()
			}
			found = append(found, next)
		case <-bar.due():
			bar.show(len(found), "generating")
		case err := <-ended:
			return found, err
		}
	}
}

func describeGenerated(found []solver.Candidate, recipe solver.Recipe) string {
	byCost := func(a, b solver.Candidate) int { return cmp.Compare(a.Result.Cost, b.Result.Cost) }
	least, most := slices.MinFunc(found, byCost).Result.Cost, slices.MaxFunc(found, byCost).Result.Cost
	costs := recipe.Mode.FormatCost(most)
	if least < most {
		costs = fmt.Sprintf("%d to %s", least, costs)
	}
	if recipe.Aim.Difficulty {
		byScore := func(a, b solver.Candidate) int { return cmp.Compare(a.Difficulty.Score, b.Difficulty.Score) }
		costs += fmt.Sprintf(" and a computed difficulty of up to %.1f", slices.MaxFunc(found, byScore).Difficulty.Score)
	}
	text := fmt.Sprintf("Made %s of %s, with --seed %d.", counted(len(found), "level", "levels"), costs, recipe.Seed)
	if slices.ContainsFunc(found, func(c solver.Candidate) bool { return !c.Result.Optimal }) {
		byBound := func(a, b solver.Candidate) int { return cmp.Compare(a.Result.LowerBound, b.Result.LowerBound) }
		bound := recipe.Mode.FormatCost(slices.MinFunc(found, byBound).Result.LowerBound)
		text += fmt.Sprintf(" The room is too large to try every start. There may be shorter solutions, but none of less than %s.", bound)
	}
	return text
}
