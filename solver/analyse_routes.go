package solver

import (
	"context"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/analysis/routes"
	"gridwright/solver/internal/search"
	"gridwright/solver/internal/walls"
)

func (robotTools) analyse(ctx context.Context, a *analyser) { a.analyseRoutes(ctx) }
func (bytesTools) analyse(ctx context.Context, a *analyser) { a.analyseRoutes(ctx) }

// analyseRoutes works out the facts of Robot and Falling bytes, each in about linear time.
func (a *analyser) analyseRoutes(ctx context.Context) {
	a.proved(FactIdleBoxes)
	meter := withinMemory(ctx, a.options.Memory)
	if meter.Reserve(routes.BytesPerCell*a.puzzle.Size().Area()) != nil {
		return
	}
	maze := routes.New(a.puzzle, cellsOf(a.options.Avoid))
	if a.wants(FactChoices) {
		a.findRouteChoices(meter, maze)
	}
	if !a.Result.Optimal {
		return
	}
	if a.wants(FactSolutions | FactSpareFloor) {
		if shortest, _ := maze.Shortest(meter); shortest != nil { // at a limit the facts stay unproved
			a.countRoutes(shortest)
			a.findSpareRouteFloor(meter, shortest)
		}
	}
	if a.wants(FactForced) {
		forced, undecided := maze.Forced(meter, a.Result.Moves)
		a.Forced, a.Undecided = cellSteps(forced), cellSteps(undecided)
		if len(undecided) == 0 {
			a.proved(FactForced)
		}
	}
}

func cellSteps(cells []model.Point) (steps []Step) {
	for _, at := range cells {
		steps = append(steps, Step{At: at})
	}
	return steps
}

func (a *analyser) findRouteChoices(meter *search.Meter, maze *routes.Maze) {
	found, err := maze.Choices(meter, a.Result.Moves)
	if err != nil {
		return
	}
	a.Choices = make([]Choice, len(found))
	for i, c := range found {
		a.Choices[i] = Choice{Legal: c.Legal, Winnable: c.Legal - len(c.Fatal), Fatal: cellSteps(c.Fatal)}
	}
	a.proved(FactChoices)
}

func (a *analyser) countRoutes(shortest *routes.Shortest) {
	const mostMoves = 1 << 20
	a.Solutions = shortest.Count(MaxSolutions)
	others := shortest.Routes(min(MaxSolutions, mostMoves/(shortest.Cost()+1)))
	a.setShortest(slices.DeleteFunc(others, func(moves model.Moves) bool { return slices.Equal(moves, a.Result.Moves) }))
	a.proved(FactSolutions)
}

func (a *analyser) findSpareRouteFloor(meter *search.Meter, shortest *routes.Shortest) {
	needed := walls.Needed(a.puzzle, a.Result.Moves)
	if byAll, err := shortest.Needed(meter, needed); err == nil {
		needed = byAll
		a.proved(FactSpareFloor)
	}
	a.SpareFloor = floorApartFrom(withFallenAsWalls(a.puzzle), needed)
}

// floorApartFrom is [emptyFloor] without some cells.
func floorApartFrom(p model.Puzzle, cells []model.Point) []model.Point {
	size, listed := p.Size(), make([]bool, p.Size().Area())
	for _, at := range cells {
		listed[size.Index(at)] = true
	}
	return slices.DeleteFunc(emptyFloor(p), func(at model.Point) bool { return listed[size.Index(at)] })
}

// withFallenAsWalls puts a wall wherever a byte has landed before the first step.
func withFallenAsWalls(p model.Puzzle) model.Puzzle {
	cells := slices.Clone(p.Grid.Cells())
	for i, solid := range walls.Solid(p) {
		if solid {
			cells[i] |= model.Wall
		}
	}
	p.Grid = model.NewGrid(p.Size(), cells)
	return p
}
