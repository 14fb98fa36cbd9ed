package optimise

import (
	"math/rand/v2"
	"slices"

	"gridwright/solver/internal/sokoban/board"
)

// reorderer saves walking by letting two runs of pushes change places. Only three walks then have
// new ends, so nearly every swap is dismissed without being played.
//
//	before   … A A A B B …
//	after    … B B A A A …
type reorderer struct {
	*guide
	random *rand.Rand

	route   route
	jolting bool   // swaps may add moves, and half are passed over so that it is not always the same one
	at      cursor // before run A
	// The open floor after run A, after run B alone, after both, and during a trial.
	afterA, afterB, afterBoth, trial board.Set
	fromHere                         *board.Walker
}

// shortRun is the most pushes in the shorter of the two runs.
const shortRun = 40

func newReorderer(g *guide, random *rand.Rand) *reorderer {
	o := &reorderer{guide: g, random: random, fromHere: g.board.NewWalker()}
	g.board.NewSets(&o.afterA, &o.afterB, &o.afterBoth, &o.trial)
	return o
}

// run makes the best swap, if any, that begins at each walk from first to before last. A swap may
// add up to tolerance moves. It changes the route in place.
func (o *reorderer) run(r route, first, last, tolerance int) {
	o.jolting = tolerance > 0
	o.route, o.at = r, o.after(r[:first])
	for i := first; i < last && o.worker.Spend(10); i++ {
		if len(r[i].walk) > 0 {
			if j, k := o.bestSwap(i, -tolerance); k > 0 {
				o.swap(i, j, k)
			}
		}
		o.play(&o.at, r[i].Push)
	}
}

// bestSwap returns the run from j to before k that gains most, and at least so much, by coming
// before push i. If there is none, k is 0.
func (o *reorderer) bestSwap(i, least int) (bestJ, bestK int) {
	r, b := o.route, o.board
	o.fromHere.Measure(o.at.open, o.at.keeper, 0)
	o.worker.Spend(4*b.Cells + 6*(len(r)-i))
	copy(o.afterA, o.at.open)
	for j := i + 1; j < len(r); j++ {
		o.afterA.Move(b.To(r[j-1].Push), int(r[j-1].From))
		if len(r[j].walk) == 0 || !o.hasRoom(o.at.open, r[j].Push) || !o.fromHere.Reached(b.Behind(r[j].Push)) {
			continue
		}
		saved := len(r[i].walk) + len(r[j].walk) - o.fromHere.Steps(b.Behind(r[j].Push))
		copy(o.afterB, o.at.open)
		copy(o.afterBoth, o.afterA)
		for k := j + 1; k <= len(r) && min(j-i, k-j) <= shortRun && o.hasRoom(o.afterB, r[k-1].Push); k++ {
			p := r[k-1].Push
			o.afterB.Move(b.To(p), int(p.From))
			o.afterBoth.Move(b.To(p), int(p.From))
			if !o.worker.Spend(25) {
				return 0, 0
			}
			if k < len(r) && len(r[k].walk) == 0 {
				continue
			}
			if o.jolting && o.random.IntN(2) == 0 {
				continue
			}
			// Half of the ties are passed over, so that the order drifts.
			if gain, ok := o.gain(i, j, k, saved, least+o.random.IntN(2)); ok {
				bestJ, bestK, least = j, k, gain
			}
		}
	}
	return bestJ, bestK
}

// gain returns the moves that a swap saves, given what it saves before the first push. It returns
// false if the swap is not legal or saves less than least.
func (o *reorderer) gain(i, j, k, saved, least int) (int, bool) {
	r, b := o.route, o.board
	endA, endB, startA, onward := int(r[j-1].From), int(r[k-1].From), b.Behind(r[i].Push), 0
	if k < len(r) {
		saved += len(r[k].walk)
		onward = o.apart(endA, b.Behind(r[k].Push))
	}
	if saved-onward-o.apart(endB, startA) < least || !o.hasRoom(o.afterB, r[i].Push) || !o.afterBoth.Has(endA) {
		return 0, false
	}
	back, ok := o.steps(cursor{o.afterB, endB}, startA, saved-onward-least)
	if ok && k < len(r) {
		onward, ok = o.steps(cursor{o.afterBoth, endA}, b.Behind(r[k].Push), saved-back-least)
	}
	if !ok {
		return 0, false
	}
	spare := saved - back - onward - least
	copy(o.trial, o.at.open)
	if spare = o.rehearse(r[j:k], spare); spare >= 0 {
		spare = o.rehearse(r[i:j], spare)
	}
	return least + spare, spare >= 0
}

// rehearse plays a run on o.trial, from behind its first push. It returns what is left of the spare
// moves after any detours, or less than 0 if they are too few or the run cannot be played.
func (o *reorderer) rehearse(run route, spare int) int {
	at := cursor{open: o.trial}
	for n := range run {
		l := &run[n]
		if !o.hasRoom(at.open, l.Push) {
			return -1
		}
		if n > 0 && isBlocked(at.open, l.walk) {
			steps, ok := o.steps(at, o.board.Behind(l.Push), len(l.walk)+spare)
			if !ok {
				return -1
			}
			spare -= steps - len(l.walk)
		}
		o.play(&at, l.Push)
		o.worker.Spend(12 + 2*len(l.walk))
	}
	return spare
}

func isBlocked(open board.Set, walk []uint16) bool {
	return slices.ContainsFunc(walk, func(cell uint16) bool { return !open.Has(int(cell)) })
}

// swap puts the run from j to before k ahead of push i, and mends the walks.
func (o *reorderer) swap(i, j, k int) {
	r := o.route
	slices.Reverse(r[i:j])
	slices.Reverse(r[j:k])
	slices.Reverse(r[i:k])
	copy(o.trial, o.at.open)
	at := cursor{o.trial, o.at.keeper}
	for n := i; n <= min(k, len(r)-1); n++ {
		if n == i || n == i+k-j || n == k || isBlocked(at.open, r[n].walk) {
			r[n] = o.legTo(at, r[n].Push)
		}
		o.play(&at, r[n].Push)
	}
	o.worker.Spend(30 * (k - i))
}
