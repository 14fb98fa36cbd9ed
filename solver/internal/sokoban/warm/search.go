package warm

import (
	"math/rand/v2"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/deadlock"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/store"
)

// search looks for a solution near a guide, from one end.
type search struct {
	worker   *race.Worker
	way      board.SearchDirection
	guide    guide
	opposite *search // from the other end
	live     board.Set
	frozen   *deadlock.FreezeDetector // nil when pulling
	carrier  *board.Carrier
	states   *store.Table[state]
	agenda   agenda
	solved   bool

	at, trial *board.Position
	others    board.Set
}

// A task's weight counts in pushes. These are added to it, or taken off.
const (
	departureWeight = 5 // for leaving the guide
	cutWeight       = 8 // for each part that a box cuts off the floor
	homeBonus       = 3 // for a box brought to an end
)

// state is how the search came to a position.
type state struct {
	parent   int32 // -1 at the start
	from, to uint16
	side     model.Direction
	// The guide has been followed from here with at most so many strays, at this stage.
	strays uint16
	stage  int32
}

func newSearch(w *race.Worker, way board.SearchDirection, path Path) *search {
	s := &search{
		worker: w, way: way, guide: newGuide(way, path), live: liveCells(way), carrier: way.NewCarrier(),
		states: store.NewTable[state](w), at: way.NewPosition(), trial: way.NewPosition(), others: way.NewSet(),
	}
	if !way.Pull {
		s.frozen = deadlock.NewFreezeDetector(w.Board, s.live)
	}
	s.agenda = agenda{worker: w, random: rand.New(rand.NewPCG(0, 0)), stages: len(s.guide.stages)}
	w.Charge(8*len(s.guide.stages)*(way.Words()+8) + 8*way.Cells)
	return s
}

// isStuck reports whether a box at the search's own end is on a dead cell, or frozen off target.
func (s *search) isStuck() bool {
	return !s.way.From.Within(s.live) || s.frozen != nil && !s.frozen.Frozen(s.way.From).Within(s.way.To)
}

// start enters the positions at the search's own end, and follows the guide from each.
func (s *search) start() {
	for _, keeper := range s.way.Keepers() {
		copy(s.at.Boxes, s.way.From)
		s.way.Place(s.at, keeper)
		if root, fresh := s.enter(state{parent: -1}, 0); fresh {
			// The level may be a position from the middle of the earlier solution.
			if stage := s.guide.nearest(s.way.From); stage > 0 {
				s.follow(task{state: root, stage: int32(stage)})
				s.load(root)
			}
			s.follow(task{state: root})
		}
	}
}

// run does tasks for so much work, and reports whether to go on.
func (s *search) run(work int64) bool {
	const taskWork = 150
	for end := s.worker.Spent() + work; s.worker.Spent() < end; {
		if s.solved || s.opposite.solved || !s.worker.Spend(taskWork) {
			return false
		}
		if s.agenda.count == 0 {
			s.worker.Prove(race.Unreachable) // every position that this end can reach has been tried
			return false
		}
		switch t := s.agenda.pop(); t.action {
		case makeCarry:
			copy(s.at.Boxes, s.states.Boxes(int(t.state)))
			if s.carry(&t) {
				s.follow(t)
			}
		case skipCarry:
			s.load(t.state)
			s.follow(t)
		case listStrays, listSettled:
			s.load(t.state)
			s.list(t)
		}
	}
	return true
}

func (s *search) load(state int32) {
	copy(s.at.Boxes, s.states.Boxes(int(state)))
	s.way.Place(s.at, s.states.Keeper(int(state)))
}

// carry makes the task's carry on s.at, and moves the task to the new position. It reports whether
// that is worth going on from.
func (s *search) carry(t *task) (fresh bool) {
	s.at.Boxes.Move(int(t.from), int(t.to))
	if s.frozen != nil && s.frozen.Dead(s.at.Boxes, int(t.to)) {
		return false
	}
	s.way.Place(s.at, int(t.to)+s.way.Steps[t.side])
	t.state, fresh = s.enter(state{parent: t.state, from: t.from, to: t.to, side: t.side}, t.stage)
	return fresh
}

