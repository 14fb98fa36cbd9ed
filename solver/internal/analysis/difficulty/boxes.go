package difficulty

import (
	"context"
	"fmt"
	"math"

	"gridwright/model"
)

// BoxMeasures are the measures of a Storekeeper level. Each is 0 for a level that is already solved.
type BoxMeasures [3]float64

// The measures, each on a logarithmic scale.
const (
	surprise  = iota // how unlikely the model player is to win
	disturbed        // boxes that start on a target, and that the solution moves
	walking          // moves for each push
)

// BoxWeights returns the weights of the measures, as ./fit prints them.
func BoxWeights() BoxMeasures { return BoxMeasures{surprise: 0.211, disturbed: 0.085, walking: 0.139} }

// boxFacts is what the measures and their words are made from.
type boxFacts struct {
	play
	moves, pushes, disturbed int
}

func findBoxFacts(ctx context.Context, p model.Puzzle, solution model.Moves) boxFacts {
	f := boxFacts{moves: len(solution)}
	keeper, moved := p.Grid.Find(model.Player)[0], map[model.Point]bool{}
	for _, m := range solution {
		keeper = keeper.Step(m.Dir)
		if m.Kind == model.Push {
			f.pushes++
			if p.Grid.At(keeper) == model.Box|model.Goal {
				moved[keeper] = true
			}
		}
	}
	f.disturbed = len(moved)
	if f.pushes > 0 {
		f.play = playOut(ctx, p.Grid, solution, f.pushes)
	}
	return f
}

func (f boxFacts) measures() BoxMeasures {
	if f.pushes == 0 {
		return BoxMeasures{}
	}
	return BoxMeasures{
		surprise:  math.Log1p(f.surprise()),
		disturbed: log1p(f.disturbed),
		walking:   math.Log(float64(f.moves) / float64(f.pushes)),
	}
}

// MeasureBoxes measures a Storekeeper puzzle with no decoration, given a replayed solution.
func MeasureBoxes(ctx context.Context, p model.Puzzle, solution model.Moves) BoxMeasures {
	return findBoxFacts(ctx, p, solution).measures()
}

// OfBoxes rates a Storekeeper puzzle with no decoration, given a replayed solution.
func OfBoxes(ctx context.Context, p model.Puzzle, solution model.Moves) Estimate {
	f := findBoxFacts(ctx, p, solution)
	if f.surprise() == 0 {
		return Estimate{}
	}
	shares := f.measures()
	for i, weight := range BoxWeights() {
		shares[i] *= weight
	}
	const longWalk = 3.5 // moves for each push
	walks := ""
	if ratio := float64(f.moves) / float64(f.pushes); ratio >= longWalk {
		walks = fmt.Sprintf("long walks, of %.0f moves a push", ratio)
	}
	// The surprise has three causes, which share its term in proportion.
	unit := shares[surprise] / f.surprise()
	return estimate(
		term{unit * f.away.surprise, counted(f.away.count, "%s push that leads away from the targets", "%s pushes that lead away from the targets")},
		term{unit * f.tempted.surprise, counted(f.tempted.count, "a tempting wrong push at %s point", "tempting wrong pushes at %s points")},
		term{unit * f.length, counted(f.pushes, "a solution of %s push", "a solution of %s pushes")},
		term{shares[disturbed], counted(f.disturbed, "%s box that starts on a target and moves", "%s boxes that start on targets and move")},
		term{shares[walking], walks},
	)
}
