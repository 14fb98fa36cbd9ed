// Package board is the base that the several-box engines share: the floor as sets of cells,
// where the keeper can walk, and how far a lone box is from each target.
//
// A cell is a number. Rows follow each other with one wall between them and a row of wall above
// and below, so a step is an addition and needs no test for the edge.
package board

import (
	"slices"

	"gridwright/model"
)

// The largest puzzle that the engines take on. Cells then fit in 16 bits.
const (
	MaxSide  = 128
	MaxBoxes = 1000
)

// Board is the part of a puzzle in which something can happen. It never changes.
type Board struct {
	Cells  int                   // one more than the highest cell
	Steps  [model.Directions]int // what a step adds to a cell
	Floor  Set
	Goals  Set
	Boxes  Set // at the start
	Keeper int // at the start
	Count  int // of boxes

	// Stranded lists the boxes off target that can never move or be reached, and Unsolvable says
	// that there is such a box or such an empty target.
	Stranded   []model.Point
	Unsolvable bool

	stride      int
	origin      model.Point // of cell 0
	walls       []int32     // by cell: which island of wall, from 1; 0 for floor
	wallIslands int
	bars        *bars // nil unless a push is barred
	stanceTable
}

// Push moves the box on From one cell. In a search run backwards it stands for a pull.
type Push struct {
	From uint16
	Dir  model.Direction
}

// New analyses a valid puzzle that has no decoration and is within [MaxSide] and [MaxBoxes].
// Boxes that can never move become wall.
func New(grid model.Grid) *Board { return newWithFixed(grid, Immovable(grid)) }

// NewForPulling is [New] with every box kept, since one that cannot be pushed may still be pulled.
func NewForPulling(grid model.Grid) *Board { return newWithFixed(grid, nil) }

func newWithFixed(grid model.Grid, fixed []model.Point) *Board {
	size, keeper := grid.Size(), grid.Find(model.Player)[0]
	inside := grid.With(func(model.Cell) model.Cell { return model.Wall }, fixed...).
		Region(func(c model.Cell) bool { return !c.Has(model.Wall) }, keeper)
	floor := make([]model.Point, 0, size.Area())
	b := &Board{}
	for index, cell := range grid.Cells() {
		switch pieces := cell & (model.Box | model.Goal); {
		case inside[index]:
			floor = append(floor, size.Point(index))
		case pieces == model.Box:
			b.Stranded = append(b.Stranded, size.Point(index))
			b.Unsolvable = true
		case pieces == model.Goal:
			b.Unsolvable = true
		}
	}
	b.layOut(grid, floor)
	b.Keeper = b.Cell(keeper)
	b.labelWalls()
	b.numberStances()
	return b
}

func (b *Board) layOut(grid model.Grid, floor []model.Point) {
	bounds := model.Bounds(floor...)
	b.origin = bounds.Origin.Sub(model.Point{X: 1, Y: 1})
	b.stride = bounds.Size.Width + 1
	b.Cells = b.stride*(bounds.Size.Height+2) + 1
	b.Steps = [...]int{model.Up: -b.stride, model.Down: b.stride, model.Left: -1, model.Right: 1}
	b.NewSets(&b.Floor, &b.Goals, &b.Boxes)
	for _, at := range floor {
		cell := b.Cell(at)
		b.Floor.Add(cell)
		if grid.At(at).Has(model.Goal) {
			b.Goals.Add(cell)
		}
		if grid.At(at).Has(model.Box) {
			b.Boxes.Add(cell)
		}
	}
	b.Count = b.Boxes.Count()
}

// Immovable returns the boxes that walls and other such boxes block both across and down.
// None of them can be the first to move. It takes a grid of any size.
func Immovable(grid model.Grid) []model.Point {
	size, boxes := grid.Size(), grid.Find(model.Box)
	loose := make([]bool, size.Area())
	blocks := func(at model.Point) bool {
		cell := grid.At(at)
		return cell.Has(model.Wall) || cell.Has(model.Box) && !loose[size.Index(at)]
	}
	held := func(at model.Point, d model.Direction) bool {
		return blocks(at.Step(d)) || blocks(at.Step(d.Opposite()))
	}
	for todo := slices.Clone(boxes); len(todo) > 0; {
		at := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		if !grid.At(at).Has(model.Box) || loose[size.Index(at)] || held(at, model.Up) && held(at, model.Left) {
			continue
		}
		loose[size.Index(at)] = true
		for d := range model.Directions {
			todo = append(todo, at.Step(d))
		}
	}
	return slices.DeleteFunc(boxes, func(at model.Point) bool { return loose[size.Index(at)] })
}

// Cell returns the number of a point on the floor.
func (b *Board) Cell(at model.Point) int { return (at.Y-b.origin.Y)*b.stride + at.X - b.origin.X }

// Point is the inverse of [Board.Cell].
func (b *Board) Point(cell int) model.Point {
	return b.origin.Add(model.Point{X: cell % b.stride, Y: cell / b.stride})
}

// Words returns the length of the board's sets.
func (b *Board) Words() int { return (b.Cells + 63) / 64 }

// NewSet returns an empty set.
func (b *Board) NewSet() Set { return make(Set, b.Words()) }

// NewSets makes several empty sets in one allocation.
func (b *Board) NewSets(sets ...*Set) {
	words := b.Words()
	all := make(Set, words*len(sets))
	for i, set := range sets {
		*set = all[i*words : (i+1)*words : (i+1)*words]
	}
}

// After returns the puzzle that is left after some legal pushes.
func (b *Board) After(pushes []Push) *Board {
	rest := *b
	rest.Boxes = slices.Clone(b.Boxes)
	for _, p := range pushes {
		rest.Boxes.Move(int(p.From), b.To(p))
		rest.Keeper = int(p.From)
	}
	return &rest
}

// To returns the cell on which a push leaves its box.
func (b *Board) To(p Push) int { return int(p.From) + b.Steps[p.Dir] }

// Behind returns the cell from which the keeper makes a push.
func (b *Board) Behind(p Push) int { return int(p.From) - b.Steps[p.Dir&3] }

// Reversed returns the pushes that undo these pulls, or the pulls that undo these pushes.
func (b *Board) Reversed(pushes []Push) []Push {
	reversed := make([]Push, len(pushes))
	for i, p := range pushes {
		reversed[len(pushes)-1-i] = Push{From: uint16(b.To(p)), Dir: p.Dir.Opposite()}
	}
	return reversed
}
