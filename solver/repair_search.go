package solver

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/walls"
)

// The effort that [Repairs] spends. It is counted, not timed, so that the answer is repeatable.
const (
	briefStates  = 300        // with several boxes, enough to show that most trials are still unsolvable
	quickStates  = 7_000      // enough for most first solutions
	trialStates  = 50_000     // for a trial in full, unless the options say otherwise
	repairWork   = 40_000_000 // for all the trials of one stage, in cells laid out
	trialWork    = 10_000     // what a trial costs before any cell or state
	boxStateWork = 50         // a state with several boxes costs far more than a cell
)

// repairer searches for a fix in three stages: it takes the mode's proposal, puts back the
// walls that were not needed, and then tries every smaller set that could work.
type repairer struct {
	puzzle    model.Puzzle // with no floor outdoors
	enclosure walls.Enclosure
	kept      []bool // row by row, the cells that may not be cleared
	tools     tools
	options   request
	failures  map[string]failure // by the walls removed

	best   *Fix
	work   int64 // left for this stage
	states int64 // for each of its trials with several boxes
}

// failure is a trial that found no solution within so many states.
type failure struct {
	status Status
	states int64
}

func newRepairer(p model.Puzzle, options RepairOptions) *repairer {
	size, enclosure := p.Size(), walls.NewEnclosure(p)
	r := &repairer{
		puzzle: enclosure.Filled(), enclosure: enclosure, kept: make([]bool, size.Area()),
		tools: toolsFor(p.Mode), options: options.forTrials(AnySolution), failures: map[string]failure{},
	}
	for _, e := range options.Earlier {
		if len(e.Moves) > 0 && hasSeveralBoxes(p) {
			r.options.Earlier = append(r.options.Earlier, Earlier{Moves: e.Moves})
		}
	}
	for _, at := range where(options.Locks, size.Contains) {
		r.kept[size.Index(at)] = true
	}
	if enclosure.Closed() {
		locked := slices.Clone(r.kept)
		cannotBeWalled := func(at model.Point) bool { return locked[size.Index(at)] || p.Grid.At(at) != model.Floor }
		for i, cell := range p.Grid.Cells() {
			at := size.Point(i)
			r.kept[i] = locked[i] || enclosure.IsOutdoors(at) || cell.Has(model.Wall) && slices.ContainsFunc(enclosure.Behind(at), cannotBeWalled)
		}
	}
	return r
}

// alternatives offers up to count fixes other than the best. It finds each by keeping one wall of
// a fix that it has already.
func (r *repairer) alternatives(ctx context.Context, count int, offer func(Fix)) {
	const searchesPerFix = 2
	first, alwaysKept := *r.best, r.kept
	offered := [][]model.Point{first.Walls}
	var queue [][]model.Point // of walls to keep
	branch := func(kept []model.Point, fix Fix) {
		for _, at := range fix.Walls {
			queue = append(queue, append(slices.Clone(kept), at))
		}
	}
	branch(nil, first)
	for i := 0; i < min(len(queue), searchesPerFix*count) && len(offered) <= count && ctx.Err() == nil; i++ {
		r.best, r.kept = nil, slices.Clone(alwaysKept)
		for _, at := range queue[i] {
			r.kept[r.puzzle.Size().Index(at)] = true
		}
		if _, err := r.findSmall(ctx); err == nil && (r.best == nil || len(r.best.Walls) > len(first.Walls)) {
			r.work, r.states = repairWork/16, quickStates
			r.extend(ctx, nil, len(first.Walls), map[model.Point]bool{})
		}
		if r.best == nil || len(r.best.Walls) > len(first.Walls)+1 {
			continue
		}
		fix := *r.best
		if !slices.ContainsFunc(offered, func(other []model.Point) bool { return slices.Equal(other, fix.Walls) }) {
			fix.Smallest, offered = first.Smallest && len(fix.Walls) == len(first.Walls), append(offered, fix.Walls)
			offer(fix)
		}
		branch(queue[i], fix)
	}
}

// findSmall is the first two stages. It returns a lower bound on the number of walls.
func (r *repairer) findSmall(ctx context.Context) (least int, err error) {
	least = 1
	// With several boxes a proposal is slow and wasteful, and one wall is usually enough.
	if hasSeveralBoxes(r.puzzle) && r.trySingleWalls(ctx) {
		least = 2
	}
	if r.best == nil {
		least, err = r.propose(ctx, least)
	}
	if r.best != nil && len(r.best.Walls) > least {
		r.prune(ctx, least)
	}
	return least, err
}

// search is all three stages.
func (r *repairer) search(ctx context.Context) error {
	least, err := r.findSmall(ctx)
	// Without a proposal, a few walls are all that there is any hope of trying.
	const mostUnproposed = 3
	proved := true
	r.work, r.states = repairWork, trialStates
	for size := least; r.best == nil && size <= mostUnproposed || r.best != nil && size < len(r.best.Walls); size++ {
		settled := r.extend(ctx, nil, size, map[model.Point]bool{})
		if r.best == nil || len(r.best.Walls) > size {
			proved = proved && settled
		}
	}
	if r.best != nil {
		r.best.Smallest = proved || len(r.best.Walls) == least
	}
	return err
}

