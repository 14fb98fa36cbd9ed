package solver

import (
	"cmp"
	"context"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/analysis/positions"
	"gridwright/solver/internal/sokoban"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/walls"
)

// boxAnalyser works out the facts of a solved Storekeeper level. The graph of all its solutions
// gives every one. If that is too large, the graph of the shortest gives two, and the rest are
// settled one at a time by [boxTrials].
type boxAnalyser struct {
	*analyser
	board    *board.Board
	solution []board.Push
}

func (storekeeperTools) analyse(ctx context.Context, a *analyser) {
	if len(boxesOnTargets(a.puzzle)) == 0 {
		a.proved(FactIdleBoxes)
	}
	if !sokoban.Fits(a.puzzle.Grid) {
		if a.Result.Optimal {
			a.SpareFloor = floorApartFrom(a.puzzle, walls.Needed(a.puzzle, a.Result.Moves))
		}
		return
	}
	b := newBoxAnalyser(a)
	if b.wants(FactCost | FactForced | FactChoices | FactIdleBoxes) {
		if graph := b.wholeGraph(ctx); graph != nil {
			b.readWhole(ctx, graph)
			return
		}
	}
	trials := newBoxTrials(ctx, b)
	trials.publish()
	if b.wants(FactSolutions|FactSpareFloor) && b.Result.Optimal {
		b.readShortest(ctx, b.shortestGraph(ctx))
	}
	trials.run(ctx)
}

func newBoxAnalyser(a *analyser) *boxAnalyser {
	b := newBoard(a.puzzle.Grid, a.options.Avoid)
	return &boxAnalyser{analyser: a, board: b, solution: b.Pushes(a.Result.Moves)}
}

func boxesOnTargets(p model.Puzzle) []model.Point {
	return slices.DeleteFunc(p.Grid.Find(model.Box), func(at model.Point) bool { return !p.Grid.At(at).Has(model.Goal) })
}

// limits returns the limits for a graph. One whose boxes can stand in a vast number of ways is
// seldom small, so it gets only a short try.
func (b *boxAnalyser) limits() positions.Limits {
	const vast, shortTry, longTry = 1e13, 300_000, 30_000_000
	layouts, floor := 1.0, b.board.Floor.Count()
	for i := range b.board.Count {
		layouts *= float64(floor-i) / float64(i+1)
	}
	states := int64(longTry)
	if layouts > vast {
		states = shortTry
	}
	return positions.Limits{Memory: b.options.Memory, States: min(states, cmp.Or(b.options.States, states))}
}

func (b *boxAnalyser) wholeGraph(ctx context.Context) *positions.Graph {
	ctx, cancel := shareOfTime(ctx, 2)
	defer cancel()
	return positions.Whole(ctx, b.board, b.limits())
}

// shortestGraph needs an optimal result.
func (b *boxAnalyser) shortestGraph(ctx context.Context) *positions.Graph {
	ctx, cancel := shareOfTime(ctx, 3)
	defer cancel()
	return positions.Shortest(ctx, b.board, b.Result.Cost, b.limits())
}

func (b *boxAnalyser) readWhole(ctx context.Context, graph *positions.Graph) {
	if !b.Result.Optimal && b.wants(FactCost|FactSolutions|FactSpareFloor) {
		b.adoptShortest(ctx, graph)
	}
	b.setChoices(graph.Choices(b.solution))
	if b.wants(FactForced | FactIdleBoxes) {
		b.readAvoidable(ctx, graph)
	}
	if b.Result.Optimal {
		b.readShortest(ctx, graph)
	}
}

// adoptShortest takes a best solution from the graph, when the solver has not proved one.
func (b *boxAnalyser) adoptShortest(ctx context.Context, graph *positions.Graph) {
	result := b.Result
	if graph.Cost() < result.Cost {
		shortest, err := graph.Solutions(ctx, 1, b.solution)
		if err != nil {
			return
		}
		game, valid := b.verified(b.board.NewWalker().Moves(shortest[0]))
		if !valid {
			return
		}
		b.solution, result.Moves, result.Cost = shortest[0], game.Moves(), game.Cost()
	}
	result.Optimal, result.LowerBound, result.Limit = true, result.Cost, NoLimit
	b.adopt(ctx, result)
}

