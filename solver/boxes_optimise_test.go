package solver_test

import (
	"context"
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver"
	"gridwright/solver/internal/sokoban/sokobantest"
)

func TestOptimiseShortensInEveryMode(t *testing.T) {
	for _, test := range []struct {
		mode        model.Mode
		level, from string
		cost, moves int
	}{
		{model.Storekeeper, "------ @$--.- -$--.-", "RldRuRldRuRldR", 6, 10},
		{model.Storekeeper, "----- @$.-- -----", "RRurrdL", 1, 1},
		{model.FallingBytes, "@-. ---", "drru", 2, 2},
		{model.Robot, "@@-. ----", "drru", 2, 2},
	} {
		got := solver.Optimise(t.Context(), modeltest.Parse(test.mode, test.level), modeltest.Moves(test.from), solver.Options{})
		wantCost(t, got, test.cost)
		if len(got.Moves) != test.moves {
			t.Errorf("%s: got %v, want %d moves", test.level, got.Moves, test.moves)
		}
	}
}

func TestOptimiseKeepsWhatItWasGivenIfItIsStopped(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	p := sokobantest.Parse(crowdedHall)
	first := solver.Solve(t.Context(), p, solver.Options{Goal: solver.AnySolution})
	for _, got := range []solver.Result{
		solver.Optimise(cancelled, p, first.Moves, solver.Options{}),
		solver.Optimise(t.Context(), p, first.Moves, solver.Options{Memory: 1}),
		solver.Optimise(t.Context(), p, first.Moves, solver.Options{States: 1}),
	} {
		if got.Status != solver.Solved || got.Cost != first.Cost || got.Limit == solver.NoLimit {
			t.Errorf("got %v at cost %d and limit %d, given %d pushes", got.Status, got.Cost, got.Limit, first.Cost)
		}
	}
}

func TestOptimiseRefusesMovesThatAreNoSolution(t *testing.T) {
	got := solver.Optimise(t.Context(), sokobantest.Parse(".$@$."), modeltest.Moves("L"), solver.Options{})
	if got.Status != solver.Invalid || got.Reason == "" || got.Cost != -1 {
		t.Errorf("got %+v", got)
	}
}

func TestProgressOnlyEverImproves(t *testing.T) {
	var reports []solver.Result
	options := solver.Options{Goal: solver.FewestMoves, States: 50_000, Progress: func(r solver.Result) { reports = append(reports, r) }}
	final := solver.Solve(t.Context(), sokobantest.Parse(crowdedHall), options)
	fewest, bound, solutions := 1<<30, 0, 0
	for _, r := range append(reports, final) {
		if r.LowerBound < bound || solutions > 0 && (r.Status != solver.Solved || len(r.Moves) > fewest) {
			t.Fatalf("after %d moves and a bound of %d came %+v", fewest, bound, r)
		}
		bound = r.LowerBound
		if r.Status == solver.Solved && len(r.Moves) < fewest {
			fewest, solutions = len(r.Moves), solutions+1
		}
	}
	if solutions < 2 {
		t.Errorf("%d solutions were reported", solutions)
	}
}
