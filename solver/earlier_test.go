package solver_test

import (
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
)

func known(p model.Puzzle, goal solver.Goal, result solver.Result) solver.Earlier {
	return solver.Earlier{Puzzle: p, Moves: result.Moves, Goal: goal, LowerBound: result.LowerBound, Unsolvable: result.Status == solver.Unsolvable}
}

func toggled(p model.Puzzle, things model.Cell, cells ...model.Point) model.Puzzle {
	p.Grid = p.Grid.With(func(c model.Cell) model.Cell { return c ^ things }, cells...)
	return p
}

// stroke makes one of a designer's edits, which may leave the level invalid.
func stroke(random *rand.Rand, p model.Puzzle, solution model.Moves) model.Puzzle {
	anywhere := func() model.Point { return p.Size().Point(random.IntN(p.Size().Area())) }
	one := func(piece model.Cell) model.Point { return p.Grid.Find(piece)[random.IntN(len(p.Grid.Find(piece)))] }
	switch random.IntN(10) {
	case 0:
		return toggled(p, model.Box, one(model.Box), anywhere())
	case 1:
		return toggled(p, model.Goal, one(model.Goal), anywhere())
	case 2:
		return toggled(p, model.Player, one(model.Player), anywhere())
	case 3:
		return toggled(toggled(p, model.Box, one(model.Box)), model.Goal, one(model.Goal))
	case 4:
		return toggled(toggled(p, model.Box, anywhere()), model.Goal, anywhere())
	case 5:
		return p.Transformed(model.Symmetry(random.IntN(int(model.Symmetries))))
	case 6:
		return p.Reframed(model.Rect{Origin: model.Point{X: random.IntN(3) - 1, Y: random.IntN(3) - 1}, Size: p.Size()})
	case 7:
		game, _ := model.Replay(p, solution[:random.IntN(len(solution)+1)])
		return game.Position()
	default:
		return toggled(p, model.Wall, anywhere())
	}
}

// wantSound checks all that a result claims against the true least value, which is Unreachable if there is none.
func wantSound(t rapid.TB, got solver.Result, goal solver.Goal, least int) {
	t.Helper()
	value := got.Cost
	if goal == solver.FewestMoves {
		value = len(got.Moves)
	}
	if got.Status == solver.Unsolvable && least != race.Unreachable || got.LowerBound > least ||
		got.Status == solver.Solved && (value < least || got.Optimal && value != least) {
		t.Fatalf("goal %v: got %+v, but the least is %d", goal, got, least)
	}
}

func TestWarmAnswersAgreeWithExhaustiveSearch(t *testing.T) {
	goals := rapid.SampledFrom([]solver.Goal{solver.LeastCost, solver.FewestMoves, solver.AnySolution})
	rapid.Check(t, func(t *rapid.T) {
		p, random := sokobantest.Level(t), rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "edits"), 0))
		goal := goals.Draw(t, "goal")
		earlier := []solver.Earlier{known(p, goal, solver.Solve(t.Context(), p, solver.Options{Goal: goal}))}
		for range 4 {
			next := stroke(random, p, earlier[0].Moves)
			if next.Validate() != nil {
				continue
			}
			p, goal = next, goals.Draw(t, "goal")
			t.Log(modeltest.Draw(p.Grid))
			least := sokobantest.Fewest(p.WithoutDecoration(), goal == solver.FewestMoves)
			options := solver.Options{Goal: goal, Earlier: earlier}
			wantSound(t, solver.Reuse(t.Context(), p, options), goal, least)
			wantSound(t, solver.Solve(cancelled(), p, options), goal, least)
			got := solver.Solve(t.Context(), p, options)
			wantSound(t, got, goal, least)
			if got.Status == solver.Limited || got.Status == solver.Solved && !got.Optimal && goal != solver.AnySolution {
				t.Fatalf("goal %v: got no proof in %+v", goal, got)
			}
			earlier = slices.Insert(earlier, 0, known(p, goal, got))
		}
	})
}

func TestJunkAsAnEarlierSolutionIsHarmless(t *testing.T) {
	move := rapid.Custom(func(t *rapid.T) model.Move {
		return model.Move{Dir: model.Direction(rapid.IntRange(0, 3).Draw(t, "dir")), Kind: model.MoveKind(rapid.IntRange(0, 4).Draw(t, "kind"))}
	})
	rapid.Check(t, func(t *rapid.T) {
		p, junk := drawPuzzle(t, 6), model.Moves(rapid.SliceOfN(move, 0, 60).Draw(t, "junk"))
		earlier := []solver.Earlier{{Moves: junk}, {Puzzle: drawPuzzle(t, 6), Moves: junk}, {Puzzle: p, Moves: model.Moves{{Dir: 200, Kind: 9}}, LowerBound: -5}}
		want := solve(p)
		if got := solver.Solve(t.Context(), p, solver.Options{Earlier: earlier}); got.Status != want.Status || got.Cost != want.Cost {
			t.Fatalf("got %+v, want %+v", got, want)
		}
		if got := solver.Reuse(t.Context(), p, solver.Options{Earlier: earlier}); got.Status != solver.Limited && got.Status != want.Status {
			t.Fatalf("Reuse: got %+v, want %+v", got, want)
		}
	})
}

