// Package sokoban solves Storekeeper puzzles with several boxes, by racing its engines.
package sokoban

import (
	"context"
	"runtime/debug"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/optimal"
	"gridwright/solver/internal/sokoban/race"
)

// Fits reports whether the engines take on a puzzle of this size.
func Fits(grid model.Grid) bool {
	size := grid.Size()
	return size.Width <= board.MaxSide && size.Height <= board.MaxSide && len(grid.Find(model.Box)) <= board.MaxBoxes
}

// Solve races the engines until one of the rules, or ctx, ends the race.
func Solve(ctx context.Context, b *board.Board, rules race.Rules) race.Standing {
	return run(ctx, b, rules, func(w *race.Worker) { optimal.Prove(w, optimal.Usual()) })
}

func run(ctx context.Context, b *board.Board, rules race.Rules, engine func(*race.Worker)) race.Standing {
	r := race.New(b, rules)
	interrupt := func() { r.Stop(race.Interrupted) }
	if ctx.Err() != nil {
		interrupt()
	}
	defer context.AfterFunc(ctx, interrupt)()
	standing := r.Run(engine)
	// Left alone, the runtime would keep the pages for minutes. The caller need not wait for this.
	const worthReturning = 32 << 20
	if r.PeakMemory() > worthReturning {
		go debug.FreeOSMemory()
	}
	return standing
}
