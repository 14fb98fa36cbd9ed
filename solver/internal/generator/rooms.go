package generator

import (
	"context"
	"math"
	"math/rand/v2"

	"gridwright/model"
	"gridwright/solver/internal/pulling"
)

// Work is counted in positions of a small room: see [pulling.Search.Work].
const (
	turnWork     = 250_000   // done by one method before the next has its turn
	newLevelWork = 5_000_000 // the budget for a level made from nothing
	drawingWork  = 20_000_000
	solverWork   = 40 // for a state that the solver searches
)

// roomWorker is a worker on a Storekeeper plan.
type roomWorker struct {
	Worker
	*Plan
	*rand.Rand
	work    int
	changes []roomChange // those that the plan allows

	seen   []bool // scratch for flood
	joined []int32
	bytes  []byte // scratch for hashing
}

// method is one way of finding levels. A worker shares its work among several.
type method interface {
	// advance does a turn's work, and offers what it has found.
	advance(ctx context.Context)
	// share is its part of the work, against those of the others. It is 0 while it has nothing to do.
	share() int
	// finish offers what it has not offered yet.
	finish()
}

// searchRooms is [Worker.Run] for Storekeeper.
func searchRooms(ctx context.Context, w *roomWorker) (complete bool) {
	w.changes = w.allowedChanges()
	survey := newSurvey(w)
	methods := []method{survey, newEvolver(w, survey), newClimber(w, survey)}
	spent := make([]float64, len(methods))
	for ctx.Err() == nil && !w.exceedsBudget(w.work) {
		next, least := -1, math.Inf(1)
		for i, m := range methods {
			if m.share() > 0 && spent[i] < least {
				next, least = i, spent[i]
			}
		}
		if next < 0 {
			break
		}
		before, share := w.work, methods[next].share()
		methods[next].advance(ctx)
		spent[next] += float64(w.work-before) / float64(share)
	}
	// The survey has a whole budget of its own, so that letting more change never gives fewer pushes.
	for ctx.Err() == nil && survey.search != nil && !survey.vast && !w.exceedsBudget(survey.search.Work()) {
		survey.advance(ctx)
	}
	for _, m := range methods {
		m.finish()
	}
	return w.Index == 0 && survey.complete && !w.roomMayChange()
}

func (w *roomWorker) exceedsBudget(work int) bool {
	if w.Endless {
		return false
	}
	// Small rooms with few boxes run out of ideas sooner.
	budget := min(newLevelWork, 2*len(w.spots)*len(w.spots)*w.Boxes*w.Boxes*w.Boxes+10_000*len(w.spots)*w.Boxes)
	if w.From != nil {
		budget *= drawingWork / newLevelWork
	}
	return work >= mostBudgets*budget || work >= budget && w.Shortlist.Satisfied()
}

func (p *Plan) roomMayChange() bool { return p.change.Has(model.Wall | model.Goal) }

// hasLoneBoxOnLargeBoard reports whether sets of cells would be too slow for the plan. A lone box needs none.
func (p *Plan) hasLoneBoxOnLargeBoard() bool { return p.Boxes == 1 && p.Size.Area() > 32*32 }

// finalists is how many starts of one room are worth offering.
func (w *roomWorker) finalists() int {
	const spare = 8 // for an aim or a test that the deepest may not meet
	if w.Aim.Difficulty || w.Original.Moves != nil {
		return 2*w.Levels + spare
	}
	return 2*w.Levels - 1
}

// memoryEach returns the bytes that a method other than the survey may use.
func (w *roomWorker) memoryEach() int64 { return w.Memory / 4 / int64(w.Workers) }

// survey is the method that tries every start in the drawing's own room.
type survey struct {
	*roomWorker
	search   *pulling.Search // nil once it is over
	capacity int
	offered  int // the positions that it had at its last offer

	complete  bool
	positions int
	vast      bool // there are surely too many positions
}

// easyPositions is the most that a room may have for many like it to be searched in full.
const easyPositions = 100_000

func newSurvey(w *roomWorker) *survey {
	s := &survey{roomWorker: w}
	if w.From == nil || !w.drawnTargetsFit() || w.hasLoneBoxOnLargeBoard() {
		return s
	}
	s.search = &pulling.Search{CountSolutions: w.Aim.Single}
	s.search.Begin(w.grid(w.room), 0)
	s.capacity = s.search.Capacity(w.Memory / 2)
	if w.Index > 0 {
		// The first worker does it all. The others only learn whether the room is an easy one.
		s.capacity = min(s.search.Capacity(w.memoryEach()), easyPositions+1)
	}
	const vastPlacings = 1e11
	s.vast = placings(w.room.floor(), w.Boxes) > vastPlacings
	return s
}

// placings returns the number of ways to put so many boxes on so many cells.
func placings(cells, boxes int) float64 {
	ways := 1.0
	for n := range boxes {
		ways *= float64(cells-n) / float64(n+1)
	}
	return ways
}

// isHard reports whether the drawing's room has been found to have too many positions to search often.
func (s *survey) isHard() bool {
	return s.positions > easyPositions || s.positions > 0 && s.search == nil && !s.complete
}

// isHopeless reports whether a start must be near the drawing's own, which no backward search would get to.
func (s *survey) isHopeless() bool { return s.vast && s.isHard() && s.anchored() }

func (s *survey) share() int {
	switch {
	case s.search == nil || s.isHopeless():
		return 0
	case s.vast && s.isHard():
		return 1
	case s.Workers > 1:
		return 100
	default:
		return 16
	}
}

func (s *survey) advance(ctx context.Context) {
	before := s.search.Work()
	s.complete = s.search.Run(ctx, min(s.search.Len()+turnWork, s.capacity))
	s.work += s.search.Work() - before + 1
	s.positions = s.search.Len()
	if s.complete || s.positions >= s.capacity {
		s.finish()
	} else if s.positions >= 4*s.offered {
		s.offerBest()
	}
}

func (s *survey) offerBest() {
	s.offered = s.positions
	if s.Index == 0 {
		s.offerStarts(s.room, s.search, s.finalists())
	}
}

func (s *survey) finish() {
	if s.search != nil {
		s.offerBest()
		s.search = nil
	}
}