func TestASolutionThatStillWorksSurvivesAnyLimitInEveryMode(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPuzzle(t, 8)
		before := solve(p)
		if before.Status != solver.Solved {
			return
		}
		turned := p.Transformed(model.Symmetry(rapid.IntRange(0, int(model.Symmetries)-1).Draw(t, "symmetry")))
		check := func(got solver.Result) {
			if got.Status != solver.Solved || got.Cost != before.Cost {
				t.Errorf("got %+v, want a cost of %d", got, before.Cost)
			}
		}
		options := solver.Options{States: 1, Earlier: []solver.Earlier{{Puzzle: p, Moves: before.Moves}}, Progress: check}
		check(solver.Solve(t.Context(), turned, options))
		check(solver.Solve(cancelled(), turned, options))
		check(solver.Reuse(t.Context(), turned, options))
	})
}

// hall is a level of 15 boxes and a good solution of it, with a bound that falls short of a proof. The
// solution is fixed, so that what a repair takes does not depend on which one the solver finds.
var hall = sync.OnceValues(func() (model.Puzzle, solver.Result) {
	const moves = "llllluuuRurrDrDDurDDDDDuuuuluuurDDDDDDrdLLLrrrdLLLrruuuuuuururrdDDuuurDrDrddllLLLulDDDDuuurrruuurrdD" +
		"rdLLLLLulDDDldRRdLLruuuuuuurDDurrddlLulDDDDDrdLLLrruuuuurrrrruuLLLDrdLLulDDDldRuuuuluulullddDrdrRurD" +
		"DDDDrdLLruuuuuuuururDDLulDDDDDDuuurrruLLulDDDDrDDLruLLDruuuullluluuRRRurDDDDDDldRuuulllulldRRRRurDDD" +
		"rDLulDruuuluuullDDldRRRurDDDDDuuuullluuRRurDDDDDDuuurrrrruLLLLulDDDDrdLuuullluRRurDDDDrrrdL"
	p := sokobantest.Parse(crowdedHall)
	game, err := model.Replay(p, modeltest.Moves(moves))
	if err != nil {
		panic(err)
	}
	return p, solver.Result{Status: solver.Solved, Moves: game.Moves(), Cost: game.Cost(), LowerBound: game.Cost() - 10}
})

func at(x, y int) model.Point { return model.Point{X: x, Y: y} }

// hallEdits returns an edit of the hall for each kind of repair.
func hallEdits() map[string]model.Puzzle {
	p, _ := hall()
	return map[string]model.Puzzle{
		"KeeperMoved":  toggled(p, model.Player, at(6, 5), at(12, 1)),
		"WallOnTrail":  toggled(p, model.Wall, at(9, 5)),
		"BoxMoved":     toggled(p, model.Box, at(2, 2), at(2, 3)),
		"TargetMoved":  toggled(p, model.Goal, at(3, 8), at(11, 7)),
		"PairAdded":    toggled(toggled(p, model.Box, at(11, 5)), model.Goal, at(2, 10)),
		"PairRemoved":  toggled(toggled(p, model.Box, at(6, 2)), model.Goal, at(5, 9)),
		"TurnedEdited": toggled(p, model.Box, at(2, 2), at(2, 3)).Reframed(model.Rect{Origin: at(-3, -1), Size: model.Size{Width: 20, Height: 14}}).Transformed(model.RotateClockwise),
	}
}

func TestReuseRepairsEachKindOfEditInFewStates(t *testing.T) {
	_, before := hall()
	for name, p := range hallEdits() {
		got := solver.Reuse(t.Context(), p, solver.Options{States: 3000, Earlier: []solver.Earlier{{Moves: before.Moves}}})
		if got.Status != solver.Solved || got.Cost > before.Cost+30 {
			t.Errorf("%s: got %v in %d pushes after %d states, from %d pushes", name, got.Status, got.Cost, got.Explored, before.Cost)
		}
	}
}

func TestReuseDoesNotSearchFromScratch(t *testing.T) {
	for _, p := range []model.Puzzle{storekeeper("@$-."), storekeeper(".$@$."), falling("@-.", "", 0, 0)} {
		if got := solver.Reuse(t.Context(), p, solver.Options{}); got.Status != solver.Limited || got.Explored != 0 || got.Reason == "" {
			t.Errorf("%s: got %+v", modeltest.Draw(p.Grid), got)
		}
	}
}

