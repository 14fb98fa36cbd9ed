package solver

import (
	"context"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"gridwright/model"
	"gridwright/solver/internal/walls"
)

// WallEffect is what toggling a wall on one cell would do or, from [WhatIfPiece], putting the piece there.
type WallEffect struct {
	At model.Point
	// Status is [Solved] only when Cost is the proved optimum, and [Limited] when that is
	// unknown. It is [Invalid] where the change brings unmatched decoration into play.
	Status Status
	Cost   int // the least pushes, seconds or steps; -1 unless the status is [Solved]
	// Found is the cost of the best solution found after the change, proved least or not;
	// -1 if there is none.
	Found int
}

// WhatIf reports, for each cell, the least cost of the puzzle with a wall toggled there. A byte
// that has already fallen counts as a wall, and toggling takes it out of the list.
//
// Every cell is reported once, unless ctx ends first, except those that hold the player, a box
// or an uncovered goal. Cells that cannot matter come first, without being solved. Calls of
// report come one at a time, from any goroutine. An invalid puzzle gets none.
//
// The puzzle's own answer is taken from [Options.Earlier] if it is there, and need not be proved.
// Each cell's search starts from it. The options' time and states limit each of those searches,
// their threads take a cell each and share the memory, and the rest are not used.
func WhatIf(ctx context.Context, p model.Puzzle, options Options, report func(WallEffect)) {
	if p.Validate() != nil {
		return
	}
	trial := options.withDefaults().forTrials(LeastCost)
	base := baseline(ctx, p, trial, options.Earlier)
	if ctx.Err() != nil {
		return
	}
	trial.Earlier = []Earlier{earlierOf(p, LeastCost, base)}
	if base.Status != Solved {
		trial.Earlier = append(trial.Earlier, options.Earlier...)
	}
	if base.Status == Solved && !base.Optimal {
		trial.Goal = AnySolution // a changed level will be no easier to prove
	}
	plan := newWallPlan(p, base)
	var added, removed []model.Point
	for i, cell := range p.Grid.Cells() {
		switch at := p.Size().Point(i); {
		case cell.Has(model.Player|model.Box) || cell.Has(model.Goal) && !plan.solid[i]:
		case !plan.matters(at):
			report(effectOf(at, base))
		case plan.solid[i]:
			removed = append(removed, at)
		default:
			added = append(added, at)
		}
	}
	solveEach(ctx, append(added, removed...), trial, plan.toggled, report)
}

// solveEach reports on the version of a puzzle that each cell stands for. The threads take a cell each.
func solveEach(ctx context.Context, cells []model.Point, trial request, version func(model.Point) model.Puzzle, report func(WallEffect)) {
	var group errgroup.Group
	var reporting sync.Mutex
	group.SetLimit(trial.Threads)
	trial.Memory, trial.Threads = max(trial.Memory/int64(trial.Threads), 1), 1
	for _, at := range cells {
		if ctx.Err() != nil {
			break
		}
		group.Go(func() error {
			result := trial.solve(ctx, version(at))
			reporting.Lock()
			defer reporting.Unlock()
			if ctx.Err() == nil {
				report(effectOf(at, result))
			}
			return nil
		})
	}
	_ = group.Wait() // no task returns an error
}

// baseline returns the answer to a valid puzzle for a tool that starts from it. With several boxes
// it searches only if the earlier versions have no answer and the puzzle is not among them.
func baseline(ctx context.Context, p model.Puzzle, options request, earlier []Earlier) Result {
	options.Earlier = earlier
	if len(earlier) > 0 {
		brief := options
		brief.States = briefStates
		result := brief.reuse(ctx, p)
		searched := slices.ContainsFunc(earlier, func(e Earlier) bool { return e.Puzzle.Equal(p) })
		if result.Optimal || result.Status == Unsolvable || hasSeveralBoxes(p) && (result.Status == Solved || searched) {
			return result
		}
	}
	return options.solve(ctx, p)
}

func effectOf(at model.Point, result Result) WallEffect {
	if result.Status == Solved && !result.Optimal {
		return WallEffect{At: at, Status: Limited, Cost: -1, Found: result.Cost}
	}
	return WallEffect{At: at, Status: result.Status, Cost: result.Cost, Found: result.Cost}
}

// wallPlan decides which toggles could change the answer.
type wallPlan struct {
	puzzle model.Puzzle
	base   Result
	solid  []bool
	scope  []bool
	needed []bool // by the solution, if there is one
	// mayIsolate says that a new wall could turn the boxes that make it unsolvable into decoration.
	mayIsolate bool
	decoration int
	// racing marks the cells with a byte yet to fall, whose removal brings later bytes forward.
	racing []bool
}

func newWallPlan(p model.Puzzle, base Result) *wallPlan {
	size := p.Size()
	plan := &wallPlan{
		puzzle: p, base: base, solid: walls.Solid(p), scope: toolsFor(p.Mode).scope(p),
		needed: make([]bool, size.Area()), racing: make([]bool, size.Area()),
		mayIsolate: base.Status == Unsolvable && hasSeveralBoxes(p), decoration: len(p.Decoration()),
	}
	if base.Status == Solved {
		for _, at := range walls.Needed(p, base.Moves) {
			plan.needed[size.Index(at)] = true
		}
	}
	for _, b := range walls.Falling(p) {
		plan.racing[size.Index(b.Point())] = true
	}
	return plan
}

func (w *wallPlan) toggled(at model.Point) model.Puzzle {
	if w.solid[w.puzzle.Size().Index(at)] {
		return walls.Without(w.puzzle, at)
	}
	return walls.With(w.puzzle, at)
}

// matters rules out the walls that the player never meets, and the new walls that the
// known solution does not cross or that are added to an unsolvable level.
func (w *wallPlan) matters(at model.Point) bool {
	size := w.puzzle.Size()
	switch i := size.Index(at); {
	case w.solid[i]:
		return w.racing[i] || walls.Touches(size, w.scope, at)
	case w.mayIsolate:
		return len(w.toggled(at).Decoration()) != w.decoration
	case w.base.Status == Limited:
		return w.scope[i]
	default:
		return w.needed[i]
	}
}
