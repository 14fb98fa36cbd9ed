package generator

import (
	"errors"
	"fmt"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/classic"
	"gridwright/solver/internal/walls"
)

// Aim says what the search is after, and what every puzzle must obey.
type Aim struct {
	Difficulty bool // rather than length
	Single     bool // only one solution has the least cost
	Classic    bool // the constraints of the mode's original problem
}

// Spec says what to make.
type Spec struct {
	Mode          model.Mode
	Size          model.Size
	Boxes         int // 0 for as many as the drawing has, or else one
	MinCost       int
	Aim           Aim
	Symmetry      model.Symmetry // of the walls
	JoinedTargets bool
	From          *Drawing // nil to start from nothing
}

// Drawing is a puzzle to start from, which need not be whole, and how far the search may go from it.
type Drawing struct {
	Puzzle       model.Puzzle
	Change       model.Cell // the things that may change; Wall stands for the bytes too
	Area         model.Rect
	Locks        []model.Point
	MostCells    int // that may differ; 0 for no limit
	MostTargets  int // that may be moved
	KeepSymmetry bool
}

// Plan is a spec that has been checked, with all that follows from it.
type Plan struct {
	Spec
	// Original is the drawing with its solution, or zero. The caller sets it, if [Plan.NeedsOriginal].
	Original Draft

	drawn  model.Grid // the drawing, or a blank board
	change model.Cell
	free   []bool // row by row, the cells that may change

	// The symmetries that each kind of thing must keep.
	wallSymmetry, targetSymmetry, boxSymmetry Symmetry

	site // for Storekeeper
}

const (
	pieces     = model.Box | model.Goal | model.Player
	everything = pieces | model.Wall
)

// NewPlan returns the reason if it is plain that no puzzle can meet the spec. The mode must be known.
func NewPlan(spec Spec) (*Plan, error) {
	if err := spec.check(); err != nil {
		return nil, err
	}
	p := &Plan{Spec: spec, change: everything, free: slices.Repeat([]bool{true}, spec.Size.Area())}
	if from := spec.From; from != nil {
		p.drawn, p.change = from.Puzzle.Grid, from.Change
		for i := range p.free {
			p.free[i] = from.Area.Contains(spec.Size.Point(i))
		}
		for _, at := range from.Locks {
			if spec.Size.Contains(at) {
				p.free[spec.Size.Index(at)] = false
			}
		}
		if err := p.checkFreedom(); err != nil {
			return nil, err
		}
	}
	if spec.Mode == model.Storekeeper {
		return p, p.planRoom()
	}
	return p, p.planRoute()
}

// checkFreedom is asked again whenever more cells have been fixed.
func (p *Plan) checkFreedom() error {
	if p.change == 0 || !slices.Contains(p.free, true) {
		return errors.New("nothing may change")
	}
	return nil
}

func (spec Spec) check() error {
	switch {
	case spec.Symmetry >= model.Symmetries:
		return fmt.Errorf("there is no symmetry %d", spec.Symmetry)
	case spec.Symmetry != 0 && spec.Mode == model.FallingBytes:
		return errors.New("a symmetry is for walls, and a new Falling bytes level has none")
	}
	if err := classic.CheckSize(spec.Mode, spec.Size); err != nil && spec.Aim.Classic {
		return fmt.Errorf("in the original problem %w", err)
	}
	return nil
}

// planWallSymmetry settles the symmetry of the walls, about the middle of a frame.
func (p *Plan) planWallSymmetry(drawn model.Grid, frame model.Rect) error {
	if swapsAxes(p.Symmetry) && frame.Size.Width != frame.Size.Height {
		return fmt.Errorf("that symmetry needs a square board, not %v", p.Size)
	}
	p.wallSymmetry = NewSymmetry(frame, p.Symmetry)
	if p.From == nil {
		return nil
	}
	if !p.wallSymmetry.Holds(drawn, model.Wall) {
		return errors.New("the drawing's walls do not have that symmetry")
	}
	if p.From.KeepSymmetry {
		p.wallSymmetry = allSymmetries(frame).Of(drawn, model.Wall)
	}
	return nil
}

// costFits relies on a best solution never repeating a state.
func (p *Plan) costFits(states int) error {
	if p.MinCost >= states {
		return fmt.Errorf("no level on a %v board takes %s", p.Size, p.Mode.FormatCost(p.MinCost))
	}
	return nil
}

// NeedsOriginal reports whether the search can use the drawing's own solution.
func (p *Plan) NeedsOriginal() bool {
	return p.From != nil && (p.Mode != model.Storekeeper || p.anchored())
}

// WallSymmetry returns the symmetry that the walls must keep.
func (p *Plan) WallSymmetry() Symmetry { return p.wallSymmetry }

// FixedWalls lists the cells of a drawing that may neither gain nor lose a wall.
func (p *Plan) FixedWalls() (cells []model.Point) {
	for i, free := range p.free {
		if p.From != nil && (!free || !p.change.Has(model.Wall)) {
			cells = append(cells, p.Size.Point(i))
		}
	}
	return cells
}

// BytesEach returns about how much memory a worker needs at least, for its copies of the board and
// for solving them.
func (spec Spec) BytesEach() int64 {
	const overhead = 256 << 10
	perCell := [...]int64{model.Storekeeper: 120, model.Robot: 60, model.FallingBytes: 80}[spec.Mode]
	return overhead + perCell*int64(spec.Size.Area())
}

// permits reports whether a puzzle differs from the drawing only as it may.
func (p *Plan) permits(made model.Puzzle) bool {
	if p.showsTarget() && slices.Contains(made.Grid.Cells(), model.Player|model.Goal) {
		return false
	}
	if p.From == nil {
		return true
	}
	changed, targets := Changed(p.From.Puzzle, made), 0
	for _, at := range changed {
		was, is := p.drawn.At(at), made.Grid.At(at)
		difference := was ^ is
		if difference == 0 {
			difference = model.Wall // a byte
		}
		if !p.free[p.Size.Index(at)] || difference&^p.change != 0 {
			return false
		}
		if (was &^ is).Has(model.Goal) {
			targets++
		}
	}
	return (p.From.MostCells == 0 || len(changed) <= p.From.MostCells) && targets <= p.From.MostTargets
}

// showsTarget reports whether the keeper must start off the target, as LeetCode's format has no letter for both.
func (p *Plan) showsTarget() bool {
	return p.Mode == model.Storekeeper && p.Boxes == 1 && (p.From == nil || p.Aim.Classic)
}

// obeysClassic reports whether a valid puzzle has the layout of the original problem, if it must.
func (p *Plan) obeysClassic(made model.Puzzle) bool {
	return !p.Aim.Classic || classic.CheckLayout(made) == nil
}

// keepOuterWall fixes the outer wall of a closed level, and all outside it.
func (p *Plan) keepOuterWall(enclosure walls.Enclosure) {
	for i, cell := range p.drawn.Cells() {
		if at := p.Size.Point(i); enclosure.IsOutdoors(at) || cell.Has(model.Wall) && enclosure.IsOuter(at) {
			p.free[i] = false
		}
	}
}
