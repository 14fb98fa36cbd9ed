package cases

import (
	"context"
	"iter"
	"math/rand/v2"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/solver"
)

func storekeeperProblem() modeProblem {
	return modeProblem{
		name: "LeetCode 1263", format: levels.LeetCode,
		sizes: func(largest model.Size) (sizes []model.Size) {
			for side := 5; side <= 8; side++ {
				sizes = append(sizes, model.Size{Width: min(side, largest.Width), Height: min(side-1, largest.Height)})
			}
			return sizes
		},
		between: func(random *rand.Rand, largest model.Size, fraction float64) model.Size {
			// Sides that differ catch a program that mixes up rows and columns.
			side := func(most int) int { return min(part(min(3, most), most, fraction)+random.IntN(3), most) }
			return model.Size{Width: side(largest.Width), Height: side(largest.Height)}
		},
		random: randomWarehouse, vary: varyWarehouse, edges: warehouseEdges,
		mistakes: storekeeperMistakes, rareMistakes: storekeeperJoinedKeys, simpler: simplerWarehouses,
	}
}

func withPieces(p model.Puzzle, keeper, box, target model.Point) model.Puzzle {
	return with(with(with(p, model.Player, keeper), model.Box, box), model.Goal, target)
}

// randomWarehouse takes the costliest of a few boards, as most random ones have no solution.
func randomWarehouse(random *rand.Rand, size model.Size) model.Puzzle {
	var best Case
	for range 1 + random.IntN(12) {
		density, cells := 0.1+0.2*random.Float64(), random.Perm(size.Area())
		p := walled(model.Storekeeper, size, func(model.Point) bool { return random.Float64() < density })
		c, err := New(withPieces(p, size.Point(cells[0]), size.Point(cells[1]), size.Point(cells[2])))
		if err == nil && (best.Puzzle.Size().Area() == 0 || c.Result.Cost > best.Result.Cost) {
			best = c
		}
	}
	return best.Puzzle
}

func varyWarehouse(random *rand.Rand, p model.Puzzle) model.Puzzle {
	if random.IntN(4) > 0 {
		return toggleWall(random, p)
	}
	pieces := p.Grid.Find(model.Player | model.Box | model.Goal)
	return movePiece(p, pieces[random.IntN(len(pieces))], randomCell(random, p.Size()))
}

func movePiece(p model.Puzzle, from, to model.Point) model.Puzzle {
	return with(with(p, model.Floor, from), p.Grid.At(from), to)
}

func warehouseEdges(_ *rand.Rand, largest model.Size) []edge {
	board := func(purpose string, size model.Size, isWall func(model.Point) bool, keeper, box, target model.Point) edge {
		return edge{purpose, func() model.Puzzle { return withPieces(walled(model.Storekeeper, size, isWall), keeper, box, target) }}
	}
	at := func(x, y int) model.Point { return model.Point{X: x, Y: y} }
	right, bottom := largest.Width-1, largest.Height-1
	secondColumn := func(at model.Point) bool { return at.X == 1 }
	return []edge{
		board("the smallest board", model.Size{Width: 3, Height: 1}, nowhere, at(0, 0), at(1, 0), at(2, 0)),
		board("a box that only a pull could move", model.Size{Width: 3, Height: 1}, nowhere, at(1, 0), at(0, 0), at(2, 0)),
		board("a single column", model.Size{Width: 1, Height: largest.Height}, nowhere, at(0, bottom), at(0, bottom-1), at(0, 0)),
		board("a box on the edge, with no wall round the board", square(3), nowhere, at(2, 2), at(0, 1), at(1, 1)),
		board("a keeper who is walled off", model.Size{Width: 5, Height: 2}, secondColumn, at(0, 0), at(3, 0), at(4, 0)),
		board("the largest board, with no walls", largest, nowhere, at(right, 0), at(1, 1), at(right, bottom)),
		board("the most states with no solution", largest, func(cell model.Point) bool {
			return cell == at(right-1, bottom) || cell == at(right, bottom-1)
		}, at(0, 0), at(1, 1), at(right, bottom)),
		board("a very long way", largest, switchbacks(largest.Width, 3, 3), at(0, 0), at(1, 1), at(largest.Width/2, bottom)),
	}
}

// boxSearch is a plain search for one box. Its zero value is right.
type boxSearch struct {
	avoids      model.Cell // cells that start with this are taken for walls
	walksOnBox  bool
	teleports   bool               // the keeper is wherever a push needs it
	byBox       bool               // a cell that the box has reached is not tried again with more pushes
	startIsSeen bool               // likewise, but only the cell on which it starts
	key         func(position) int // replaces the right one
}

