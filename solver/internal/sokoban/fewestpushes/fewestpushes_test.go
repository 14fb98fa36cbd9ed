package fewestpushes_test

import (
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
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
