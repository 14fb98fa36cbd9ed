package converge

import (
	"math/rand/v2"
	"slices"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/deadlock"
	"gridwright/solver/internal/sokoban/race"
)

// route is a way from one end of the puzzle.
type route struct {
	keeper int // where it begins
	trail  []board.Push
}

// end is the position that has been reached from one end of the puzzle, and the way there.
type end struct {
	route
	at *board.Position

	worker    *race.Worker
	direction board.SearchDirection
	live      board.Set
	keepers   []int
	learner   *deadlock.Learner
	freezes   *deadlock.FreezeDetector // nil when pulling

	saved   route
	blocked []board.Push // moves of the old trail that needed one that was struck out
	scratch board.Set
}

// newEnd returns nil if the worker has to stop. Every solution keeps its boxes on the live cells, so
// the deadlocks that it learns hold for the other engines too.
func newEnd(w *race.Worker, sd board.SearchDirection, live board.Set) *end {
	e := &end{
		at: sd.NewPosition(), worker: w, direction: sd, live: live, keepers: sd.Keepers(),
		learner: deadlock.NewLearner(w, sd, live), scratch: sd.NewSet(),
	}
	if e.learner == nil {
		return nil
	}
	if !sd.Pull {
		e.freezes = deadlock.NewFreezeDetector(sd.Board, live)
	}
	return e
}

// restart takes back every move. Of the regions in which the keeper may begin, it favours those
// with many boxes to move.
func (e *end) restart(random *rand.Rand) {
	chosen, most := 0, -1.0
	for _, e.keeper = range e.keepers {
		e.rewind(0)
		if draw := random.Float64() * float64(e.movable().Count()); draw > most {
			chosen, most = e.keeper, draw
		}
	}
	e.keeper, e.blocked = chosen, e.blocked[:0]
	e.rewind(0)
}

// movable returns the boxes that have a move. The set is good until the next call.
func (e *end) movable() board.Set {
	e.direction.Movable(e.scratch, e.at, e.live)
	return e.scratch
}

// rewind keeps only the first moves of the trail.
func (e *end) rewind(kept int) {
	e.trail = e.trail[:kept]
	copy(e.at.Boxes, e.direction.From)
	keeper := e.keeper
	for _, move := range e.trail {
		_, keeper = e.direction.Ends(move)
		e.at.Boxes.Move(int(move.From), e.direction.Board.To(move))
	}
	e.direction.Place(e.at, keeper)
	e.worker.Spend(5*kept + 60*len(e.scratch))
}

func (e *end) save() {
	e.saved, e.blocked = route{keeper: e.keeper, trail: append(e.saved.trail[:0], e.trail...)}, e.blocked[:0]
}

func (e *end) restore() {
	e.route, e.saved = e.saved, e.route
	e.rewind(len(e.trail))
}

// strike takes out the moves in a window, apart from the first so many of the trail, and those
// that cannot be made without them.
func (e *end) strike(window board.Set, kept int) {
	inside := func(move board.Push) bool {
		return window.Has(int(move.From)) || window.Has(e.direction.Board.To(move))
	}
	if first := slices.IndexFunc(e.trail[kept:], inside); first >= 0 {
		later := slices.DeleteFunc(e.trail[kept+first:], inside)
		e.rewind(kept + first)
		e.blocked = e.play(later, e.blocked)
	}
}

// resume makes what blocked moves it can. If there are any, it returns a way to take them back.
func (e *end) resume() (undo func()) {
	kept, blocked := len(e.trail), e.blocked
	left := e.play(blocked, nil)
	if len(e.trail) == kept {
		return nil
	}
	e.blocked = left
	return func() {
		e.blocked = blocked
		e.rewind(kept)
	}
}

// play makes those of the moves that are legal and not known to be fatal. It appends the illegal
// ones to blocked.
func (e *end) play(moves, blocked []board.Push) []board.Push {
	for _, move := range moves {
		switch {
		case !e.direction.Legal(e.at, move):
			blocked = append(blocked, move)
		case !e.fatal(e.at.Boxes, move):
			e.direction.Play(e.at, move)
			e.trail = append(e.trail, move)
			e.worker.Spend(60 * len(e.scratch))
		}
	}
	return blocked
}

// fatal reports whether a move, which has not been made, plainly leaves no solution.
func (e *end) fatal(boxes board.Set, move board.Push) bool {
	return e.freezes != nil && e.freezes.DeadAfter(boxes, int(move.From), e.direction.Board.To(move)) || e.learner.KnownAfter(boxes, move)
}