// position is where the keeper and the box are.
type position struct{ keeper, box model.Point }

func startOf(p model.Puzzle) position {
	return position{keeper: p.Grid.Find(model.Player)[0], box: p.Grid.Find(model.Box)[0]}
}

func (s boxSearch) answer(c Case) Answer {
	type state struct {
		position
		pushes int
	}
	p, size, start := c.Puzzle, c.Puzzle.Size(), startOf(c.Puzzle)
	firstPushes := make([]int, size.Area()) // with which the box first reached each cell
	key := func(at state) int {
		if s.key != nil {
			return s.key(at.position)
		}
		return size.Index(at.keeper)*size.Area() + size.Index(at.box)
	}
	final := func(at state) bool { return p.Grid.At(at.box).Has(model.Goal) }
	pushes := func(from state, visit func(state)) {
		reach := s.reach(p, from.position)
		for dir := range model.Directions {
			behind, to := from.box.Step(dir.Opposite()), from.box.Step(dir)
			if isWall(p, behind) || isWall(p, to) || !reach[size.Index(behind)] || s.startIsSeen && to == start.box {
				continue
			}
			if first := &firstPushes[size.Index(to)]; !s.byBox || *first == 0 || *first == from.pushes+1 {
				*first = from.pushes + 1
				visit(state{position{keeper: from.box, box: to}, from.pushes + 1})
			}
		}
	}
	return costAnswer(fewestMoves(state{position: start}, size.Area()*size.Area(), key, final, pushes))
}

// reach marks the cells that the keeper is thought to be able to walk to.
func (s boxSearch) reach(p model.Puzzle, at position) []bool {
	floor, from := with(p, model.Floor, at.keeper), []model.Point{at.keeper}
	if !s.walksOnBox {
		floor = with(floor, model.Wall, at.box)
	}
	if s.teleports {
		for dir := range model.Directions {
			from = append(from, at.box.Step(dir))
		}
	}
	return floor.Grid.Region(func(c model.Cell) bool { return !c.Has(model.Wall | s.avoids) }, from...)
}

// pushesOnShortestWalk minimises the wrong thing.
func pushesOnShortestWalk(c Case) Answer {
	return costAnswer(solver.Solve(context.Background(), c.Puzzle, solver.Options{Goal: solver.FewestMoves}).Cost)
}

func storekeeperMistakes() []mistake {
	return []mistake{
		{"never lets the box pass a cell twice", boxSearch{byBox: true}.answer},
		{"lets the keeper walk through the box", boxSearch{walksOnBox: true}.answer},
		{"counts the pushes on the way with the fewest moves", pushesOnShortestWalk},
		{"never lets the box come back to where it started", boxSearch{startIsSeen: true}.answer},
		{"does not let the keeper walk over the target", boxSearch{avoids: model.Goal}.answer},
		{"does not let the keeper walk where the box started", boxSearch{avoids: model.Box}.answer},
		{"does not let the keeper walk back over its own start", boxSearch{avoids: model.Player}.answer},
		{"does not check that the keeper can get behind the box", boxSearch{teleports: true}.answer},
	}
}

// simplerWarehouses cuts out rows and columns, shortens the solution from either end, and then
// removes walls.
func simplerWarehouses(c Case) iter.Seq[model.Puzzle] {
	p, size := c.Puzzle, c.Puzzle.Size()
	without := func(columns, rows band) model.Puzzle {
		return model.Puzzle{Mode: p.Mode, Grid: cut(p.Grid, columns, rows)}
	}
	return func(yield func(model.Puzzle) bool) {
		for rows := range bands(size.Height) {
			if !yield(without(band{}, rows)) {
				return
			}
		}
		for columns := range bands(size.Width) {
			if !yield(without(columns, band{})) {
				return
			}
		}
		at, target := startOf(p), p.Grid.Find(model.Goal)[0]
		empty := with(p, model.Floor, at.keeper, at.box, target)
		for _, move := range c.Result.Moves {
			at.keeper = at.keeper.Step(move.Dir)
			if move.Kind == model.Push {
				at.box = at.box.Step(move.Dir)
			}
			if !yield(movePiece(p, target, at.box)) || !yield(withPieces(empty, at.keeper, at.box, target)) {
				return
			}
		}
		fewerWalls(p, yield)
	}
}
