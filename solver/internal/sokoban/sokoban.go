// Package sokoban solves Storekeeper puzzles with several boxes, by racing its engines.
//
// The optimal search starts alone, since it settles most small puzzles within its first turn.
// If it does not, a feature-space search joins in to find any solution and then shortens it,
// while a second prover works on the bound.
package sokoban

import (
	"context"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/clearing"
	"gridwright/solver/internal/sokoban/fess"
	"gridwright/solver/internal/sokoban/optimal"
	"gridwright/solver/internal/sokoban/optimise"
	"gridwright/solver/internal/sokoban/race"
)

// Fits reports whether the engines take on a puzzle of this size.
func Fits(grid model.Grid) bool {
	size := grid.Size()
	return size.Width <= board.MaxSide && size.Height <= board.MaxSide && len(grid.Find(model.Box)) <= board.MaxBoxes
}

// Solve races the engines until the aim is met, a limit is reached or ctx ends.
func Solve(ctx context.Context, b *board.Board, config race.Config) race.Result {
	return run(ctx, b, config, func(w *race.Worker) {
		w.AfterTurn = func() { enterOthers(w.Race, nil) }
		prove(w)
	})
}

// Tidy saves what moves it quickly can in a solution that [Solve] has proved best in pushes.
func Tidy(ctx context.Context, b *board.Board, config race.Config, s race.Result) race.Result {
	return shortenWalk(ctx, b, config, s, optimise.Tidy)
}

// Optimise is [Solve] with a head start. It also ends when the engines that shorten solutions
// have given up, and it takes more trouble over the keeper's walk.
func Optimise(ctx context.Context, b *board.Board, config race.Config, solution []board.Push) race.Result {
	result := run(ctx, b, config, func(w *race.Worker) {
		w.Offer(solution)
		w.AfterTurn = func() { enterOthers(w.Race, func() { w.Stop(race.Finished) }) }
		prove(w)
	})
	return shortenWalk(ctx, b, config, result, optimise.Polish)
}

// leadingShare is how much longer the turns are of an engine that has the best chance.
const leadingShare = 12

func prove(w *race.Worker) {
	if isSmall(w.Board) || isVast(w.Board) {
		w.Turn *= leadingShare
	} else {
		w.Turn /= 2
	}
	optimal.Prove(w, optimal.Usual())
}

// isSmall reports whether the boxes can stand in so few ways that the optimal search has a fair
// chance. On a larger puzzle it seldom succeeds before the others do.
func isSmall(b *board.Board) bool {
	const fairChance = 1e13
	ways, floor := 1.0, b.Floor.Count()
	for i := range b.Count {
		ways *= float64(floor-i) / float64(i+1)
	}
	return ways < fairChance
}

// isVast reports whether listing the whole-box moves of one position takes so long that only the
// optimal search, with its single pushes, will get anywhere.
func isVast(b *board.Board) bool { return b.Count*b.Floor.Count() > 200_000 }

// enterOthers starts the engines other than the optimal search. It calls spent, if that is not
// nil, when none that finds or shortens solutions is left.
func enterOthers(r *race.Race, spent func()) {
	const mostFinders = 16
	var active atomic.Int32
	enter := func(engine func(*race.Worker)) {
		active.Add(1)
		r.Go(func(w *race.Worker) {
			if engine(w); active.Add(-1) == 0 && spent != nil {
				spent()
			}
		})
	}
	shorten := sync.OnceFunc(func() { enter(optimise.Shorten) })
	enter(func(w *race.Worker) {
		for seed := 1; seed < min(r.Cores, mostFinders); seed++ {
			enter(func(w *race.Worker) { find(w, seed, shorten) })
		}
		if r.Cost() != race.Unreachable {
			shorten()
		}
		find(w, 0, shorten)
	})
	if r.Aim == race.FewestPushes {
		r.Go(clearing.Prove)
	}
}

// find looks for a first solution with most of a core, and then for shorter ones.
func find(w *race.Worker, seed int, solved func()) {
	usual := w.Turn
	w.Turn *= leadingShare
	finder := fess.NewFinder(w, seed)
	if finder == nil || !finder.Find() || w.Over() {
		return
	}
	solved()
	w.Turn = 2 * usual
	finder.Improve()
}

// shortenWalk lets an engine save moves in a solution whose pushes are settled.
func shortenWalk(ctx context.Context, b *board.Board, config race.Config, s race.Result, engine func(*race.Worker)) race.Result {
	if config.Aim != race.FewestPushes || s.Ending != race.Finished || len(s.Pushes) < 2 {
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
