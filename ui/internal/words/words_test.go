package words

import (
	"testing"

	"gridwright/model"
	"gridwright/solver"
)

// between is a Storekeeper answer of so many pushes, with a proved lower bound.
func between(bound, pushes int) Answer {
	result := solver.Result{Status: solver.Solved, Cost: pushes, LowerBound: bound, Optimal: bound == pushes, Moves: make(model.Moves, 2*pushes)}
	return Answer{Result: result, Mode: model.Storekeeper, Known: true}
}

func without(status solver.Status) Answer {
	return Answer{Result: solver.Result{Status: status}, Mode: model.Storekeeper, Known: true}
}

func TestAVerdictClaimsOnlyWhatIsProved(t *testing.T) {
	counted, moves := between(3, 5), between(5, 5)
	counted.Explored, moves.Goal = 1200, solver.FewestMoves
	for _, test := range []struct {
		answer           Answer
		search           Search
		summary, verdict string
	}{
		{between(5, 5), NoSearch, "5 pushes", "Solved, optimal|5 pushes|10 moves"},
		{moves, NoSearch, "10 moves", "Solved, optimal|10 moves|5 pushes"},
		{counted, NoSearch, "≤ 5 pushes", "Solved, not proved optimal|5 pushes|At least 3 pushes needed.\n10 moves"},
		{counted, LiveSearch, "≤ 5 pushes", "Solved, looking for shorter…|5 pushes|At least 3 pushes needed.\n10 moves"},
		{counted, AskedSearch, "≤ 5 pushes", "Solved, looking for shorter…|5 pushes|At least 3 pushes needed.\n10 moves\n1,200 states in 0.0 s"},
		{without(solver.Limited), NoSearch, "no answer yet", "No answer yet|?|Press Solve to search for longer."},
		{without(solver.Unsolvable), NoSearch, "unsolvable", "No solution exists|Unsolvable|"},
		{without(solver.Invalid), NoSearch, "draft", "Not a whole puzzle yet|Draft|"},
	} {
		summary, _ := test.answer.Summary()
		v := test.answer.Verdict(test.search)
		if verdict := v.Heading + "|" + v.Headline + "|" + v.Detail; summary != test.summary || verdict != test.verdict {
			t.Errorf("got %q and %q, want %q and %q", summary, verdict, test.summary, test.verdict)
		}
	}
}

func TestAChangeIsAsSureAsItsBounds(t *testing.T) {
	direct := func(a Answer) Earlier { return Earlier{Answer: a, Direct: true} }
	for _, test := range []struct {
		now    Answer
		before Earlier
		want   string
	}{
		{between(9, 9), direct(between(5, 5)), "4 more than before the edit"},
		{between(5, 5), Earlier{Answer: between(5, 5)}, "The same as when last solved"},
		{between(8, 12), direct(between(3, 5)), "At least 3 more than before the edit"},
		{between(2, 4), direct(between(6, 9)), "At least 2 fewer than before the edit"},
		{between(3, 9), direct(between(3, 5)), "4 more than before, so far"},
		{between(90, 114), direct(between(90, 114)), "The same as before, so far"},
		{between(90, 114), Earlier{Answer: between(90, 114), Direct: true, Shown: 130}, "The earlier version improved too, from 130 to 114"},
		{without(solver.Unsolvable), direct(between(5, 5)), "5 pushes before the edit"},
		{without(solver.Invalid), direct(between(5, 5)), ""},
	} {
		if got := Change(test.now, test.before); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestCountsAndPhrases(t *testing.T) {
	facts := func(unproved solver.Facts, forced int) Facts {
		return Facts{Mode: model.Robot, Analysis: solver.Analysis{Unproved: unproved, Forced: make([]solver.Step, forced)}}
	}
	for _, test := range [][2]string{
		{facts(0, 0).CountForced(), "no forced cells"},
		{facts(0, 1).CountForced(), "1 forced cell"},
		{facts(solver.FactForced, 0).CountForced(), "forced cells unknown"},
		{facts(solver.FactForced, 2).CountForced(), "at least 2 forced cells"},
		{Levels(1200), "1,200 levels"},
		{Cost(model.Robot, 7, false), "at most 7 seconds"},
		{Score(model.Storekeeper, 1, 3), "1 push, 3 moves"},
		{Score(model.FallingBytes, 3, 3), "3 steps"},
		{BlockerVerdict(&solver.Blocker{Number: 21}, true, false).Detail, "Byte 21, which is index 20 from 0."},
		{BlockerVerdict(nil, true, false).Headline, "None"},
		{BlockerVerdict(nil, false, false).Headline, "?"},
		{Sentence("étage is missing."), "Étage is missing."},
		{Lines("", "a", "", "b"), "a\nb"},
		{LevelName(model.Level{}, 2), "Level 3"},
	} {
		if test[0] != test[1] {
			t.Errorf("got %q, want %q", test[0], test[1])
		}
	}
}
