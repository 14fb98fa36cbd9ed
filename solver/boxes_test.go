package solver_test

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
)

// crowdedHall is easy to solve, and far too much for an exhaustive search.
const crowdedHall = `
	##############
	#------------#
	#-$-$-$-$-$--#
	#--$-$-$-$-$-#
	#-$-$-$-$-$--#
	#-----@------#
	######-#######
	#------------#
	#--.....-----#
	#--.....-##--#
	#--.....-----#
	##############`

func TestSeveralBoxesAgreeWithExhaustiveSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := sokobantest.Level(t)
		pushes := sokobantest.Fewest(p, false)
		if pushes == race.Unreachable {
			pushes = -1
		}
		wantCost(t, solve(p), pushes)
		if stuck := solver.Stuck(p); stuck != nil && pushes >= 0 {
			t.Fatalf("%v are called stuck, but %d pushes solve the level", stuck, pushes)
		}
		first := solver.Solve(t.Context(), p, solver.Options{Goal: solver.AnySolution})
		if (first.Status == solver.Unsolvable) != (pushes < 0) || first.Cost < pushes || first.Optimal && first.Cost != pushes {
			t.Fatalf("the first solution is %+v, and the best has %d pushes", first, pushes)
		}
	})
}

func TestStuckNamesTheBoxesAtFault(t *testing.T) {
	for _, test := range []struct{ name, level, want string }{
		{"none", "@$-.", "[]"},
		{"a lone box in a corner", "$-@ --.", "[0,0]"},
		{"a dead edge", "-$--- ----- -$.-@ ---.-", "[1,0]"},
		{"a frozen pair", ".$$-. ----@", "[1,0 2,0]"},
		{"one target for two", "-$-$. ----- --$.- @--.-", "[1,0 3,0]"},
		{"a target behind frozen boxes", ".**-- *#--- *--$- ----@", "[3,2]"},
		{"a draft", "$$@.", "[]"},
	} {
		if got := fmt.Sprint(solver.Stuck(sokobantest.Parse(test.level))); got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}

func TestSeveralBoxesSayWhichLimitEndedTheSearch(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	hall := sokobantest.Parse(crowdedHall)
	if got := solver.Solve(cancelled, hall, solver.Options{}); got.Limit != solver.Cancelled || got.Status != solver.Limited {
		t.Errorf("cancelled: got %v at limit %d", got.Status, got.Limit)
	}
	for want, options := range map[solver.Limit]solver.Options{
		solver.StateLimit:  {States: 50, Goal: solver.FewestMoves},
		solver.MemoryLimit: {Memory: 100 << 10, Goal: solver.FewestMoves},
	} {
		got := solver.Solve(t.Context(), hall, options)
		if got.Limit != want || got.Optimal || got.LowerBound < 100 || options.States > 0 && got.Explored != options.States {
			t.Errorf("%+v: limit %d, bound %d, %d states", options, got.Limit, got.LowerBound, got.Explored)
		}
	}
}

func TestSeveralBoxesHaveASizeLimit(t *testing.T) {
	row := func(width int) model.Puzzle {
		return sokobantest.Parse(".$@$" + strings.Repeat("-", width-5) + ".")
	}
	wantCost(t, solve(row(128)), 125)
	if got := solve(row(129)); got.Limit != solver.SizeLimit {
		t.Errorf("129 columns: got %v at limit %d", got.Status, got.Limit)
	}
	crowd := sokobantest.Parse("@ " + strings.Repeat(strings.Repeat("*", 91)+" ", 11))
	if got := solve(crowd); got.Limit != solver.SizeLimit {
		t.Errorf("1,001 boxes: got %v at limit %d", got.Status, got.Limit)
	}
}

func TestALimitOnStatesIsRepeatable(t *testing.T) {
	options := solver.Options{States: 20_000, Threads: 4, Goal: solver.FewestMoves}
	first := solver.Solve(t.Context(), sokobantest.Parse(crowdedHall), options)
	again := solver.Solve(t.Context(), sokobantest.Parse(crowdedHall), options)
	if first.Explored != again.Explored || first.LowerBound != again.LowerBound || !slices.Equal(first.Moves, again.Moves) {
		t.Errorf("first %+v, then %+v", first, again)
	}
}

func TestTraceMarksWhereBoxesWereTried(t *testing.T) {
	got := solver.Solve(t.Context(), sokobantest.Parse("#.-$@$.-"), solver.Options{Trace: true})
	if want := []bool{false, true, true, true, false, true, true, false}; !slices.Equal(got.Searched, want) {
		t.Errorf("got %v, want %v", got.Searched, want)
	}
}

func BenchmarkTinyLevelWithSeveralBoxes(b *testing.B) {
	p := sokobantest.Parse("------ -$-$-- -#@#-- -.--.-")
	b.ReportAllocs()
	for b.Loop() {
		solve(p)
	}
}

func TestSeveralCoresAgreeWithOne(t *testing.T) {
	p := sokobantest.Parse(sokobantest.DeepRoom)
	var reporting atomic.Bool
	options := solver.Options{Threads: 4, Trace: true, Progress: func(solver.Result) {
		if !reporting.CompareAndSwap(false, true) {
			t.Error("two reports came at once")
		}
		runtime.Gosched()
		reporting.Store(false)
	}}
	one := solve(p)
	wantCost(t, solver.Solve(t.Context(), p, options), one.Cost)
	if one.Status != solver.Solved {
		t.Errorf("one core: %v", one.Status)
	}
}

func TestTheGoalOfMovesDoesNotLoseToTheGoalOfPushes(t *testing.T) {
	moves := func(goal solver.Goal) int {
		return len(solver.Solve(t.Context(), sokobantest.Parse(crowdedHall), solver.Options{Goal: goal, States: 1_000_000}).Moves)
	}
	if own, other := moves(solver.FewestMoves), moves(solver.LeastCost); own == 0 || own > other {
		t.Errorf("%d moves, where the goal of pushes gives %d", own, other)
	}
}

func TestTheGoalOfMovesDoesNotDelayAFirstSolution(t *testing.T) {
	for _, level := range []string{crowdedHall, strings.Replace(crowdedHall, "#-----@------#", "#--#--@--#---#", 1)} {
		p := sokobantest.Parse(level)
		options := solver.Options{Goal: solver.AnySolution, States: 64}
		for solver.Solve(t.Context(), p, options).Status != solver.Solved {
			options.States += options.States / 8
		}
		options.Goal = solver.FewestMoves
		if got := solver.Solve(t.Context(), p, options); got.Status != solver.Solved {
			t.Errorf("%d states are enough for any solution, but not with this goal:%s", options.States, level)
		}
	}
}

func TestAQuickProofOfALargeLevelLeavesLittleWalkingToSave(t *testing.T) {
	p := sokobantest.Parse(crowdedHall)
	p.Grid = p.Grid.With(func(c model.Cell) model.Cell { return c &^ (model.Box | model.Goal) },
		at(3, 3), at(5, 3), at(7, 3), at(3, 8), at(4, 8), at(5, 8))
	got := solver.Solve(t.Context(), p, solver.Options{States: 1e6})
	if again := solver.Optimise(t.Context(), p, got.Moves, solver.Options{States: 1e6}); !got.Optimal || len(got.Moves)*100 > len(again.Moves)*103 {
		t.Errorf("%d moves, proved: %t, and then %d", len(got.Moves), got.Optimal, len(again.Moves))
	}
}
