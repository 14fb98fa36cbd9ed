package solver

import (
	"cmp"
	"context"
	"fmt"

	"github.com/dustin/go-humanize"

	"gridwright/model"
	"gridwright/solver/internal/flat"
	"gridwright/solver/internal/onebox"
	"gridwright/solver/internal/search"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/walls"
)

type (
	storekeeperEngine struct{}
	storekeeperTools  struct{}
)

// hasSeveralBoxes reports whether the puzzle needs the exponential search, not a linear one.
func hasSeveralBoxes(p model.Puzzle) bool {
	return p.Mode == model.Storekeeper && len(p.Grid.Find(model.Box)) > 1
}

// sizeLimitReason names the limit that a puzzle with several boxes is past.
func sizeLimitReason(p model.Puzzle) string {
	if size := p.Size(); max(size.Width, size.Height) > board.MaxSide {
		return fmt.Sprintf("With several boxes the solver takes boards of up to %d by %[1]d cells, and this one is %d by %d.",
			board.MaxSide, size.Width, size.Height)
	}
	boxes := len(p.WithoutDecoration().Grid.Find(model.Box))
	return fmt.Sprintf("The solver takes up to %s boxes, and this level has %s.", humanize.Comma(board.MaxBoxes), humanize.Comma(int64(boxes)))
}

func (storekeeperEngine) solve(ctx context.Context, p model.Puzzle, options request) Result {
	if hasSeveralBoxes(p) {
		return solveBoxes(ctx, p, options)
	}
	aim := onebox.PushesThenMoves
	if options.Goal == FewestMoves {
		aim = onebox.Moves
	} else if options.Goal == AnySolution || options.costOnly {
		aim = onebox.Pushes
	}
	return metered(ctx, options.Options, func(meter *search.Meter) (search.Outcome, error) {
		return onebox.Solve(meter, p, aim)
	})
}

func (storekeeperTools) distances(p model.Puzzle) []int32 {
	keeper, found := lonePlayer(p.Grid)
	if !found {
		return nil
	}
	layout := flat.NewLayout(p.Size())
	floor := layout.Floor(p.Grid)
	for _, box := range p.Grid.Find(model.Box) {
		floor[layout.Cell(box)] = 0
	}
	steps := layout.Walk(floor, layout.Cell(keeper))
	return flat.Unframe(&layout, func(cell int) int32 { return steps[cell] - 1 })
}

// DeadSquares marks, row by row, the floor on the keeper's side from which a box can reach no
// target, even with no other box in its way. It is nil unless p is a Storekeeper draft with a
// keeper and a target.
func DeadSquares(p model.Puzzle) []bool {
	if _, found := lonePlayer(p.Grid); p.Mode != model.Storekeeper || !found || p.Grid.Find(model.Goal) == nil {
		return nil
	}
	prospects, err := onebox.NewProspects(unlimited(context.Background()), p.Grid)
	if err != nil {
		return nil
	}
	return prospects.Dead()
}

// Boxes limit the keeper's reach as much as walls do, so no line of walls is named as the cause.
func (storekeeperTools) barrier(model.Puzzle, []bool) []model.Point { return nil }

func (storekeeperTools) scope(p model.Puzzle) []bool { return openRegion(p.Grid) }

func (storekeeperTools) breach(ctx context.Context, p model.Puzzle, kept []bool, options request) (walls.Breach, error) {
	bare := p.WithoutDecoration()
	if hasSeveralBoxes(bare) {
		return breachByClearing(ctx, bare, kept, options), ctx.Err()
	}
	found, err := onebox.Breach(withinMemory(ctx, options.Memory), bare, kept)
	if p.Decoration() != nil {
		// A breach may bring the decoration into play, so the lone box proves no bound.
		found.Least = 0
	}
	return found, err
}

// breachByClearing takes away the walls round the keeper's side, a layer at a time, until there
// is a solution, and returns those that the solution goes through.
func breachByClearing(ctx context.Context, p model.Puzzle, kept []bool, options request) walls.Breach {
	options.States = cmp.Or(options.States, trialStates)
	cleared, mayGo := p, func(at model.Point) bool { return !kept[p.Size().Index(at)] }
	for layers := 1; ctx.Err() == nil; layers *= 2 {
		before := cleared
		for range layers {
			cleared = walls.Without(cleared, where(walls.Bordering(cleared, openRegion(cleared.Grid)), mayGo)...)
		}
		if cleared.Equal(before) {
			break
		}
		if result := options.solve(ctx, cleared); result.Status == Solved {
			isWall := func(at model.Point) bool { return p.Grid.At(at).Has(model.Wall) }
			return walls.Breach{Walls: where(walls.Needed(cleared, result.Moves), isWall)}
		}
	}
	return walls.Breach{}
}
