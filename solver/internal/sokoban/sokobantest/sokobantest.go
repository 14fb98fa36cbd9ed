// Package sokobantest gives the engines' tests random levels, and a plain search to check them by.
package sokobantest

import (
	"flag"
	"math/rand/v2"
	"os"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
)

// Main runs a package's tests with rapid seeded. Flags on the command line override it.
func Main(m *testing.M, checks int) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": strconv.Itoa(checks), "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// DeepRoom is a level whose room can be filled only from its far end, and whose corridor is blocked at first.
const DeepRoom = `
	###############
	#....###------#
	#....###-$-$$-#
	#....----$-$--#
	#----###-$$-$-#
	########--$-$-#
	########-$-$--#
	########----@-#
	###############`

// Tangle is a small level in which two pairs of boxes are in each other's way. Its best solution takes
// 24 pushes, where lone boxes would take 18.
const Tangle = `
	--#--.-
	--$$-.-
	----#..
	@-$$---
	-----##`

// Parse reads a level in the letters of [modeltest].
func Parse(level string) model.Puzzle { return modeltest.Parse(model.Storekeeper, level) }

// Race runs one engine alone on a level, with ample memory.
func Race(p model.Puzzle, aim race.Aim, engine func(*race.Worker)) race.Result {
	return race.New(board.New(p.Grid), race.Config{Aim: aim, Memory: 1 << 30}).Run(engine)
}

// Level draws a valid level of up to 56 cells, with no border and no decoration. Boxes are
// pulled off their targets, which keeps it solvable; half are then disturbed, and may not be.
func Level(t *rapid.T) model.Puzzle {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	for {
		if p := sketch(random); p.Validate() == nil {
			p = p.WithoutDecoration()
			t.Log(modeltest.Draw(p.Grid))
			return p
		}
	}
}

// Variant draws a valid level that is up to three edits from the one given, for a rule that
// random levels seldom bring into play. An edit toggles a wall, or moves a piece.
func Variant(t *rapid.T, level string) model.Puzzle {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	for {
		p := Parse(level)
		size := p.Size()
		for range 1 + random.IntN(3) {
			at := size.Point(random.IntN(size.Area()))
			piece := [...]model.Cell{model.Wall, model.Box, model.Goal, model.Player}[random.IntN(4)]
			if p.Grid.At(at)&^model.Wall != model.Floor || piece != model.Wall && p.Grid.At(at) != model.Floor {
				continue
			}
			cells := []model.Point{at}
			from := p.Grid.Find(piece)
			if piece != model.Wall {
				cells = append(cells, from[random.IntN(len(from))])
			}
			p.Grid = p.Grid.With(func(c model.Cell) model.Cell { return c ^ piece }, cells...)
		}
		if p.Validate() == nil {
			p = p.WithoutDecoration()
			t.Log(modeltest.Draw(p.Grid))
			return p
		}
	}
}

func sketch(random *rand.Rand) model.Puzzle {
	// More boxes get less room, or the plain search would take too long.
	boxes := 2 + random.IntN(4)
	size := model.Size{Width: 4 + random.IntN(6-boxes)}
	size.Height = [...]int{2: 30, 3: 24, 4: 20, 5: 16}[boxes] / size.Width
	cells, walls := make([]model.Cell, size.Area()), 5+random.IntN(25)
	for i := range cells {
		if random.IntN(100) < walls {
			cells[i] = model.Wall
		}
	}
	spots := random.Perm(len(cells))
	for _, spot := range spots[:boxes] {
		cells[spot] = model.Box | model.Goal
	}
	cells[spots[boxes]] = model.Floor
	grid, keeper := model.NewGrid(size, cells), size.Point(spots[boxes])
	free := func(at model.Point) bool { return !grid.At(at).Has(model.Wall | model.Box) }
	shift := func(from, to model.Point) {
		cells[size.Index(from)] &^= model.Box
		cells[size.Index(to)] |= model.Box
	}
	for range 600 {
		d := model.Direction(random.IntN(int(model.Directions)))
		if !free(keeper.Step(d)) {
			continue
		}
		if behind := keeper.Step(d.Opposite()); grid.At(behind).Has(model.Box) && random.IntN(4) > 0 {
			shift(behind, keeper)
		}
		keeper = keeper.Step(d)
	}
	if to := size.Point(random.IntN(len(cells))); random.IntN(2) == 0 && free(to) && to != keeper {
		shift(grid.Find(model.Box)[random.IntN(boxes)], to)
	}
	cells[size.Index(keeper)] |= model.Player
	return model.Puzzle{Mode: model.Storekeeper, Grid: grid}
}

// Fewest returns the fewest pushes, or moves, that solve a level of up to 56 cells, or else
// [race.Unreachable]. It tries every step from every position, and prunes nothing.
func Fewest(p model.Puzzle, countSteps bool) int {
	const keeperShift = 56 // a state is the keeper's cell above a bit for each box
	size := p.Size()
	var start, goals uint64
	ahead := make([][model.Directions]int, size.Area()) // -1 for a wall
	for i, cell := range p.Grid.Cells() {
		for d := range model.Directions {
			ahead[i][d] = size.Index(size.Point(i).Step(d))
			if p.Grid.At(size.Point(i).Step(d)).Has(model.Wall) {
				ahead[i][d] = -1
			}
		}
		start |= uint64(cell&model.Box/model.Box)<<i | uint64(cell&model.Player/model.Player)*uint64(i)<<keeperShift
		goals |= uint64(cell&model.Goal/model.Goal) << i
	}
	seen, layer := map[uint64]bool{}, []uint64{start}
	for cost := 0; len(layer) > 0; cost++ {
		var next []uint64
		for i := 0; i < len(layer); i++ {
			boxes, keeper := layer[i]&(1<<keeperShift-1), layer[i]>>keeperShift
			if boxes == goals {
				return cost
			}
			if seen[layer[i]] {
				continue
			}
			seen[layer[i]] = true
			for d, to := range ahead[keeper] {
				switch stepped := uint64(to)<<keeperShift | boxes; {
				case to < 0:
				case boxes>>to&1 == 0 && countSteps:
					next = append(next, stepped)
				case boxes>>to&1 == 0:
					layer = append(layer, stepped)
				case ahead[to][d] >= 0 && boxes>>ahead[to][d]&1 == 0:
					next = append(next, stepped^1<<to^1<<ahead[to][d])
				}
			}
		}
		layer = next
	}
	return race.Unreachable
}
