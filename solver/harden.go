package solver

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"gridwright/model"
)

// Strength says how much of a level [Harden] may change. On boards above about 24 by 24 the numbers
// of cells grow with the side.
type Strength uint8

// The strengths. Moving a piece changes two cells.
const (
	AnyChange    Strength = iota // any number of cells, and half of the targets
	LightChange                  // up to 3 cells, and no target
	MediumChange                 // up to 6 cells, and one target
	HeavyChange                  // up to 14 cells, and half of the targets
)

// Limits returns how many cells of a puzzle may change, or 0 for any number, and how many targets may move.
func (s Strength) Limits(p model.Puzzle) (cells, targets int) {
	const usualSide = 12
	scale := max(int(math.Sqrt(float64(p.Size().Area())))/usualSide, 1)
	half := max(len(p.Grid.Find(model.Goal))/2, 1)
	switch s {
	case LightChange:
		return 3 * scale, 0
	case MediumChange:
		return 6 * scale, 1
	case HeavyChange:
		return 14 * scale, half
	default:
		return 0, half
	}
}

// HardenOptions steer [Harden].
type HardenOptions struct {
	Area     model.Rect    // where it may change things; empty for the whole board
	Locks    []model.Point // cells to leave as they are
	Strength Strength
	Aim      Aim
	Count    int // the most candidates to offer; 0 means four
	Seed     uint64
	Memory   int64     // bytes for the search; 0 for a safe share of the machine's
	Earlier  []Earlier // what is known of the puzzle
}

// Harder changes a solvable puzzle, only inside area, and gives better each version that costs
// more than all before it. It is [Harden] at [AnyChange], for a puzzle whose optimum is quick to
// prove, and so are those of the versions.
func Harder(ctx context.Context, p model.Puzzle, area model.Rect, seed uint64, better func(Candidate)) error {
	g, err := newHardening(ctx, p, HardenOptions{Area: area, Seed: seed})
	if err != nil {
		return err
	}
	if !g.plan.Original.Proved() {
		return cmp.Or(ctx.Err(), errors.New("the level must be solvable, with an optimum that is quick to prove"))
	}
	g.provedOnly = true
	best, err := g.harden(ctx)
	cost := 0
	for _, c := range slices.Backward(best) {
		if c.Result.Cost > cost {
			cost = c.Result.Cost
			better(c)
		}
	}
	return err
}

// Harden is [Generate] from a solvable puzzle, for versions that are harder as [Drawing.Harder] has
// it. It gives found those that it finds, the best first. The search has a fixed budget, and the same
// options give the same candidates.
//
// It needs a solution, but no proved optimum. Without one it takes a level to be harder if both its
// lower bound and the best solution found are higher. That is no proof.
//
// It returns a [*model.InvalidError], the context's error, or one that says that it found no
// harder version or why the puzzle cannot be started from.
func Harden(ctx context.Context, p model.Puzzle, options HardenOptions, found func(Candidate)) error {
	g, err := newHardening(ctx, p, options)
	if err != nil {
		return err
	}
	best, err := g.harden(ctx)
	for _, c := range best {
		found(c)
	}
	return err
}

func newHardening(ctx context.Context, p model.Puzzle, options HardenOptions) (*generation, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	if options.Aim.Classic {
		if err := CheckClassic(p); err != nil {
			return nil, errors.New("the level is outside the original problem's limits: " + err.Error())
		}
	}
	cells, targets := options.Strength.Limits(p)
	from := &Drawing{Puzzle: p, Change: ChangeAll, Area: options.Area, Locks: options.Locks, MostCells: cells, Harder: true, Earlier: options.Earlier}
	if p.Mode == model.FallingBytes {
		from.Change = ChangeWalls
	}
	recipe := Recipe{From: from, Count: cmp.Or(max(options.Count, 0), 4), Aim: options.Aim, Seed: options.Seed, Memory: options.Memory}
	g, err := newGeneration(ctx, recipe, targets)
	if err == nil && g.toBeat == nil {
		err = cmp.Or(ctx.Err(), errors.New("the level must be solvable, with a solution that is known or quick to find"))
	}
	return g, err
}

func (g *generation) harden(ctx context.Context) ([]Candidate, error) {
	list := g.search(ctx, searchOptions{levels: g.Count, threads: 1})
	best := list.best()
	if len(best) > 0 || ctx.Err() != nil {
		return best, ctx.Err()
	}
	return nil, errors.New(list.reason())
}
