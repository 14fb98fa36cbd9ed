package fess

import (
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
	"gridwright/solver/internal/sokoban/deadlock"
	"gridwright/solver/internal/sokoban/meet"
	"gridwright/solver/internal/sokoban/race"
)

const corralEffort = 200

// toolkit is what the searches in one direction keep from one attempt to the next.
type toolkit struct {
	worker      *race.Worker
	direction   board.SearchDirection
	live        board.Set
	carrier     *board.Carrier
	estimator   *bound.Estimator
	meetings    *meet.Side
	learner     *deadlock.Learner
	wallIslands int

	freezes   *deadlock.FreezeDetector // these four only when pushing
	piCorrals *deadlock.PICorrals
	corrals   *deadlock.Corrals
	hot       hotspots

	shut, region board.Set
}

// newToolkit returns nil if the worker has to stop.
func newToolkit(w *race.Worker, sd board.SearchDirection) *toolkit {
	t := &toolkit{worker: w, direction: sd, carrier: sd.NewCarrier(), estimator: bound.NewEstimator(w, sd)}
	if t.meetings = meet.NewSide(w, sd); t.estimator == nil || t.meetings == nil {
		return nil
	}
	t.live, t.wallIslands = t.estimator.Open.Live, t.carrier.Islands.Walls()
	if t.learner = deadlock.NewLearner(w, sd, t.live); t.learner == nil {
		return nil
	}
	sd.NewSets(&t.shut, &t.region)
	if !sd.Pull {
		t.freezes, t.piCorrals = deadlock.NewFreezeDetector(sd.Board, t.live), deadlock.NewPICorrals(sd.Board, t.live)
		t.corrals = deadlock.NewCorrals(w, t.live, corralEffort)
		hot := race.Share(w, &w.Hotspots, func() *hotspots { return newHotspots(w, sd, t.estimator.Open) })
		if hot == nil {
			return nil
		}
		t.hot = *hot
	}
	return t
}

// examine runs the costly tests on a position whose last move ended on the given cell, 0 for none.
// It returns the pushes still needed at least, or false if there is no solution.
func (t *toolkit) examine(p *board.Position, moved int) (int, bool) {
	var frozen board.Set
	if t.freezes != nil {
		frozen = t.freezes.Frozen(p.Boxes)
	}
	t.worker.Spend(100 + 40*t.direction.Count)
	left, alive := t.estimator.Estimate(p.Boxes, frozen, p.Keeper)
	if alive && t.learner.Dead(p) {
		return 0, false
	}
	return left, alive && (t.corrals == nil || moved == 0 || !t.corrals.Dead(p, moved))
}

// boxesToMove returns the boxes whose moves cannot all wait.
func (t *toolkit) boxesToMove(p *board.Position) board.Set {
	if t.piCorrals == nil {
		return p.Boxes
	}
	boxes := t.piCorrals.BoxesToPush(p, true)
	t.worker.Spend(t.piCorrals.Work())
	return boxes
}

// wouldFreeze reports whether one more box, on a cell, would freeze some box off target.
func (t *toolkit) wouldFreeze(others board.Set, cell int) bool {
	if t.freezes == nil {
		return false
	}
	others.Add(cell)
	kills := t.freezes.Dead(others, cell)
	others.Remove(cell)
	return kills
}
