package clearing_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/clearing"
	"gridwright/solver/internal/sokoban/optimal"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
)

func TestMain(m *testing.M) { sokobantest.Main(m, 1500) }

func prove(w *race.Worker) {
	clearing.Prove(w)
	const enough = 2 * race.Millisecond // for dozens of divisions of so small a level
	w.EndTurnAfter(enough)
	w.AfterTurn = func() { w.Stop(race.Interrupted) }
	clearing.Tighten(w)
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

func TestTanglesApartAreProvedApart(t *testing.T) {
	// Each pair wastes 2, and there are too many ways to do so for one search of them all.
	const pairs, pushesEach = 15, 10
	p := sokobantest.Parse(strings.Join([]string{
		strings.Repeat("--------", pairs) + "--",
		strings.Repeat("--------", pairs) + "--",
		strings.Repeat("--$$--..", pairs) + "-@",
		strings.Repeat("--------", pairs) + "--",
		strings.Repeat("--------", pairs) + "--",
	}, " "))
	bound := func(engine func(*race.Worker)) int {
		return race.New(board.New(p.Grid), race.Config{Memory: 1 << 30, States: 40_000}).Run(engine).Bound
	}
	together, apart := bound(func(w *race.Worker) { clearing.Prove(w) }), bound(clearing.Tighten)
	if apart > pairs*pushesEach || apart < together+10 {
		t.Errorf("%d proved apart, and %d together", apart, together)
	}
}

func TestASketchOfASmallLevelWastesAsLittleAsTheBestOutline(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sokobantest.Race(sokobantest.Level(t), race.FewestPushes, func(w *race.Worker) {
			sketch, best := clearing.Sketch(w), clearing.Prove(w)
			if best != nil && (sketch == nil || sketch[0].Waste != best[0].Waste) {
				t.Fatalf("the sketch is %+v, and the best outline %+v", sketch, best)
			}
		})
	})
}
