package fewestpushes_test

import (
	"runtime"
	"sync"
	"sync/atomic"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/fewestpushes"
	"gridwright/solver/internal/sokoban/optimal"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
)

func TestMain(m *testing.M) { sokobantest.Main(m, 1000) }

func TestCostAndBoundAgreeWithExhaustiveSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := sokobantest.Level(t)
		checkFewest(t, p, sokobantest.Fewest(p, false))
	})
}

// Random levels seldom waste enough pushes for the two bounds to be added.
func TestItAgreesWithTheSearchFromOneEndOnLargerLevels(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := sokobantest.Variant(t, sokobantest.Tangle)
		want := sokobantest.Race(p, race.FewestPushes, func(w *race.Worker) { optimal.Prove(w, optimal.Usual()) })
		checkFewest(t, p, want.Cost)
	})
}

func checkFewest(t *rapid.T, p model.Puzzle, want int) {
	got := sokobantest.Race(p, race.FewestPushes, fewestpushes.Prove)
	if got.Cost != want || got.Bound != want {
		t.Fatalf("cost %d and bound %d, want %d", got.Cost, got.Bound, want)
	}
	if _, err := model.Replay(p, got.Moves); want != race.Unreachable && err != nil {
		t.Fatal(err)
	}
}

func TestAStopAtAnyMomentLeavesATrueBound(t *testing.T) {
	const fewest = 5
	b := board.New(sokobantest.Parse("@$--. -$-.- -----").Grid)
	for run := range 20_000 {
		r := race.New(b, race.Config{Memory: 1 << 30})
		var begun atomic.Bool
		var stopper sync.WaitGroup
		stopper.Go(func() {
			for wait := run; wait > 0; {
				if begun.Load() {
					wait--
				} else {
					runtime.Gosched()
				}
			}
			r.Stop(race.Interrupted)
		})
		got := r.Run(func(w *race.Worker) {
			begun.Store(true)
			fewestpushes.Prove(w)
		})
		stopper.Wait()
		if got.Bound > fewest {
			t.Fatalf("bound %d, but %d pushes are enough", got.Bound, fewest)
		}
	}
}
