package clearing_test

import (
	"testing"

	"pgregory.net/rapid"

	"gridwright/solver/internal/sokoban/clearing"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
)

func TestMain(m *testing.M) { sokobantest.Main(m, 1500) }

func TestTheBoundIsNeverAboveTheFewestPushes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := sokobantest.Level(t)
		got, fewest := sokobantest.Race(p, race.FewestPushes, clearing.Prove), sokobantest.Fewest(p, false)
		if got.Bound > fewest {
			t.Fatalf("bound %d, but %d pushes are enough", got.Bound, fewest)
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
	if got := sokobantest.Race(p, race.FewestPushes, clearing.Prove); got.Bound != distances+2 {
		t.Errorf("got %d, want %d", got.Bound, distances+2)
	}
}