func (b *boxAnalyser) step(push board.Push) Step {
	return Step{At: b.board.Point(int(push.From)), Dir: push.Dir, Push: true}
}

func (b *boxAnalyser) push(step Step) board.Push {
	return board.Push{From: uint16(b.board.Cell(step.At)), Dir: step.Dir}
}

func (b *boxAnalyser) setChoices(found []positions.Choice) {
	unknown := 0
	b.Choices = make([]Choice, len(found))
	for i, c := range found {
		b.Choices[i] = Choice{Legal: c.Winnable + len(c.Fatal) + len(c.Unknown), Winnable: c.Winnable}
		for _, push := range c.Fatal {
			b.Choices[i].Fatal = append(b.Choices[i].Fatal, b.step(push))
		}
		unknown += len(c.Unknown)
	}
	if unknown == 0 {
		b.proved(FactChoices)
	}
}

// pushesFrom returns the four pushes that would move the box on a cell.
func pushesFrom(at model.Point) []Step {
	steps := make([]Step, model.Directions)
	for d := range model.Directions {
		steps[d] = Step{At: at, Dir: d, Push: true}
	}
	return steps
}

// readAvoidable finds the forced pushes and the idle boxes. A box is idle if a solution can avoid
// every push from its cell.
func (b *boxAnalyser) readAvoidable(ctx context.Context, graph *positions.Graph) {
	steps, boxes := b.Undecided, boxesOnTargets(b.puzzle)
	groups := make([][]board.Push, len(steps)+len(boxes))
	for i, step := range steps {
		groups[i] = []board.Push{b.push(step)}
	}
	for i, at := range boxes {
		for _, step := range pushesFrom(at) {
			if b.board.IsFloor(at) {
				groups[len(steps)+i] = append(groups[len(steps)+i], b.push(step))
			}
		}
	}
	avoidable, err := graph.Avoidable(ctx, groups)
	if err != nil {
		return
	}
	for i, can := range avoidable {
		if i < len(steps) && !can {
			b.Forced = append(b.Forced, steps[i])
		} else if i >= len(steps) && can {
			b.IdleBoxes = append(b.IdleBoxes, boxes[i-len(steps)])
		}
	}
	b.Undecided = nil
	b.proved(FactForced | FactIdleBoxes)
}

// readShortest finds the shortest solutions and the spare floor. The result must be optimal. With
// a nil graph, it finds only the floor that the result's solution can spare.
func (b *boxAnalyser) readShortest(ctx context.Context, graph *positions.Graph) {
	if graph != nil && b.wants(FactSolutions) {
		if solutions, err := graph.Solutions(ctx, MaxSolutions, b.solution); err == nil {
			b.setSolutions(solutions)
			b.proved(FactSolutions)
		}
	}
	if !b.wants(FactSpareFloor) {
		return
	}
	tester, wall := positions.NewWallTester(ctx, b.board, graph, b.solution), b.board.NewSet()
	unused := positions.Unused(b.board)
	b.SpareFloor = slices.DeleteFunc(emptyFloor(b.puzzle), func(at model.Point) bool {
		if !b.board.IsFloor(at) || unused.Has(b.board.Cell(at)) {
			return false
		}
		clear(wall)
		wall.Add(b.board.Cell(at))
		_, spare := tester.Survivor(wall)
		return !spare
	})
	if tester.Exact() {
		b.proved(FactSpareFloor)
	}
}

// setSolutions records different shortest solutions, among which the result's may be.
func (b *boxAnalyser) setSolutions(solutions [][]board.Push) {
	own, walker := positions.SignatureOf(b.solution...), b.board.NewWalker()
	var others []model.Moves
	for _, pushes := range solutions {
		if positions.SignatureOf(pushes...) != own {
			others = append(others, walker.Moves(pushes))
		}
	}
	b.setShortest(others)
	b.Solutions = len(b.Shortest)
}
