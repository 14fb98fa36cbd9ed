package clearing

import (
	"testing"

	"pgregory.net/rapid"

	"gridwright/solver/internal/sokoban/bound"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
)

// In each of these a box has to be pushed onto a target and off it again, at a loss.
var parking = []string{".-$- -#$@ .$.# ---# ----", "@$.- $#-. .--$ ---- ----", "------ -$##-$ .$.--- --@--."}

func TestTheWasteInTheRoomIsNeverMoreThanABestSolutionHas(t *testing.T) {
	wasteful := 0
	rapid.Check(t, func(t *rapid.T) {
		p := sokobantest.Variant(t, rapid.SampledFrom(parking).Draw(t, "level"))
		sokobantest.Race(p, race.FewestPushes, func(w *race.Worker) {
			b := w.Board
			if b.Unsolvable {
				return
			}
			estimator := bound.NewEstimator(w, b.Forward())
			least, alive := estimator.Estimate(b.Boxes, nil, b.Keeper)
			if !alive {
				return
			}
			waste := roomWaste(w, estimator.Heights(), roomWork)
			if waste == 0 {
				return
			}
			fewest := sokobantest.Fewest(p, false)
			if sum := sokobantest.Race(p, race.FewestPushes, func(w *race.Worker) { Prove(w) }).Bound; least+waste > fewest || sum > fewest {
				t.Fatalf("%d pushes and %d wasted in the room, %d in all, but %d are enough", least, waste, sum, fewest)
			}
			if fewest != race.Unreachable {
				wasteful++
			}
		})
	})
	if wasteful == 0 {
		t.Error("no solvable level has waste in its room")
	}
}