// trySingleWalls tries each wall alone: briefly, which rules out nearly all, and then for longer
// those that are left. It reports whether it has proved that no one wall will do.
func (r *repairer) trySingleWalls(ctx context.Context) bool {
	removable := r.removableWalls(ctx, r.puzzle)
	for _, round := range [...]struct{ work, states int64 }{{repairWork / 4, briefStates}, {repairWork / 8, quickStates}} {
		r.work, r.states = round.work, round.states
		removable = where(removable, func(at model.Point) bool {
			if r.best != nil || r.outOfWork(ctx) {
				return true
			}
			_, status := r.try(ctx, []model.Point{at})
			return status == Limited || status == Solved
		})
	}
	return len(removable) == 0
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
	removed = slices.Clone(removed)
	slices.SortFunc(removed, func(a, b model.Point) int { return p.Size().Index(a) - p.Size().Index(b) })
	key := fmt.Sprint(removed)
	if before, tried := r.failures[key]; tried && (before.status != Limited || before.states >= options.States) {
		r.work -= int64(p.Size().Area())
		return p, before.status
	}
	if r.best != nil && hasSeveralBoxes(p) {
		options.Earlier = append([]Earlier{{Moves: r.best.Result.Moves}}, options.Earlier...)
	}
	result := options.solve(ctx, p)
	r.work -= trialWork + int64(p.Size().Area()+len(p.Bytes)) + stateWork*result.Explored
	if result.Status == Solved {
		r.best = &Fix{Walls: removed, Puzzle: p, Result: result}
	} else {
		r.failures[key] = failure{result.Status, options.States}
	}
	return p, result.Status
}

func (r *repairer) outOfWork(ctx context.Context) bool { return r.work <= 0 || ctx.Err() != nil }

// propose tries the mode's breach, and may raise the least number of walls. In a race, taking
// out a byte brings the later ones forward, so it may take more breaches to get through.
func (r *repairer) propose(ctx context.Context, least int) (int, error) {
	r.states = trialStates
	var removed []model.Point
	for p, status := r.puzzle, Unsolvable; status == Unsolvable; p, status = r.try(ctx, removed) {
		breach, err := r.tools.breach(ctx, p, r.kept, r.options)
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

// prune puts back each wall that is not needed, those of the outer wall first. With several boxes
// it then tries again for longer, since each wall put back makes the level harder to solve.
func (r *repairer) prune(ctx context.Context, least int) {
	for _, states := range [...]int64{quickStates, trialStates} {
		r.work, r.states = repairWork/2, states
		outer := where(r.best.Walls, r.enclosure.IsOuter)
		inner := where(r.best.Walls, func(at model.Point) bool { return !r.enclosure.IsOuter(at) })
		for _, wall := range slices.Concat(outer, inner) {
			if len(r.best.Walls) > least && !r.outOfWork(ctx) {
				r.try(ctx, where(r.best.Walls, func(at model.Point) bool { return at != wall }))
			}
		}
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
	removable := where(r.removableWalls(ctx, p), func(at model.Point) bool { return !barred[at] })
	defer func() {
		for _, at := range removable {
			delete(barred, at)
		}
	}()
	for _, at := range removable {
		if r.outOfWork(ctx) || r.best != nil && len(r.best.Walls) <= size {
			return false
		}
		proved = r.extend(ctx, append(removed, at), size, barred) && proved
		barred[at] = true
	}
	return proved
}

// removableWalls returns the walls that may go and that border the player's scope, the likeliest first:
// those inside the level before its outer wall, and then those nearest to the trouble.
func (r *repairer) removableWalls(ctx context.Context, p model.Puzzle) []model.Point {
	size := p.Size()
	removable := where(walls.Bordering(p, r.tools.scope(p)), func(at model.Point) bool { return !r.kept[size.Index(at)] })
	trouble := p.Grid.Find(model.Goal)[0]
	if hasSeveralBoxes(p) && p.Validate() == nil {
		if culprits := explain(ctx, p.WithoutDecoration()).Culprits; len(culprits) > 0 {
			trouble = culprits[0]
		}
	}
	inner := model.Rect{Origin: model.Point{X: 1, Y: 1}, Size: model.Size{Width: size.Width - 2, Height: size.Height - 2}}
	remoteness := func(at model.Point) int {
		if inner.Contains(at) && !r.enclosure.IsOuter(at) {
			return walls.Apart(at, trouble)
		}
		return walls.Apart(at, trouble) + size.Width + size.Height
	}
	slices.SortStableFunc(removable, func(a, b model.Point) int { return remoteness(a) - remoteness(b) })
	return removable
}
