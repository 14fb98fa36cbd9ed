package optimise

import (
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
)

func TestOnlyNeedlessLoopsAreDropped(t *testing.T) {
	for _, test := range []struct {
		name, level, given string
		pushes             int
	}{
		{"a loop round another box's push", "@*-- ---- -$.-", "RlddRurruL", 1},
		{"a box that is pushed out of a doorway", "@*-- #--- #$## #.##", "RdDurruL", 3},
	} {
		p := sokobantest.Parse(test.level)
		given, err := model.Replay(p, modeltest.Moves(test.given))
		if err != nil {
			t.Fatalf("%s: %v", test.name, err)
		}
		got := sokobantest.Race(p, race.FewestPushes, func(w *race.Worker) { w.Offer(dropLoops(w, w.Board.Pushes(given.Moves()))) })
		if _, err := model.Replay(p, got.Moves); err != nil || got.Cost != test.pushes {
			t.Errorf("%s: got %v (%v), want %d pushes", test.name, got.Moves, err, test.pushes)
		}
	}
}

func TestASolutionWithoutItsLoopsStillSolves(t *testing.T) {
	shortened := 0
	rapid.Check(t, func(t *rapid.T) {
		withSolution(t, func(p model.Puzzle, w *race.Worker, given []board.Push) {
			got := dropLoops(w, given)
			if _, err := model.Replay(p, w.Board.NewWalker().Moves(got)); err != nil || len(got) > len(given) {
				t.Fatalf("%d pushes became %d: %v", len(given), len(got), err)
			}
			if len(got) < len(given) {
				shortened++
			}
		})
	})
	if shortened == 0 {
		t.Error("no solution had a loop")
	}
}

func TestASolutionThatIsAllLoopIsTrimmedToNothing(t *testing.T) {
	got := sokobantest.Race(sokobantest.Parse("@*-- ----"), race.FewestPushes, func(w *race.Worker) {
		w.Offer(w.Board.Pushes(modeltest.Moves("RdrruL")))
		Trim(w, race.Millisecond)
	})
	if got.Cost != 0 {
		t.Errorf("got %v", got.Moves)
	}
}
