package fess_test

import (
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/fess"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
)

func TestMain(m *testing.M) { sokobantest.Main(m, 300) }

func findAndImprove(w *race.Worker) {
	if fess.Find(w); w.Cost() != race.Unreachable {
		fess.Improve(w)
	}
}

func TestASolutionIsFoundIfThereIsOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := sokobantest.Level(t)
		got, fewest := sokobantest.Race(p, race.FewestPushes, findAndImprove), sokobantest.Fewest(p, false)
		if (got.Cost == race.Unreachable) != (fewest == race.Unreachable) || got.Bound != 0 {
			t.Fatalf("cost %d and bound %d, where the fewest pushes are %d", got.Cost, got.Bound, fewest)
		}
		if _, err := model.Replay(p, got.Moves); fewest != race.Unreachable && err != nil {
			t.Fatal(err)
		}
	})
}

func TestAPlanFillsADeepRoomWithLittleSearch(t *testing.T) {
	got := sokobantest.Race(sokobantest.Parse(sokobantest.DeepRoom), race.FirstSolution, findAndImprove)
	if got.Cost == race.Unreachable || got.States > 2000 {
		t.Errorf("cost %d after %d states", got.Cost, got.States)
	}
}
