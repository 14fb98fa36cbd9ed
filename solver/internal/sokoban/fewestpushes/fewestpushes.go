// Package fewestpushes proves the fewest pushes by a search from both ends whose bounds add up.
//
// A* from one end has to see every position that wastes fewer pushes than the best solution does.
// Here each end goes only half as far. It is BAE* (Sadhukhan, 2013): a position's key is twice its
// cost from one end, plus the matching bound to the other, less the matching bound back. Keys never
// fall along a path, and a position's keys from the two ends add up to twice the cost of a solution
// through it. So a solution that has not been found costs at least the mean of the two lowest keys
// that wait.
//
// The queues hold steps, and a position is made only when a step to it is taken. A step's key is
// the mean of the keys before and after it, so its keys from the two ends add up in the same way.
package fewestpushes

import (
	"slices"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
	"gridwright/solver/internal/sokoban/deadlock"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/store"
)

// step is a push or a pull from a state.
type step struct {
	parent int32 // -1 at the start
	move   board.Push
}

// arrival is the cheapest known way to a state from one end.
type arrival struct {
	step
	cost    int32
	reached bool
}

type search struct {
	worker    *race.Worker
	sides     [2]*side
	states    *store.Table[[2]arrival]
	estimator *bound.Estimator // for positions with frozen boxes
	freezes   *deadlock.FreezeDetector
	piCorrals *deadlock.PICorrals
	at        *board.Position
	moves     []board.Push
}

// Prove searches until the fewest pushes are proved, or the worker has to stop.
func Prove(w *race.Worker) {
	b := w.Board
	if b.Unsolvable {
		w.Prove(race.Unreachable)
		return
	}
	forward, backward := newSide(w, 0, b.Forward()), newSide(w, 1, b.Backward())
	if forward == nil || backward == nil {
		return
	}
	live := forward.distances.Live
	s := &search{
		worker: w, sides: [2]*side{forward, backward}, states: store.NewTable[[2]arrival](w), at: b.NewPosition(),
		estimator: bound.NewEstimator(w, forward.direction), freezes: deadlock.NewFreezeDetector(b, live), piCorrals: deadlock.NewPICorrals(b, live),
	}
	if s.estimator == nil {
		return
	}
	// Each push changes the colour of one box's square, so every solution has the parity of this
	// bound. A stop spoils it, so it comes before the steps that notice one.
	parity, _ := s.estimator.Estimate(b.Boxes, nil, b.Keeper)
	if !s.begin(forward) || !s.begin(backward) {
		return
	}
	for forward.waiting > 0 && backward.waiting > 0 {
		least := (forward.lowest(w) + backward.lowest(w) + 1) / 2
		w.Prove(least + (least+parity)&1)
		smaller := forward
		if backward.queue[backward.key].Len() < forward.queue[forward.key].Len() {
			smaller = backward
		}
		if !s.finishKey(smaller) {
			return
		}
	}
	w.Prove(race.Unreachable)
}

// begin enters a side's first states, and reports whether to go on.
func (s *search) begin(d *side) bool {
	copy(s.at.Boxes, d.direction.From)
	for _, keeper := range d.direction.Keepers() {
		d.direction.Place(s.at, keeper)
		if !s.arrive(d, step{parent: -1}, 0) {
			return false
		}
	}
	return true
}

// finishKey takes all of a side's steps of the lowest key, and reports whether to go on.
func (s *search) finishKey(d *side) bool {
	for d.queue[d.key].Len() > 0 {
		next := d.queue[d.key].Pop()
		d.waiting--
		copy(s.at.Boxes, s.states.Boxes(int(next.parent)))
		d.direction.Play(s.at, next.move)
		if !s.arrive(d, next, int(s.states.At(int(next.parent))[d.index].cost)+1) {
			return false
		}
	}
	return true
}

// arrive enters s.at, and queues its steps unless it is of no use. It reports whether to go on.
func (s *search) arrive(d *side, by step, cost int) bool {
	w, at := s.worker, s.at
	state, _ := s.states.Add(at.Boxes, at.Reach.First())
	own, other := &s.states.At(state)[d.index], s.states.At(state)[1-d.index]
	w.Spend(200 + 40*len(at.Boxes))
	if own.reached && int(own.cost) <= cost {
		return w.Spend(0)
	}
	if !w.Visit(at.Boxes) {
		return false
	}
	*own = arrival{step: by, cost: int32(cost), reached: true}
	if other.reached && cost+int(other.cost) < w.Cost() {
		w.Offer(append(s.path(state, 0), w.Board.Reversed(s.path(state, 1))...))
	}
	left, alive := d.ahead.Update(d.distances, at.Boxes, at.Keeper)
	if alive && cost+left < w.Cost() && !s.hopeless(d, cost) {
		if back, matched := d.behind.Update(s.sides[1-d.index].distances, at.Boxes, at.Keeper); matched {
			s.expand(d, state, cost, left, back)
		}
	}
	return w.Spend(200 + 60*d.direction.Count)
}

// hopeless runs the costly tests on s.at.
func (s *search) hopeless(d *side, cost int) bool {
	w, at := s.worker, s.at
	if !d.direction.Pull {
		if frozen := s.freezes.Frozen(at.Boxes); !frozen.Empty() {
			w.Spend(30 * w.Board.Count)
			if left, alive := s.estimator.Estimate(at.Boxes, frozen, at.Keeper); !alive || cost+left >= w.Cost() {
				return true
			}
		}
	}
	return w.Cost() == race.Unreachable && d.learner.Study(at) // it helps to find a solution, but slows a proof
}

// expand queues the steps from s.at, given the matching bounds to the other end and back.
func (s *search) expand(d *side, state, cost, left, back int) {
	w, sd, at := s.worker, d.direction, s.at
	movable := at.Boxes
	if !sd.Pull {
		movable = s.piCorrals.BoxesToPush(at, true)
		w.Spend(s.piCorrals.Work())
	}
	s.moves = sd.AppendMoves(s.moves[:0], at, movable, d.distances.Live)
	w.Spend(100 + len(s.moves)*(30+sd.Count))
	for _, move := range s.moves {
		from, to, side := int(move.From), sd.Board.To(move), sd.Side(move.Dir)
		after, alive := d.ahead.After(sd.StanceAt(from, side), sd.StanceAt(to, side))
		after = max(after+(after+left+1)&1, left-1)
		if !alive || cost+1+after >= w.Cost() || !sd.Pull && s.freezes.DeadAfter(at.Boxes, from, to) || d.learner.KnownAfter(at.Boxes, move) {
			continue
		}
		// The key must not be too high, so after is a lower bound and backAfter an upper one. Each
		// differs from the bound before it by an odd number, which makes the halving exact.
		backAfter := min(back+1, d.behind.Keeping(sd.StanceAt(from, side), sd.StanceAt(to, side)))
		d.enqueue(w, 2*cost+1+(left+after-back-backAfter)/2, step{parent: int32(state), move: move})
	}
}

// path returns the pushes, or pulls, that led to a state from one end.
func (s *search) path(state, end int) []board.Push {
	var moves []board.Push
	for a := s.states.At(state)[end]; a.parent >= 0; a = s.states.At(int(a.parent))[end] {
		moves = append(moves, a.move)
	}
	slices.Reverse(moves)
	return moves
}
