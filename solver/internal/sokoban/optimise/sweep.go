package optimise

import (
	"math"
	"math/rand/v2"
	"slices"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
	"gridwright/solver/internal/sokoban/deadlock"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/store"
)

// Trim cuts the detours from the race's solution, with narrow sweeps that take about so much work.
func Trim(w *race.Worker, work int64) {
	const narrowest, widest, sweeps = 2, 90, 4
	b, solution := w.Board, dropLoops(w, w.Best().Pushes)
	w.Offer(solution)
	if len(solution) == 0 {
		return
	}
	perState := stepWork(b) + len(solution) + 8*(20+b.Count)
	width := min(int(work)/(sweeps*len(solution)*perState), widest)
	random := rand.New(rand.NewPCG(0, 0))
	for sd := b.Forward(); w.Spent() < work-int64(narrowest*len(solution)*perState); sd = sd.Opposite() {
		s := newSweep(w, sd, random)
		if s == nil {
			return
		}
		solution = s.run(solution, scope{radius: 3, width: max(width, narrowest)})
		if !w.Offer(solution) && sd.Pull || !w.Spend(0) {
			return
		}
	}
}

// scope is how far from the solution a sweep looks.
type scope struct {
	radius int // how many boxes may stand apart from some position of the solution
	width  int // how many new states are kept at each cost
}

// step is a push from a state. The states keep theirs, to spell out the path.
type step struct {
	parent  int32
	changes int32 // from one box to another, so far
	push    board.Push
}

// candidate is a step that waits for its layer. The lowest priority goes first.
type candidate struct {
	step
	priority int32
}

const candidateBytes = 16 + 8 // with its place in the order

// onTrack is the priority of a step to a position of the solution, which is never dropped.
const onTrack = math.MinInt32

// sweep is a breadth-first search in one direction, kept near a solution. A position is near if all
// but a few of its boxes stand as in some position that the solution passes through. At each depth
// the sweep keeps the most promising of those, and the solution's own, so it ends with no more pushes.
type sweep struct {
	worker    *race.Worker
	direction board.SearchDirection
	estimator *bound.Estimator
	freezes   *deadlock.FreezeDetector // nil when pulling
	random    *rand.Rand
	stepWork  int

	scope  scope
	track  track
	limit  int // the cost of the solution
	states *store.Table[step]
	layers [][]candidate // by cost
	unused [][]candidate

	at     *board.Position
	near   []near
	pushes []board.Push
	order  []uint64
}

// newSweep returns nil if the worker has to stop.
func newSweep(w *race.Worker, sd board.SearchDirection, random *rand.Rand) *sweep {
	s := &sweep{
		worker: w, direction: sd, estimator: bound.NewEstimator(w, sd), random: random,
		at: sd.NewPosition(), stepWork: stepWork(sd.Board),
	}
	if s.estimator == nil {
		return nil
	}
	if !sd.Pull {
		s.freezes = deadlock.NewFreezeDetector(sd.Board, s.estimator.Open.Live)
	}
	return s
}

// stepWork estimates the work of entering a state.
func stepWork(b *board.Board) int { return 400 + 60*b.Words() + 50*b.Count }

// run returns a solution that costs no more than the one given: the same, if it has to stop.
func (s *sweep) run(solution []board.Push, within scope) []board.Push {
	sd := s.direction
	if len(solution) == 0 || !s.worker.Spend(0) {
		return solution
	}
	s.scope = within
	// Reversing twice changes nothing, so this turns pushes into the direction's moves as well.
	s.track, s.limit = s.layTrack(sd.Solution(solution)), len(solution)
	if s.track == nil {
		return solution
	}
	s.states, s.layers = store.NewTable[step](s.worker), make([][]candidate, s.limit+1)
	defer func() {
		s.states.Free()
		for _, layer := range s.layers {
			s.worker.Release(cap(layer) * candidateBytes)
		}
		s.worker.Release(len(s.track) * (32 + 8*sd.Words()))
	}()
	for _, keeper := range sd.Keepers() {
		copy(s.at.Boxes, sd.From)
		sd.Place(s.at, keeper)
		s.enter(step{parent: -1}, 0)
	}
	for cost := 1; cost <= s.limit && s.worker.Spend(0); cost++ {
		if end, found := s.advance(cost); found {
			return sd.Solution(s.path(end))
		}
	}
	return solution
}

