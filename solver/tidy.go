package solver

import (
	"context"
	"errors"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/analysis/positions"
	"gridwright/solver/internal/analysis/tidy"
	"gridwright/solver/internal/sokoban"
	"gridwright/solver/internal/walls"
)

// TidyOptions steer [Tidy].
type TidyOptions struct {
	Options               // as for [Analyse]; steps to avoid are not used
	Locks   []model.Point // cells to leave as they are, in the frame and joined to the floor

	KeepFloor bool // fill only the cells that the player cannot reach
	KeepFrame bool // do not crop
}

// Tidied is a level without what it does not need. The lists use the cells of the level as it was.
type Tidied struct {
	Puzzle model.Puzzle
	// Frame is the part of the old board that is left, so the cell at p has moved to
	// p.Sub(Frame.Origin). [model.Level.Reframed] moves a level's locks to match.
	Frame    model.Rect
	Filled   []model.Point // floor and idle boxes that are now wall, or gone
	Stripped []model.Point // walls that are gone
	// Result solves the new puzzle at the old cost. Unless it is optimal, only floor that no
	// solution can use was filled, so the least cost is unchanged either way.
	Result Result
}

// Tidy walls as much of the spare floor and idle boxes as can go together with the least cost
// unchanged, strips the walls that touch no floor, and crops the board. In Falling bytes the first
// blocking byte is unchanged too. It returns an error with the reason if it finds no solution.
func Tidy(ctx context.Context, p model.Puzzle, options TidyOptions) (Tidied, error) {
	ctx, cancel := withTime(ctx, options.Time)
	defer cancel()
	options.Avoid, options.SkipBlocker = nil, false
	a := newAnalyser(p, AnalysisOptions{Options: options.Options})
	if !a.solve(ctx) {
		return Tidied{}, errors.New(a.Result.Reason)
	}
	locks := slices.DeleteFunc(slices.Clone(options.Locks), func(at model.Point) bool { return !p.Size().Contains(at) })
	var spare []model.Point
	moves := a.Result.Moves
	if !options.KeepFloor {
		spare, moves = toolsFor(p.Mode).fill(ctx, a, locks)
	}
	neat := tidy.Apply(p, spare, locks, !options.KeepFrame)
	game, err := model.Replay(neat.Puzzle, moves)
	if err != nil {
		return Tidied{}, errors.New("the solver is at fault: the tidied level breaks its solution")
	}
	result := a.Result
	result.Moves, result.Searched, result.Blocker = game.Moves(), nil, nil
	if p.Mode == model.FallingBytes {
		if result.Blocker, err = firstBlocker(ctx, neat.Puzzle); err != nil {
			return Tidied{}, err
		}
	}
	return Tidied{Puzzle: neat.Puzzle, Frame: neat.Frame, Filled: neat.Filled, Stripped: neat.Stripped, Result: result}, nil
}

// fillAround returns the empty floor that is left over once the needed cells are kept, with a way
// from them to each lock.
func fillAround(p model.Puzzle, needed, locks []model.Point) []model.Point {
	return floorApartFrom(p, slices.Concat(needed, locks, tidy.Ways(p.Grid, needed, locks)))
}

func (robotTools) fill(_ context.Context, a *analyser, locks []model.Point) ([]model.Point, model.Moves) {
	if !a.Result.Optimal {
		return nil, a.Result.Moves
	}
	return fillAround(a.puzzle, walls.Needed(a.puzzle, a.Result.Moves), locks), a.Result.Moves
}

// It also keeps the last route that is open before the blocker lands, so that no earlier byte blocks.
func (bytesTools) fill(ctx context.Context, a *analyser, locks []model.Point) ([]model.Point, model.Moves) {
	late := a.puzzle
	late.Rate, late.Fallen = 0, len(late.Bytes)
	if a.Result.Blocker != nil {
		late.Fallen = a.Result.Blocker.Number - 1
	}
	last := a.options.forTrials(LeastCost).solve(ctx, late)
	if !a.Result.Optimal || last.Status != Solved {
		return nil, a.Result.Moves
	}
	needed := slices.Concat(walls.Needed(late, a.Result.Moves), walls.Needed(late, last.Moves))
	return fillAround(withFallenAsWalls(a.puzzle), needed, locks), a.Result.Moves
}

func (storekeeperTools) fill(ctx context.Context, a *analyser, locks []model.Point) ([]model.Point, model.Moves) {
	if !sokoban.Fits(a.puzzle.Grid) {
		return robotTools{}.fill(ctx, a, locks)
	}
	b := newBoxAnalyser(a)
	filler := positions.NewFiller(b.board, b.solution, locks)
	if a.Result.Optimal {
		filler.FillSpare(positions.NewWallTester(ctx, b.board, b.shortestGraph(ctx), b.solution))
	} else {
		filler.FillUnused(positions.NewWallTester(ctx, b.board, nil, b.solution))
	}
	// The board leaves out the boxes that can never move, and the floor behind them.
	cells := filler.Cells()
	for i, joined := range openRegion(a.puzzle.Grid) {
		if at := a.puzzle.Size().Point(i); joined && b.board.Count > 0 && !b.board.IsFloor(at) && !slices.Contains(locks, at) {
			cells = append(cells, at)
		}
	}
	return cells, filler.Moves()
}
