package solver

import (
	"context"

	"gridwright/model"
	"gridwright/solver/internal/generator"
)

// Aim says what [Generate] and [Harden] are after. The zero value asks for a long solution with
// detours and choices.
type Aim struct {
	Difficulty     bool // a high score from [EstimateDifficulty], rather than length
	SingleSolution bool // only one shortest solution, as [Analyse] counts them
	Tidy           bool // finish with [Tidy]; spare floor is filled only in Storekeeper
	Classic        bool // obey the original problem's constraints: see [CheckClassic]
}

func (a Aim) forSearch() generator.Aim {
	return generator.Aim{Difficulty: a.Difficulty, Single: a.SingleSolution, Classic: a.Classic}
}

// Candidate is a level made by [Generate] or [Harden].
type Candidate struct {
	Puzzle model.Puzzle
	// Result has a solution. It is proved to have the least cost, unless [Harden] had no such proof
	// for the original.
	Result     Result
	Difficulty Difficulty
	Changed    []model.Point // the cells that [Harden] changed, in reading order
}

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

func (j judge) Solve(ctx context.Context, p model.Puzzle, states int64, similar generator.Draft) (generator.Draft, bool) {
	if similar.Moves != nil && !similar.Proved {
		return j.repaired(ctx, p, states, similar)
	}
	result := j.options(p, states).solve(ctx, p)
	if !result.Optimal {
		return generator.Draft{Explored: result.Explored}, false
	}
	return generator.Draft{Puzzle: p, Moves: result.Moves, Cost: result.Cost, Proved: true, Explored: result.Explored}, true
}

func (j judge) repaired(ctx context.Context, p model.Puzzle, states int64, similar generator.Draft) (generator.Draft, bool) {
	const boundWork = 20 // the states that could be searched in the time that the bound's tables take
	d := generator.Draft{Puzzle: p, Bound: j.quickBound(ctx, p), Explored: boundWork}
	if d.Bound < similar.Bound {
		return d, false
	}
	options := j.options(p, states/2)
	options.Earlier = []Earlier{{Moves: similar.Moves}}
	result := options.reuse(ctx, p)
	d.Moves, d.Cost, d.Explored = result.Moves, result.Cost, d.Explored+result.Explored
	return d, result.Status == Solved
}

// quickBound returns the lower bound that comes before any search, or 0 for an unsolvable puzzle.
func (j judge) quickBound(ctx context.Context, p model.Puzzle) int {
	return j.options(p, 2).solve(ctx, p).LowerBound
}

func (j judge) Shorten(ctx context.Context, d generator.Draft, states int64) generator.Draft {
	result := j.options(d.Puzzle, states).optimise(ctx, d.Puzzle, d.Moves)
	d.Moves, d.Cost, d.Explored = result.Moves, result.Cost, result.Explored
	return d
}

func (judge) Difficulty(ctx context.Context, d generator.Draft) float64 {
	return EstimateDifficulty(ctx, d.Puzzle, d.Moves).Score
}

func (j judge) Shortest(ctx context.Context, d generator.Draft, states int64) []model.Moves {
	options := j.options(d.Puzzle, states).Options
	options.Earlier = earlierOfDraft(d)
	analysis := Analyse(ctx, d.Puzzle, AnalysisOptions{Options: options, Only: FactSolutions})
	if analysis.Unproved.Has(FactSolutions) || analysis.Solutions > 1 && len(analysis.Shortest) == 1 {
		return nil
	}
	return analysis.Shortest
}

func earlierOfDraft(d generator.Draft) []Earlier {
	earlier := Earlier{Puzzle: d.Puzzle, Moves: d.Moves}
	if d.Proved {
		earlier.LowerBound = d.Cost
	}
	return []Earlier{earlier}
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
	if !d.Proved {
		solve = Reuse
	}
	result := solve(ctx, d.Puzzle, options)
	return Candidate{Puzzle: d.Puzzle, Result: result, Difficulty: EstimateDifficulty(ctx, d.Puzzle, result.Moves)}
}
