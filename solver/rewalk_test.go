package solver_test

import (
	"testing"

	"gridwright/solver"
)

func TestRewalkKeepsThePushesAndChangesOnlyTheWalks(t *testing.T) {
	earlier := storekeeper("@-$-. ----- -----")
	moves := solve(earlier).Moves
	for board, want := range map[string]string{
		"@-$-. ----- -----": "rRR",
		"--$-. ----- -@---": "uuRR",
		"@#$-. ----- -----": "", // no room behind the box
		"@-$.- ----- -----": "", // the same pushes overshoot
	} {
		if got := solver.Rewalk(storekeeper(board), earlier, moves); got.String() != want {
			t.Errorf("%s: got %q, want %q", board, got, want)
		}
	}
}