func TestTheRestOfASolutionIsFoundFromAnyPositionOnIt(t *testing.T) {
	p, before := hall()
	for played := 0; played < len(before.Moves); played += 7 {
		game, _ := model.Replay(p, before.Moves[:played])
		got := solver.Reuse(t.Context(), game.Position(), solver.Options{States: 1000, Earlier: []solver.Earlier{known(p, solver.LeastCost, before)}})
		if got.Status != solver.Solved || got.Cost > before.Cost-game.Cost() || got.LowerBound < before.LowerBound-game.Cost() {
			t.Errorf("after %d of %d pushes: got %v, %d pushes, bound %d", game.Cost(), before.Cost, got.Status, got.Cost, got.LowerBound)
		}
	}
}

func TestARepairIsReportedFirstAndThenImproved(t *testing.T) {
	p, _ := hall()
	rough := solver.Solve(t.Context(), p, solver.Options{Goal: solver.AnySolution})
	edited, options := hallEdits()["BoxMoved"], solver.Options{States: 30_000, Earlier: []solver.Earlier{{Moves: rough.Moves}}}
	repaired := solver.Reuse(t.Context(), edited, options)
	var reported []int
	options.Progress = func(r solver.Result) {
		if r.Status == solver.Solved {
			reported = append(reported, r.Cost)
		}
	}
	got := solver.Solve(t.Context(), edited, options)
	if len(reported) == 0 || reported[0] != repaired.Cost || got.Cost >= repaired.Cost {
		t.Errorf("the repair has %d pushes; reported %v and returned %d", repaired.Cost, reported, got.Cost)
	}
}

func TestProofsCarryOverOnlyWhereTheyHold(t *testing.T) {
	for _, c := range []struct {
		name, before, after string
		want                solver.Status
		bound               int
	}{
		{"a wall added", "@$-. -$-. ----", "@$-. -$-. ---#", solver.Limited, 4},
		{"the keeper moved", "@$-. -$-. ----", "-$-. -$-. ---@", solver.Limited, 4},
		{"mirrored and padded", "@$-. -$-. ----", "#### .-$@ .-$- ----", solver.Limited, 4},
		{"a wall removed", "@$-. -$-. ---#", "@$-. -$-. ----", solver.Limited, 0},
		{"the keeper moved past a box", ".-$@$-.", ".@$-$-.", solver.Limited, 0},
		{"a wall that shuts a pair away", "@$.- ---- -$-. ----", "@$.- #### -$-. ----", solver.Limited, 0},
		{"still unsolvable", "@$$.. -----", "@$$.. ----#", solver.Unsolvable, 0},
		{"the stuck pair shut away", "@$. --- $-.", "@$. ### $-.", solver.Limited, 0},
	} {
		before := storekeeper(c.before)
		earlier := known(before, solver.LeastCost, solve(before))
		earlier.Moves = nil
		got := solver.Reuse(t.Context(), storekeeper(c.after), solver.Options{Earlier: []solver.Earlier{earlier}})
		if got.Status != c.want || got.LowerBound != c.bound {
			t.Errorf("%s: got %v with bound %d, want %v with %d", c.name, got.Status, got.LowerBound, c.want, c.bound)
		}
	}
}

func TestWhatIfNeedsNoProof(t *testing.T) {
	p, before := hall()
	options := solver.Options{States: 2000, Earlier: []solver.Earlier{known(p, solver.LeastCost, before)}}
	effects := map[model.Point]solver.WallEffect{}
	solver.WhatIf(t.Context(), p, options, func(e solver.WallEffect) { effects[e.At] = e })
	detours := 0
	for _, e := range effects {
		if e.Found > before.Cost {
			detours++
		}
		if p.Grid.At(e.At).Has(model.Wall) && (e.Found < 0 || e.Found > before.Cost) {
			t.Errorf("without the wall at %v: found %d, from %d", e.At, e.Found, before.Cost)
		}
	}
	if e := effects[at(12, 10)]; e.Found != before.Cost || e.Status != solver.Limited {
		t.Errorf("a wall off the solution: got %+v, want %d found but not proved", e, before.Cost)
	}
	// Which of them so few states are enough for depends on the solution.
	if detours < 10 {
		t.Errorf("only %d walls on the trails have a way round", detours)
	}
	if e := effects[at(6, 6)]; e.Found >= 0 || e.Status != solver.Unsolvable {
		t.Errorf("a wall in the only door: got %+v", e)
	}
}

// BenchmarkAfterAnEdit times the first solution with and without the one from before the edit.
func BenchmarkAfterAnEdit(b *testing.B) {
	_, before := hall()
	for name, p := range hallEdits() {
		for way, earlier := range map[string][]solver.Earlier{"cold": nil, "warm": {{Moves: before.Moves}}} {
			b.Run(name+"/"+way, func(b *testing.B) {
				for b.Loop() {
					result := solver.Solve(b.Context(), p, solver.Options{Goal: solver.AnySolution, Earlier: earlier})
					if result.Status != solver.Solved {
						b.Fatal(result.Reason)
					}
					b.ReportMetric(float64(result.Cost), "pushes")
				}
			})
		}
	}
}
