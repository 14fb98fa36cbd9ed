package answers

import (
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver"
	"gridwright/ui/internal/render"
)

func subject(board string) Subject { return SubjectOf(modeltest.Parse(model.Storekeeper, board)) }

func TestOnlyWhatCanBePlayedMakesAnotherKey(t *testing.T) {
	level := subject("@$.-#--")
	for board, alike := range map[string]bool{"@$.-#-#": true, "@$.-#*-": true, "@$.##--": false, "@$.-#$-": true, "@$.----": false} {
		if other := subject(board); (other.Key == level.Key) != alike || other.Exact == level.Exact {
			t.Errorf("%s: plays alike should be %t, and the exact keys differ", board, alike)
		}
	}
}

func TestKnowledgeOnlyGrowsAndServesEveryGoal(t *testing.T) {
	s, level := NewStore(nil, func() {}), subject("@$-.- -----")
	s.Offer(level, modeltest.Moves("duRR"))
	s.Offer(level, modeltest.Moves("RRRdrruL"))
	s.Offer(level, modeltest.Moves("R"))
	s.Learn(level.Key, solver.LeastCost, solver.Result{LowerBound: 2})
	s.Learn(level.Key, solver.LeastCost, solver.Result{LowerBound: 1})
	if a := s.Answer(level.Key, solver.LeastCost); a.Moves.String() != "duRR" || !a.Optimal {
		t.Errorf("for pushes: %+v", a)
	}
	if a := s.Answer(level.Key, solver.FewestMoves); a.Moves.String() != "duRR" || a.Optimal || a.LowerBound != 2 {
		t.Errorf("for moves: %+v", a)
	}
}

func TestABoundOnMovesSaysNothingOfPushes(t *testing.T) {
	s, level := NewStore(nil, func() {}), subject("@$-.- -----")
	s.Learn(level.Key, solver.FewestMoves, solver.Result{LowerBound: 2})
	if bound := s.Answer(level.Key, solver.LeastCost).LowerBound; bound != 0 {
		t.Errorf("the bound on pushes is %d", bound)
	}
}

func TestATableForgetsWhatHasGoneUnreadForLongest(t *testing.T) {
	table := NewTable[int](3*(rowWeight+10), func(weight int) int { return weight }, func() {})
	for key := range 6 {
		table.Put(key, 10)
		table.Get(0)
	}
	for key, kept := range []bool{true, false, false, false, true, true} {
		if table.Has(key) != kept {
			t.Errorf("row %d: kept should be %t", key, kept)
		}
	}
}

func TestALongStrokeDoesNotPushTheSolvedVersionOutOfTheHistory(t *testing.T) {
	s, history := NewStore(nil, func() {}), &History{}
	for _, board := range []string{"@$-.", "@$."} {
		history.Visit(s, subject(board), true)
	}
	s.Offer(subject("@$."), modeltest.Moves("R"))
	for board := "@$#."; len(board) < 5*keptVersions; board += "-" {
		history.Visit(s, subject(board), len(board)%2 == 0)
	}
	earlier := s.Earlier(Search{Subject: subject("@-$."), History: history})
	if len(history.versions) != keptVersions || len(earlier) != 1 || earlier[0].Moves.String() != "R" {
		t.Errorf("%d versions give %+v", len(history.versions), earlier)
	}
}

func TestWhatIfClaimsOnlyWhatIsProved(t *testing.T) {
	proved := Answer{Result: solver.Result{Status: solver.Solved, Cost: 10, LowerBound: 10, Optimal: true}}
	unproved := Answer{Result: solver.Result{Status: solver.Solved, Cost: 10, LowerBound: 6}}
	optimum := func(cost int) solver.WallEffect {
		return solver.WallEffect{Status: solver.Solved, Cost: cost, Found: cost}
	}
	found := func(cost int) solver.WallEffect { return solver.WallEffect{Cost: -1, Found: cost} }
	for i, test := range []struct {
		base   Answer
		effect solver.WallEffect
		want   render.Effect
	}{
		{proved, optimum(10), render.NoEffect}, {proved, optimum(12), render.Longer}, {proved, found(12), render.Unblocks},
		{proved, found(8), render.Shorter}, {proved, found(-1), render.Unknown},
		{unproved, found(10), render.NoEffect}, {proved, found(10), render.Unblocks}, {unproved, optimum(12), render.Longer}, {unproved, found(8), render.Unblocks},
		{unproved, found(4), render.Shorter}, {unproved, solver.WallEffect{Status: solver.Unsolvable, Found: -1}, render.Blocks},
		{Answer{}, found(-1), render.Unknown}, {Answer{}, found(3), render.Unblocks},
	} {
		if got := classify(test.effect, test.base); got != test.want {
			t.Errorf("case %d: got %v, want %v", i, got, test.want)
		}
	}
}
