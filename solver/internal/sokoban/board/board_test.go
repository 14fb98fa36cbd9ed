package board_test

import (
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/sokobantest"
)

func TestMain(m *testing.M) { sokobantest.Main(m, 60) }

// scattered draws boards of every width, so that rows straddle words in every way.
func scattered(t *rapid.T) (*board.Board, model.Grid) {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	size := model.Size{Width: 2 + random.IntN(board.MaxSide-1)}
	size.Height = 2 + random.IntN(min(board.MaxSide-1, 600/size.Width))
	cells := make([]model.Cell, size.Area())
	for i := range cells {
		cells[i] = [...]model.Cell{model.Wall, model.Box | model.Goal, 9: model.Floor}[random.IntN(10)]
	}
	cells[random.IntN(len(cells))] = model.Player
	grid := model.NewGrid(size, cells)
	return board.New(grid), grid
}

func open(c model.Cell) bool { return !c.Has(model.Wall | model.Box) }

func TestReachIsWhereTheKeeperCanWalk(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, grid := scattered(t)
		p := b.NewPosition()
		copy(p.Boxes, b.Boxes)
		b.Place(p, b.Keeper)
		count := 0
		for index, want := range grid.Region(open, b.Point(b.Keeper)) {
			at := grid.Size().Point(index)
			if want {
				count++
				if !p.Reach.Has(b.Cell(at)) {
					t.Fatalf("%v is missed", at)
				}
			}
		}
		if p.Reach.Count() != count {
			t.Fatalf("reached %d cells, want %d", p.Reach.Count(), count)
		}
	})
}

func TestEachWalkIsOneStepLongerThanTheShortestToANeighbour(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, _ := scattered(t)
		p, walker := b.NewPosition(), b.NewWalker()
		copy(p.Boxes, b.Boxes)
		b.Place(p, b.Keeper)
		walker.Measure(p.Open, p.Reach.First(), 0) // which must leave nothing behind
		walker.Measure(p.Open, b.Keeper, 0)
		for cell := range p.Reach.All() {
			want := b.Cells
			for _, step := range b.Steps {
				if p.Reach.Has(cell + step) {
					want = min(want, walker.Steps(cell+step)+1)
				}
			}
			if cell == b.Keeper {
				want = 0
			}
			if got := walker.Steps(cell); got != want {
				t.Fatalf("%v is %d steps away, want %d", b.Point(cell), got, want)
			}
		}
	})
}

func TestSeekingFindsWhatMeasuringDoesWithinItsLimit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, _ := scattered(t)
		open, wanted, limit := b.NewSet(), b.NewSet(), rapid.IntRange(0, 40).Draw(t, "limit")
		open.Subtract(b.Floor, b.Boxes)
		copy(wanted, open)
		measurer, seeker := b.NewWalker(), b.NewWalker()
		measurer.Measure(open, b.Keeper, 0)
		seeker.Seek(open, b.Keeper, wanted, limit)
		for cell := range open.All() {
			near := measurer.Reached(cell) && measurer.Steps(cell) <= limit
			if wanted.Has(cell) == near || near && seeker.Steps(cell) != measurer.Steps(cell) {
				t.Fatalf("%v: got %d steps (missed: %v), want %d", b.Point(cell), seeker.Steps(cell), wanted.Has(cell), measurer.Steps(cell))
			}
		}
	})
}

func TestSidesAreJoinedIfTheKeeperCanWalkRound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, _ := scattered(t)
		islands, p := b.NewIslands(), b.NewPosition()
		islands.Set(b.Boxes)
		for cell := range b.Floor.All() {
			if b.Boxes.Has(cell) {
				continue
			}
			copy(p.Boxes, b.Boxes)
			p.Boxes.Add(cell)
			var want board.Sides
			for d, step := range b.Steps {
				if !b.Floor.Has(cell+step) || p.Boxes.Has(cell+step) {
					continue
				}
				b.Place(p, cell+step)
				for other, step := range b.Steps {
					if p.Reach.Has(cell + step) {
						want[d] |= 1 << other
					}
				}
			}
			if got := islands.Sides(cell); got != want {
				t.Fatalf("at %v: got %04b, want %04b", b.Point(cell), got, want)
			}
		}
	})
}

func TestALoneBoxFacesTheKeeper(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, _ := scattered(t)
		p := b.NewPosition()
		for cell := range b.Floor.All() {
			clear(p.Boxes)
			p.Boxes.Add(cell)
			for _, keeper := range b.Regions(p.Boxes) {
				b.Place(p, keeper)
				if side := b.Facing(cell, keeper); !p.Reach.Has(cell + b.Steps[side]) {
					t.Fatalf("the keeper at %v cannot reach side %d of %v", b.Point(keeper), side, b.Point(cell))
				}
			}
		}
	})
}

func TestBoxesThatCanNeverMoveBecomeWall(t *testing.T) {
	b := board.New(sokobantest.Parse("**--- *-$-. @----").Grid)
	if b.Count != 1 || b.Floor.Count() != 12 || b.Unsolvable {
		t.Errorf("got %d boxes on %d cells, hopeless %v", b.Count, b.Floor.Count(), b.Unsolvable)
	}
}

// euler counts the open cells, less the pairs side by side, plus the squares of four.
func euler(b *board.Board, boxes board.Set) int {
	open, row, sum := b.NewSet(), b.Steps[model.Down], 0
	open.Subtract(b.Floor, boxes)
	for cell := range open.All() {
		switch right, below := open.Has(cell+1), open.Has(cell+row); {
		case !right && !below:
			sum++
		case right && below && !open.Has(cell+row+1):
			sum--
		}
	}
	return sum
}

func TestTighteningIsTheChangeInTheEulerNumber(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, _ := scattered(t)
		before := euler(b, b.Boxes)
		if got, want := b.Tightness(b.Boxes, b.NewSet()), before-euler(b, b.NewSet()); got != want {
			t.Fatalf("all the boxes give %d, want %d", got, want)
		}
		p := b.NewPosition()
		copy(p.Boxes, b.Boxes)
		b.Place(p, b.Keeper)
		for _, push := range b.Forward().AppendMoves(nil, p, b.Boxes, b.Floor) {
			from, to := int(push.From), b.To(push)
			p.Boxes.Move(from, to)
			if got, want := b.TighteningBy(p.Open, from, to), euler(b, p.Boxes)-before; got != want {
				t.Fatalf("%v gives %d, want %d", push, got, want)
			}
			p.Boxes.Move(to, from)
		}
	})
}