// advance enters the most promising steps that lead to this cost, until one finishes the puzzle.
func (s *sweep) advance(cost int) (end step, found bool) {
	layer := s.layers[cost]
	if layer == nil {
		return step{}, false
	}
	defer func() { s.layers[cost], s.unused = nil, append(s.unused, layer[:0]) }()
	room := s.scope.width
	for _, index := range s.choose(layer) {
		o := layer[uint32(index)]
		if room <= 0 && o.priority != onTrack {
			break
		}
		copy(s.at.Boxes, s.states.Boxes(int(o.parent)))
		s.direction.Play(s.at, o.push)
		if s.direction.Finished(s.at) {
			return o.step, true
		}
		if s.enter(o.step, cost) {
			room--
		}
		if !s.worker.Spend(s.stepWork / 4) {
			break
		}
	}
	return step{}, false
}

// choose returns the layer's indices, in the low half of each number, in the order to try them.
func (s *sweep) choose(layer []candidate) []uint64 {
	s.order = s.order[:0]
	for i, o := range layer {
		rank := uint64(int64(o.priority) - onTrack)
		if o.priority == onTrack {
			rank = uint64(o.changes)
		}
		s.order = append(s.order, rank<<32|uint64(i))
	}
	slices.Sort(s.order)
	s.worker.Spend(60 * len(layer))
	return s.order
}

// enter adds s.at to the states and offers its steps. It reports whether it was new and alive.
func (s *sweep) enter(by step, cost int) bool {
	state, added := s.states.Add(s.at.Boxes, s.at.Reach.First())
	if !added || !s.worker.Visit(s.at.Boxes) {
		return false
	}
	*s.states.At(state) = by
	left, alive := s.estimate()
	if !alive || cost+left > s.limit {
		return false
	}
	sd := s.direction
	s.near = s.track.appendNear(s.near[:0], s.at.Boxes, s.scope.radius+1)
	s.pushes = sd.AppendMoves(s.pushes[:0], s.at, s.at.Boxes, s.estimator.Open.Live)
	for _, push := range s.pushes {
		s.propose(step{parent: int32(state), changes: by.changes, push: push}, cost)
	}
	s.worker.Spend(s.stepWork + len(s.track) + len(s.pushes)*(20+sd.Count+len(s.near)))
	return true
}

// propose offers a step from s.at if it stays near the track.
func (s *sweep) propose(next step, cost int) {
	sd := s.direction
	from, to, side := int(next.push.From), sd.Board.To(next.push), sd.Side(next.push.Dir)
	excess, closest := math.MaxInt, math.MaxInt
	for _, n := range s.near {
		if apart := n.apartAfter(from, to); apart <= s.scope.radius {
			excess, closest = min(excess, n.excess*4+2*apart), min(closest, apart)
		}
	}
	if closest > s.scope.radius || s.freezes != nil && s.freezes.DeadAfter(s.at.Boxes, from, to) {
		return
	}
	left, alive := s.estimator.After(sd.StanceAt(from, side), sd.StanceAt(to, side))
	cost++
	if !alive || cost+left > s.limit {
		return
	}
	priority := (left*4+excess)<<9 + s.random.IntN(1<<8)
	// Among equals, keep to one box: a solution that flits between them takes far more moves.
	if last := s.states.At(int(next.parent)); last.parent >= 0 && sd.Board.To(last.push) != from {
		next.changes++
		priority += 1 << 8
	}
	if closest == 0 {
		priority = onTrack
	}
	if last := len(s.unused) - 1; s.layers[cost] == nil && last >= 0 {
		s.layers[cost], s.unused = s.unused[last], s.unused[:last]
	}
	room := cap(s.layers[cost])
	s.layers[cost] = append(s.layers[cost], candidate{step: next, priority: int32(priority)})
	if grown := cap(s.layers[cost]) - room; grown > 0 {
		s.worker.Charge(grown * candidateBytes)
	}
}

func (s *sweep) estimate() (int, bool) {
	var frozen board.Set
	if s.freezes != nil {
		frozen = s.freezes.Frozen(s.at.Boxes)
	}
	return s.estimator.Estimate(s.at.Boxes, frozen, s.at.Keeper)
}

func (s *sweep) path(last step) []board.Push {
	var pushes []board.Push
	for ; last.parent >= 0; last = *s.states.At(int(last.parent)) {
		pushes = append(pushes, last.push)
	}
	slices.Reverse(pushes)
	return pushes
}
