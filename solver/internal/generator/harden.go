package generator

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/walls"
)

// Limits say how far [Search.Harden] may go from the original.
type Limits struct {
	Area        model.Rect
	Locks       []model.Point
	MostCells   int // that may differ; 0 for no limit
	MostTargets int // that may be moved
}

// hardener is the goal of [Search.Harden].
type hardener struct {
	*Search
	original  Draft
	limits    Limits
	enclosure walls.Enclosure
	wanted    func(model.Puzzle) bool
	best      Draft
	changed   []model.Point // in the present draft
}

// Harden returns the hardest version of a draft that it finds within the limits, among those that
// are wanted, or false if it finds none harder. It leaves the outer wall of a closed level alone,
// cuts no floor off, and in Storekeeper makes no useless dead end.
func (s *Search) Harden(ctx context.Context, original Draft, limits Limits, wanted func(model.Puzzle) bool) (Draft, bool) {
	const mostRounds = 3
	s.rules, s.area = rulesFor(original.Puzzle.Mode), limits.Area
	if original.Proved {
		s.states = max(s.states, 4*original.Explored)
	}
	s.rate(ctx, &original, math.MinInt)
	h := &hardener{Search: s, original: original, limits: limits, enclosure: walls.NewEnclosure(original.Puzzle), wanted: wanted, best: original}
	for round := 0; round < 2 || round < mostRounds && h.hardness(h.best) == h.hardness(original); round++ {
		s.adopt(h.best)
		h.changed = Changed(original.Puzzle, h.best.Puzzle)
		s.round(ctx, h)
	}
	h.dropNeedless(ctx)
	return h.best, h.hardness(h.best) > h.hardness(original) && wanted(h.best.Puzzle)
}

// dropNeedless takes back each change to the best draft that it is as hard without.
func (h *hardener) dropNeedless(ctx context.Context) {
	h.work = 0
	for dropped := true; dropped; {
		dropped = false
		changed := Changed(h.original.Puzzle, h.best.Puzzle)
		for _, at := range changed {
			if ctx.Err() != nil || h.work > 2*roundWork {
				return
			}
			h.draft = h.best
			for _, p := range undoings(h.original.Puzzle, h.best.Puzzle, at, changed) {
				if h.tryInstead(ctx, p) {
					dropped = true
					break
				}
			}
		}
	}
}

// hardness is what the aim measures: the cost, or the difficulty in tenths.
func (h *hardener) hardness(d Draft) int {
	if h.aim.Difficulty {
		return (d.difficulty + 5) / 10
	}
	return d.Cost
}

func (h *hardener) next() (model.Puzzle, bool) {
	p := h.draft.Puzzle
	// Once the limit is reached, a new change has to take the place of an old one.
	if most := h.limits.MostCells; most > 0 && len(h.changed) > 0 && (len(h.changed) >= most || h.IntN(3) == 0) {
		if fewer := undoings(h.original.Puzzle, p, h.pick(h.changed), h.changed); len(fewer) > 0 {
			p = fewer[h.IntN(len(fewer))]
		}
		h.work += int64(p.Size().Area())
	}
	p, usable := h.rules.vary(h.Search, p)
	return p, usable && h.permits(p)
}

func (h *hardener) permits(p model.Puzzle) bool {
	original, targets := h.original.Puzzle, 0
	changed := Changed(original, p)
	h.work += int64(p.Size().Area())
	for _, at := range changed {
		if !h.area.Contains(at) || slices.Contains(h.limits.Locks, at) ||
			original.Grid.At(at).Has(model.Wall) && h.enclosure.IsOuter(at) || h.enclosure.IsOutdoors(at) {
			return false
		}
		// Without proofs, the short cut through a new gap is too easily missed.
		if !h.original.Proved && original.Grid.At(at).Has(model.Wall) {
			return false
		}
		if (original.Grid.At(at) &^ p.Grid.At(at)).Has(model.Goal) {
			targets++
		}
	}
	return len(changed) <= cmp.Or(h.limits.MostCells, len(changed)) && targets <= h.limits.MostTargets && h.obeys(p) && p.Validate() == nil &&
		slices.Equal(p.Decoration(), original.Decoration()) && !cutsOff(original, p, changed)
}

// cutsOff reports whether changes leave floor out of the player's reach that was not so before.
func cutsOff(before, after model.Puzzle, changed []model.Point) bool {
	was, is := playerFloor(before), playerFloor(after)
	for i, cell := range after.Grid.Cells() {
		if !cell.Has(model.Wall) && !is[i] && (was[i] || slices.Contains(changed, after.Size().Point(i))) {
			return true
		}
	}
	return false
}

func (h *hardener) penalty(p model.Puzzle) int {
	const pointsPerCell = 5
	if h.limits.MostCells == 0 {
		return 0
	}
	return pointsPerCell * len(Changed(h.original.Puzzle, p))
}

func (h *hardener) adopted(d Draft) {
	h.changed = Changed(h.original.Puzzle, d.Puzzle)
	gain := cmp.Or(h.hardness(d)-h.hardness(h.best), d.score-h.penalty(d.Puzzle)-h.best.score+h.penalty(h.best.Puzzle))
	if gain > 0 && h.fitToOffer(d) && h.wanted(d.Puzzle) {
		h.best = d
	}
}

func (h *hardener) fitToOffer(d Draft) bool {
	return h.hardness(d) > h.hardness(h.original) && d.Cost >= h.original.Cost && h.meetsAim(d) &&
		(d.Puzzle.Mode != model.Storekeeper || !addsDeadEnd(h.original.Puzzle, d))
}

// tryInstead makes a puzzle the best if it is as hard, and reports whether it was.
func (h *hardener) tryInstead(ctx context.Context, p model.Puzzle) bool {
	if !h.permits(p) {
		return false
	}
	d, solved := h.solve(ctx, p)
	if !solved || !h.rate(ctx, &d, math.MinInt) || h.hardness(d) < h.hardness(h.best) || d.Bound < h.best.Bound || !h.fitToOffer(d) {
		return false
	}
	h.best = d
	return true
}

// addsDeadEnd reports whether a draft has a new cell with three walls round it that its solution does not use.
func addsDeadEnd(original model.Puzzle, d Draft) bool {
	isDeadEnd := func(grid model.Grid, at model.Point) bool {
		return grid.At(at) == model.Floor && len(exits(grid, at)) == 1
	}
	needed := walls.Needed(d.Puzzle, d.Moves)
	for i := range d.Puzzle.Grid.Cells() {
		if at := original.Size().Point(i); isDeadEnd(d.Puzzle.Grid, at) && !isDeadEnd(original.Grid, at) && !slices.Contains(needed, at) {
			return true
		}
	}
	return false
}
