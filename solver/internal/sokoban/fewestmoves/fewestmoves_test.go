package fewestmoves_test

import (
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/fewestmoves"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
)

func TestMain(m *testing.M) { sokobantest.Main(m, 1000) }

func TestCostAndBoundAgreeWithExhaustiveSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := sokobantest.Level(t)
		got, want := sokobantest.Race(p, race.FewestMoves, fewestmoves.Prove), sokobantest.Fewest(p, true)
		if got.Cost != want || got.Bound != want {
			t.Fatalf("cost %d and bound %d, want %d", got.Cost, got.Bound, want)
		}
		if _, err := model.Replay(p, got.Moves); want != race.Unreachable && err != nil {
			t.Fatal(err)
		}
	})
}
