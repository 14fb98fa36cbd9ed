package optimise

import (
	"gridwright/solver/internal/sokoban/board"
)

const (
	firstWork   = 150_000 // of a first round, for each push
	growth      = 150     // of each round, as a percentage of the last
	descentGain = 2       // the percentage that a round has to save for the descent to go on
	mostBehind  = 3       // the percentage by which a round may begin behind the best
	lightPush   = 2       // what a push adds while there is heat, in quarters of a move
	heavyPush   = 16
	heavyToll   = 24
	lightToll   = 12
	littleGain  = 5
	rivalShare  = 70
	wideFrom    = 2 // the first round with wide reroutes
	rivalBehind = 12
	rivalRounds = 6
	mixCoarse   = 2
	mixFine     = 2
	mixWide     = 1
)

func (a *annealer) firstWork() int64 { return int64(firstWork) * int64(len(a.route)) }

// descend takes a solution, and cuts its pushes for as long as they fall fast. A first solution may
// have five times too many, and its walks are not worth any care until those are gone.
func (a *annealer) descend(solution []board.Push) bool {
	if !a.take(solution) {
		return false
	}
	for {
		before := len(a.route)
		a.cool(round{work: a.firstWork(), heat: 1, toll: heavyToll, warm: weights{move: 4, push: heavyPush}, mix: mix{coarse: 1}})
		if len(a.route)*100 >= before*(100-descentGain) {
			return len(a.route) > 0 && a.worker.Spend(0)
		}
	}
}

// refine runs the nth round after a descent. The rounds grow longer, and take turns to care more
// and less for pushes. It reports whether to go on.
func (a *annealer) refine(n int) bool {
	a.least = a.worker.Best().Bound
	const longest = 14 // round, after which they grow no more
	r := round{work: a.firstWork(), heat: 1, mix: mix{coarse: int64(mixCoarse), fine: int64(mixFine)}}
	for range min(n, longest) {
		r.work = r.work * int64(growth) / 100
	}
	if n >= wideFrom {
		r.mix[wide] = int64(mixWide)
	}
	switch {
	case a.goal == pushesFirst && n%2 == 0:
		r.warm, r.toll, r.mix[fine] = pushesFirst, heavyToll, 0
	case a.goal == pushesFirst || n%3 == 2:
		r.warm, r.toll = weights{move: 4, push: heavyPush}, heavyToll
	default:
		r.warm, r.toll = weights{move: 4, push: lightPush}, lightToll
	}
	a.cool(r)
	if a.hasStrayed() {
		return a.take(a.best)
	}
	return len(a.route) > 0 && a.worker.Spend(0)
}

// hasStrayed reports whether the route is too far behind the best to go on from.
func (a *annealer) hasStrayed() bool {
	if a.goal == pushesFirst {
		return len(a.route) > len(a.best)
	}
	return a.goal.cost(a.route)*100 > a.bestCost*(100+mostBehind)
}

// behind returns by what percentage, rounded up, the best costs more than the race's record.
func (a *annealer) behind() int {
	cost, record := len(a.best), a.worker.Cost()
	if a.goal == movesFirst {
		cost = a.bestCost / movesFirst.move
	}
	return (100*(cost-record) + record - 1) / max(record, 1)
}

// followRecord anneals the race's best solution, whoever finds it, until the worker has to stop or
// goOn says not to. After each round it tells goOn how many in a row have gained nothing, and the
// work that the round took if it gained little.
func (a *annealer) followRecord(goOn func(idle int, wasted int64) bool) {
	w := a.worker
	for a.descend(w.Best().Pushes) {
		for n, idle := 0, 0; a.behind() <= 0; n++ {
			before, began := a.bestCost, w.Spent()
			if !a.refine(n) {
				return
			}
			if idle++; a.bestCost < before {
				idle = 0
			}
			wasted := w.Spent() - began
			if a.bestCost*1000 < before*(1000-littleGain) {
				wasted = 0
			}
			if !goOn(idle, wasted) {
				return
			}
		}
	}
}

// tryRival anneals another solution for as long as it may yet catch up with the record. One that
// does is left to [annealer.followRecord].
func (a *annealer) tryRival(solution []board.Push) {
	w := a.worker
	w.Offer(solution)
	if !a.descend(solution) {
		return
	}
	allowed := rivalBehind
	if a.goal == movesFirst {
		allowed *= 3
	}
	for n := 0; n < rivalRounds && a.behind() <= allowed && a.refine(n); n++ {
		allowed = allowed * 2 / 3
	}
}
