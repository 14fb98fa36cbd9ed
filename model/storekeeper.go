package model

import (
	"errors"
	"slices"
)

var errBoxBlocked = errors.New("the box has no free cell behind it")

// storekeeperRules: the keeper pushes boxes, one at a time, until each stands on a target.
type storekeeperRules struct{}

func (storekeeperRules) terms() Terms {
	return Terms{ID: "storekeeper", Name: "Storekeeper", Player: "keeper", Goal: "target", Cost: "push", Costs: "pushes"}
}

func (storekeeperRules) problems(p Puzzle) []Problem {
	decoration := p.Decoration()
	grid := withoutPieces(p.Grid, decoration)
	keepers, boxes, targets := grid.Find(Player), grid.Find(Box), grid.Find(Goal)
	problems := slices.Concat(
		needOne("keeper", keepers),
		forbid(grid, keepers, Wall|Box, "The keeper is not on floor."),
		forbid(grid, boxes, Wall, "A box is on a wall."),
	)
	switch {
	case len(boxes) != len(targets):
		spare := boxes
		if len(targets) > len(boxes) {
			spare = targets
		}
		text := counted(len(boxes), "box", "boxes") + ", " + counted(len(targets), "target", "targets") + "."
		problems = append(problems, Problem{Text: text, At: unpaired(grid, spare)})
	case len(boxes) == 0:
		problems = append(problems, Problem{Text: "There is no box and no target."})
	}
	if slips := unpaired(p.Grid, decoration); len(slips) > 0 {
		text := counted(len(slips), "piece is", "pieces are") + " walled off from the keeper, and not counted."
		problems = append(problems, Problem{Text: text, At: slips, Warning: true})
	}
	return problems
}

// unpaired returns those of points that are not a box on a target.
func unpaired(grid Grid, points []Point) []Point {
	return slices.DeleteFunc(slices.Clone(points), func(p Point) bool { return grid.At(p)&(Box|Goal) == Box|Goal })
}

// Decoration returns the cells of a Storekeeper puzzle whose boxes and targets do not count:
// those walled off from the keeper, provided that the rest make a whole puzzle.
func (p Puzzle) Decoration() []Point {
	if p.Mode != Storekeeper {
		return nil
	}
	pieces := p.Grid.Find(Box | Goal)
	if len(pieces) < 2 || len(p.Grid.Find(Player)) != 1 {
		return nil
	}
	// A lone box and target either both count or make no puzzle, which spares a flood fill.
	if len(pieces) == 2 && len(unpaired(p.Grid, pieces)) == 2 {
		return nil
	}
	inside := p.Grid.playerRegion()
	var outside []Point
	boxes, targets := 0, 0
	for _, at := range pieces {
		if !inside[p.Size().Index(at)] {
			outside = append(outside, at)
			continue
		}
		if p.Grid.At(at).Has(Box) {
			boxes++
		}
		if p.Grid.At(at).Has(Goal) {
			targets++
		}
	}
	if boxes == 0 || boxes != targets {
		return nil
	}
	return outside
}

// WithoutDecoration returns the puzzle with only the boxes and targets that count.
func (p Puzzle) WithoutDecoration() Puzzle {
	p.Grid = withoutPieces(p.Grid, p.Decoration())
	return p
}

func withoutPieces(grid Grid, points []Point) Grid {
	if len(points) == 0 {
		return grid
	}
	return grid.With(func(c Cell) Cell { return c &^ (Box | Goal) }, points...)
}

func (storekeeperRules) begin(p Puzzle) position { return newWarehouse(p) }

// warehouse is a Storekeeper position.
type warehouse struct {
	grid      Grid // a private copy, in which the boxes are moved
	keeper    Point
	pushes    int
	misplaced int // boxes that count and are not on a target
}

func newWarehouse(p Puzzle) *warehouse {
	counting := p.WithoutDecoration().Grid
	return &warehouse{
		grid:      NewGrid(p.Size(), slices.Clone(p.Grid.cells)),
		keeper:    p.Grid.Find(Player)[0],
		misplaced: len(unpaired(counting, counting.Find(Box))),
	}
}

func (w *warehouse) play(m Move) (Move, error) {
	if m.IsTurn() {
		return m, errNoTurn
	}
	ahead := w.keeper.Step(m.Dir)
	m.Kind = Step
	switch cell := w.grid.At(ahead); {
	case cell.Has(Wall):
		return m, errWall
	case cell.Has(Box):
		if w.grid.At(ahead.Step(m.Dir)).Has(Wall | Box) {
			return m, errBoxBlocked
		}
		m.Kind = Push
		w.moveBox(ahead, ahead.Step(m.Dir))
		w.pushes++
	}
	w.keeper = ahead
	return m, nil
}

func (w *warehouse) undo(m Move) {
	if m.Kind == Push {
		w.moveBox(w.keeper.Step(m.Dir), w.keeper)
		w.pushes--
	}
	w.keeper = w.keeper.Step(m.Dir.Opposite())
}

func (w *warehouse) moveBox(from, to Point) {
	source, destination := &w.grid.cells[w.grid.size.Index(from)], &w.grid.cells[w.grid.size.Index(to)]
	*source &^= Box
	*destination |= Box
	if source.Has(Goal) {
		w.misplaced++
	}
	if destination.Has(Goal) {
		w.misplaced--
	}
}

func (w *warehouse) player() Pose { return Pose{A: w.keeper, B: w.keeper} }
func (w *warehouse) cost() int    { return w.pushes }
func (w *warehouse) won() bool    { return w.misplaced == 0 }

func (w *warehouse) snapshot() Puzzle {
	return Puzzle{Mode: Storekeeper, Grid: movePlayer(w.grid, w.player())}
}
