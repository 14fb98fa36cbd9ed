package solver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/walls"
)

// Fix is a way to make a puzzle solvable.
type Fix struct {
	// Walls are the cells to clear, in reading order. In Falling bytes, clearing a cell also
	// takes the bytes that land on it out of the list.
	Walls    []model.Point
	Smallest bool         // proved: no fewer walls will do
	Puzzle   model.Puzzle // with the walls gone
	Result   Result       // the solution of Puzzle
}

var errNoRepair = errors.New("found no walls whose removal makes the level solvable")

// The effort that [Repair] spends. It is counted, not timed, so that the answer is repeatable.
const (
	glanceStates = 300        // with several boxes, enough to show that most trials are still hopeless
	quickStates  = 7_000      // enough for most first solutions
	trialStates  = 50_000     // for a trial in full, unless the options say otherwise
	repairWork   = 40_000_000 // for all the trials of one stage, in cells laid out
	trialWork    = 10_000     // what a trial costs before any cell or state
	boxStateWork = 50         // a state with several boxes is far dearer than a cell
)

// Repair finds a small set of walls whose removal makes an unsolvable puzzle solvable. A puzzle
// that is solvable already gets a fix with no walls.
//
// The options' time is for the whole repair, which returns the best found by then; their states
// are for each puzzle that it tries. Progress is not called. The error is a [*model.InvalidError],
// or says that no walls were enough, or which limit was met before any repair was found.
func Repair(ctx context.Context, p model.Puzzle, options Options) (Fix, error) {
	if err := p.Validate(); err != nil {
		return Fix{}, err
	}
	ctx, cancel := withTime(ctx, options.Time)
	defer cancel()
	options = options.withDefaults()
	options.Time, options.Progress = 0, nil

	r := repairer{puzzle: p, engine: engineFor(p.Mode), options: options.forTrials(AnySolution)}
	switch result := baseline(ctx, p, r.options, options.Earlier); result.Status {
	case Solved:
		r.best = &Fix{Smallest: true, Puzzle: p, Result: result}
	case Unsolvable:
		if err := r.search(ctx); r.best == nil {
			return Fix{}, cmp.Or(interruption(ctx), err, errNoRepair)
		}
	case Limited, Invalid:
		return Fix{}, cmp.Or(interruption(ctx), fmt.Errorf("the level is not known to be unsolvable: %s", result.Reason))
	}
	fix := *r.best
	slices.SortFunc(fix.Walls, func(a, b model.Point) int { return p.Size().Index(a) - p.Size().Index(b) })
	if hasSeveralBoxes(fix.Puzzle) {
		options.States = cmp.Or(options.States, 2*quickStates)
	}
	if result := Solve(ctx, fix.Puzzle, options); result.Status == Solved {
		fix.Result = result
	} else if options.Goal == FewestMoves {
		fix.Result.Optimal = false // it was proved only in cost
	}
	return fix, nil
}

// interruption is the context's error, with words for a time limit.
func interruption(ctx context.Context) error {
	err := ctx.Err()
	if errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("time ran out before a repair was found: %w", err)
	}
	return err
}

// repairer searches for a fix in three stages: it takes the engine's proposal, puts back the
// walls that were not needed, and then tries every smaller set that could work.
type repairer struct {
	puzzle  model.Puzzle
	engine  engine
	options Options
	best    *Fix
	work    int64 // left for this stage
	states  int64 // for each of its trials with several boxes
}

func (r *repairer) search(ctx context.Context) error {
	least := 1
	// With several boxes a proposal is dear and wasteful, and one wall is usually enough.
	if hasSeveralBoxes(r.puzzle) && r.sift(ctx) {
		least = 2
	}
	var err error
	if r.best == nil {
		least, err = r.propose(ctx, least)
	}
	if r.best != nil && len(r.best.Walls) > least {
		r.prune(ctx, least)
	}
	// Without a proposal, a few walls are all that there is any hope of trying.
	const mostUnproposed = 3
	proved := true
	r.work, r.states = repairWork, trialStates
	for size := least; r.best == nil && size <= mostUnproposed || r.best != nil && size < len(r.best.Walls); size++ {
		if settled := r.extend(ctx, nil, size, map[model.Point]bool{}); r.best == nil || len(r.best.Walls) > size {
			proved = proved && settled
		}
	}
	if r.best != nil {
		r.best.Smallest = proved || len(r.best.Walls) == least
	}
	return err
}

