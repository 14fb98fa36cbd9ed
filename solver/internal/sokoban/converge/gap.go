package converge

import (
	"math/rand/v2"
	"slices"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
	"gridwright/solver/internal/sokoban/race"
)

// What each thing adds to the score. Distance alone would wedge the boxes in near their partners.
// The others keep the floor open, so that the ends meet in a loose position.
const (
	perPush       = 4 // between a box and its partner
	perTightening = 6 // see [board.Board.Tightening]
	perShutCell   = 3 // that the keeper cannot reach
	perBlame      = 6
)

// blameHalfLife is in rounds.
const blameHalfLife = 20

// gap scores what lies between the two ends. Lower is better.
type gap struct {
	worker *race.Worker
	ends   [2]*end
	pairs  *bound.AllPairs

	// As of the last [gap.measure].
	partners  [2][]int // by end and cell: the box of the other end that its box is matched with
	different board.Set
	plain     int

	// A cell on which the ends go on differing costs more and more, until it is worth mending at
	// the price of other flaws.
	penalties []int
	blames    int

	matching  *bound.Matching
	distances bound.Distances
	cells     []int
	a, b      board.Set
}

func newGap(w *race.Worker, ends [2]*end, pairs *bound.AllPairs) *gap {
	b := w.Board
	g := &gap{
		worker: w, ends: ends, pairs: pairs, matching: bound.NewMatching(w),
		partners: [2][]int{make([]int, b.Cells), make([]int, b.Cells)}, penalties: make([]int, b.Cells),
	}
	b.NewSets(&g.different, &g.a, &g.b)
	return g
}

// measure pairs off the boxes that only one end has. It reports whether that can be done.
func (g *gap) measure() bool {
	b, pushed, pulled := g.worker.Board, g.ends[0].at, g.ends[1].at
	g.a.Subtract(pushed.Boxes, pulled.Boxes)
	g.b.Subtract(pulled.Boxes, pushed.Boxes)
	g.different.Union(g.a, g.b)
	g.cells = slices.AppendSeq(g.cells[:0], g.b.All())
	g.worker.Spend(500 + 40*b.Count + 25*len(g.cells)*len(g.cells))
	g.pairs.Select(&g.distances, b.Forward(), g.a, g.cells)
	g.matching.Reset(len(g.cells))
	pushes, paired := g.matching.Update(&g.distances, g.a, pushed.Keeper)
	if !paired {
		g.plain = race.Unreachable
		return false
	}
	for box := range pushed.Boxes.All() {
		partner := box
		if g.a.Has(box) {
			partner = g.cells[g.matching.End(b.Stance(box, pushed.Keeper))]
		}
		g.partners[0][box], g.partners[1][partner] = partner, box
	}
	g.plain = perPush * pushes
	for _, e := range g.ends {
		g.plain += perTightening*b.Tightness(e.at.Boxes, g.a) + perShutCell*shutCells(e.at)
	}
	return true
}

func shutCells(p *board.Position) int { return p.Open.Count() - p.Reach.Count() }

// plainScore is the score without the penalties.
func (g *gap) plainScore() int { return g.plain }

func (g *gap) score() int {
	score := g.plain
	for cell := range g.different.All() {
		score += g.penalties[cell]
	}
	return score
}

// closed reports whether the ends are the same position.
func (g *gap) closed() bool {
	return g.different.Empty() && g.ends[0].at.Reach.Has(g.ends[1].at.Keeper)
}

// blame raises the penalty for differing on a cell.
func (g *gap) blame(cell int) {
	g.penalties[cell] += perBlame
	if g.blames++; g.blames%blameHalfLife == 0 {
		for i := range g.penalties {
			g.penalties[i] /= 2
		}
	}
}

func (g *gap) forgive() { clear(g.penalties) }

// flaw returns a random cell on which the ends differ, or at times a box that shuts the keeper out.
func (g *gap) flaw(random *rand.Rand) int {
	const shutEvery = 4
	if !g.different.Empty() && random.IntN(shutEvery) > 0 {
		return pick(g.different, random)
	}
	b, p := g.worker.Board, g.ends[random.IntN(len(g.ends))].at
	g.a.Subtract(p.Open, p.Reach)
	b.Touching(g.b, p.Boxes, g.a)
	b.Touching(g.a, g.b, p.Reach)
	if g.a.Empty() {
		return pick(p.Boxes, random)
	}
	return pick(g.a, random)
}
