package examples_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"gridwright/levels/examples"
	"gridwright/model"
	"gridwright/solver"
)

func TestSamplesHaveTheirKnownAnswers(t *testing.T) {
	var costs []int
	var last solver.Result
	for _, level := range examples.Samples().Levels {
		last = solver.Solve(t.Context(), level.Puzzle, solver.Options{})
		if last.Status != solver.Solved && last.Status != solver.Unsolvable {
			t.Errorf("%s: %s", level.Info.Title, last.Reason)
		}
		costs = append(costs, last.Cost)
	}
	if diff := cmp.Diff([]int{15, 3, -1, 5, -1, 7, 22}, costs); diff != "" {
		t.Errorf("costs (-want +got):\n%s", diff)
	}
	if b := last.Blocker; b == nil || b.Number != 21 || b.At != (model.Point{X: 6, Y: 1}) {
		t.Errorf("got blocker %+v, want byte 21 at 6,1", b)
	}
}
