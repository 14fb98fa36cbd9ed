package cases

import (
	"cmp"
	"iter"
	"math"
	"math/rand/v2"
	"slices"
	"sort"

	"gridwright/levels"
	"gridwright/model"
)

func bytesProblem() modeProblem {
	return modeProblem{
		name: "Advent of Code 2024, day 18", format: levels.ByteList,
		sizes:   func(largest model.Size) []model.Size { return []model.Size{largest} },
		between: func(_ *rand.Rand, largest model.Size, _ float64) model.Size { return largest },
		random: func(random *rand.Rand, size model.Size) model.Puzzle {
			p := fullList(random, size)
			p.Bytes = p.Bytes[:part(p.Fallen+1, len(p.Bytes), 0.3+0.7*random.Float64())]
			return p
		},
		vary: swapBytes, edges: listEdges, mistakes: bytesMistakes, rareMistakes: bytesJoinedKeys,
		simpler: shorterLists,
	}
}

// fullList drops a byte on every cell but the start and the exit. The walls of a maze fall first,
// as in the puzzle's own inputs, outwards from the start or the exit, so that the route has to wind.
func fullList(random *rand.Rand, size model.Size) model.Puzzle {
	p, passage := walled(model.FallingBytes, size, nowhere), digMaze(random, size)
	corner, blur := 2*float64(random.IntN(2)), 0.3*random.Float64()
	// A byte is due by its distance from that corner, in sides of the board.
	due := make([]float64, size.Area())
	for index := 1; index < size.Area()-1; index++ {
		at := size.Point(index)
		p.Bytes = append(p.Bytes, model.ByteAt(at))
		if passage[index] {
			due[index] = 1.1 + random.Float64()
		} else {
			due[index] = math.Abs(float64(at.X+at.Y)/float64(size.Width)-corner) + blur*random.Float64()
		}
	}
	slices.SortStableFunc(p.Bytes, func(a, b model.Byte) int { return cmp.Compare(due[size.Index(a.Point())], due[size.Index(b.Point())]) })
	return p
}

// digMaze marks, row by row, the passages of a maze on a board with odd sides.
func digMaze(random *rand.Rand, size model.Size) []bool {
	passage := make([]bool, size.Area())
	var dig func(at model.Point)
	dig = func(at model.Point) {
		passage[size.Index(at)] = true
		for _, dir := range random.Perm(int(model.Directions)) {
			door := at.Step(model.Direction(dir))
			if next := door.Step(model.Direction(dir)); size.Contains(next) && !passage[size.Index(next)] {
				passage[size.Index(door)] = true
				dig(next)
			}
		}
	}
	dig(model.Point{})
	return passage
}

// swapBytes trades two places in the list. Often one is just before or after the count.
func swapBytes(random *rand.Rand, p model.Puzzle) model.Puzzle {
	i, j := random.IntN(len(p.Bytes)), random.IntN(len(p.Bytes))
	if random.IntN(2) == 0 {
		i = p.Fallen - random.IntN(2)
	}
	p.Bytes = slices.Clone(p.Bytes)
	p.Bytes[i], p.Bytes[j] = p.Bytes[j], p.Bytes[i]
	return p
}

func listEdges(random *rand.Rand, size model.Size) []edge {
	// closing makes the two bytes that wall in a corner the last of a list this long.
	closing := func(corner model.Point, length func(fallen int) int) func() model.Puzzle {
		return func() model.Puzzle {
			p := fullList(random, size)
			doors, others := doorsOf(corner, p.Bytes)
			p.Bytes = slices.Concat(others[:length(p.Fallen)-len(doors)], doors)
			return p
		}
	}
	return []edge{
		{"the shortest list: the byte just after the count blocks", closing(size.Point(size.Area()-1), func(fallen int) int { return fallen + 1 })},
		{"the last byte walls in the start", closing(model.Point{}, func(fallen int) int { return fallen + 4 })},
		{"the longest list", func() model.Puzzle { return fullList(random, size) }},
	}
}

