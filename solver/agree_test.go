package solver_test

import (
	"context"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/solver"
)

// wantCost checks a proved verdict, where -1 stands for unsolvable.
func wantCost(t rapid.TB, got solver.Result, cost int) {
	t.Helper()
	status := solver.Solved
	if cost < 0 {
		status = solver.Unsolvable
	}
	if got.Status != status || got.Cost != cost || got.Optimal != (cost >= 0) || (got.Reason == "") != (cost >= 0) {
		t.Fatalf("got %v at cost %d (optimal %v, %q), want %v at %d", got.Status, got.Cost, got.Optimal, got.Reason, status, cost)
	}
}

func solve(p model.Puzzle) solver.Result {
	return solver.Solve(context.Background(), p, solver.Options{})
}

func TestOneBoxAgreesWithExhaustiveSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawOneBox(t, 9)
		for _, goal := range []solver.Goal{solver.LeastCost, solver.FewestMoves, solver.AnySolution} {
			want := textbookBox(p, goal == solver.FewestMoves)
			got := solver.Solve(t.Context(), p, solver.Options{Goal: goal})
			wantCost(t, got, want.pushes)
			if goal != solver.AnySolution && len(got.Moves) != want.moves {
				t.Fatalf("goal %v: got %v, want %d moves", goal, got.Moves, want.moves)
			}
		}
	})
}

func TestRobotAgreesWithExhaustiveSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawRobot(t, 27) // large enough for a tile of 8 by 8 with others all round it
		wantCost(t, solve(p), textbookRobot(p))
	})
}

func TestRouteAgreesWithExhaustiveSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawBytes(t, 14)
		wantCost(t, solve(p), textbookRoute(p))
	})
}

func TestBlockerAgreesWithSearchingAgain(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawBytes(t, 14)
		got, want := solve(p).Blocker, textbookBlocker(p)
		if (got == nil) != (want == 0) || got != nil && (got.Number != want || got.At != p.Bytes[want-1].Point()) {
			t.Fatalf("got %+v, want byte %d", got, want)
		}
	})
}

func TestChainIsALineOfLandedCellsThatAloneCutsOffTheExit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawBytes(t, 14)
		blocker := solve(p).Blocker
		if blocker == nil {
			return
		}
		chain := blocker.Chain
		alone := model.Puzzle{Mode: p.Mode, Grid: p.Grid.With(func(c model.Cell) model.Cell { return c &^ model.Wall }, p.Grid.Find(model.Wall)...)}
		for i, at := range chain {
			if !p.Size().Contains(at) || !isWall(p, at) && !slices.Contains(p.Bytes[:blocker.Number], model.ByteAt(at)) {
				t.Fatalf("nothing stands at %v of %v", at, chain)
			}
			if gap := model.Bounds(at, chain[max(i-1, 0)]).Size; gap.Width > 2 || gap.Height > 2 || slices.Index(chain, at) != i {
				t.Fatalf("%v is not a line at %v", chain, at)
			}
			alone.Bytes = append(alone.Bytes, model.ByteAt(at))
		}
		alone.Fallen = len(chain)
		if textbookRoute(alone) >= 0 || !slices.Contains(chain, blocker.At) {
			t.Fatalf("%v is no barrier through %v", chain, blocker.At)
		}
	})
}