// enter records s.at, and offers the solution if the opposite search has been there. A position
// counts as fresh again when it fits the guide better than before.
func (s *search) enter(how state, stage int32) (number int32, fresh bool) {
	if !s.worker.Spend(200+40*s.way.Words()) || !s.worker.Visit(s.at.Boxes) {
		return 0, false
	}
	keeper, strays := s.at.Reach.First(), uint16(s.guide.strays(s.at.Boxes, int(stage)))
	n, added := s.states.Add(s.at.Boxes, keeper)
	known := s.states.At(n)
	if added {
		*known = how
		if s.way.Finished(s.at) {
			s.offer(s.way.Solution(s.movesTo(n)))
			return 0, false
		}
		if met, found := s.opposite.states.Find(s.at.Boxes, keeper); found {
			s.offer(s.way.Solution(append(s.movesTo(n), s.way.Reversed(s.opposite.movesTo(met))...)))
			return 0, false
		}
	} else if strays > known.strays || strays == known.strays && stage <= known.stage {
		return 0, false
	}
	known.strays, known.stage = strays, stage
	return int32(n), true
}

func (s *search) offer(solution []board.Push) {
	s.solved = true
	s.worker.Offer(solution)
}

// follow makes the guide's carries from s.at, which is the task's position, until one is blocked.
// It puts off the alternatives at each position on the way.
func (s *search) follow(t task) {
	for carries := s.guide.carries; ; {
		// The carries of a box that is elsewhere, or gone, are passed over.
		for int(t.stage) < len(carries) && !s.at.Boxes.Has(carries[t.stage].from) {
			t.stage++
		}
		strays := s.guide.strays(s.at.Boxes, int(t.stage))
		s.agenda.reached(strays, int(t.stage))
		if strays > 0 {
			s.agenda.push(strays, task{action: listStrays, state: t.state, stage: t.stage, weight: t.weight + departureWeight})
		}
		s.agenda.push(strays+1, task{action: listSettled, state: t.state, stage: t.stage, weight: t.weight + departureWeight})
		if int(t.stage) == len(carries) {
			return
		}
		next := carries[t.stage]
		t.stage++
		side, possible := s.route(next)
		if !possible {
			skip := task{action: skipCarry, state: t.state, stage: t.stage, weight: t.weight + departureWeight}
			s.agenda.push(s.guide.strays(s.at.Boxes, int(t.stage)), skip)
			return
		}
		t.from, t.to, t.side = uint16(next.from), uint16(next.to), side
		if !s.carry(&t) {
			return
		}
	}
}

// list queues the carries of the strays, or of the other boxes, from s.at.
func (s *search) list(t task) {
	stage := s.guide.stages[t.stage]
	strays, wantStrays := s.guide.strays(s.at.Boxes, int(t.stage)), t.action == listStrays
	base := t.weight
	t.action = makeCarry
	for box := range s.at.Boxes.All() {
		if stage.Has(box) == wantStrays {
			continue
		}
		found := s.destinations(s.at, box)
		for i := 1; i < len(found); i++ {
			d := found[i]
			after := strays
			if wantStrays {
				after--
			}
			if !stage.Has(d.Cell) {
				after++
			}
			t.from, t.to, t.side = uint16(box), uint16(d.Cell), d.Side
			t.weight = base + int32(d.Pushes+cutWeight*(d.Groups-found[0].Groups)+s.remoteness(box, t.stage))
			if s.way.To.Has(d.Cell) {
				t.weight -= homeBonus
			}
			s.agenda.push(after, t)
		}
		s.worker.Spend(30 * len(found))
	}
}

// remoteness returns how far a box is from the ends of the guide's next carry.
func (s *search) remoteness(box int, stage int32) int {
	c := s.guide.carries[min(int(stage), len(s.guide.carries)-1)]
	apart := func(cell int) int {
		d := s.way.Point(box).Sub(s.way.Point(cell))
		return max(d.X, -d.X) + max(d.Y, -d.Y)
	}
	return min(apart(c.from), apart(c.to))
}
