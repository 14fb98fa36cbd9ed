package optimise

import (
	"math/rand/v2"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
	"gridwright/solver/internal/sokoban/race"
)

// annealer changes a route by small steps, at first also for the worse, and gives the race the best
// solution that it passes through.
type annealer struct {
	*guide
	random    *rand.Rand
	reorderer *reorderer
	rerouter  *rerouter
	goal      weights
	heights   []int // see [bound.Matching.Heights]
	proved    int   // the pushes that are known to be needed, where they come first
	following bool  // it leaves off when another engine has done better

	route    route
	reserved int // bytes for the route

	// The best solution since it took the route.
	best      []board.Push
	bestCost  int
	bestCount int   // of what the goal puts first
	offerAt   int64 // the work at which it is due to be offered; 0 if it has been
}

// warmth is how steps are judged while there is heat.
type warmth struct {
	weights     // in place of the goal's
	toll    int // the mean of the [tolls] that it raises at full heat; 0 for a round with no heat
}

// round is a spell of annealing, during which the heat falls to nothing.
type round struct {
	warmth
	work int64
	mix  mix
}

// newAnnealer returns nil if the worker has to stop. Each of a worker's annealers needs its own
// stream of random numbers.
func newAnnealer(w *race.Worker, stream uint64) *annealer {
	b := w.Board
	distances := bound.Open(w, b.Forward())
	if distances == nil {
		return nil
	}
	g, random := newGuide(w), rand.New(rand.NewPCG(w.Seed, stream))
	a := &annealer{
		guide: g, random: random, reorderer: newReorderer(g, random), rerouter: newRerouter(newFrame(g, random), distances.Live),
		goal: pushesFirst,
	}
	if w.Aim == race.FewestMoves {
		a.goal = movesFirst
	}
	if _, alive := a.rerouter.matching.Update(distances, b.Boxes, b.Keeper); !alive {
		return nil
	}
	a.heights = a.rerouter.matching.Heights()
	return a
}

// counted returns a route's moves or pushes, whichever the goal puts first.
func (a *annealer) counted(r route) int {
	if a.goal == movesFirst {
		return r.moves()
	}
	return len(r)
}

func (a *annealer) going() bool { return len(a.route) > 0 && a.worker.Spend(0) }

// take makes a solution the route, and reports whether there is any work to do.
func (a *annealer) take(solution []board.Push) bool {
	a.route = a.routeOf(solution)
	a.best, a.bestCost, a.bestCount = solution, a.goal.cost(a.route), a.counted(a.route)
	const copies = 3
	a.worker.Release(a.reserved)
	a.reserved = copies * a.route.bytes()
	a.worker.Charge(a.reserved)
	return a.going()
}

// cool changes the route for a round.
func (a *annealer) cool(r round) {
	const (
		warmPart  = 0.83 // of the round
		swapsPart = 8    // one part of the work in so many
	)
	w := a.worker
	defer a.offer()
	var onSwaps int64
	var onKind [kinds]int64
	for began := w.Spent(); a.going() && w.Spent()-began < r.work && !a.isOvertaken(); a.keepIfBest() {
		before := w.Spent()
		heat, by := 1-float64(before-began)/float64(r.work)/warmPart, r.weights
		if heat <= 0 || r.toll == 0 {
			heat, by = 0, a.goal
			a.rerouter.tolls.age(tollLife)
		}
		if onSwaps*swapsPart <= before-began {
			a.reorder(heat)
			onSwaps += w.Spent() - before
			continue
		}
		k := r.mix.due(&onKind)
		a.reroute(k, by, a.tolerance(r.toll, heat))
		onKind[k] += w.Spent() - before
	}
}

// reorder makes a few swaps that may add moves, and then all that save some.
func (a *annealer) reorder(heat float64) {
	const pushesPerJolt, joltMoves = 10, 4
	r := a.route
	if heat > 0 {
		for range len(r)/pushesPerJolt + 1 {
			i := a.random.IntN(len(r))
			a.reorderer.run(r, i, i+1, a.tolerance(joltMoves, heat))
		}
	}
	a.reorderer.run(r, 0, len(r), 0)
	a.worker.Discard(r.bytes())
	// A swap may have opened a shorter way for any walk.
	if r = a.routeOf(r.pushes()); r != nil {
		a.route = r
	}
}

// tolerance draws the moves that a step may add.
func (a *annealer) tolerance(mean int, heat float64) int {
	return int(float64(mean) * heat * a.random.ExpFloat64())
}

func (a *annealer) reroute(k kind, by weights, toll int) {
	size, within := k.draw(a.random)
	within.weights, within.toll = by, toll
	centre := a.random.IntN(len(a.route))
	if by == pushesFirst {
		within.slack = 0
	}
	// Most steps then go where a push may be saved. The rest let the route drift.
	if by == pushesFirst && len(a.route) > a.proved {
		within.onlyForPushes = k != fine && a.random.IntN(10) < 7
		if a.random.IntN(2) == 0 {
			centre = a.drawWaste()
		}
	}
	a.rerouter.choose(a.route, centre, size)
	const sets = 2 // that a frame makes
	a.worker.Discard(a.route[a.rerouter.first:a.rerouter.last].bytes() + sets*8*a.board.Words())
	before := by.cost(a.route)
	a.route = a.rerouter.run(a.route, within)
	if by.cost(a.route) > before {
		a.rerouter.tolls.age(detourAge)
	}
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
		a.best, a.bestCost, a.bestCount = a.route.pushes(), cost, a.counted(a.route)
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