// doorsOf parts the two bytes that wall in a corner from the others.
func doorsOf(corner model.Point, list []model.Byte) (doors, others []model.Byte) {
	for _, b := range list {
		if gap := b.Point().Sub(corner); gap.X*gap.X+gap.Y*gap.Y == 1 {
			doors = append(doors, b)
		} else {
			others = append(others, b)
		}
	}
	return doors, others
}

// stepsWith returns the fewest steps past so many bytes, for a walker with these steps.
func stepsWith(p model.Puzzle, fallen int, steps ...model.Point) int {
	return stepsByKey(p, fallen, p.Size().Index, steps...)
}

func fourSteps() []model.Point { return []model.Point{{Y: -1}, {Y: 1}, {X: -1}, {X: 1}} }

// stepsByKey is [stepsWith] for a walker that takes cells with the same key for one.
func stepsByKey(p model.Puzzle, fallen int, key func(model.Point) int, steps ...model.Point) int {
	size := p.Size()
	corrupted := make([]bool, size.Area())
	for _, b := range p.Bytes[:min(fallen, len(p.Bytes))] {
		corrupted[key(b.Point())] = true
	}
	final := func(at model.Point) bool { return p.Grid.At(at).Has(model.Goal) }
	return fewestMoves(model.Point{}, size.Area(), key, final, func(from model.Point, visit func(model.Point)) {
		for _, step := range steps {
			if to := from.Add(step); size.Contains(to) && !corrupted[key(to)] {
				visit(to)
			}
		}
	})
}

func bytesMistakes() []mistake {
	up, down, left, right := model.Point{Y: -1}, model.Point{Y: 1}, model.Point{X: -1}, model.Point{X: 1}
	miscounting := func(extra int) func(Case) Answer {
		return func(c Case) Answer {
			answer := costAnswer(stepsWith(c.Puzzle, c.Puzzle.Fallen+extra, fourSteps()...))
			answer.Blocker = c.Answer().Blocker
			return answer
		}
	}
	stepping := func(ways ...model.Point) func(Case) Answer {
		return func(c Case) Answer {
			p := c.Puzzle
			answer := costAnswer(stepsWith(p, p.Fallen, ways...))
			blocker := sort.Search(len(p.Bytes), func(index int) bool { return stepsWith(p, index+1, ways...) < 0 })
			answer.Blocker = p.Bytes[blocker].Point().String()
			return answer
		}
	}
	blocker := func(find func(Case) model.Point) func(Case) Answer {
		return func(c Case) Answer { return Answer{Cost: c.Answer().Cost, Blocker: find(c).String()} }
	}
	shifted := func(by int) func(Case) model.Point {
		return func(c Case) model.Point {
			return c.Puzzle.Bytes[min(c.Result.Blocker.Number-1+by, len(c.Puzzle.Bytes)-1)].Point()
		}
	}
	return []mistake{
		{"lets one byte too many fall", miscounting(1)},
		{"lets one byte too few fall", miscounting(-1)},
		{"never steps up", stepping(down, left, right)},
		{"never steps left", stepping(up, down, right)},
		{"counts the route's cells, not its steps", func(c Case) Answer {
			return Answer{Cost: costAnswer(c.Result.Cost + 1).Cost, Blocker: c.Answer().Blocker}
		}},
		{"gives the blocker as row, column", blocker(func(c Case) model.Point {
			return model.Point{X: c.Result.Blocker.At.Y, Y: c.Result.Blocker.At.X}
		})},
		{"gives the byte after the blocker", blocker(shifted(1))},
		{"gives the byte before the blocker", blocker(shifted(-1))},
	}
}

// shorterLists drops the bytes after the blocker, and then each band of the list.
func shorterLists(c Case) iter.Seq[model.Puzzle] {
	without := func(b band) model.Puzzle {
		p := c.Puzzle
		p.Bytes = slices.Concat(p.Bytes[:b.first], p.Bytes[b.first+b.length:])
		return p
	}
	return func(yield func(model.Puzzle) bool) {
		count, blocker := len(c.Puzzle.Bytes), c.Result.Blocker.Number
		if blocker < count && !yield(without(band{blocker, count - blocker})) {
			return
		}
		for b := range bands(count) {
			if !yield(without(b)) {
				return
			}
		}
	}
}
