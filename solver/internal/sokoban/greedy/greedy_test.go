package greedy

import (
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
)

func TestMain(m *testing.M) { sokobantest.Main(m, 800) }

func TestTheVerdictAgreesWithExhaustiveSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := sokobantest.Level(t)
		if board.New(p.Grid).Unsolvable {
			return
		}
		solvable := sokobantest.Fewest(p, false) != race.Unreachable
		for _, engine := range []func(*race.Worker){Push, Pull} {
			got := sokobantest.Race(p, race.FewestPushes, engine)
			if _, err := model.Replay(p, got.Moves); solvable && (err != nil || got.Bound != 0) {
				t.Fatalf("replay %v, bound %d", err, got.Bound)
			}
			if !solvable && got.Bound != race.Unreachable {
				t.Fatalf("cost %d and bound %d with no solution", got.Cost, got.Bound)
			}
		}
	})
}

func TestATreeThatOutgrowsItsMemoryProvesNothing(t *testing.T) {
	b := board.New(sokobantest.Parse(sokobantest.DeepRoom).Grid)
	if got := race.New(b, race.Config{Memory: 64 << 10}).Run(Push); got.Bound != 0 || got.States == 0 {
		t.Errorf("bound %d after %d states", got.Bound, got.States)
	}
}
