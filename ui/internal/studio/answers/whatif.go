package answers

import (
	"context"
	"slices"
	"time"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/jobs"
)

// The time for each cell. Where the level's own optimum is not proved, a cell's will not be
// either, and only the repair of the known solution is worth waiting for.
const (
	provedCellBudget   = 2 * time.Second
	unprovedCellBudget = 250 * time.Millisecond
	whatIfInterval     = 80 * time.Millisecond
)

// Walls stands in the place of a piece, to ask about toggling a wall.
var Walls = solver.Piece{Kind: model.Wall}

// WhatIfKey identifies a puzzle, what is to change in it, and the answer that the changes are compared with.
type WhatIfKey struct {
	exact   Key
	piece   solver.Piece
	status  solver.Status
	cost    int
	optimal bool
}

// WhatIfKeyFor returns the key for a puzzle, as its answer stands.
func (s *Store) WhatIfKeyFor(subject Subject, piece solver.Piece) WhatIfKey {
	base := s.Answer(subject.Key, solver.LeastCost)
	return WhatIfKey{exact: subject.Exact, piece: piece, status: base.Status, cost: base.Cost, optimal: base.Optimal}
}

// WhatIf is what toggling a wall, or putting a piece, would do on each cell, row by row.
type WhatIf struct {
	Effects []render.Effect
	Costs   []int32 // of the best solution found, or -1
	Proved  []bool  // whether that cost is the optimum
	Base    int     // the cost that they are compared with, or -1 without a solution
	Whole   bool    // every cell has been tried
}

func (w WhatIf) weight() int { return 6 * len(w.Effects) }

func (w WhatIf) clone() WhatIf {
	w.Effects, w.Costs, w.Proved = slices.Clone(w.Effects), slices.Clone(w.Costs), slices.Clone(w.Proved)
	return w
}

// FindWhatIf works out what [Walls] or a piece would do on each cell, and records it as it goes.
func (s *Store) FindWhatIf(scope *jobs.Scope, subject Subject, piece solver.Piece) {
	key, base, size := s.WhatIfKeyFor(subject, piece), s.Answer(subject.Key, solver.LeastCost), subject.Puzzle.Size()
	if known, _ := s.WhatIf.Get(key); known.Whole {
		return
	}
	budget, earlier := unprovedCellBudget, s.appendEarlier(nil, subject, solver.LeastCost)
	if base.Proved() || base.Status == solver.Invalid {
		budget = provedCellBudget
	}
	scope.Task("Trying each cell", nil).Start(jobs.Advisory, func(ctx context.Context, share jobs.Share) func() {
		options := share.Options(solver.LeastCost, budget)
		options.Earlier = earlier
		w := WhatIf{Effects: make([]render.Effect, size.Area()), Costs: slices.Repeat([]int32{-1}, size.Area()), Proved: make([]bool, size.Area()), Base: base.Cost}
		done, total, published := 0, size.Area(), time.Now()
		record := func(e solver.WallEffect) {
			index := size.Index(e.At)
			w.Effects[index], w.Costs[index], w.Proved[index] = classify(e, base), int32(e.Found), e.Status == solver.Solved
			if piece != Walls && e.Status == solver.Unsolvable {
				w.Effects[index] = render.Blocks // even if the level is so already
			}
			done++
			if time.Since(published) > whatIfInterval {
				soFar := w.clone()
				share.Progress(done, total)
				share.Report(func() { s.WhatIf.Put(key, soFar) })
				published = time.Now()
			}
		}
		if piece == Walls {
			solver.WhatIf(ctx, subject.Puzzle, options, record)
		} else {
			places := piece.Places(subject.Puzzle)
			w.Effects, total = pendingOnly(size, places), len(places)
			solver.WhatIfPiece(ctx, subject.Puzzle, piece, options, record)
		}
		w.Whole = true
		return func() { s.WhatIf.Put(key, w) }
	})
}

func pendingOnly(size model.Size, cells []model.Point) []render.Effect {
	effects := slices.Repeat([]render.Effect{render.NoEffect}, size.Area())
	for _, at := range cells {
		effects[size.Index(at)] = render.Pending
	}
	return effects
}

// classify compares a changed board with the level. It says longer or shorter only where that is
// proved, and otherwise just whether the changed board can be solved. No effect is as sure as the
// level's own answer: without a proved optimum, it means that the same cost was found.
func classify(e solver.WallEffect, base Answer) render.Effect {
	proved := e.Status == solver.Solved
	switch {
	case e.Status == solver.Unsolvable && base.Status == solver.Unsolvable:
		return render.NoEffect
	case e.Status == solver.Unsolvable:
		return render.Blocks
	case e.Found < 0:
		return render.Unknown
	case !base.Solved():
		return render.Unblocks
	case e.Found < base.LowerBound:
		return render.Shorter
	case proved && e.Found > base.Cost:
		return render.Longer
	case e.Found == base.Cost && (proved || !base.Optimal):
		return render.NoEffect
	}
	return render.Unblocks
}
