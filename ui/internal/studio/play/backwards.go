package play

import (
	"context"
	"slices"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/jobs"
)

// backwards is what a game played backwards aims at: the level's own start.
type backwards struct {
	level  answers.Subject
	homes  []model.Point // where its boxes stand
	keeper model.Point
}

func backwardsTo(level answers.Subject) backwards {
	grid := level.Puzzle.WithoutDecoration().Grid
	return backwards{level: level, homes: grid.Find(model.Box), keeper: grid.Find(model.Player)[0]}
}

// BoxesAway returns, in a game played backwards, how many boxes are not yet where the level starts them.
func (g *Game) BoxesAway() int {
	away, grid := 0, g.Position().Puzzle.Grid
	for _, home := range g.backwards.homes {
		if !grid.At(home).Has(model.Box) {
			away++
		}
	}
	return away
}

// Solution returns the solution that the game amounts to, if it does: a game won, or one played
// backwards to the level's start, turned round.
func (g *Game) Solution() (model.Moves, bool) {
	if g.pulling {
		forwards := g.lookahead.forwards
		return forwards, forwards != nil && g.lookahead.key == g.Position().Key
	}
	return g.Moves(), g.Won()
}

// syncBackwards turns the game into a solution once every box is home, if the keeper can get home too.
func (g *Game) syncBackwards(scope *jobs.Scope) {
	if g.lookahead.search != nil || g.Cost() == 0 || g.BoxesAway() > 0 {
		return
	}
	g.lookahead.search = scope.Child()
	level, made, trip := g.backwards.level, g.Moves(), walkAmongBoxes(g.position.Puzzle, g.backwards.keeper)
	g.lookahead.search.Start(jobs.Light, func(ctx context.Context, share jobs.Share) func() {
		walk := solver.Solve(ctx, trip, solver.Options{Memory: share.Memory, SkipBlocker: true})
		var forwards model.Moves
		if walk.Status == solver.Solved {
			forwards = turnRound(level.Puzzle, slices.Concat(made, walk.Moves))
		}
		return func() {
			g.lookahead.forwards = forwards
			if forwards != nil {
				g.store.Win(level, forwards)
			}
			g.bus.Announce(events.Answer)
		}
	}).Await(jobs.Instant)
}

// turnRound plays moves in reverse on a puzzle until it is solved, and returns nil if it is not.
func turnRound(p model.Puzzle, backwards model.Moves) model.Moves {
	game, err := model.NewGame(p)
	for i := len(backwards) - 1; i >= 0 && err == nil && !game.Won(); i-- {
		err = game.Play(model.Move{Dir: backwards[i].Dir.Opposite()})
	}
	if err != nil || !game.Won() {
		return nil
	}
	return game.Moves()
}
