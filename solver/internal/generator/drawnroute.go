package generator

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/walls"
)

// drawnRoute is the goal of making a drawing as hard as the plan allows.
type drawnRoute struct {
	*routeSearch
	best    routeDraft
	changed []model.Point // in the present draft
}

// changeDrawing follows one line of changes for so many pairs of rounds, and offers its best puzzle
// after each. It cuts no floor off. It reports false if it could not make the drawing solvable.
func (s *routeSearch) changeDrawing(ctx context.Context, pairs int) bool {
	h := &drawnRoute{routeSearch: s}
	first, solved := h.firstDraft(ctx)
	if !solved {
		return false
	}
	s.rate(ctx, &first, math.MinInt)
	h.best = first
	for round := 1; round <= 2*pairs && ctx.Err() == nil; round++ {
		s.adopt(h.best)
		h.changed = Changed(h.From.Puzzle, h.best.Puzzle)
		s.round(ctx, h)
		if round%2 == 0 || ctx.Err() != nil {
			h.dropNeedless(ctx)
			h.best.Merit = 1000*h.best.Cost - min(h.changesIn(h.best.Puzzle), 999)
			s.Shortlist.Offer(h.best.Draft)
		}
	}
	return true
}

// firstDraft returns the drawing if it is solvable. Otherwise it places the pieces that may move at
// random, and clears more and more of the obstacles that may go.
func (h *drawnRoute) firstDraft(ctx context.Context) (routeDraft, bool) {
	const tries = 200
	if h.Original.Moves != nil {
		return routeDraft{Draft: h.Original}, true
	}
	solid := walls.Solid(h.From.Puzzle)
	for try := 0; try < tries && ctx.Err() == nil; try++ {
		p := h.From.Puzzle
		var cleared []model.Point
		for i := range solid {
			if solid[i] && h.free[i] && h.change.Has(model.Wall) && h.IntN(tries*tries) < try*try {
				cleared = append(cleared, h.wallSymmetry.orbit(h.Size.Point(i))...)
			}
		}
		p = walls.Without(p, cleared...)
		p = h.placed(p, model.Goal, []model.Point{h.within(h.area)})
		p = h.placed(p, model.Player, h.rules.player(h.routeSearch, h.within(h.area)))
		if p.Validate() != nil || !h.Plan.permits(p) {
			continue
		}
		if d, solved := h.solve(ctx, p); solved {
			return d, true
		}
	}
	return routeDraft{}, false
}

// placed puts a piece on some cells if the puzzle lacks it, and now and then if it may move.
func (h *drawnRoute) placed(p model.Puzzle, piece model.Cell, to []model.Point) model.Puzzle {
	from := p.Grid.Find(piece)
	if from == nil || h.change.Has(piece) && h.IntN(2) == 0 {
		p.Grid = p.Grid.With(func(c model.Cell) model.Cell { return c &^ piece }, from...).
			With(func(c model.Cell) model.Cell { return c | piece }, to...)
	}
	return p
}

// dropNeedless takes back each change to the best draft that it is as hard without.
func (h *drawnRoute) dropNeedless(ctx context.Context) {
	h.work = 0
	for dropped := true; dropped; {
		dropped = false
		changed := Changed(h.From.Puzzle, h.best.Puzzle)
		for _, at := range changed {
			if ctx.Err() != nil || h.work > 2*roundWork {
				return
			}
			tryInstead := func(p model.Puzzle) bool { return h.tryInstead(ctx, p) }
			dropped = slices.ContainsFunc(h.undoings(h.best.Puzzle, at, changed), tryInstead) || dropped
		}
	}
}

// undoings lists the puzzles that take back the change to one cell, and to its images.
func (h *drawnRoute) undoings(p model.Puzzle, at model.Point, changed []model.Point) []model.Puzzle {
	nearer := undoings(h.From.Puzzle, p, at, changed)
	for i := range nearer {
		nearer[i], _ = h.wallSymmetry.Completed(p, nearer[i]) // one that fails is not permitted
	}
	return nearer
}

// hardness is what the aim measures: the cost, or the difficulty in tenths.
func (h *drawnRoute) hardness(d routeDraft) int {
	switch {
	case !h.meetsAim(d) || d.Cost < h.Original.Cost:
		return -1
	case h.Aim.Difficulty:
		return (d.difficulty + 5) / 10
	default:
		return d.Cost
	}
}

func (h *drawnRoute) next() (model.Puzzle, bool) {
	p := h.draft.Puzzle
	// Once the limit is reached, a new change has to take the place of an old one.
	if most := h.From.MostCells; most > 0 && len(h.changed) > 0 && (len(h.changed) >= most || h.IntN(3) == 0) {
		if fewer := h.undoings(p, h.pick(h.changed), h.changed); len(fewer) > 0 {
			p = fewer[h.IntN(len(fewer))]
		}
		h.work += int64(p.Size().Area())
	}
	p, usable := h.vary(p)
	return p, usable && h.permits(p)
}

func (h *drawnRoute) permits(p model.Puzzle) bool {
	h.work += int64(p.Size().Area())
	return h.Plan.permits(p) && p.Validate() == nil && h.obeysClassic(p) && h.wallSymmetry.Holds(p.Grid, model.Wall) &&
		!cutsOff(h.best.Puzzle, p)
}

// cutsOff reports whether one puzzle has floor out of the player's reach that was not so in another.
func cutsOff(before, after model.Puzzle) bool {
	was, is := playerFloor(before), playerFloor(after)
	for i, cell := range after.Grid.Cells() {
		if isOpen(cell) && !is[i] && (was[i] || !isOpen(before.Grid.Cells()[i])) {
			return true
		}
	}
	return false
}

func (h *drawnRoute) penalty(p model.Puzzle) int {
	const pointsPerCell = 5
	if h.From.MostCells == 0 {
		return 0
	}
	return pointsPerCell * h.changesIn(p)
}

func (h *drawnRoute) adopted(d routeDraft) {
	h.changed = Changed(h.From.Puzzle, d.Puzzle)
	if cmp.Or(h.hardness(d)-h.hardness(h.best), d.score-h.penalty(d.Puzzle)-h.best.score+h.penalty(h.best.Puzzle)) > 0 {
		h.best = d
	}
}

// tryInstead makes a puzzle the best if it is as hard, and reports whether it was.
func (h *drawnRoute) tryInstead(ctx context.Context, p model.Puzzle) bool {
	if !h.permits(p) {
		return false
	}
	d, solved := h.solve(ctx, p)
	if !solved || !h.rate(ctx, &d, math.MinInt) || h.hardness(d) < h.hardness(h.best) {
		return false
	}
	h.best = d
	return true
}
