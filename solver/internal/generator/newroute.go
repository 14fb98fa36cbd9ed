package generator

import (
	"cmp"
	"context"
	"errors"
	"math"

	"gridwright/model"
)

// newRoute is the goal of making a level from nothing.
type newRoute struct {
	*routeSearch
	best routeDraft
}

// makeNew follows one line of changes for at least so many rounds, and offers its best puzzle after
// each that betters it. It reports false if it could find no solvable puzzle to begin from.
func (s *routeSearch) makeNew(ctx context.Context, rounds int) bool {
	g := &newRoute{routeSearch: s}
	// A first puzzle is worth a moment more than the time allowed.
	first := context.WithoutCancel(ctx)
	for clutter, solved := 100, false; !solved; clutter -= 4 {
		if clutter < 0 || errors.Is(ctx.Err(), context.Canceled) {
			return false
		}
		if p := s.rules.random(s, clutter); s.isSymmetrical(p) {
			g.best, solved = s.solve(first, p)
		}
	}
	s.rate(ctx, &g.best, math.MinInt)
	s.adopt(g.best)
	var offered model.Puzzle
	for round := 0; round < rounds || round < mostBudgets && !g.meetsPlan(g.best); round++ {
		s.round(ctx, g)
		if !g.best.Puzzle.Equal(offered) {
			offered = g.best.Puzzle
			g.offerBest(first)
		}
		if ctx.Err() != nil {
			break
		}
	}
	return true
}

func (g *newRoute) offerBest(ctx context.Context) {
	best := g.best.Draft
	best.Merit = g.best.score
	if !g.Aim.Difficulty {
		// The score shapes a level, but the aim is length: so the score for each move only breaks ties.
		best.Merit = 1000*best.Cost + min(max(g.best.score, 0)/max(best.Cost, 1), 999)
	}
	if !g.Shortlist.Wants(best) {
		return
	}
	clean := g.wallSymmetry.Part(best.Puzzle, g.rules.finish(best))
	if d, solved := g.solve(ctx, clean); solved && d.Cost == best.Cost && g.obeysClassic(clean) {
		best.Puzzle, best.Moves = d.Puzzle, d.Moves
	}
	g.Shortlist.Offer(best)
}

// isSymmetrical reports whether the walls will have their symmetry once the floor that is cut off is filled.
func (s *routeSearch) isSymmetrical(p model.Puzzle) bool {
	return s.wallSymmetry.IsNone() || s.wallSymmetry.Holds(Sealed(p).Grid, model.Wall)
}

func (g *newRoute) meetsPlan(d routeDraft) bool {
	return d.Cost >= g.MinCost && g.meetsAim(d) && g.obeysClassic(d.Puzzle)
}

func (g *newRoute) next() (model.Puzzle, bool) {
	p, usable := g.vary(g.draft.Puzzle)
	return p, usable && g.isSymmetrical(p) && g.obeysClassic(p)
}

func (*newRoute) penalty(model.Puzzle) int { return 0 }

func (g *newRoute) adopted(d routeDraft) {
	met := func(d routeDraft) int {
		if g.meetsAim(d) {
			return min(d.Cost, g.MinCost)
		}
		return -1
	}
	if cmp.Or(met(d)-met(g.best), d.score-g.best.score) > 0 {
		g.best = d
	}
}
