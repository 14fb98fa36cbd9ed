package sokoban_test

import (
	"testing"

	"gridwright/model/modeltest"
	"gridwright/solver/internal/sokoban"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
)

func TestMain(m *testing.M) { sokobantest.Main(m, 300) }

func TestAKnownSolutionThatMeetsAKnownBoundNeedsNoSearch(t *testing.T) {
	b := board.New(sokobantest.Parse("@$-.\n-$-.").Grid)
	start := sokoban.Start{Solution: b.Pushes(modeltest.Moves("RRlldRR")), Bound: 4}
	got := sokoban.SolveFrom(t.Context(), b, race.Config{Memory: 1 << 30}, start)
	if got.Ending != race.Finished || got.Cost != 4 || got.Bound != 4 || got.States != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestExtraEnginesGoFirstAndKeepToTheirPhases(t *testing.T) {
	b := board.New(sokobantest.Parse(sokobantest.DeepRoom).Grid)
	var first, stopped, later race.Result
	search := func(w *race.Worker) {
		first = w.Best()
		for w.Spend(race.Millisecond) {
			continue
		}
		stopped = w.Best()
	}
	start := sokoban.Start{Engines: []sokoban.Engine{
		{Run: search, Phase: sokoban.UntilSolved, Share: 1},
		{Run: func(w *race.Worker) { later = w.Best() }, Phase: sokoban.OnceSolved, Share: 1},
	}}
	sokoban.SolveFrom(t.Context(), b, race.Config{Aim: race.FewestMoves, Memory: 1 << 30, States: 100_000}, start)
	if first.Cost != race.Unreachable || first.States != 0 {
		t.Errorf("the first engine began at %+v", first)
	}
	if stopped.Pushes == nil || stopped.Ending != race.Running {
		t.Errorf("the first engine ended at %+v", stopped)
	}
	if later.Pushes == nil {
		t.Errorf("the second engine began at %+v", later)
	}
}
