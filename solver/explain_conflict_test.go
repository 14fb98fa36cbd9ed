package solver_test

import (
	"fmt"
	"testing"

	"gridwright/solver"
	"gridwright/solver/internal/sokoban/sokobantest"
)

func TestAConflictIsProvedQuicklyAndNamed(t *testing.T) {
	for _, c := range []struct{ board, text, culprits string }{
		{sokobantest.UnfillableRoom, "The targets at 0,1 and 2,1 can never all be filled, in any order.", "[0,1 2,1]"},
		{`
			--$--.---
			-$#@-----
			#--------
			--$-$-$--
			---....--`, "The boxes at 2,0 and 1,1 are in each other's way, and can never all reach targets.", "[2,0 1,1]"},
	} {
		p := storekeeper(c.board)
		result := solver.Solve(t.Context(), p, solver.Options{Goal: solver.AnySolution, States: 50_000})
		if result.Status != solver.Unsolvable || result.Reason != c.text {
			t.Errorf("%v after %d states: %s", result.Status, result.Explored, result.Reason)
		}
		if why := solver.Explain(t.Context(), p); why.Text != c.text || fmt.Sprint(why.Culprits) != c.culprits {
			t.Errorf("%s %v", why.Text, why.Culprits)
		}
	}
}