// sift tries each wall alone: at a glance, which rules out nearly all, and then those that are
// left in earnest. It reports whether it has proved that no one wall will do.
func (r *repairer) sift(ctx context.Context) bool {
	suspects := r.suspects(ctx, r.puzzle)
	for _, round := range [...]struct{ work, states int64 }{{repairWork / 4, glanceStates}, {repairWork / 8, quickStates}} {
		r.work, r.states = round.work, round.states
		suspects = where(suspects, func(at model.Point) bool {
			if r.best != nil || r.spent(ctx) {
				return true
			}
			_, status := r.try(ctx, []model.Point{at})
			return status == Limited || status == Solved
		})
	}
	return len(suspects) == 0
}

// try solves the puzzle without these walls, and keeps them as the best fix if that works.
func (r *repairer) try(ctx context.Context, removed []model.Point) (model.Puzzle, Status) {
	p, options := walls.Without(r.puzzle, removed...), r.options
	stateWork := int64(1)
	if hasSeveralBoxes(p) {
		options.States, stateWork = cmp.Or(options.States, trialStates), boxStateWork
		if r.states < trialStates {
			options.States = min(options.States, r.states)
		}
	}
	result := Solve(ctx, p, options)
	r.work -= trialWork + int64(p.Size().Area()+len(p.Bytes)) + stateWork*result.Explored
	if result.Status == Solved {
		r.best = &Fix{Walls: slices.Clone(removed), Puzzle: p, Result: result}
	}
	return p, result.Status
}

func (r *repairer) spent(ctx context.Context) bool { return r.work <= 0 || ctx.Err() != nil }

// propose tries the engine's breach, and may raise the least number of walls. In a race, taking
// out a byte brings the later ones forward, so it may take more breaches to get through.
func (r *repairer) propose(ctx context.Context, least int) (int, error) {
	r.states = trialStates
	var removed []model.Point
	for p, status := r.puzzle, Unsolvable; status == Unsolvable; p, status = r.try(ctx, removed) {
		breach, err := r.engine.breach(ctx, p, r.options)
		if err != nil || len(breach.Walls) == 0 {
			return least, err
		}
		if removed == nil {
			least = max(least, breach.Least)
		}
		removed = append(removed, breach.Walls...)
	}
	return least, nil
}

func (r *repairer) prune(ctx context.Context, least int) {
	r.work, r.states = repairWork, quickStates
	for i := len(r.best.Walls) - 1; i >= 0 && len(r.best.Walls) > least && !r.spent(ctx); i-- {
		r.try(ctx, slices.Delete(slices.Clone(r.best.Walls), i, i+1))
	}
}

// extend tries the sets of up to size walls that include those removed and none that is barred,
// until one works. It reports whether it has proved that none does.
//
// Any fix must take a wall from the border of the player's scope, or nothing would change; so
// it branches on those, and bars each from the later branches, which would only repeat it.
func (r *repairer) extend(ctx context.Context, removed []model.Point, size int, barred map[model.Point]bool) bool {
	p, status := r.puzzle, Unsolvable
	if len(removed) > 0 {
		p, status = r.try(ctx, removed)
	}
	proved := status != Limited && status != Solved
	if status == Solved || len(removed) == size {
		return proved
	}
	suspects := where(r.suspects(ctx, p), func(at model.Point) bool { return !barred[at] })
	defer func() {
		for _, at := range suspects {
			delete(barred, at)
		}
	}()
	for _, at := range suspects {
		if r.spent(ctx) || r.best != nil && len(r.best.Walls) <= size {
			return false
		}
		proved = r.extend(ctx, append(removed, at), size, barred) && proved
		barred[at] = true
	}
	return proved
}

// suspects returns the walls that border the player's scope, the likeliest first: those inside
// the level before its outer wall, and then those nearest to the trouble.
func (r *repairer) suspects(ctx context.Context, p model.Puzzle) []model.Point {
	suspects := walls.Bordering(p, r.engine.scope(p))
	trouble := p.Grid.Find(model.Goal)[0]
	if hasSeveralBoxes(p) && p.Validate() == nil {
		if culprits := explain(ctx, p.WithoutDecoration()).Culprits; len(culprits) > 0 {
			trouble = culprits[0]
		}
	}
	size := p.Size()
	inner := model.Rect{Origin: model.Point{X: 1, Y: 1}, Size: model.Size{Width: size.Width - 2, Height: size.Height - 2}}
	remoteness := func(at model.Point) int {
		if inner.Contains(at) {
			return walls.Apart(at, trouble)
		}
		return walls.Apart(at, trouble) + size.Width + size.Height
	}
	slices.SortStableFunc(suspects, func(a, b model.Point) int { return remoteness(a) - remoteness(b) })
	return suspects
}
