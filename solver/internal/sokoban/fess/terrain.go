package fess

import (
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
	"gridwright/solver/internal/sokoban/deadlock"
	"gridwright/solver/internal/sokoban/race"
)

const corralEffort = 200

// terrain is what the searches along one course keep from one attempt to the next.
type terrain struct {
	worker      *race.Worker
	course      board.Course
	live        board.Set
	carrier     *board.Carrier
	estimator   *bound.Estimator
	wallIslands int

	freezer *deadlock.Freezer // these four only when pushing
	fences  *deadlock.Fences
	corrals *deadlock.Corrals
	hot     hotspots

	shut, region board.Set
}

// newTerrain returns nil if the worker has to stop.
func newTerrain(w *race.Worker, c board.Course) *terrain {
	t := &terrain{worker: w, course: c, carrier: c.NewCarrier(), estimator: bound.NewEstimator(w, c)}
	if t.estimator == nil {
		return nil
	}
	t.live, t.wallIslands = t.estimator.Open.Live, t.carrier.Islands.Walls()
	c.NewSets(&t.shut, &t.region)
	if !c.Pull {
		t.freezer, t.fences = deadlock.NewFreezer(c.Board, t.live), deadlock.NewFences(c.Board, t.live)
		t.corrals, t.hot = deadlock.NewCorrals(w, t.live, corralEffort), newHotspots(w, c, t.estimator.Open)
	}
	return t
}

// examine runs the costly tests on a position whose last move ended on the given cell, 0 for none.
// It returns the pushes still needed at least, or false if there is no solution.
func (t *terrain) examine(p *board.Position, moved int) (int, bool) {
	var frozen board.Set
	if t.freezer != nil {
		frozen = t.freezer.Frozen(p.Boxes)
	}
	t.worker.Spend(100 + 40*t.course.Count)
	left, alive := t.estimator.Estimate(p.Boxes, frozen, p.Keeper)
	return left, alive && (t.corrals == nil || moved == 0 || !t.corrals.Dead(p, moved))
}

// urgent returns the boxes whose moves cannot all wait.
func (t *terrain) urgent(p *board.Position) board.Set {
	if t.fences == nil {
		return p.Boxes
	}
	return t.fences.Urgent(p, true)
}

// freezes reports whether one more box, on a cell, would freeze some box off target.
func (t *terrain) freezes(others board.Set, cell int) bool {
	if t.freezer == nil {
		return false
	}
	others.Add(cell)
	kills := t.freezer.Kills(others, cell)
	others.Remove(cell)
	return kills
}
