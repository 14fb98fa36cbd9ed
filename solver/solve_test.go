package solver_test

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver"
)

func cancelled() context.Context {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	return ctx
}

func TestADraftIsInvalidNotUnsolvable(t *testing.T) {
	got := solve(storekeeper("@$$."))
	if got.Status != solver.Invalid || got.Reason != "2 boxes, 1 target." || got.Cost != -1 {
		t.Errorf("got %+v", got)
	}
}

func TestALevelThatStartsSolvedCostsNothing(t *testing.T) {
	for _, p := range []model.Puzzle{storekeeper("@*"), storekeeper("@#*"), modeltest.Parse(model.Robot, "@+"), falling("+-", "", 0, 0)} {
		wantCost(t, solve(p), 0)
	}
}

func TestDecorationDoesNotCount(t *testing.T) {
	wantCost(t, solve(storekeeper("$#@$-.#.*")), 2)
}

func TestTheBoxMayLeaveAndComeBackToLetTheKeeperThrough(t *testing.T) {
	wantCost(t, solve(storekeeper(`
		####--#
		.-@$---
		####---`)), 7)
}

func TestEachLimitIsNamed(t *testing.T) {
	expired, cancel := context.WithDeadline(t.Context(), time.Unix(0, 0))
	defer cancel()
	for _, p := range []model.Puzzle{storekeeper("@$----."), modeltest.Parse(model.Robot, "@@----."), falling("@-----.", "", 0, 0)} {
		for want, got := range map[solver.Limit]solver.Result{
			solver.Cancelled:   solver.Solve(cancelled(), p, solver.Options{}),
			solver.TimeLimit:   solver.Solve(expired, p, solver.Options{}),
			solver.StateLimit:  solver.Solve(t.Context(), p, solver.Options{States: 3}),
			solver.MemoryLimit: solver.Solve(t.Context(), p, solver.Options{Memory: 4}),
		} {
			if got.Status != solver.Limited || got.Limit != want || got.Reason == "" || got.Cost != -1 || got.Explored > 3 || got.LowerBound > 5 {
				t.Errorf("%v: got %+v, want limit %d", p.Mode, got, want)
			}
		}
	}
}

func TestFewestMovesFallsBackOnTheFewestPushes(t *testing.T) {
	p := solvable(scatteredBox, 20)
	var reports []solver.Result
	best := solver.Solve(t.Context(), p, solver.Options{Goal: solver.FewestMoves, Progress: func(r solver.Result) { reports = append(reports, r) }})
	if len(reports) == 0 || reports[0].Cost != solve(p).Cost || reports[0].Optimal {
		t.Fatalf("got reports %+v", reports)
	}
	got := solver.Solve(t.Context(), p, solver.Options{Goal: solver.FewestMoves, States: best.Explored - 1})
	if got.Status != solver.Solved || got.Optimal || got.Limit != solver.StateLimit || got.LowerBound > len(best.Moves) {
		t.Errorf("got %+v, and the best has %d moves", got, len(best.Moves))
	}
}

func TestTraceMarksTheCellsSearched(t *testing.T) {
	for want, p := range map[string]model.Puzzle{
		"--xxx-": storekeeper("-@$-.-"),
		"xxxx--": modeltest.Parse(model.Robot, "@@-.#-"),
		"xxx---": falling("@-.---", "", 0, 0),
	} {
		if got := marks(solver.Solve(t.Context(), p, solver.Options{Trace: true}).Searched, p.Size()); got != want || solve(p).Searched != nil {
			t.Errorf("%v: got %s, want %s, and only on request", p.Mode, got, want)
		}
	}
}

func TestBlockerIsGivenWhateverTheStatus(t *testing.T) {
	p := falling("@-- --- --.", "2,0 2,0 1,1 0,2 1,0", 0, 0)
	first := solve(p).Blocker
	if first == nil || first.Number != 4 || len(first.Chain) != 3 {
		t.Fatalf("got %+v", first)
	}
	limited := solver.Solve(t.Context(), p, solver.Options{States: 1})
	p.Fallen = 5
	for _, got := range []solver.Result{limited, solve(p)} {
		if got.Status == solver.Solved || got.Blocker == nil || !slices.Equal(got.Blocker.Chain, first.Chain) {
			t.Errorf("got %+v", got)
		}
	}
	if got := solver.Solve(t.Context(), p, solver.Options{SkipBlocker: true}); got.Blocker != nil || got.Status != solver.Unsolvable {
		t.Errorf("skipping it: got %+v", got)
	}
}

func TestSizeLimitIsNamed(t *testing.T) {
	for want, board := range map[string]string{
		"With several boxes the solver takes boards of up to 128 by 128 cells, and this one is 129 by 1.": ".$@$." + strings.Repeat("-", 124),
		"The solver takes up to 1,000 boxes, and this level has 1,001.": "@$." + strings.Repeat("-", 97) + strings.Repeat(
			" "+strings.Repeat("*", 100)+" "+strings.Repeat("-", 100), 10),
	} {
		if got := solve(storekeeper(board)); got.Limit != solver.SizeLimit || got.Reason != want {
			t.Errorf("got %v, %q; want %q", got.Limit, got.Reason, want)
		}
	}
}

func TestAStuckBoxIsAProofPastTheSizeLimit(t *testing.T) {
	floor := strings.Repeat("-", 125)
	for want, rows := range map[string][]string{
		"The box at 0,0 can reach no target.": {"$----", "-@$..", "-----"},
		"The box at 2,0 can reach no target.": {"--$--", "-@$..", "-----"},
		"The boxes at 2,1; 3,1 and 2,2 are frozen: walls and boxes hold them off the targets for good.": {"-----", "@-$$.", "--$*.", "----.", "-----"},
	} {
		got := solve(storekeeper(strings.Join(rows, floor+" ") + floor))
		if got.Status != solver.Unsolvable || got.Reason != want {
			t.Errorf("got %v, %q; want %q", got.Status, got.Reason, want)
		}
	}
}
