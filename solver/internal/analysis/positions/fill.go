package positions

import (
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
)

// Filler walls cells one at a time, and keeps a solution of the first one's length working.
type Filler struct {
	board    *board.Board
	solution []board.Push
	locks    board.Set
	walls    board.Set

	left, reach board.Set
}

// NewFiller returns a filler that leaves the locked cells as they are, and joined to the keeper.
func NewFiller(b *board.Board, solution []board.Push, locks []model.Point) *Filler {
	f := &Filler{board: b, solution: solution}
	b.NewSets(&f.locks, &f.walls, &f.left, &f.reach)
	for _, at := range locks {
		if b.IsFloor(at) {
			f.locks.Add(b.Cell(at))
		}
	}
	return f
}

// FillSpare walls empty cells and boxes on targets until no more can go. The solution must be a
// shortest one.
func (f *Filler) FillSpare(tester *WallTester) { f.fill(f.candidates(), tester) }

// FillUnused walls only the cells that [Unused] returns.
func (f *Filler) FillUnused(tester *WallTester) {
	f.fill(slices.Collect(Unused(f.board).All()), tester)
}

// candidates lists the cells that might go, with those that the solution walks on last. The keeper
// then keeps its present paths, and is not sent the long way round.
func (f *Filler) candidates() []int {
	b := f.board
	walked, keeper := b.NewSet(), b.Keeper
	for _, m := range b.NewWalker().Moves(f.solution) {
		keeper += b.Steps[m.Dir]
		walked.Add(keeper)
	}
	var first, last []int
	for cell := range b.Floor.All() {
		switch {
		case cell == b.Keeper || b.Boxes.Has(cell) != b.Goals.Has(cell):
		case walked.Has(cell):
			last = append(last, cell)
		default:
			first = append(first, cell)
		}
	}
	return append(first, last...)
}

func (f *Filler) fill(cells []int, tester *WallTester) {
	b := f.board
	for _, cell := range cells {
		f.walls.Add(cell)
		f.left.Subtract(b.Floor, f.walls)
		b.Fill(f.reach, f.left, b.Keeper)
		// A level needs a box, even one that is solved from the start.
		if !f.locks.Within(f.reach) || b.Count > 0 && b.Boxes.Shared(f.reach) == 0 {
			f.walls.Remove(cell)
		} else if solution, survives := tester.Survivor(f.walls); survives {
			f.solution = solution
		} else {
			f.walls.Remove(cell)
		}
	}
}

// Cells returns the cells that have been walled.
func (f *Filler) Cells() (cells []model.Point) {
	for cell := range f.walls.All() {
		cells = append(cells, f.board.Point(cell))
	}
	return cells
}

// Moves returns a solution of the level with its new walls.
func (f *Filler) Moves() model.Moves {
	walled := *f.board
	walled.Floor = f.board.NewSet()
	walled.Floor.Subtract(f.board.Floor, f.walls)
	return walled.NewWalker().Moves(f.solution)
}
