package optimise

import (
	"math/rand/v2"
	"slices"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
	"gridwright/solver/internal/sokoban/race"
)

// The schedule.
const (
	firstWork     = 150_000 // of the first round, for each push
	growth        = 150     // of each round, as a percentage of the last
	warmPart      = 83      // the percentage of a round in which steps may be for the worse
	mostBehind    = 3       // the percentage by which a round may begin behind the record
	warmPush      = 2       // what a push adds meanwhile, in quarters of a move
	warmPushFirst = 24      // the same, where pushes come first
	reorderEvery  = 5       // one part of the work in so many goes to swaps
	pushesPerJolt = 10
	joltMoves     = 4 // what a swap may add at full heat, on average
	tollMoves     = 8 // the same for a reroute
	stray         = 10
)

// Each reroute draws its frame and its beam from these.
var (
	lengths    = []int{20, 40, 80, 160}
	freeBoxes  = []int{2, 3, 4, 6}
	widths     = []int{4, 8, 16, 32}
	stageParts = []int{1, 2, 4}
	optimisms  = []int{4, 8, 16}
	slacks     = []int{0, 2, 4}
)

// annealer changes a route by small steps, at first also for the worse, and gives the race the best
// solution that it passes through.
type annealer struct {
	*guide
	random    *rand.Rand
	reorderer *reorderer
	rerouter  *rerouter
	goal      weights

	route    route
	best     []board.Push
	bestCost int
	offerAt  int64 // the work at which best is due to be offered; 0 if it has been
	reserved int   // bytes for the route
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
	return a
}

// takeRecord makes the race's solution the route, and reports whether there is any work to do.
func (a *annealer) takeRecord() bool {
	record := a.worker.Best()
	a.best, a.bestCost = record.Pushes, a.goal.of(len(record.Moves), len(record.Pushes))
	const copies, legBytes = 3, 48
	a.worker.Release(a.reserved)
	a.reserved = copies * (legBytes*len(record.Pushes) + 2*len(record.Moves))
	if a.worker.Charge(a.reserved); !a.worker.Spend(0) {
		return false
	}
	a.route = a.routeOf(record.Pushes)
	return len(a.route) > 0
}

// runRounds anneals until the worker has to stop, or there is no more gain and goOn says not to.
func (a *annealer) runRounds(goOn func() bool) {
	const patience = 4 // rounds
	w := a.worker
	if !a.takeRecord() {
		return
	}
	work := firstRound(a.route)
	for round, idle := 0, 0; w.Spend(0) && (idle < patience || goOn()); round++ {
		before := a.recordCost()
		by := weights{move: 4, push: warmPush}
		if a.goal == pushesFirst {
			by.push = warmPushFirst
			if round%2 == 0 {
				by = pushesFirst
			}
		}
		a.cool(work, 1, by)
		work = work * int64(growth) / 100
		overtaken := w.Cost() < len(a.best)
		if overtaken || a.hasStrayed() {
			if !a.takeRecord() {
				return
			}
		}
		if overtaken {
			work, round = firstRound(a.route), -1
		}
		idle++
		if a.recordCost() < before {
			idle = 0
		}
	}
}

func (a *annealer) recordCost() int {
	record := a.worker.Best()
	return a.goal.of(len(record.Moves), len(record.Pushes))
}

func firstRound(r route) int64 { return int64(firstWork) * int64(len(r)) }

// hasStrayed reports whether the route is too far behind the record to go on from.
func (a *annealer) hasStrayed() bool {
	if a.goal == pushesFirst && len(a.route) > a.worker.Cost() {
		return true
	}
	record := a.worker.Best()
	return a.route.moves()*100 > len(record.Moves)*(100+mostBehind)
}

// cool changes the route for so much work, while the heat falls from where it is given to nothing.
// It leaves off if another engine finds fewer pushes and they come first.
func (a *annealer) cool(work int64, heat float64, warm weights) {
	w := a.worker
	defer a.offer()
	began, reordering := w.Spent(), int64(0)
	for len(a.route) > 0 && w.Spend(0) && w.Cost() >= len(a.best) {
		spent := w.Spent() - began
		if spent >= work {
			return
		}
		left := max(0, 1-float64(spent)/float64(work)*100/float64(warmPart))
		if reordering*int64(reorderEvery) <= spent {
			a.reorder(heat * left)
			reordering += w.Spent() - began - spent
		} else {
			by := a.goal
			if left > 0 {
				by = warm
			}
			a.reroute(heat*left, by)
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
			a.reorderer.run(r, i, i+1, int(float64(joltMoves)*heat*a.random.ExpFloat64()))
		}
	}
	a.reorderer.run(r, 0, len(r), 0)
	// A swap may have opened a shorter way for any walk.
	if r = a.routeOf(r.pushes()); r != nil {
		a.route = r
	}
}

func (a *annealer) reroute(heat float64, by weights) {
	pick := func(values ...int) int { return values[a.random.IntN(len(values))] }
	within := beam{weights: by, width: pick(widths...), stray: stray, optimism: pick(optimisms...), toll: int(float64(tollMoves) * heat * a.random.ExpFloat64())}
	within.perStage = max(within.width/pick(stageParts...), 1)
	if by != pushesFirst {
		within.slack = pick(slacks...)
	}
	a.rerouter.choose(a.route, a.random.IntN(len(a.route)), pick(lengths...), pick(freeBoxes...))
	a.route = a.rerouter.run(a.route, within)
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
