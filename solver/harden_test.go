package solver_test

import (
	"slices"
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver"
)

const twoBoxRoom = "-######- ##----## #@$--.-# #--$--.# #------# ########"

func harden(t *testing.T, p model.Puzzle, options solver.HardenOptions) (made []solver.Candidate) {
	t.Helper()
	if err := solver.Harden(t.Context(), p, options, func(c solver.Candidate) { made = append(made, c) }); err != nil {
		t.Fatalf("%s: %v", modeltest.Draw(p.Grid), err)
	}
	return made
}

func isFloor(c model.Cell) bool { return !c.Has(model.Wall) }

func TestHardenKeepsToItsStrengthTheLocksAndTheBorder(t *testing.T) {
	p, locks := storekeeper(twoBoxRoom), []model.Point{at(2, 2), at(4, 2), at(4, 3)}
	for strength, most := range map[solver.Strength]struct{ cells, targets int }{solver.LightChange: {3, 0}, solver.MediumChange: {6, 1}} {
		made := harden(t, p, solver.HardenOptions{Strength: strength, Locks: locks, Count: 2})
		if len(made) != 2 || made[0].Puzzle.Equal(made[1].Puzzle) {
			t.Errorf("strength %d: got %d candidates, want two that differ", strength, len(made))
		}
		for _, c := range made {
			wantCost(t, c.Result, solve(c.Puzzle).Cost)
			var changed []model.Point
			targets, reach := 0, c.Puzzle.Grid.Region(isFloor, c.Puzzle.Grid.Find(model.Player)...)
			for i, cell := range c.Puzzle.Grid.Cells() {
				was, at := p.Grid.Cells()[i], p.Size().Point(i)
				if cell != was {
					changed = append(changed, at)
				}
				if (was &^ cell).Has(model.Goal) {
					targets++
				}
				if cell != was && (slices.Contains(locks, at) || was == model.Wall) || isFloor(cell) && !reach[i] && at.Y > 0 {
					t.Errorf("%s: %v is locked, in the border or sealed off", modeltest.Draw(c.Puzzle.Grid), at)
				}
			}
			wantNoEasier(t, c, p)
			if c.Result.Cost <= solve(p).Cost || !slices.Equal(changed, c.Changed) || len(changed) > most.cells || targets > most.targets {
				t.Errorf("strength %d: got %s at %d, changed %v", strength, modeltest.Draw(c.Puzzle.Grid), c.Result.Cost, c.Changed)
			}
		}
	}
}

func wantNoEasier(t *testing.T, c solver.Candidate, than model.Puzzle) {
	t.Helper()
	if c.Difficulty.Score < solver.EstimateDifficulty(t.Context(), than, solve(than).Moves).Score {
		t.Errorf("%s is rated easier", modeltest.Draw(c.Puzzle.Grid))
	}
}

func TestHardenKeepsNoWallThatIsNotNeeded(t *testing.T) {
	p := modeltest.Parse(model.Robot, "@@---- ------ ------ ------ -----.")
	c := harden(t, p, solver.HardenOptions{Count: 1})[0]
	for _, wall := range c.Puzzle.Grid.Find(model.Wall) {
		if without := solve(cleared(c.Puzzle, wall)); without.Cost >= c.Result.Cost {
			t.Errorf("%s takes %d seconds, and %d without %v", modeltest.Draw(c.Puzzle.Grid), c.Result.Cost, without.Cost, wall)
		}
	}
}

func solutions(t *testing.T, p model.Puzzle) int {
	t.Helper()
	return solver.Analyse(t.Context(), p, solver.AnalysisOptions{Only: solver.FactSolutions}).Solutions
}

func TestHardenAimsAtDifficultyAndASingleSolution(t *testing.T) {
	p := storekeeper(twoBoxRoom)
	before := solver.EstimateDifficulty(t.Context(), p, solve(p).Moves).Score
	c := harden(t, p, solver.HardenOptions{Count: 1, Strength: solver.MediumChange, Aim: solver.Aim{Difficulty: true, SingleSolution: true, Tidy: true}})[0]
	if c.Difficulty.Score <= before || solutions(t, c.Puzzle) != 1 || c.Puzzle.Size() != p.Size() {
		t.Errorf("got %s, of difficulty %.1f from %.1f", modeltest.Draw(c.Puzzle.Grid), c.Difficulty.Score, before)
	}
}

func TestHardenKeepsAClassicLevelClassic(t *testing.T) {
	for _, p := range []model.Puzzle{storekeeper("----- -@$.- ----- -----"), modeltest.Parse(model.Robot, "@@--- - - - ----."), dayEighteen()} {
		c := harden(t, p, solver.HardenOptions{Count: 1, Aim: solver.Aim{Classic: true}})[0]
		if err := solver.CheckClassic(c.Puzzle); err != nil || c.Result.Cost <= solve(p).Cost || len(c.Changed) == 0 {
			t.Errorf("%v: got a cost of %d, changes %v and %v", p.Mode, c.Result.Cost, c.Changed, err)
		}
	}
}

func TestHardenNeedsNoProof(t *testing.T) {
	p, before := hall()
	area := model.Rect{Origin: at(8, 7), Size: model.Size{Width: 5, Height: 4}}
	p = toggled(toggled(p, model.Goal, at(3, 8)), model.Goal, at(8, 7))
	before = solver.Solve(t.Context(), p, solver.Options{States: 10_000, Earlier: []solver.Earlier{{Moves: before.Moves}}})
	c := harden(t, p, solver.HardenOptions{Count: 1, Area: area, Earlier: []solver.Earlier{{Puzzle: p, Moves: before.Moves}}})[0]
	if _, err := model.Replay(c.Puzzle, c.Result.Moves); err != nil || c.Result.Optimal || len(c.Changed) == 0 || !area.Contains(c.Changed[0]) {
		t.Errorf("got changes %v and %v; called optimal: %v", c.Changed, err, c.Result.Optimal)
	}
}
