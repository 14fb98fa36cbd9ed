package solver

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"gridwright/model"
	"gridwright/solver/internal/sokoban"
	"gridwright/solver/internal/versions"
	"gridwright/solver/internal/walls"
)

// Earlier is what is known of this puzzle, or of an earlier version of it. The version may have
// another size, or be shifted, turned or mirrored.
//
// The moves are checked, so junk does no harm. The bound and the verdict are taken on trust, and
// are used only where they still hold for the puzzle being solved.
type Earlier struct {
	Puzzle     model.Puzzle // the version; zero if unknown, as for a stored solution
	Moves      model.Moves  // may be nil, broken or junk
	Goal       Goal         // what LowerBound is a bound on
	LowerBound int          // as Solve proved it for Puzzle
	Unsolvable bool         // as Solve proved it for Puzzle
}

// Reuse is [Solve] without the search from scratch: it only replays and repairs [Options.Earlier],
// within the limits, and does not go on to improve the solution. The status is [Limited] if that
// fails, or [Unsolvable] if an earlier proof still holds or the repair runs out of positions.
// Only Storekeeper solutions are repaired, since the other modes are solved as quickly afresh.
func Reuse(ctx context.Context, p model.Puzzle, options Options) Result {
	return request{Options: options}.reuse(ctx, p)
}

func (r request) reuse(ctx context.Context, p model.Puzzle) Result {
	return r.answer(ctx, p, repairEarlier)
}

// earlierOf returns what a result says about its puzzle.
func earlierOf(p model.Puzzle, goal Goal, result Result) Earlier {
	return Earlier{Puzzle: p, Moves: result.Moves, Goal: goal, LowerBound: result.LowerBound, Unsolvable: result.Status == Unsolvable}
}

// repairEarlier is the search of [Reuse]. [run.verify] adds any earlier solution that works as it stands.
func repairEarlier(ctx context.Context, p model.Puzzle, options request) Result {
	var result Result
	if p.Mode == model.Storekeeper && sokoban.Fits(p.Grid) {
		boxes := newBoxRace(p, options)
		result = boxes.result(sokoban.SolveOnlyFrom(ctx, boxes.board, boxes.config(), boxes.start()))
	} else if bound, unsolvable := options.known.proofs(); unsolvable {
		result.Status = Unsolvable
	} else {
		result.LowerBound = bound
	}
	if result.Status == Limited && result.Limit == NoLimit {
		result.Reason = "No earlier solution could be repaired."
	}
	return result
}

// knowledge is what [Options.Earlier] says about the valid puzzle being solved.
type knowledge struct {
	puzzle  model.Puzzle
	goal    Goal
	earlier []Earlier
	avoid   []Step
	// working returns the best earlier solution that needs no repair, or nil. It is worked out on
	// demand, because a replay on a huge board can take as long as the search.
	working func() *model.Game
}

func newKnowledge(p model.Puzzle, options Options) *knowledge {
	k := &knowledge{puzzle: p, goal: options.Goal, earlier: slices.Clone(options.Earlier), avoid: options.Avoid}
	for i, e := range k.earlier {
		if slices.ContainsFunc(e.Moves, func(m model.Move) bool { return m.Dir >= model.Directions || m.Kind > model.Pull }) {
			k.earlier[i].Moves = nil
		}
	}
	k.working = sync.OnceValue(k.replayAll)
	return k
}

func (k *knowledge) replayAll() (best *model.Game) {
	if len(k.earlier) == 0 {
		return nil
	}
	start := walls.Start(k.puzzle)
	// The search with several boxes places the moves for itself.
	placedLater := hasSeveralBoxes(k.puzzle) && sokoban.Fits(k.puzzle.Grid)
	try := func(moves model.Moves) {
		if meetsWall(k.puzzle.Grid, start, moves) {
			return
		}
		game, err := model.Replay(k.puzzle, moves)
		if err == nil && avoids(k.puzzle, game.Moves(), k.avoid) && (best == nil || k.goal.compare(scoreOf(game), scoreOf(best)) < 0) {
			best = game
		}
	}
	for _, e := range k.earlier {
		try(e.Moves)
		if e.Puzzle.Size().Area() > 0 && e.Moves != nil && !placedLater {
			for s := model.Symmetry(1); s < model.Symmetries; s++ {
				try(e.Moves.Transformed(s))
			}
		}
	}
	return best
}

// meetsWall rules out most moves that do not work, without the copy of the board that a replay makes.
func meetsWall(grid model.Grid, pose model.Pose, moves model.Moves) bool {
	for _, m := range moves {
		if pose = pose.After(m); (grid.At(pose.A) | grid.At(pose.B)).Has(model.Wall) {
			return true
		}
	}
	return false
}

// proofs returns the best bound that carries over, or that the puzzle is still unsolvable.
// A claim that a working solution refutes is ignored.
func (k *knowledge) proofs() (bound int, unsolvable bool) {
	for _, e := range k.earlier {
		// Every push is a move, so a bound on pushes is also one on moves, but not the other way round.
		onMoves := e.Goal == FewestMoves && k.puzzle.Mode == model.Storekeeper
		if !e.Unsolvable && (e.LowerBound <= bound || onMoves && k.goal != FewestMoves) {
			continue
		}
		lead, holds := versions.Find(e.Puzzle, e.Moves, k.puzzle)
		if !holds {
			continue
		}
		if e.Unsolvable && k.working() == nil {
			return 0, true
		}
		carried := e.LowerBound - lead.Cost
		if onMoves {
			carried = e.LowerBound - lead.Moves
		}
		if k.working() == nil || carried <= k.goal.value(scoreOf(k.working())) {
			bound = max(bound, carried)
		}
	}
	return bound, false
}

// score is the two measures of a solution.
type score struct{ cost, moves int }

func scoreOf(game *model.Game) score { return score{game.Cost(), len(game.Moves())} }

// value returns the measure that the goal minimises.
func (g Goal) value(s score) int {
	if g == FewestMoves {
		return s.moves
	}
	return s.cost
}

// compare orders solutions by the goal's measure, and then by the other.
func (g Goal) compare(a, b score) int {
	return cmp.Or(g.value(a)-g.value(b), a.cost+a.moves-b.cost-b.moves)
}
