// Package sokoban solves Storekeeper puzzles with several boxes, by racing its engines.
//
// The optimal search starts alone, since it settles most small puzzles within its first turn.
// If it does not, the other engines join in. They are the rows of a table in portfolio.go.
package sokoban

import (
	"context"
	"math"
	"runtime/debug"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/optimise"
	"gridwright/solver/internal/sokoban/race"
)

// Fits reports whether the engines take on a puzzle of this size.
func Fits(grid model.Grid) bool {
	size := grid.Size()
	return size.Width <= board.MaxSide && size.Height <= board.MaxSide && len(grid.Find(model.Box)) <= board.MaxBoxes
}

// Start is what is known before a race begins. The zero value knows nothing.
type Start struct {
	Solution []board.Push // legal pushes that solve the puzzle, or nil
	Bound    int          // no solution costs less; it must be proved
	Engines  []Engine     // these run beside the portfolio, and have the first turns
}

// Solve races the engines until the aim is met, a limit is reached or ctx ends.
func Solve(ctx context.Context, b *board.Board, config race.Config) race.Result {
	return SolveFrom(ctx, b, config, Start{})
}

// SolveFrom is [Solve] with a head start.
func SolveFrom(ctx context.Context, b *board.Board, config race.Config, start Start) race.Result {
	// Shortening goes on until the deadline. Without one, it does so for as long as a proof may come.
	_, timed := ctx.Deadline()
	goOn := func(w *race.Worker) bool {
		if !timed {
			w.Detach()
		}
		return true
	}
	return run(ctx, b, config, func(w *race.Worker) { begin(w, start, portfolio(b, config, goOn)) })
}

// begin records what is known, and runs the optimal search. The others join after its first turn.
func begin(w *race.Worker, start Start, others []Engine) {
	if start.Solution != nil {
		w.Offer(start.Solution)
	}
	w.Prove(start.Bound)
	for _, engine := range start.Engines {
		engine.enter(w.Race)
	}
	if len(start.Engines) > 0 {
		w.Yield()
	}
	w.AfterTurn = func() {
		for _, engine := range others {
			engine.enter(w.Race)
		}
		w.UseSpareCores(func(core int) {
			for _, engine := range others {
				if seed := engine.copies(core); seed < engine.copies(core+1) {
					engine.enterCopy(w.Race, seed)
				}
			}
		})
	}
	optimalSearch(w.Board, w.Aim).runOn(w, 0)
}

// Tidy makes quick gains in what [SolveFrom] has found: moves in a solution that is proved best in
// pushes, and pushes in a first solution, for a small part of the work that finding it took.
func Tidy(ctx context.Context, b *board.Board, config race.Config, start Start, s race.Result) race.Result {
	if config.Aim == race.FirstSolution && s.Bound < s.Cost {
		if s.States == 0 {
			return s // it is the caller's own solution, which is to stay as it is
		}
		config.Aim = race.FewestPushes
		return shorten(ctx, b, config, s, func(w *race.Worker) { optimise.Trim(w, s.Work/6) })
	}
	// An answer that came at once is not kept waiting. A longer proof leaves time for more.
	const atOnce = 100 * race.Millisecond
	spare := max(s.Work-atOnce, 0) / 3
	// But a large level's first proof leaves its boxes in any order, with walks up to a third too long.
	if !isSmall(b) && start.Solution == nil && start.Engines == nil {
		spare = max(spare, 300*race.Millisecond)
	}
	return shortenWalk(ctx, b, config, s, func(w *race.Worker) { optimise.Tidy(w, spare) })
}

// Optimise is [Solve] from a solution, and takes more trouble over the keeper's walk. Unless ctx has
// a deadline, it also ends when the solution has stopped getting shorter.
func Optimise(ctx context.Context, b *board.Board, config race.Config, solution []board.Push) race.Result {
	_, timed := ctx.Deadline()
	engines := portfolio(b, config, func(w *race.Worker) bool {
		if !timed {
			w.Stop(race.Finished)
		}
		return timed
	})
	result := run(ctx, b, config, func(w *race.Worker) { begin(w, Start{Solution: solution}, engines) })
	return shortenWalk(ctx, b, config, result, func(w *race.Worker) { optimise.Tidy(w, math.MaxInt64) })
}

// shortenWalk lets an engine save moves in a solution whose pushes are settled.
func shortenWalk(ctx context.Context, b *board.Board, config race.Config, s race.Result, engine func(*race.Worker)) race.Result {
	if config.Aim != race.FewestPushes {
		return s
	}
	return shorten(ctx, b, config, s, engine)
}

// shorten runs one engine on the solution of a race that has finished.
func shorten(ctx context.Context, b *board.Board, config race.Config, s race.Result, engine func(*race.Worker)) race.Result {
	if s.Ending != race.Finished || len(s.Pushes) < 2 {
		return s
	}
	if config.States > 0 {
		if config.States -= s.States; config.States <= 0 {
			return s
		}
	}
	merged := func(walk race.Result) race.Result {
		walk.Bound, walk.States, walk.Tried, walk.Ending = s.Bound, s.States+walk.States, s.Tried, s.Ending
		return walk
	}
	if report := config.Progress; report != nil {
		config.Progress = func(walk race.Result) { report(merged(walk)) }
	}
	return merged(run(ctx, b, config, func(w *race.Worker) {
		w.Offer(s.Pushes)
		engine(w)
	}))
}

func run(ctx context.Context, b *board.Board, config race.Config, engine func(*race.Worker)) race.Result {
	r := race.New(b, config)
	interrupt := func() { r.Stop(race.Interrupted) }
	if ctx.Err() != nil {
		interrupt()
	}
	defer context.AfterFunc(ctx, interrupt)()
	result := r.Run(engine)
	// Left alone, the runtime would keep the pages for minutes. The caller need not wait for this.
	const worthReturning = 32 << 20
	if r.PeakMemory() > worthReturning {
		go debug.FreeOSMemory()
	}
	return result
}
