package clearing_test

import (
	"testing"

	"pgregory.net/rapid"

	"gridwright/solver/internal/sokoban/clearing"
	"gridwright/solver/internal/sokoban/optimal"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
)

func TestMain(m *testing.M) { sokobantest.Main(m, 1500) }

func prove(w *race.Worker) {
	clearing.Prove(w)
	clearing.ProveWider(w)
}

func TestTheBoundIsNeverAboveTheFewestPushes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := sokobantest.Level(t)
		got, fewest := sokobantest.Race(p, race.FewestPushes, prove), sokobantest.Fewest(p, false)
		if got.Bound > fewest {
			t.Fatalf("bound %d, but %d pushes are enough", got.Bound, fewest)
		}
	})
}

func TestTheBoundHoldsWhereManyPushesAreWasted(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := sokobantest.Variant(t, sokobantest.Tangle)
		best := sokobantest.Race(p, race.FewestPushes, func(w *race.Worker) { optimal.Prove(w, optimal.Usual()) })
		if got := sokobantest.Race(p, race.FewestPushes, prove); got.Bound > best.Cost {
			t.Fatalf("bound %d, but %d pushes are enough", got.Bound, best.Cost)
		}
	})
}

func TestPushingABoxAsideCounts(t *testing.T) {
	p := sokobantest.Parse(`
		--------
		--------
		@-$$--..
		--------
		--------`)
	const distances = 8
	if got := sokobantest.Race(p, race.FewestPushes, prove); got.Bound != distances+2 {
		t.Errorf("got %d, want %d", got.Bound, distances+2)
	}
}

func TestTheOutlineLeadsFromTheStartAndSpendsTheWaste(t *testing.T) {
	const twoPairs = 2 * 2 // the level's other waste is among its targets
	sokobantest.Race(sokobantest.Parse(sokobantest.Tangle), race.FewestPushes, func(w *race.Worker) {
		b, outline := w.Board, clearing.Prove(w)
		first, last := outline[0], outline[len(outline)-1]
		if !b.Boxes.Within(first.Cells) || !first.Reach.Has(b.Keeper) || first.Waste != twoPairs || last.Waste != 0 {
			t.Errorf("first stage %+v, last %+v", first, last)
		}
		for i, stage := range outline[1:] {
			if _, moved := stage.Cells.Missing(outline[i].Cells); moved > 1 || !b.Goals.Within(stage.Cells) || stage.Waste > outline[i].Waste {
				t.Errorf("stage %d is %+v after %+v", i+1, stage, outline[i])
			}
		}
	})
}
