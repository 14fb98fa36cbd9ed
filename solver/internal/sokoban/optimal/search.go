package optimal

import (
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
	"gridwright/solver/internal/sokoban/deadlock"
	"gridwright/solver/internal/sokoban/meet"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/store"
)

// node is the cheapest known way to a state.
type node struct {
	parent int32 // -1 at the start
	cost   int32 // dead if no solution passes through the state
	push   board.Push
}

const dead = -1

// resume, as the direction of a queued push, stands for the parent itself: its bound turned out
// higher than was guessed, so it had to wait.
const resume = model.Directions

// search is A* in one direction.
type search struct {
	worker    *race.Worker
	direction board.SearchDirection
	states    *store.Table[node]
	opposite  *search // or nil
	estimator *bound.Estimator
	stepWork  int

	// queue holds the pushes still to be made, by a lower bound on a solution that makes them.
	// level is the lowest that has any.
	queue []store.List[node]
	level int

	freezes   *deadlock.FreezeDetector // these three only when pushing
	piCorrals *deadlock.PICorrals
	corrals   *deadlock.Corrals
	learner   *deadlock.Learner // or nil
	meetings  *meet.Side        // or nil
	walker    *board.Walker     // only when every move counts

	at     *board.Position
	pushes []board.Push
}

// newSearch returns a search with its first states queued, or nil if the worker has to stop.
func newSearch(w *race.Worker, sd board.SearchDirection, countMoves bool) *search {
	s := &search{
		worker: w, direction: sd, states: store.NewTable[node](w), estimator: bound.NewEstimator(w, sd),
		at: sd.NewPosition(), stepWork: 100 + 25*sd.Words(),
	}
	if s.estimator == nil {
		return nil
	}
	live := s.estimator.Open.Live
	if !sd.Pull {
		s.freezes, s.piCorrals = deadlock.NewFreezeDetector(sd.Board, live), deadlock.NewPICorrals(sd.Board, live)
	}
	if countMoves {
		s.walker = sd.NewWalker()
	}
	copy(s.at.Boxes, sd.From)
	for _, keeper := range sd.Keepers() {
		sd.Place(s.at, keeper)
		state, _ := s.states.Add(s.at.Boxes, s.keeperKey())
		*s.states.At(state) = node{parent: -1}
		w.Visit(s.at.Boxes)
		s.enqueue(0, node{parent: int32(state), push: board.Push{Dir: resume}})
	}
	return s
}

// keeperKey returns the cell that stands for the keeper in a state. Where walking is free, any
// cell in reach is as good as another.
func (s *search) keeperKey() int {
	if s.walker != nil {
		return s.at.Keeper
	}
	return s.at.Reach.First()
}

func (s *search) enqueue(total int, n node) {
	if total >= s.worker.Cost() {
		return
	}
	for total >= len(s.queue) {
		s.queue = append(s.queue, store.List[node]{})
	}
	s.queue[total].Push(s.worker, n)
}

// settle moves on to the lowest level that has work, and returns what that proves.
func (s *search) settle() int {
	for ; s.level < len(s.queue); s.level++ {
		if s.queue[s.level].Len() > 0 {
			return s.level
		}
		s.queue[s.level].Free(s.worker)
	}
	return race.Unreachable
}

// step takes the next push from the queue, and reports whether the worker may go on.
func (s *search) step() bool {
	n := s.queue[s.level].Pop()
	state := int(n.parent)
	copy(s.at.Boxes, s.states.Boxes(state))
	if n.push.Dir == resume {
		if s.states.At(state).cost != n.cost {
			return true
		}
		s.direction.Place(s.at, s.states.Keeper(state))
	} else {
		s.direction.Play(s.at, n.push)
		var added bool
		if state, added = s.states.Add(s.at.Boxes, s.keeperKey()); !added && s.states.At(state).cost <= n.cost {
			return s.worker.Spend(s.stepWork)
		}
		if !s.worker.Visit(s.at.Boxes) {
			return false
		}
		*s.states.At(state) = n
	}
	s.meet(state)
	s.examine(state)
	if n.push.Dir != resume {
		s.publish(state)
	}
	return s.worker.Spend(3*s.stepWork + 30*s.direction.Count)
}

