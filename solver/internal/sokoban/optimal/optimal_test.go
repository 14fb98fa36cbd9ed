package optimal_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/optimal"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
)

func TestMain(m *testing.M) { sokobantest.Main(m, 2000) }

// Random levels are too small to bring in every part of the search, so the tunings force them.
func TestEveryTuningAgreesWithExhaustiveSearch(t *testing.T) {
	tunings := []optimal.Tuning{{}, {Backward: math.MaxInt}, optimal.Usual()}
	rapid.Check(t, func(t *rapid.T) {
		p := sokobantest.Level(t)
		for _, aim := range []race.Aim{race.FewestPushes, race.FewestMoves} {
			want := sokobantest.Fewest(p, aim == race.FewestMoves)
			for _, tuning := range tunings {
				got := sokobantest.Race(p, aim, func(w *race.Worker) { optimal.Prove(w, tuning) })
				if got.Cost != want || got.Bound != want {
					t.Fatalf("aim %d, tuning %+v: cost %d and bound %d, want %d", aim, tuning, got.Cost, got.Bound, want)
				}
				if _, err := model.Replay(p, got.Moves); want != race.Unreachable && err != nil {
					t.Fatalf("aim %d, tuning %+v: %v", aim, tuning, err)
				}
			}
		}
	})
}
