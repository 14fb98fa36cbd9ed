package optimise

import (
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
)

// The ways to weigh a route while there is heat.
var (
	forMoves  = warmth{weights: weights{move: 2, push: 1}, toll: 12}
	forBoth   = warmth{weights: weights{move: 1, push: 4}, toll: 24}
	forPushes = warmth{weights: pushesFirst, toll: 24}
)

// firstWork returns the work of the shortest round.
func (a *annealer) firstWork() int64 {
	const perPush = 150_000
	return perPush * int64(len(a.route))
}

// descend takes a solution, and cuts its pushes for as long as they fall fast. A first solution may
// have five times too many, and its walks are worth little care until those are gone. It reports
// whether to go on.
func (a *annealer) descend(solution []board.Push) bool {
	const leastGain = 2 // percent
	if !a.take(solution) {
		return false
	}
	for {
		before := len(a.route)
		a.cool(round{work: a.firstWork(), warmth: forBoth, mix: mix{coarse: 1}})
		if len(a.route)*100 >= before*(100-leastGain) {
			return a.going()
		}
	}
}

// refine runs the nth round after a descent. Each is half as long again as the last. Where moves come
// first, every third cares more for pushes. It reports whether to go on.
func (a *annealer) refine(n int) bool {
	const wideForPushes, wideForMoves, longest = 2, 5, 14 // rounds
	r := round{work: a.firstWork(), warmth: forMoves, mix: mix{coarse: 2, fine: 2}}
	for range min(n, longest) {
		r.work += r.work / 2
	}
	if n >= wideForMoves || n >= wideForPushes && a.goal == pushesFirst {
		r.mix[wide] = 1
	}
	switch {
	case a.goal == pushesFirst && n%2 == 0:
		r.warmth, r.mix[fine], r.mix[wide] = forPushes, 0, 2*r.mix[wide]
	case a.goal == pushesFirst:
		r.warmth = forPushes
	case n%3 == 2:
		r.warmth = forBoth
	}
	a.proved = a.worker.Best().Bound
	a.cool(r)
	if a.isFarBehind(a.counted(a.route), a.bestCount) {
		return a.take(a.best)
	}
	return a.going()
}

// isFarBehind reports whether a count of what the goal puts first is too far above another to go on from.
func (a *annealer) isFarBehind(count, best int) bool {
	if a.goal == pushesFirst {
		return count > best
	}
	return isFarLonger(count, best)
}

func isFarLonger(moves, best int) bool {
	const most = 103 // percent
	return moves*100 > best*most
}

// score is the two counts of a solution.
type score struct{ pushes, moves int }

func scoreOf(r race.Result) score { return score{pushes: len(r.Pushes), moves: len(r.Moves)} }

// outcome is what a round has brought.
type outcome struct {
	idle   int   // rounds in a row during which neither it nor the record has gained
	wasted int64 // its work, if it gained little
}

// followRecord anneals the race's best solution, whoever finds it, until the worker has to stop or
// goOn says not to after a round.
func (a *annealer) followRecord(goOn func(outcome) bool) {
	const little = 5 // in a thousand
	w := a.worker
	a.following = true
	for n := 0; a.descend(w.Best().Pushes); n /= 2 {
		for last := (outcome{}); !a.isOvertaken() && !a.isOutwalked(); n++ {
			before, record, began := a.bestCost, scoreOf(w.Best()), w.Spent()
			if !a.refine(n) {
				return
			}
			last = outcome{idle: last.idle + 1}
			if a.bestCost < before || scoreOf(w.Best()) != record {
				last.idle = 0
			}
			if (before-a.bestCost)*1000 <= before*little && !a.isOvertaken() {
				last.wasted = w.Spent() - began
			}
			if !goOn(last) {
				return
			}
		}
	}
}

// isOvertaken reports whether the annealer should leave its route for the race's record.
func (a *annealer) isOvertaken() bool {
	return a.following && a.isFarBehind(a.bestCount, a.worker.Cost())
}

// isOutwalked reports whether pushes come first, and the record has as many as the annealer's best but far
// fewer moves. It is too slow to ask at every step.
func (a *annealer) isOutwalked() bool {
	if a.goal != pushesFirst {
		return false
	}
	record := scoreOf(a.worker.Best())
	return record.pushes == a.bestCount && isFarLonger(a.bestCost-a.goal.of(0, a.bestCount), record.moves)
}