// meet offers a solution if the state is the end, or the other search has been there.
func (s *search) meet(state int) {
	if s.direction.Finished(s.at) {
		s.worker.Offer(s.direction.Solution(s.path(state)))
		return
	}
	if s.opposite == nil {
		return
	}
	other, found := s.opposite.states.Find(s.at.Boxes, s.keeperKey())
	if !found {
		return
	}
	if rest := s.opposite.states.At(other).cost; rest != dead && int(rest+s.states.At(state).cost) < s.worker.Cost() {
		s.worker.Offer(s.direction.Solution(append(s.path(state), s.direction.Reversed(s.opposite.path(other))...)))
	}
}

// joinOthers begins to use what all engines share: the deadlock patterns and the meeting table.
func (s *search) joinOthers() {
	s.learner = deadlock.NewLearner(s.worker, s.direction, s.estimator.Open.Live)
	if s.walker != nil {
		return
	}
	s.meetings = meet.NewSide(s.worker, s.direction)
	for state := 0; state < s.states.Len() && s.worker.Spend(s.stepWork); state++ {
		copy(s.at.Boxes, s.states.Boxes(state))
		s.direction.Place(s.at, s.states.Keeper(state))
		s.publish(state)
	}
}

// publish enters s.at in the meeting table.
func (s *search) publish(state int) {
	n := s.states.At(state)
	if s.meetings == nil || n.cost == dead {
		return
	}
	before := 0
	if n.parent >= 0 {
		before = s.states.Keeper(int(n.parent))
	}
	s.worker.Spend(200)
	if s.meetings.Visit(s.at, s.direction.AsCarry(n.push), before) {
		s.meetings.Join(s.at, s.path(state))
	}
}

func (s *search) path(state int) []board.Push {
	var pushes []board.Push
	for n := s.states.At(state); n.parent >= 0; n = s.states.At(int(n.parent)) {
		pushes = append(pushes, n.push)
	}
	slices.Reverse(pushes)
	return pushes
}

// examine runs the costly tests on s.at, and expands it if it still belongs to this level.
func (s *search) examine(state int) {
	n := s.states.At(state)
	var frozen board.Set
	if s.freezes != nil {
		frozen = s.freezes.Frozen(s.at.Boxes)
	}
	left, alive := 0, frozen.Within(s.direction.To)
	if alive {
		left, alive = s.estimator.Estimate(s.at.Boxes, frozen, s.at.Keeper)
	}
	switch total := int(n.cost) + left; {
	case !alive:
		n.cost = dead
	case total > s.level:
		s.enqueue(total, node{parent: int32(state), cost: n.cost, push: board.Push{Dir: resume}})
	case s.corrals != nil && n.parent >= 0 && s.corrals.Dead(s.at, s.direction.Board.To(n.push)):
		n.cost = dead
	case s.learner != nil && s.learner.Dead(s.at):
		n.cost = dead
	default:
		s.expand(state, left)
	}
}

// expand queues the pushes from s.at, which needs at least left more.
func (s *search) expand(state, left int) {
	sd, n := s.direction, *s.states.At(state)
	movable := s.at.Boxes
	if s.walker != nil {
		s.walker.Measure(s.at.Open, s.at.Keeper, 0)
		s.worker.Spend(3 * sd.Cells)
	} else if s.piCorrals != nil {
		movable = s.piCorrals.BoxesToPush(s.at, true)
	}
	s.pushes = sd.AppendMoves(s.pushes[:0], s.at, movable, s.estimator.Open.Live)
	s.worker.Spend(len(s.pushes) * (20 + sd.Count))
	// The last in is the first out: going on with the same box keeps the walks short.
	last, end := sd.Board.To(n.push), len(s.pushes)
	for i := end - 1; i >= 0; i-- {
		if int(s.pushes[i].From) == last {
			end--
			s.pushes[i], s.pushes[end] = s.pushes[end], s.pushes[i]
		}
	}
	for _, push := range s.pushes {
		from, to, side := int(push.From), sd.Board.To(push), sd.Side(push.Dir)
		after, alive := s.estimator.After(sd.StanceAt(from, side), sd.StanceAt(to, side))
		if !alive || s.freezes != nil && s.freezes.DeadAfter(s.at.Boxes, from, to) || s.learner != nil && s.learner.KnownAfter(s.at.Boxes, push) {
			continue
		}
		// Each push changes the colour of one box's square, so what is left changes parity.
		after += (after + left + 1) & 1
		cost := int(n.cost) + 1
		if s.walker != nil {
			cost += s.walker.Steps(from + sd.Steps[side])
		}
		s.enqueue(max(cost+after, s.level), node{parent: int32(state), cost: int32(cost), push: push})
	}
}
