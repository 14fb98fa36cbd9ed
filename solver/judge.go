package solver

import (
	"context"

	"gridwright/model"
	"gridwright/solver/internal/generator"
)

// judge is the solver's side of [generator.Judge].
type judge struct {
	memory int64
}

func (j judge) options(p model.Puzzle, states int64) request {
	options := Options{Memory: j.memory}.forTrials(LeastCost)
	if hasSeveralBoxes(p) {
		options.States = states
	}
	return options
}

func (j judge) Solve(ctx context.Context, p model.Puzzle, states int64) (generator.Draft, bool) {
	result := j.options(p, states).solve(ctx, p)
	if !result.Optimal {
		return generator.Draft{Explored: result.Explored}, false
	}
	return generator.Draft{Puzzle: p, Moves: result.Moves, Cost: result.Cost, Bound: result.Cost, Explored: result.Explored}, true
}

func (j judge) Repair(ctx context.Context, p model.Puzzle, states int64, similar generator.Draft) (generator.Draft, bool) {
	const boundWork = 20 // the states that could be searched in the time that the bound's tables take
	d := generator.Draft{Puzzle: p, Bound: j.quickBound(ctx, p), Explored: boundWork}
	if d.Bound <= similar.Bound {
		return d, false
	}
	options := j.options(p, states)
	options.Earlier = []Earlier{{Moves: similar.Moves}}
	result := options.reuse(ctx, p)
	d.Moves, d.Cost, d.Explored = result.Moves, result.Cost, d.Explored+result.Explored
	return d, result.Status == Solved
}

// originalStates is the search that a drawing gets for a solution, and for its proof.
const originalStates = 100_000

// original returns a valid drawing with its solution, if one is known or quick to find.
func (j judge) original(ctx context.Context, p model.Puzzle, earlier []Earlier) (generator.Draft, bool) {
	base := baseline(ctx, p, j.options(p, originalStates), earlier)
	d := generator.Draft{Puzzle: p, Moves: base.Moves, Cost: base.Cost, Bound: base.LowerBound, Explored: base.Explored}
	if base.Status == Solved && !base.Optimal {
		d.Bound = j.quickBound(ctx, p) // of the kind that its versions get
		d = j.shortened(ctx, d)
	}
	return d, base.Status == Solved && d.Cost > 0
}

// quickBound returns the lower bound that comes before any search, or 0 for an unsolvable puzzle.
func (j judge) quickBound(ctx context.Context, p model.Puzzle) int {
	return j.options(p, 2).solve(ctx, p).LowerBound
}

// shortened returns a draft that has no proof, with a solution that is no worse.
func (j judge) shortened(ctx context.Context, d generator.Draft) generator.Draft {
	const states = 30_000
	if result := j.options(d.Puzzle, states).optimise(ctx, d.Puzzle, d.Moves); result.Status == Solved {
		d.Moves, d.Cost = result.Moves, result.Cost
	}
	return d
}

func (judge) Difficulty(ctx context.Context, d generator.Draft) float64 {
	return EstimateDifficulty(ctx, d.Puzzle, d.Moves).Score
}

func (j judge) Shortest(ctx context.Context, d generator.Draft) []model.Moves {
	options := j.options(d.Puzzle, finishingStates).Options
	options.Earlier = earlierOfDraft(d)
	analysis := Analyse(ctx, d.Puzzle, AnalysisOptions{Options: options, Only: FactSolutions})
	if analysis.Unproved.Has(FactSolutions) || analysis.Solutions > 1 && len(analysis.Shortest) == 1 {
		return nil
	}
	return analysis.Shortest
}

func earlierOfDraft(d generator.Draft) []Earlier {
	return []Earlier{{Puzzle: d.Puzzle, Moves: d.Moves, LowerBound: d.Bound}}
}

// finishingStates is for the searches that are made once for a finished draft.
const finishingStates = 200_000

// tidied returns the draft after [Tidy], or as it is if that fails or breaks a constraint.
func (j judge) tidied(ctx context.Context, d generator.Draft, options TidyOptions, aim Aim) generator.Draft {
	options.Options = j.options(d.Puzzle, finishingStates).Options
	options.Earlier = earlierOfDraft(d)
	// A route with no floor to spare is a corridor, and an idle box still counts as one asked for.
	options.KeepFloor = options.KeepFloor || d.Puzzle.Mode != model.Storekeeper
	options.Locks = append(d.Puzzle.Grid.Find(model.Box), options.Locks...)
	tidy, err := Tidy(ctx, d.Puzzle, options)
	if err != nil || aim.Classic && CheckClassic(tidy.Puzzle) != nil {
		return d
	}
	d.Puzzle, d.Moves, d.Cost = tidy.Puzzle, tidy.Result.Moves, tidy.Result.Cost
	return d
}

// candidate solves a draft in full, for the blocker and the fewest moves that trials go without.
func (j judge) candidate(ctx context.Context, d generator.Draft) Candidate {
	options := Options{Memory: j.memory, Earlier: earlierOfDraft(d)}
	solve := Solve
	if !d.Proved() {
		solve = Reuse
	}
	result := solve(ctx, d.Puzzle, options)
	return Candidate{Puzzle: d.Puzzle, Result: result, Difficulty: EstimateDifficulty(ctx, d.Puzzle, result.Moves)}
}
