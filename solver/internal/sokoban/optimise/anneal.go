package optimise

import (
	"math/rand/v2"
	"slices"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
	"gridwright/solver/internal/sokoban/race"
)

const (
	warmPart      = 83 // the percentage of a round in which steps may be for the worse
	reorderEvery  = 8  // one part of the work in so many goes to swaps
	pushesPerJolt = 10
	joltMoves     = 4 // what a swap may add at full heat, on average
	stray         = 10
	forPushes     = 70
	atWaste       = 50
)

// annealer changes a route by small steps, at first also for the worse, and gives the race the best
// solution that it passes through.
type annealer struct {
	*guide
	random    *rand.Rand
	reorderer *reorderer
	rerouter  *rerouter
	goal      weights
	least     int   // pushes that are proved necessary
	heights   []int // see [bound.Matching.Heights]

	route    route
	best     []board.Push // since it took the route
	bestCost int
	offerAt  int64 // the work at which best is due to be offered; 0 if it has been
	reserved int   // bytes for the route
	spentOn  [kinds]int64
}

// round is a spell of annealing, during which the heat falls to nothing.
type round struct {
	work int64
	heat float64 // at the start, from 0 to 1
	toll int     // the moves that a reroute may add at full heat, on average
	warm weights // these stand in for the goal's while there is heat
	mix  mix
}

// newAnnealer returns nil if the worker has to stop.
func newAnnealer(w *race.Worker) *annealer {
	distances := bound.Open(w, w.Board.Forward())
	if distances == nil {
		return nil
	}
	g, random := newGuide(w), rand.New(rand.NewPCG(w.Seed, 0))
	a := &annealer{
		guide: g, random: random, reorderer: newReorderer(g, random), rerouter: newRerouter(newFrame(g, random), distances.Live),
		goal: pushesFirst,
	}
	if w.Aim == race.FewestMoves {
		a.goal = movesFirst
	}
	if _, alive := a.rerouter.matching.Update(distances, w.Board.Boxes, w.Board.Keeper); !alive {
		return nil
	}
	a.heights = a.rerouter.matching.Heights()
	return a
}

// take makes a solution the route, and reports whether there is any work to do.
func (a *annealer) take(solution []board.Push) bool {
	if a.route = a.routeOf(solution); len(a.route) == 0 {
		return false
	}
	a.best, a.bestCost = solution, a.goal.cost(a.route)
	const copies, legBytes = 3, 48
	a.worker.Release(a.reserved)
	a.reserved = copies * (legBytes*len(a.route) + 2*a.route.moves())
	a.worker.Charge(a.reserved)
	return a.worker.Spend(0)
}

// cool changes the route for a round.
func (a *annealer) cool(r round) {
	w := a.worker
	defer a.offer()
	clear(a.spentOn[:])
	began, reordering := w.Spent(), int64(0)
	for len(a.route) > 0 && w.Spend(0) && w.Spent()-began < r.work {
		before := w.Spent()
		heat := r.heat * max(0, 1-float64(before-began)/float64(r.work)*100/float64(warmPart))
		if reordering*int64(reorderEvery) <= before-began {
			a.reorder(heat)
			reordering += w.Spent() - before
		} else {
			by, k := a.goal, r.mix.due(&a.spentOn)
			if heat > 0 {
				by = r.warm
			}
			a.reroute(k, a.tolerance(r.toll, heat), by)
			a.spentOn[k] += w.Spent() - before
		}
		a.keepIfBest()
	}
}

// reorder makes a few swaps that may add moves, and then all that save some.
func (a *annealer) reorder(heat float64) {
	r := a.route
	if heat > 0 {
		for range len(r)/pushesPerJolt + 1 {
			i := a.random.IntN(len(r))
			a.reorderer.run(r, i, i+1, a.tolerance(joltMoves, heat))
		}
	}
	a.reorderer.run(r, 0, len(r), 0)
	// A swap may have opened a shorter way for any walk.
	if r = a.routeOf(r.pushes()); r != nil {
		a.route = r
	}
}

// tolerance draws the moves that a step may add.
func (a *annealer) tolerance(mean int, heat float64) int {
	return int(float64(mean) * heat * a.random.ExpFloat64())
}

func (a *annealer) reroute(k kind, toll int, by weights) {
	size, within := k.draw(a.random)
	within.weights, within.stray, within.toll = by, stray, toll
	if by == pushesFirst {
		within.slack, within.onlyForPushes = 0, k != fine && len(a.route) > a.least && a.random.IntN(100) < forPushes
	}
	centre := a.random.IntN(len(a.route))
	if by == pushesFirst && a.random.IntN(100) < atWaste {
		centre = a.drawWaste()
	}
	a.rerouter.choose(a.route, centre, size)
	a.route = a.rerouter.run(a.route, within)
}

// drawWaste returns a leg whose push adds to the matching bound, unless those are very few.
func (a *annealer) drawWaste() (i int) {
	const tries = 100
	b := a.board
	for range tries {
		i = a.random.IntN(len(a.route))
		p := a.route[i].Push
		if side := p.Dir.Opposite(); a.heights[b.StanceAt(b.To(p), side)] >= a.heights[b.StanceAt(int(p.From), side)] {
			break
		}
	}
	return i
}

// keepIfBest notes the route if it is the best yet. Gains come in bursts and an offer is replayed,
// so it waits a little before it makes one.
func (a *annealer) keepIfBest() {
	w := a.worker
	if cost := a.goal.cost(a.route); cost < a.bestCost {
		a.best, a.bestCost = slices.Clip(a.route.pushes()), cost
		if a.offerAt == 0 {
			a.offerAt = w.Spent() + 5*race.Millisecond + 20_000*int64(len(a.best))
		}
	}
	if w.Spent() >= a.offerAt {
		a.offer()
	}
}

func (a *annealer) offer() {
	if a.offerAt != 0 {
		a.worker.Offer(a.best)
		a.offerAt = 0
	}
}
