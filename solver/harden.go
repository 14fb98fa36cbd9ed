package solver

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/generator"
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

func (s Strength) limits(p model.Puzzle) generator.Limits {
	const usualSide = 12
	scale := max(int(math.Sqrt(float64(p.Size().Area())))/usualSide, 1)
	half := max(len(p.Grid.Find(model.Goal))/2, 1)
	switch s {
	case LightChange:
		return generator.Limits{MostCells: 3 * scale}
	case MediumChange:
		return generator.Limits{MostCells: 6 * scale, MostTargets: 1}
	case HeavyChange:
		return generator.Limits{MostCells: 14 * scale, MostTargets: half}
	default:
		return generator.Limits{MostTargets: half}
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
	const proofStates = 500_000 // every trial repeats the proof
	h, err := newHardening(ctx, p, HardenOptions{Area: area, Seed: seed}, proofStates)
	if err != nil {
		return err
	}
	if !h.original.Proved {
		return cmp.Or(ctx.Err(), errors.New("the level must be solvable, with an optimum that is quick to prove"))
	}
	cost := 0
	return h.run(ctx, func(c Candidate) {
		if c.Result.Cost > cost {
			cost = c.Result.Cost
			better(c)
		}
	})
}

// Harden looks for harder versions of a solvable puzzle, and gives each to found, on the caller's
// goroutine. Each is a different change to the original. It leaves the outer wall alone, cuts no
// floor off, and keeps no change that is not needed. The search has a fixed budget, and the same
// options give the same candidates.
//
// It needs a solution, but no proved optimum. Without one it removes no wall, and takes a level
// to be harder if both its lower bound and the best solution found are higher. That is no proof.
//
// It returns a [*model.InvalidError], the context's error, or one that says that it found no
// harder version or why the puzzle cannot be started from.
func Harden(ctx context.Context, p model.Puzzle, options HardenOptions, found func(Candidate)) error {
	const proofStates = 20_000 // beyond this, repairing a solution tries far more changes than proving would
	h, err := newHardening(ctx, p, options, proofStates)
	if err != nil {
		return err
	}
	return h.run(ctx, found)
}

// hardening is one call of [Harden].
type hardening struct {
	options  HardenOptions
	judge    judge
	limits   generator.Limits
	original generator.Draft
}

// shorteningStates is the search that a solution with no proof gets before it is compared.
const shorteningStates = 100_000

func newHardening(ctx context.Context, p model.Puzzle, options HardenOptions, proofStates int64) (*hardening, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	h := &hardening{options: options, judge: judge{memory: options.Memory}, limits: options.Strength.limits(p)}
	if h.limits.Area, h.limits.Locks = clipped(options.Area, p.Size()), options.Locks; h.limits.Area.Empty() {
		return nil, errors.New("the selection is off the board")
	}
	if options.Aim.Classic {
		if err := CheckClassic(p); err != nil {
			return nil, errors.New("the level is outside the original problem's limits: " + err.Error())
		}
	}
	base := baseline(ctx, p, h.judge.options(p, max(proofStates, shorteningStates)), options.Earlier)
	if base.Status != Solved {
		return nil, cmp.Or(ctx.Err(), errors.New("the level must be solvable, with a solution that is known or quick to find"))
	}
	// Trials are proved from scratch only if the original can be, since that effort is part of the score.
	if base.Optimal {
		h.original, _ = h.judge.Solve(ctx, p, proofStates, generator.Draft{})
	}
	if !h.original.Proved {
		if options.Aim.SingleSolution {
			return nil, cmp.Or(ctx.Err(), errors.New("the level is too hard for its shortest solutions to be counted"))
		}
		h.original = h.judge.Shorten(ctx, generator.Draft{Puzzle: p, Moves: base.Moves, Bound: h.judge.quickBound(ctx, p)}, shorteningStates)
	}
	return h, nil
}

func (h *hardening) run(ctx context.Context, found func(Candidate)) error {
	var seen []model.Puzzle
	wanted := func(p model.Puzzle) bool {
		return !slices.ContainsFunc(seen, p.Equal) && (!h.options.Aim.Classic || CheckClassic(p) == nil)
	}
	outcome := errors.New("found no change that makes the level harder")
	if h.options.Aim.SingleSolution {
		outcome = errors.New("found no change that makes the level harder and leaves one shortest solution")
	}
	for stream := range uint64(cmp.Or(max(h.options.Count, 0), 4)) {
		draft, harder := generator.NewSearch(h.judge, h.options.Aim.forSearch(), h.options.Seed, stream).Harden(ctx, h.original, h.limits, wanted)
		if !harder {
			continue
		}
		seen = append(seen, draft.Puzzle)
		if c, harder := h.candidate(ctx, draft); harder && ctx.Err() == nil && (c.Puzzle.Equal(draft.Puzzle) || wanted(c.Puzzle)) {
			seen, outcome = append(seen, c.Puzzle), nil
			found(c)
		}
	}
	return cmp.Or(ctx.Err(), outcome)
}

// candidate finishes a draft, and reports whether it is still harder than the original.
func (h *hardening) candidate(ctx context.Context, draft generator.Draft) (Candidate, bool) {
	original := h.original.Puzzle
	if !draft.Proved {
		draft = h.judge.Shorten(ctx, draft, shorteningStates)
	}
	if h.options.Aim.Tidy {
		locks := slices.Clone(h.options.Locks)
		for i := range original.Size().Area() {
			if at := original.Size().Point(i); !h.limits.Area.Contains(at) {
				locks = append(locks, at)
			}
		}
		tidy := h.judge.tidied(ctx, draft, TidyOptions{Locks: locks, KeepFrame: true}, h.options.Aim)
		if h.isHarder(ctx, tidy) {
			draft = tidy
		}
	}
	c := h.judge.candidate(ctx, draft)
	c.Changed = generator.Changed(original, c.Puzzle)
	return c, h.isHarder(ctx, draft)
}

func (h *hardening) isHarder(ctx context.Context, draft generator.Draft) bool {
	if h.options.Aim.Difficulty {
		return h.judge.Difficulty(ctx, draft) > h.judge.Difficulty(ctx, h.original)
	}
	return draft.Cost > h.original.Cost
}

// clipped returns the part of area that is on the board, or the whole board for an empty area.
func clipped(area model.Rect, board model.Size) model.Rect {
	if area.Empty() {
		return model.Rect{Size: board}
	}
	origin := model.Point{X: max(area.Origin.X, 0), Y: max(area.Origin.Y, 0)}
	return model.Rect{Origin: origin, Size: model.Size{
		Width:  min(area.Origin.X+area.Size.Width, board.Width) - origin.X,
		Height: min(area.Origin.Y+area.Size.Height, board.Height) - origin.Y,
	}}
}
