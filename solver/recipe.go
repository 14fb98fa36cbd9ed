package solver

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/dustin/go-humanize"

	"gridwright/model"
	"gridwright/solver/internal/generator"
)

// Recipe says what levels to make.
type Recipe struct {
	Mode model.Mode
	Size model.Size // in Storekeeper, with the outer wall
	// From, if set, is the drawing to start from, whose mode and size are used instead.
	From *Drawing

	Boxes   int // Storekeeper only; 0 means as many as the drawing has, or else one
	Count   int // 0 means one
	MinCost int // the least pushes, seconds or steps; a level never starts solved
	Aim     Aim
	// Symmetry, unless it is 0, is a turn or reflection that leaves the walls as they are.
	// Falling bytes takes none.
	Symmetry model.Symmetry
	// JoinedTargets puts the targets side by side, in one group.
	JoinedTargets bool

	Seed    uint64
	Time    time.Duration // for each level; 0 for a fixed budget of work
	Threads int           // cores to use; 0 means one
	Memory  int64         // bytes for the searches in all; 0 for a safe share of the machine's
}

// Aim says what the generator is after. The zero value asks for a long solution.
type Aim struct {
	Difficulty     bool // a high score from [EstimateDifficulty], rather than length
	SingleSolution bool // only one shortest solution, as [Analyse] counts them
	Tidy           bool // finish with [Tidy]; spare floor is filled only in Storekeeper
	Classic        bool // obey the original problem's constraints: see [CheckClassic]
}

// Change is a set of the things in a drawing that may change.
type Change uint8

// The things that may change.
const (
	ChangeBoxes   = Change(model.Box | model.Player) // the boxes and the keeper, or the robot or the start
	ChangeTargets = Change(model.Goal)               // the targets, or the goal or the exit
	ChangeWalls   = Change(model.Wall)               // the walls, and the bytes
	ChangeAll     = ChangeBoxes | ChangeTargets | ChangeWalls
)

// Drawing is a puzzle to start from, finished or not, and how far the generator may go from it.
// The outer wall of a closed level stays, and no floor is cut off.
type Drawing struct {
	Puzzle model.Puzzle
	Change Change
	Area   model.Rect    // where things may change; empty for the whole board
	Locks  []model.Point // cells to leave as they are
	// MostCells, unless it is 0, is how many cells may differ. Moving a piece changes two.
	MostCells int
	// KeepSymmetry keeps each symmetry of the walls, also for the targets if they are drawn with it,
	// and then for the boxes if they are too.
	KeepSymmetry bool
	// Harder asks only for levels that cost more than the drawing and are rated no easier or, when
	// aiming at difficulty, that are rated harder and cost no less. It has no effect on a drawing for
	// which no solution is known or quickly found.
	Harder  bool
	Earlier []Earlier // what is known of the puzzle
}

// Candidate is a level that the generator has made.
type Candidate struct {
	Puzzle model.Puzzle
	// Result has a solution. It is proved to have the least cost, unless the level is from a drawing
	// too large for that. Then its lower bound is what is proved.
	Result     Result
	Difficulty Difficulty
	Changed    []model.Point // the cells that differ from the drawing, in reading order
}

// Check says why no level can meet the recipe, if that is plain without a search.
func (r Recipe) Check() error {
	_, err := r.withDefaults().plan(math.MaxInt)
	return err
}

func (r Recipe) withDefaults() Recipe {
	if r.From != nil {
		r.Mode, r.Size = r.From.Puzzle.Mode, r.From.Puzzle.Size()
	}
	if r.Count == 0 {
		r.Count = 1
	}
	r.Threads, r.Memory = max(r.Threads, 1), Options{Memory: r.Memory}.withDefaults().Memory
	return r
}

// plan checks a recipe that has its defaults. Up to so many of a drawing's targets may move.
func (r Recipe) plan(mostTargets int) (*generator.Plan, error) {
	spec := generator.Spec{
		Mode: r.Mode, Size: r.Size, Boxes: r.Boxes, MinCost: max(r.MinCost, 1), Symmetry: r.Symmetry, JoinedTargets: r.JoinedTargets,
		Aim: generator.Aim{Difficulty: r.Aim.Difficulty, Single: r.Aim.SingleSolution, Classic: r.Aim.Classic},
	}
	switch {
	case !slices.Contains(model.Modes(), r.Mode):
		return nil, fmt.Errorf("there is no mode %d", uint8(r.Mode))
	case min(r.Size.Width, r.Size.Height) < 1 || max(r.Size.Width, r.Size.Height) > model.MaxSide:
		return nil, fmt.Errorf("the size is %v, but each side must be from 1 to %d", r.Size, model.MaxSide)
	case min(r.Boxes, r.Count, r.MinCost, int(r.Time)) < 0:
		return nil, errors.New("the boxes, the count, the least cost and the time cannot be negative")
	case spec.BytesEach() > r.Memory:
		return nil, fmt.Errorf("a %v board needs about %s of memory, and has only %s",
			r.Size, humanize.IBytes(uint64(spec.BytesEach())), humanize.IBytes(uint64(r.Memory)))
	}
	if d := r.From; d != nil {
		spec.From = &generator.Drawing{
			Puzzle: d.Puzzle, Change: model.Cell(d.Change & ChangeAll), Area: clipped(d.Area, r.Size), Locks: d.Locks,
			MostCells: max(d.MostCells, 0), MostTargets: mostTargets, KeepSymmetry: d.KeepSymmetry,
		}
		if spec.From.Area.Empty() {
			return nil, errors.New("the selection is off the board")
		}
	}
	return generator.NewPlan(spec)
}

// clipped returns the part of area that is on the board, or the whole board for an empty area.
func clipped(area model.Rect, board model.Size) model.Rect {
	if area.Empty() {
		return model.Rect{Size: board}
	}
	origin := model.Point{X: max(area.Origin.X, 0), Y: max(area.Origin.Y, 0)}
	return model.Rect{Origin: origin, Size: model.Size{
		Width:  min(area.Origin.X+area.Size.Width, board.Width) - origin.X,
		Height: min(area.Origin.Y+area.Size.Height, board.Height) - origin.Y,
	}}
}
