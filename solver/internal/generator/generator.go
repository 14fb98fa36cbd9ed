// Package generator searches for puzzles worth playing, from nothing or from a designer's drawing.
//
// A Storekeeper room is searched backwards, which tries every start at once (see package pulling).
// So only the walls and the targets have to be searched for, and they are evolved. A room that is
// too large for that is climbed instead, by the lower bound. Robot and Falling bytes are solved so
// quickly that a local search can solve every change that it tries.
//
// Effort is counted in work and not in time, so a seed gives the same puzzles on every run.
package generator

import (
	"context"
	"math/rand/v2"

	"gridwright/model"
)

// Draft is a puzzle with its best known solution.
type Draft struct {
	Puzzle   model.Puzzle
	Moves    model.Moves
	Cost     int
	Bound    int   // no solution costs less
	Explored int64 // the states that the solver took
	Merit    int   // how good it is by length; it compares only drafts for one plan
}

// Proved reports whether the draft's solution has the least cost.
func (d Draft) Proved() bool { return d.Bound == d.Cost }

// Judge is the solver, as the search needs it. A limit on states applies only to several boxes.
type Judge interface {
	// Solve returns false, and a draft with only Explored set, unless it proves the least cost.
	Solve(ctx context.Context, p model.Puzzle, states int64) (Draft, bool)
	// Repair mends the solution of a similar draft. It takes no puzzle with a lower bound than that draft's.
	Repair(ctx context.Context, p model.Puzzle, states int64, similar Draft) (Draft, bool)
	// Difficulty returns a score from 0 to 10.
	Difficulty(ctx context.Context, d Draft) float64
	// Shortest returns the solutions that have the least cost, up to some number, or nil if it
	// cannot tell whether there are more.
	Shortest(ctx context.Context, d Draft) []model.Moves
}

// Shortlist collects what the workers find. Its methods are called from several goroutines.
type Shortlist interface {
	// Wants reports, cheaply, whether a draft has a chance. It may have no moves yet, or only its merit.
	Wants(Draft) bool
	// Offer is given a draft that keeps to the plan's limits.
	Offer(Draft)
	// Satisfied reports whether it holds anything.
	Satisfied() bool
}

// Worker is one of the searches that share a plan, each on a goroutine of its own.
type Worker struct {
	Judge     Judge
	Shortlist Shortlist
	// Seed and Stream decide all its choices.
	Seed, Stream uint64
	// Index is its place among so many Workers.
	Index, Workers int
	Memory         int64 // bytes for all the workers
	// Endless has it go on until the context ends. Otherwise it has a fixed budget for each level wanted.
	Endless bool
	Levels  int
}

// Run searches, and offers what it finds. What it has in hand when ctx ends is offered too.
// It reports whether the search is complete, so that no worker can find anything better.
func (w Worker) Run(ctx context.Context, plan *Plan) (complete bool) {
	random := rand.New(rand.NewPCG(w.Seed, w.Stream<<16|uint64(w.Index)))
	if plan.Mode == model.Storekeeper {
		return searchRooms(ctx, &roomWorker{Worker: w, Plan: plan, Rand: random})
	}
	searchRoutes(ctx, w, plan, random)
	return false
}

// mostBudgets is how many times its budget a search may take while it has found nothing that will do.
const mostBudgets = 4
