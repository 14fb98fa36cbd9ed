package fess

import (
	"math"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
	"gridwright/solver/internal/sokoban/store"
)

// move takes one box as far as it likes while the others stay put.
type move struct {
	from, to, pushes uint16
	side             model.Direction // of the box, on which the keeper ends
	leaves           bool            // the box is then taken off the board; see [exits]
}

// node is how a search came to a state.
type node struct {
	parent int32  // -1 at the start
	pushes int32  // from the start
	key    uint32 // of the best cell on the way, so that bad moves make no new cells; or the stages left of an outline
	weight uint16 // how many moves on the way were neither advised nor new
	move   move
}

// search is one attempt.
type search struct {
	*toolkit
	style
	finder *finder
	guide  guide
	exits  *exits // only when making a plan
	states *store.Table[node]
	space  space

	planWastes []int // of the plan that it follows, by the steps left; see planwaste.go

	// A search for a hub measures the distance to that, and not to the end.
	hub      *bound.Distances // or nil
	matching *bound.Matching

	best     int // the state with the lowest rank
	bestRank uint64
	finished bool

	// The position being expanded.
	at        *board.Position
	node      node
	own       features
	children  []child
	shortcuts []shortcut

	next            *board.Position
	others, movable board.Set
	pushes          []board.Push
}

func (f *finder) newSearch(t *toolkit, g guide, st style) *search {
	s := &search{
		toolkit: t, style: st, finder: f, guide: g, matching: t.estimator.Matching, states: store.NewTable[node](t.worker),
		space: space{worker: t.worker, byKey: map[uint32]*cell{}}, bestRank: math.MaxUint64,
		at: t.direction.NewPosition(), next: t.direction.NewPosition(),
	}
	t.direction.NewSets(&s.others, &s.movable)
	return s
}

func (s *search) free() {
	s.states.Free()
	s.space.free()
}

func (s *search) start() {
	for _, keeper := range s.direction.Keepers() {
		copy(s.at.Boxes, s.direction.From)
		s.direction.Place(s.at, keeper)
		s.enter(node{parent: -1, key: math.MaxUint32})
		if !s.worker.Spend(0) {
			return
		}
	}
}

// run searches until it has spent so much work, and reports whether it could go on.
func (s *search) run(work int64) bool {
	for end := s.worker.Spent() + work; s.worker.Spent() < end; {
		c := s.space.choose()
		if c == nil || s.finished {
			return false
		}
		for entered := false; !entered && c.heap.Len() > 0; {
			next := c.pop()
			parent := s.states.At(int(next.parent))
			s.play(s.at, s.states.Boxes(int(next.parent)), next.move)
			entered = s.enter(node{
				parent: next.parent, pushes: parent.pushes + int32(next.move.pushes), key: parent.key,
				weight: uint16(next.rank >> weightShift), move: next.move,
			})
			if !s.worker.Spend(400 + 30*len(s.others)) {
				return false
			}
		}
	}
	return !s.finished
}

// runWhileGaining is [search.run] for less work if that brings no better cell, and more if it keeps doing so.
func (s *search) runWhileGaining(work int64) {
	for end := s.worker.Spent() + 3*work; ; {
		if left := min(end, s.space.improvedAt+work/2) - s.worker.Spent(); left <= 0 || !s.run(left) {
			return
		}
	}
}

func (s *search) play(p *board.Position, boxes board.Set, m move) {
	copy(p.Boxes, boxes)
	p.Boxes.Remove(int(m.from))
	if !m.leaves {
		p.Boxes.Add(int(m.to))
	}
	s.direction.Place(p, int(m.to)+s.direction.Steps[m.side])
}

// enter expands s.at, and reports whether it was new and alive.
func (s *search) enter(n node) bool {
	if s.plansByWaste() && int(n.weight) >= s.exits.lightest {
		return false
	}
	state, added := s.states.Add(s.at.Boxes, s.at.Reach.First())
	lighter := s.plansByWaste() && n.weight < s.states.At(state).weight
	if !added && !lighter || !s.worker.Visit(s.at.Boxes) {
		return false
	}
	s.node, *s.states.At(state) = n, n
	if s.arrive(state) {
		s.best, s.finished = state, true
		if s.plansByWaste() {
			s.notePlan()
		}
		return true
	}
	left, alive := s.evaluate(s.at, n.move)
	if !alive || s.tooLong(left) {
		return false
	}
	if s.hub != nil {
		s.worker.Spend(40 * s.direction.Count)
		if left, alive = s.matching.Update(s.hub, s.at.Boxes, s.at.Keeper); !alive {
			return false
		}
	}
	if s.exits != nil {
		s.exits.update(s, state)
	}
	s.generate(left)
	if len(s.children) == 0 {
		return false
	}
	if rank := s.rank(&s.own, 0); rank < s.bestRank {
		s.best, s.bestRank = state, rank
	}
	switch {
	case !s.byWaste:
		s.enqueueByAdvice(state)
	case s.plansByWaste():
		s.enqueueForPlan(state)
	case s.finder.outline != nil:
		s.enqueueByOutline(state)
	default:
		s.enqueueByWaste(state)
	}
	return true
}

// evaluate is [toolkit.examine], except in a plan, whose positions lack boxes and have no matching.
func (s *search) evaluate(p *board.Position, by move) (left int, alive bool) {
	if s.exits != nil {
		return farthest, true
	}
	return s.examine(p, int(by.to))
}

// arrive reports whether the search is over at this state, and offers the solution if there is one.
func (s *search) arrive(state int) bool {
	sd := s.direction
	if s.exits != nil {
		return s.at.Boxes.Empty()
	}
	if sd.Finished(s.at) {
		s.finder.offer(sd.Solution(s.route(state)))
		return true
	}
	if s.finder.improving {
		return false // a meeting would give a long solution
	}
	before := 0
	if s.node.parent >= 0 {
		before = s.states.Keeper(int(s.node.parent))
	}
	m := s.node.move
	return s.meetings.Visit(s.at, board.Carry{From: m.from, To: m.to, Side: m.side}, before) &&
		s.meetings.Join(s.at, s.route(state))
}

// path returns the states from the start to this one.
func (s *search) path(state int) []int {
	var states []int
	for ; state >= 0; state = int(s.states.At(state).parent) {
		states = append(states, state)
	}
	slices.Reverse(states)
	return states
}

// carryAgain has the carrier find all the stops of the box whose move led to a state.
func (s *search) carryAgain(state int, live board.Set) []board.Destination {
	n := s.states.At(state)
	copy(s.next.Boxes, s.states.Boxes(int(n.parent)))
	s.direction.Place(s.next, s.states.Keeper(int(n.parent)))
	s.next.Boxes.Remove(int(n.move.from))
	return s.carrier.Carry(s.next.Boxes, s.next.Reach, live, int(n.move.from))
}

// route spells out the single pushes that lead to a state.
func (s *search) route(state int) []board.Push {
	var pushes []board.Push
	for _, step := range s.path(state)[1:] {
		m := s.states.At(step).move
		s.carryAgain(step, s.live)
		pushes = s.carrier.AppendRoute(pushes, int(m.to), m.side)
	}
	return pushes
}
