package solver_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver"
	"gridwright/solver/internal/sokoban/sokobantest"
)

// drawSolvableBoxes draws a level that the plain search can go through many times over.
func drawSolvableBoxes(t *rapid.T) model.Puzzle {
	for {
		p := sokobantest.Level(t)
		floor := p.Size().Area() - len(p.Grid.Find(model.Wall))
		if floor+2*len(p.Grid.Find(model.Box)) <= 25 && solve(p).Cost > 0 {
			return p
		}
	}
}

// drawForAnalysis draws a valid puzzle in any mode, which is solvable more often than not.
func drawForAnalysis(t *rapid.T) model.Puzzle {
	if rapid.IntRange(0, 2).Draw(t, "pulled") == 0 {
		return drawSolvableBoxes(t)
	}
	for tries := 0; ; tries++ {
		draw := rapid.SampledFrom([]func(*rapid.T, int) model.Puzzle{drawOneBox, drawRobot, drawBytes}).Draw(t, "kind")
		if p := draw(t, 7); solve(p).Cost > 2 || tries > 5 && p.Validate() == nil {
			return p
		}
	}
}

// drawAvoid draws steps to avoid, mostly from a solution.
func drawAvoid(t *rapid.T, p model.Puzzle) []solver.Step {
	steps := []solver.Step{{At: model.Point{X: -1, Y: 99}}, {At: model.Point{X: 1}, Dir: model.Down, Push: true}}
	for _, step := range solver.Steps(p, solve(p).Moves) {
		steps = append(steps, step, solver.Step{At: step.At.Step(step.Dir)})
	}
	slices.Reverse(steps)
	return rapid.SliceOfN(rapid.SampledFrom(steps), 1, 2).Draw(t, "avoid")
}

// wantFacts compares the facts that the oracle gives, but for those named.
func wantFacts(t *rapid.T, got, want solver.Analysis, ignored ...string) {
	ignored = append(ignored, "Result", "Unproved", "BoxLines", "BoxChanges", "Shortest", "Alternatives", "Difficulty")
	diff := cmp.Diff(want, got, cmpopts.IgnoreFields(solver.Analysis{}, ignored...), cmpopts.EquateEmpty(),
		cmpopts.SortSlices(func(a, b solver.Step) bool { return a.String() < b.String() }),
		cmpopts.SortSlices(func(a, b model.Point) bool { return a.String() < b.String() }))
	if diff != "" {
		t.Fatalf("for %v (-want +got):\n%s", got.Result.Moves, diff)
	}
}

func TestFactsAgreeWithPlainSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawForAnalysis(t)
		var avoid []solver.Step
		if rapid.IntRange(0, 3).Draw(t, "avoiding") == 3 {
			avoid = drawAvoid(t, p)
		}
		plain, got := plainOf(p, avoid...), solver.Analyse(t.Context(), p, solver.AnalysisOptions{Options: solver.Options{Avoid: avoid}})
		wantCost(t, got.Result, plain.cost())
		if got.Unproved != 0 {
			t.Fatalf("left %v unproved", got.Unproved)
		}
		if got.Result.Status == solver.Unsolvable {
			wantFacts(t, got, solver.Analysis{}, "Boxes")
			return
		}
		wantFacts(t, got, plain.facts(p, got.Result.Moves))
		wantDifferentShortest(t, p, got)
		if d := got.Difficulty; d.Score < 0 || d.Score > 10 || !cmp.Equal(d, solver.EstimateDifficulty(t.Context(), p, got.Result.Moves)) {
			t.Fatalf("got difficulty %v", d)
		}
	})
}

func TestChoicesAlongALongerSolution(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawForAnalysis(t)
		other := solver.Solve(t.Context(), p, solver.Options{Avoid: drawAvoid(t, p)})
		if other.Status == solver.Solved {
			got := solver.Analysis{Choices: solver.ChoicesAlong(t.Context(), p, other.Moves, solver.Options{})}
			wantFacts(t, got, solver.Analysis{Choices: plainOf(p).facts(p, other.Moves).Choices})
		}
	})
}

func wantDifferentShortest(t *rapid.T, p model.Puzzle, a solver.Analysis) {
	different := map[string]bool{}
	for _, moves := range a.Shortest {
		if game, err := model.Replay(p, moves); err != nil || game.Cost() != a.Result.Cost {
			t.Fatalf("%v is no shortest solution: %v", moves, err)
		}
		key := moves.String()
		if p.Mode == model.Storekeeper {
			var pushes []string
			for _, step := range solver.Steps(p, moves) {
				pushes = append(pushes, step.String())
			}
			slices.Sort(pushes)
			key = fmt.Sprint(pushes)
		}
		different[key] = true
	}
	if len(different) != a.Solutions || len(a.Shortest) != a.Solutions || !slices.Equal(a.Shortest[0], a.Result.Moves) {
		t.Fatalf("counted %d solutions, and listed %v", a.Solutions, a.Shortest)
	}
}

func TestTrialsAgreeWithPlainSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, shortestGraph := drawSolvableBoxes(t), rapid.Bool().Draw(t, "graph of the shortest")
		got := solver.AnalyseAsLarge(t.Context(), p, shortestGraph)
		want := plainOf(p).facts(p, got.Result.Moves)
		wantDifferentShortest(t, p, got)
		if got.Unproved == solver.FactSolutions && !shortestGraph && got.Solutions <= want.Solutions {
			want.Solutions = got.Solutions
		} else if got.Unproved != 0 {
			t.Fatalf("left %v unproved", got.Unproved)
		}
		wantFacts(t, got, want)
	})
}

func subset[T comparable](some, all []T) bool {
	return !slices.ContainsFunc(some, func(item T) bool { return !slices.Contains(all, item) })
}

func TestAnalysisAtALimitClaimsOnlyWhatIsTrue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawSolvableBoxes(t)
		limits := solver.Options{States: rapid.Int64Range(1, 30).Draw(t, "states"), Earlier: []solver.Earlier{{Moves: solve(p).Moves}}}
		got := solver.Analyse(t.Context(), p, solver.AnalysisOptions{Options: limits})
		if got.Result.Status != solver.Solved {
			t.Fatalf("lost the earlier solution: %+v", got.Result)
		}
		want := plainOf(p).facts(p, got.Result.Moves)
		check := func(fact solver.Facts, sound, whole bool) {
			if !sound || !whole && !got.Unproved.Has(fact) {
				t.Fatalf("%v: got %+v, want %+v", fact, got, want)
			}
		}
		check(solver.FactSolutions, got.Solutions <= want.Solutions, got.Solutions == want.Solutions)
		check(solver.FactForced, subset(got.Forced, want.Forced) && subset(want.Forced, slices.Concat(got.Forced, got.Undecided)), len(got.Undecided) == 0)
		check(solver.FactSpareFloor, subset(got.SpareFloor, want.SpareFloor), len(got.SpareFloor) == len(want.SpareFloor))
		check(solver.FactIdleBoxes, subset(got.IdleBoxes, want.IdleBoxes), len(got.IdleBoxes) == len(want.IdleBoxes))
		for i, w := range want.Choices {
			c := got.Choices[i]
			check(solver.FactChoices, c.Legal == w.Legal && c.Winnable <= w.Winnable && subset(c.Fatal, w.Fatal), c.Winnable+len(c.Fatal) == c.Legal)
		}
	})
}

func TestAvoidingAgreesWithPlainSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawForAnalysis(t)
		if rapid.Bool().Draw(t, "more boxes") {
			p = sokobantest.Level(t)
		}
		options := solver.Options{Avoid: drawAvoid(t, p)}
		usual := solve(p)
		if rapid.Bool().Draw(t, "warm") {
			options.Earlier = []solver.Earlier{{Puzzle: p, Moves: usual.Moves, LowerBound: usual.LowerBound}}
		}
		wantCost(t, solver.Solve(t.Context(), p, options), plainOf(p, options.Avoid...).cost())
	})
}

func TestReviewFindsTheStepsThatCanBeSkipped(t *testing.T) {
	p := storekeeper(`
		########
		###---##
		#@$-.--#
		###----#
		###----#
		########`)
	analysis := solver.Analyse(t.Context(), p, solver.AnalysisOptions{})
	steps, err := analysis.Review(p, modeltest.Moves("RRRdrruL"))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, s := range steps {
		got = append(got, fmt.Sprint(s.Made, s.Step, s.Need == solver.Forced))
	}
	want := []string{"1 2,2,r true", "2 3,2,r true", "3 4,2,r false", "8 5,2,l false"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if _, err := analysis.Review(p, modeltest.Moves("R")); err == nil {
		t.Error("reviewed moves that do not solve the level")
	}
}

func TestBoxLinesAndChanges(t *testing.T) {
	a := solver.Analyse(t.Context(), storekeeper(`
		######
		#@$-.#
		###$##
		###.##
		######`), solver.AnalysisOptions{})
	if a.Boxes != 2 || a.BoxLines != 2 || a.BoxChanges != 2 {
		t.Errorf("got %d boxes, %d lines and %d changes in %v", a.Boxes, a.BoxLines, a.BoxChanges, a.Result.Moves)
	}
}

func TestAvoidingEveryWaySaysSo(t *testing.T) {
	avoid := []solver.Step{{At: model.Point{X: 4, Y: 2}}, {At: model.Point{X: 2, Y: 2}, Dir: model.Up, Push: true}}
	got := solver.Solve(t.Context(), storekeeper("------- ------- -@$-.-- -------"), solver.Options{Avoid: avoid})
	if want := "No solution avoids the cell 4,2 and the push up from 2,2."; got.Status != solver.Unsolvable || got.Reason != want {
		t.Errorf("got %v: %q", got.Status, got.Reason)
	}
}

func TestAnalysisWithNoAnswerProvesNothing(t *testing.T) {
	for name, a := range map[string]solver.Analysis{
		"stopped": solver.Analyse(cancelled(), storekeeper(sokobantest.DeepRoom), solver.AnalysisOptions{}),
		"invalid": solver.Analyse(t.Context(), storekeeper("@$"), solver.AnalysisOptions{}),
	} {
		if a.Unproved != solver.AllFacts || a.Solutions != 0 {
			t.Errorf("%s: got %+v", name, a)
		}
	}
}
