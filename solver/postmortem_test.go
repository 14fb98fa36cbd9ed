package solver_test

import (
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver"
)

// The oracle solves the position after every move.
func TestTheLosingStepIsTheFirstThatLeavesNoSolution(t *testing.T) {
	found := 0
	rapid.Check(t, func(t *rapid.T) {
		p := rapid.SampledFrom([]func(*rapid.T, int) model.Puzzle{drawOneBox, drawBoxes, drawBytes}).Draw(t, "kind")(t, 6)
		game, err := model.NewGame(p)
		if err != nil {
			t.Skip()
		}
		var want solver.Step
		wantLost, winnable := false, solve(p).Status == solver.Solved
		for _, d := range rapid.SliceOfN(rapid.IntRange(0, 3), 40, 40).Draw(t, "moves") {
			if game.Won() || game.Play(model.Move{Dir: model.Direction(d)}) != nil || !winnable || solve(game.Position()).Status == solver.Solved {
				continue
			}
			winnable, wantLost = false, true
			for _, step := range solver.Steps(p, game.Moves()) {
				want = step
			}
			found++
		}
		got, lost := solver.NewPostmortem(p, solver.Options{}).LosingStep(t.Context(), game.Moves())
		if lost != wantLost || lost && got != want {
			t.Fatalf("%v: got %v, %t; want %v, %t", game.Moves(), got, lost, want, wantLost)
		}
	})
	if found < 5 {
		t.Errorf("only %d games were lost", found)
	}
}

func TestAStepIsNotBlamedUnlessTheGameCouldBeWonBeforeIt(t *testing.T) {
	p, intoTheCorner := storekeeper("------- -$@$-$- ------- -.-.-.-"), modeltest.Moves("L")
	if step, lost := solver.NewPostmortem(p, solver.Options{}).LosingStep(t.Context(), intoTheCorner); !lost || step.String() != "1,1,l" {
		t.Errorf("got %v, %t", step, lost)
	}
	if step, lost := solver.NewPostmortem(p, solver.Options{States: 1}).LosingStep(t.Context(), intoTheCorner); lost {
		t.Errorf("with no solution known, %v is blamed", step)
	}
}
