package solver

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"

	"gridwright/model"
	"gridwright/solver/internal/analysis/routes"
	"gridwright/solver/internal/search"
	"gridwright/solver/internal/sokoban"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/walls"
)

// Step is something that a solution may do: make a push, or use a cell. In Storekeeper a cell is
// used by pushing a box onto it, and in the other modes by covering it with the robot or walker.
type Step struct {
	At   model.Point     // the cell, or the one that the pushed box leaves
	Dir  model.Direction // of a push; otherwise 0
	Push bool
}

// String returns "x,y" for a cell, and for a push also its letter, as in "3,4,u".
func (s Step) String() string {
	if s.Push {
		return fmt.Sprintf("%v,%v", s.At, model.Move{Dir: s.Dir})
	}
	return s.At.String()
}

// Describe returns words such as "the push up from 3,4" or "the cell 3,4".
func (s Step) Describe() string {
	if s.Push {
		ways := [...]string{model.Up: "up", model.Down: "down", model.Left: "left", model.Right: "right"}
		return fmt.Sprintf("the push %s from %v", ways[s.Dir%model.Directions], s.At)
	}
	return fmt.Sprintf("the cell %v", s.At)
}

// Steps yields the steps of a game on a valid puzzle, each with the number of moves made once it
// is done. They are the pushes, or in the other modes the cells covered, starting with the player's
// own. The moves must be as [model.Game.Moves] returns them.
func Steps(p model.Puzzle, moves model.Moves) iter.Seq2[int, Step] {
	return func(yield func(int, Step) bool) {
		pushing := p.Mode == model.Storekeeper
		before, pose := model.Pose{A: model.Point{X: -1}, B: model.Point{X: -1}}, walls.Start(p)
		for made := 0; ; made++ {
			switch {
			case pushing:
				if made > 0 && moves[made-1].Kind == model.Push && !yield(made, Step{At: pose.A, Dir: moves[made-1].Dir, Push: true}) {
					return
				}
			case !before.Covers(pose.A) && !yield(made, Step{At: pose.A}):
				return
			case pose.B != pose.A && !before.Covers(pose.B) && !yield(made, Step{At: pose.B}):
				return
			}
			if made == len(moves) {
				return
			}
			before, pose = pose, pose.After(moves[made])
		}
	}
}

// avoids reports whether a game on a valid puzzle takes none of the steps.
func avoids(p model.Puzzle, moves model.Moves, avoided []Step) bool {
	if len(avoided) == 0 {
		return true
	}
	for _, step := range Steps(p, moves) {
		if slices.Contains(avoided, step) || step.Push && slices.Contains(avoided, Step{At: step.At.Step(step.Dir)}) {
			return false
		}
	}
	return true
}

// normalised returns the steps with no direction on a cell, and without pushes that go no way.
func normalised(steps []Step) []Step {
	var kept []Step
	for _, step := range steps {
		if !step.Push {
			step.Dir = 0
		}
		if step.Dir < model.Directions {
			kept = append(kept, step)
		}
	}
	return kept
}

// newBoard is [board.New] with the avoided steps barred.
func newBoard(grid model.Grid, avoided []Step) *board.Board {
	b := board.New(grid)
	for _, step := range avoided {
		if step.Push {
			b.Bar(step.At, step.Dir)
			continue
		}
		for d := range model.Directions {
			b.Bar(step.At.Step(d.Opposite()), d)
		}
	}
	return b
}

// cellsOf returns those of the steps that are cells.
func cellsOf(steps []Step) (cells []model.Point) {
	for _, step := range steps {
		if !step.Push {
			cells = append(cells, step.At)
		}
	}
	return cells
}

// noSolutionAvoids is the reason for an unsolvable result under [Options.Avoid].
func noSolutionAvoids(avoided []Step) string {
	names := make([]string, len(avoided))
	for i, step := range avoided {
		names[i] = step.Describe()
	}
	return "No solution avoids " + strings.Join(names, " and ") + "."
}

// The search for one box cannot bar a push, so the search for several takes its place.
func (e storekeeperEngine) solveAvoiding(ctx context.Context, p model.Puzzle, options request) Result {
	if hasSeveralBoxes(p) || sokoban.Fits(p.Grid) {
		return solveBoxes(ctx, p, options)
	}
	options.Progress = nil
	result := e.solve(ctx, p, options)
	if result.Status == Solved && !avoids(p, result.Moves, options.Avoid) {
		reason := fmt.Sprintf("The solver avoids pushes on boards of up to %d by %[1]d cells, and this one is %v.", board.MaxSide, p.Size())
		return Result{Limit: SizeLimit, Reason: reason, LowerBound: result.LowerBound, Explored: result.Explored}
	}
	return result
}

// A wall would not do for the robot, which may sweep an avoided cell as it turns.
func (robotEngine) solveAvoiding(ctx context.Context, p model.Puzzle, options request) Result {
	return metered(ctx, options.Options, func(meter *search.Meter) (search.Outcome, error) {
		if err := meter.Reserve(routes.BytesPerCell * p.Size().Area()); err != nil {
			return search.Outcome{}, err
		}
		shortest, err := routes.New(p, cellsOf(options.Avoid)).Shortest(meter)
		if shortest == nil {
			return search.Outcome{}, err
		}
		return search.Outcome{Solved: true, Optimal: true, Moves: shortest.Routes(1)[0], Bound: shortest.Cost()}, nil
	})
}

func (e bytesEngine) solveAvoiding(ctx context.Context, p model.Puzzle, options request) Result {
	options.costOnly = true // the reason would speak of the walls
	return e.solve(ctx, walls.With(p, cellsOf(options.Avoid)...), options)
}
