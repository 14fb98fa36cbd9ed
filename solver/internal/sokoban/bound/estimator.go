package bound

import (
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/store"
)

// Estimator is a [Matching] that treats frozen boxes as wall. They lengthen the way of the
// others, and may shut a target off:
//
//	######
//	#.**      the two on targets can never move,
//	#*        so no box will reach the corner
type Estimator struct {
	*Matching
	Open *Distances // with no box frozen

	finder *DistanceFinder
	walled *store.Table[*Distances] // by the frozen boxes
	room   int                      // for how many more of those
}

// NewEstimator returns an estimator for a direction, or nil if the worker has to stop.
func NewEstimator(w *race.Worker, sd board.SearchDirection) *Estimator {
	e := &Estimator{Matching: NewMatching(w), finder: NewDistanceFinder(w, sd), walled: store.NewTable[*Distances](w)}
	if e.Open = Open(w, sd); e.Open == nil {
		return nil
	}
	e.room = int(min(w.Memory/16, 64<<20)) / (2*len(e.Open.table) + 128)
	return e
}

// Estimate returns a lower bound for a position whose frozen boxes, if any, all stand on ends.
// It returns false if the position has no solution or the race is over.
func (e *Estimator) Estimate(boxes, frozen board.Set, keeper int) (int, bool) {
	return e.Update(e.distancesWith(frozen), boxes, keeper)
}

func (e *Estimator) distancesWith(frozen board.Set) *Distances {
	if frozen.Empty() {
		return e.Open
	}
	if known, found := e.walled.Find(frozen, 0); found {
		return *e.walled.At(known)
	}
	if e.room == 0 {
		return e.Open
	}
	distances := e.finder.Measure(frozen)
	if distances == nil {
		return e.Open
	}
	e.room--
	added, _ := e.walled.Add(frozen, 0)
	*e.walled.At(added) = distances
	return distances
}
