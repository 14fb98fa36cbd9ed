package cli

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"

	"gridwright/model"
	"gridwright/solver"
)

type generateCommand struct {
	Out      string     `arg:"" help:"The file to write; - is standard output."`
	Mode     model.Mode `required:"" placeholder:"MODE" help:"storekeeper, robot or bytes."`
	Size     boardSize  `placeholder:"WxH" help:"The board's size, in Storekeeper with its outer wall (default: 10x10; for classic bytes, 7x7)."`
	Boxes    positive   `default:"1" placeholder:"N" help:"Boxes in a Storekeeper level (default: 1)."`
	Count    positive   `default:"1" placeholder:"N" help:"How many levels (default: 1)."`
	MinCost  count      `placeholder:"N" help:"The least pushes, seconds or steps that a level may take."`
	Aim      string     `enum:"length,difficulty" default:"length" placeholder:"AIM" help:"What to seek: length (default) or difficulty."`
	Single   bool       `help:"Make levels that have only one shortest solution."`
	Symmetry symmetry   `placeholder:"KIND" help:"Give the walls a symmetry: left-right, top-bottom, diagonal, half-turn or quarter-turn."`
	Tidy     bool       `help:"Fill spare floor, strip surplus walls and crop."`
	Classic  bool       `help:"Obey the original problem's constraints, so that its own format holds the level."`
	Seed     *uint64    `placeholder:"N" help:"The same seed gives the same levels, within one version (default: a new one, which is printed)."`
	Memory   byteCount  `placeholder:"2GiB" help:"Memory for the search in all (default: half of the machine's)."`
	Threads  count      `placeholder:"N" help:"Cores to use (default: all)."`
	writeFlags
}

func (g *generateCommand) Run(ctx context.Context, c *console) error {
	recipe := g.recipe()
	file, err := g.prepare(g.Out, recipe, g.Seed != nil)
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
	if c.judge(shortfall == nil); shortfall != nil {
		c.note(shortfall.Error())
	}
	return nil
}

func (g *generateCommand) recipe() solver.Recipe {
	usualSize := boardSize{Width: 10, Height: 10}
	if g.Classic && g.Mode == model.FallingBytes {
		usualSize = boardSize{Width: 7, Height: 7}
	}
	return solver.Recipe{
		Mode: g.Mode, Size: model.Size(cmp.Or(g.Size, usualSize)), Boxes: int(g.Boxes), Count: int(g.Count), MinCost: int(g.MinCost),
		Aim:      solver.Aim{Difficulty: g.Aim == "difficulty", SingleSolution: g.Single, Tidy: g.Tidy, Classic: g.Classic},
		Symmetry: model.Symmetry(g.Symmetry), Seed: *cmp.Or(g.Seed, new(rand.Uint64N(1_000_000))),
		Memory: int64(g.Memory), Threads: cmp.Or(int(g.Threads), runtime.GOMAXPROCS(0)),
	}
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
	return fmt.Sprintf("Made %s of %s, with --seed %d.", counted(len(found), "level", "levels"), costs, recipe.Seed)
}
