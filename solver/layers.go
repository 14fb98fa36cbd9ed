package solver

import (
	"cmp"
	"context"
	"errors"

	"gridwright/model"
	"gridwright/solver/internal/falling"
	"gridwright/solver/internal/onebox"
	"gridwright/solver/internal/robot"
)

// Layers is a breadth-first search, laid out to be watched. Layer n holds the states whose least
// cost is n.
type Layers struct {
	// Depths holds the layer of each state, or -1 if the search ends before it gets there. It runs
	// row by row, and each cell has so many states:
	//   - Falling bytes, 1: the walker is there.
	//   - Robot, 2: it is the left cell of the lying robot, or the top cell of the standing one.
	//   - Storekeeper, 4: the box is there, with the keeper on each side in the order of
	//     [model.Direction]. In layer 0 those are the sides that the keeper can walk to, and later
	//     the side that it has just pushed from.
	Depths []int32
	// Sizes holds the number of states in each layer. The last reaches the goal or, if there is no
	// solution, leads nowhere new. There is always a first, which may be empty.
	Sizes  []int
	Result Result
}

// ErrSeveralBoxes is returned by [SearchLayers] for a search that has no such layers.
var ErrSeveralBoxes = errors.New("the search can be shown for one box, but not for several")

// SearchLayers solves a puzzle for the least cost, and keeps the layers of the search. It returns
// a [*model.InvalidError], [ErrSeveralBoxes], or the reason that the search was stopped.
func SearchLayers(ctx context.Context, p model.Puzzle) (Layers, error) {
	if err := p.Validate(); err != nil {
		return Layers{}, err
	}
	bare := p.WithoutDecoration()
	if hasSeveralBoxes(bare) {
		return Layers{}, ErrSeveralBoxes
	}
	layers := Layers{Result: Solve(ctx, p, Options{SkipBlocker: true}), Sizes: []int{0}}
	if layers.Result.Status == Limited {
		return Layers{}, cmp.Or(ctx.Err(), errors.New(layers.Result.Reason))
	}
	var err error
	switch p.Mode {
	case model.Storekeeper:
		layers.Depths, err = onebox.Depths(unlimited(ctx), bare.Grid)
	case model.Robot:
		layers.Depths = robot.Depths(p)
	case model.FallingBytes:
		layers.Depths = falling.Distances(p)
	}
	for state, depth := range layers.Depths {
		if layers.Result.Status == Solved && int(depth) > layers.Result.Cost {
			layers.Depths[state] = -1
		} else if depth >= 0 {
			layers.Sizes = append(layers.Sizes, make([]int, max(int(depth)+1-len(layers.Sizes), 0))...)
			layers.Sizes[depth]++
		}
	}
	return layers, err
}
