// Package fess finds solutions fast, with no proof that they are short, by feature-space search
// (Shoham and Schaeffer, 2020).
//
// A move takes one box as far as it likes, so a solution is tens of moves and not hundreds of
// pushes. Positions are filed in cells by a few features, such as how many boxes are packed and
// into how many regions they cut the floor, and the cells take turns to try a move. Progress in
// any feature opens a new cell, and so gets attention however many dull positions there are.
// Within a cell, the moves that advisors suggest go first, and then those that are new.
//
// No one measure of progress suits all puzzles. So the finder makes attempts with one strategy
// after another, each time for longer and with other random choices.
package fess

import (
	"math/rand/v2"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/clearing"
	"gridwright/solver/internal/sokoban/race"
)

// finder makes attempts at the race's puzzle.
type finder struct {
	worker            *race.Worker
	random            *rand.Rand
	forward, backward *toolkit
	heights           []int            // see [bound.Matching.Heights]
	least             int              // the matching bound at the start
	improving         bool             // the aim is a short solution, and not just any
	outline           clearing.Outline // or nil; see outline.go
	round             int
	fewest            int // pushes in the shortest solution that it knows
}

// strategy is one kind of attempt, and the percentage of a round's work that it may take.
type strategy struct {
	attempt func(f *finder, work int64)
	percent int64
}

const (
	firstWork = 20 * race.Millisecond
	longWork  = 300 * race.Millisecond
)

// newFinder returns nil if the worker has to stop, or if the puzzle plainly has no solution.
func newFinder(w *race.Worker) *finder {
	b := w.Board
	f := &finder{worker: w, random: rand.New(rand.NewPCG(w.Seed, 0)), fewest: race.Unreachable}
	if b.Unsolvable {
		return nil
	}
	if f.forward = newToolkit(w, b.Forward()); f.forward == nil {
		return nil
	}
	var alive bool
	if f.least, alive = f.forward.estimator.Estimate(b.Boxes, nil, b.Keeper); !alive {
		return nil
	}
	f.heights = f.forward.estimator.Heights()
	if f.backward = newToolkit(w, b.Backward()); f.backward == nil {
		return nil
	}
	return f
}

// Find makes attempts until the race has a solution.
func Find(w *race.Worker) {
	f := newFinder(w)
	if f == nil {
		return
	}
	const rounds = 50 // more than there is time or memory for, unless the attempts end early
	strategies := []strategy{
		{(*finder).packFromMost, 100},
		{(*finder).packFromEach, 100},
		{(*finder).pushToHub, 40},
		{(*finder).packInAnyOrder, 50},
		{(*finder).pullToHub, 40},
		{(*finder).meetByCount, 15},
		{(*finder).meetByDistance, 10},
	}
	f.rotate(strategies, func() bool { return w.Cost() != race.Unreachable || f.round == rounds })
}

// Improve looks for solutions with fewer pushes than the best, for a set number of rounds.
func Improve(w *race.Worker) {
	const rounds = 12
	improve(w, nil, rounds)
}

// Follow looks for a solution that wastes pushes only where an outline or its plan does. That succeeds soon or not at all.
func Follow(w *race.Worker, outline clearing.Outline) {
	const rounds = 6
	improve(w, outline, rounds)
}

func improve(w *race.Worker, outline clearing.Outline, rounds int) {
	f := newFinder(w)
	if f == nil {
		return
	}
	strategies := []strategy{
		{(*finder).packFromMost, 100},
		{(*finder).packFromEach, 100},
		{(*finder).packInAnyOrder, 50},
	}
	f.improving, f.outline = true, outline
	if best := w.Best(); best.Cost != race.Unreachable {
		f.fewest = len(best.Pushes)
	}
	f.rotate(strategies, func() bool { return f.round == rounds })
}

func (f *finder) rotate(strategies []strategy, done func() bool) {
	const mostRefusals = 3
	work, refusals := int64(firstWork), 0
	for f.round = 0; ; f.round++ {
		for _, s := range strategies {
			if done() || !f.worker.Spend(0) {
				return
			}
			s.attempt(f, work*s.percent/100)
			if f.worker.Starved() && refusals < mostRefusals {
				// The attempt has given its memory back, and shorter ones may yet fit.
				f.worker.ReleaseTo(f.worker.Held())
				work, refusals = work/4, refusals+1
			}
		}
		// Beyond a point, another attempt with other choices does more good than a longer one.
		if work < longWork {
			work *= 2
		} else {
			work += work / 4
		}
	}
}

// packFromMost follows a plan in which every box comes by a way that most of them could take.
func (f *finder) packFromMost(work int64) { f.pack(work, false) }

// packFromEach follows a plan in which each box comes from a starting cell of its own.
func (f *finder) packFromEach(work int64) { f.pack(work, true) }

func (f *finder) pack(work int64, fromEach bool) {
	if p := f.makePlan(work, fromEach); p != nil {
		s := f.newSearch(f.forward, p, f.drawStyle())
		s.planWastes = p.wastes
		f.runAlone(s, work)
	}
}

func (f *finder) packInAnyOrder(work int64) {
	guide, style := newSupply(f.worker), f.drawStyle()
	defer guide.free()
	style.strayFirst = true
	f.runAlone(f.newSearch(f.forward, guide, style), work)
}

func (f *finder) runAlone(s *search, work int64) {
	defer s.free()
	s.start()
	s.runWhileGaining(work)
}

// meetByCount searches from both ends, each for boxes on the other's cells.
func (f *finder) meetByCount(work int64) { f.meet(work, style{}) }

// meetByDistance searches from both ends, each for a lower matching bound.
func (f *finder) meetByDistance(work int64) { f.meet(work, style{byDistance: true}) }

func (f *finder) meet(work int64, st style) {
	const turn = 2 * race.Millisecond
	b := f.worker.Board
	forward := f.newSearch(f.forward, &overlap{wanted: b.Goals, unwanted: b.NewSet()}, st)
	backward := f.newSearch(f.backward, &overlap{wanted: b.Boxes, unwanted: b.NewSet()}, st)
	defer forward.free()
	defer backward.free()
	forward.start()
	backward.start()
	for end := f.worker.Spent() + work; f.worker.Spent() < end; {
		if !forward.run(turn) || !backward.run(turn) {
			return
		}
	}
}

// drawStyle varies the attempts: each of these choices solves puzzles that its opposite does not.
func (f *finder) drawStyle() style {
	if f.outline != nil || f.improving && f.random.IntN(2) == 0 {
		return style{byWaste: true}
	}
	return style{strayFirst: f.random.IntN(2) == 0, byBlockings: f.random.IntN(3) > 0}
}

func (f *finder) offer(pushes []board.Push) {
	f.fewest = min(f.fewest, len(pushes))
	f.worker.Offer(pushes)
}
