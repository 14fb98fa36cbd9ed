package solver

import (
	"context"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/sokoban"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
)

// Stuck returns boxes that quick tests prove can never all reach targets: those on a dead cell or
// frozen off target, or else a group that has too few targets within its reach. It returns nil
// if it finds none, which proves nothing, and for anything but a valid Storekeeper puzzle.
// Beyond the size that the solver takes on with several boxes, it finds only frozen ones.
func Stuck(p model.Puzzle) []model.Point {
	if p.Mode != model.Storekeeper || p.Validate() != nil {
		return nil
	}
	if stuck := sokoban.Stuck(p.WithoutDecoration().Grid); len(stuck) > 0 {
		return stuck
	}
	return nil
}

// solveBoxes is [engine.solve] for a Storekeeper puzzle with several boxes. The options have
// their memory and threads filled in.
func solveBoxes(ctx context.Context, p model.Puzzle, options request) Result {
	if !sokoban.Fits(p.Grid) {
		return beyondSizeLimit(p)
	}
	boxes := newBoxRace(p, options)
	start := boxes.start()
	found := sokoban.SolveFrom(ctx, boxes.board, boxes.config(), start)
	if !options.costOnly {
		found = sokoban.Tidy(ctx, boxes.board, boxes.config(), start, found)
	}
	return boxes.result(found)
}

// beyondSizeLimit is the verdict on a puzzle that is too large to search. A box that is frozen off
// its target, or that can reach none, is a proof at any size.
func beyondSizeLimit(p model.Puzzle) Result {
	dead := DeadSquares(p)
	isDead := func(at model.Point) bool { return dead[p.Size().Index(at)] }
	if len(sokoban.Stuck(p.Grid)) > 0 || dead != nil && slices.ContainsFunc(p.Grid.Find(model.Box), isDead) {
		return Result{Status: Unsolvable}
	}
	return Result{Limit: SizeLimit}
}

// boxRace translates between the solver's terms and those of the several-box engines.
type boxRace struct {
	board   *board.Board
	grid    model.Grid
	options request
}

func newBoxRace(p model.Puzzle, options request) boxRace {
	return boxRace{board: newBoard(p.Grid, options.Avoid), grid: p.Grid, options: options}
}

func (r boxRace) config() race.Config {
	o := r.options
	aims := [...]race.Aim{LeastCost: race.FewestPushes, FewestMoves: race.FewestMoves, AnySolution: race.FirstSolution}
	config := race.Config{Aim: aims[o.Goal], Memory: o.Memory, States: o.States, Cores: o.Threads, TakeCore: o.TakeThread, Trace: o.Trace}
	if o.States > 0 && o.Time == 0 {
		config.Cores, config.TakeCore = 1, nil // only turns on one core go the same way each time
	}
	if o.Progress != nil {
		config.Progress = func(s race.Result) { o.Progress(r.result(s)) }
	}
	return config
}

func (r boxRace) result(s race.Result) Result {
	limits := [...]Limit{race.Interrupted: Cancelled, race.OutOfStates: StateLimit, race.OutOfMemory: MemoryLimit}
	result := Result{Moves: s.Moves, LowerBound: s.Bound, Explored: s.States, Limit: limits[s.Ending]}
	switch {
	case s.Cost != race.Unreachable:
		result.Status, result.Optimal = Solved, s.Bound >= s.Cost
	case s.Bound == race.Unreachable:
		result.Status, result.Limit = Unsolvable, NoLimit
	}
	if s.Tried != nil {
		result.Searched = make([]bool, r.grid.Size().Area())
		for cell := range s.Tried.All() {
			result.Searched[r.grid.Size().Index(r.board.Point(cell))] = true
		}
	}
	return result
}
