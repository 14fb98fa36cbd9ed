package cases

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/solver"
)

func robotProblem() modeProblem {
	smallest, _ := solver.ClassicSizes(model.Robot)
	return modeProblem{
		name: "Programmers 60063", format: levels.Matrix,
		sizes: func(largest model.Size) (sizes []model.Size) {
			for side := smallest.Width; side <= min(largest.Width, 8); side++ {
				sizes = append(sizes, square(side))
			}
			return sizes
		},
		between: func(_ *rand.Rand, largest model.Size, fraction float64) model.Size {
			return square(part(smallest.Width, largest.Width, fraction))
		},
		random: randomRobot, vary: toggleWall,
		edges: func(_ *rand.Rand, largest model.Size) []edge {
			board := func(purpose string, size model.Size, isWall func(model.Point) bool) edge {
				return edge{purpose, func() model.Puzzle { return walled(model.Robot, size, isWall) }}
			}
			return []edge{
				board("the smallest board, with no walls", smallest, nowhere),
				board("the largest board, with no walls", largest, nowhere),
				board("a very long way", largest, switchbacks(largest.Width, 2, 2)),
			}
		},
		mistakes: robotMistakes, rareMistakes: robotRareMistakes, simpler: simplerRobots,
	}
}

// randomRobot scatters walls, and lays fences across a large board. With scattered walls alone,
// most large boards that have a way through have the answer of an empty one.
func randomRobot(random *rand.Rand, size model.Size) model.Puzzle {
	const leastFenced = 12
	// Few boards with more walls than these have a way through.
	density, fenced := 0.15+0.15*random.Float64(), nowhere
	if size.Width >= leastFenced {
		density, fenced = density-0.1, fences(random, size.Width)
	}
	return walled(model.Robot, size, func(at model.Point) bool { return fenced(at) || random.Float64() < density })
}

// fences lays two to four walls across a square board, all level or all upright. Their gaps are in
// alternate halves, so that the way has to turn back.
func fences(random *rand.Rand, side int) func(model.Point) bool {
	const leastLane = 4
	count, upright := 2+random.IntN(min(side/leastLane-2, 3)), random.IntN(2) == 0
	gaps := map[int]band{} // by the fence's row or column
	for i := range count {
		gap := band{length: 3 + side/20}
		gap.first = (i+1)%2*(side/2) + random.IntN(side/2-gap.length+1)
		gaps[(i+1)*side/(count+1)] = gap
	}
	return func(at model.Point) bool {
		if upright {
			at.X, at.Y = at.Y, at.X
		}
		gap, isFence := gaps[at.Y]
		return isFence && !gap.has(at.X)
	}
}

// switchbacks lays a wall across the board under each lane of rows, with a gap at alternate ends.
func switchbacks(width, lane, gap int) func(model.Point) bool {
	return func(at model.Point) bool {
		if at.Y/(lane+1)%2 == 0 {
			at.X = width - 1 - at.X
		}
		return at.Y%(lane+1) == lane && at.X >= gap
	}
}

// robotSearch is a plain search for the robot. Its zero value is right.
type robotSearch struct {
	lacks       func(lying bool, m model.Move) bool
	cutsCorners func(m model.Move) bool        // turns without a look at the cell that it sweeps
	shunsEdge   func(dir model.Direction) bool // never turns this way into the outermost row or column
	overlooks   func(lying bool) bool          // does not notice that it has arrived
	byCell      bool                           // takes a lying and a standing pose for the same
	key         func(model.Pose) int           // replaces the right one
}

func isLying(pose model.Pose) bool { return pose.A.Y == pose.B.Y }

func (s robotSearch) answer(c Case) Answer {
	p, size := c.Puzzle, c.Puzzle.Size()
	key := func(pose model.Pose) int {
		if s.key != nil {
			return s.key(pose)
		}
		if isLying(pose) || s.byCell {
			return size.Index(pose.A)
		}
		return size.Area() + size.Index(pose.A)
	}
	final := func(pose model.Pose) bool {
		return p.Grid.At(pose.B).Has(model.Goal) && (s.overlooks == nil || !s.overlooks(isLying(pose)))
	}
	fits := func(pose model.Pose) bool { return !isWall(p, pose.A) && !isWall(p, pose.B) }
	moves := func(from model.Pose, visit func(model.Pose)) {
		for m := range robotMoves(isLying(from)) {
			swept := fits(from.After(model.Move{Dir: m.Dir})) || s.cutsCorners != nil && s.cutsCorners(m)
			to := from.After(m)
			reachesEdge := !size.Contains(to.A.Step(m.Dir)) || !size.Contains(to.B.Step(m.Dir))
			shunned := s.shunsEdge != nil && m.IsTurn() && reachesEdge && s.shunsEdge(m.Dir)
			if swept && fits(to) && !shunned && (s.lacks == nil || !s.lacks(isLying(from), m)) {
				visit(to)
			}
		}
	}
	return costAnswer(fewestMoves(model.Pose{B: model.Point{X: 1}}, 2*size.Area(), key, final, moves))
}

// robotMoves yields the four slides and four turns of a lying or a standing robot.
func robotMoves(lying bool) iter.Seq[model.Move] {
	return func(yield func(model.Move) bool) {
		for dir := range model.Directions {
			if !yield(model.Move{Dir: dir}) || dir.Vertical() == lying &&
				(!yield(model.Move{Dir: dir, Kind: model.TurnA}) || !yield(model.Move{Dir: dir, Kind: model.TurnB})) {
				return
			}
		}
	}
}

func directionName(dir model.Direction) string {
	return [...]string{model.Up: "up", model.Down: "down", model.Left: "left", model.Right: "right"}[dir]
}

func robotMistakes() []mistake {
	var turns, slides, corners, arrivals []mistake
	for _, attitude := range []struct {
		lying      bool
		name, a, b string
	}{{true, "lying", "left", "right"}, {false, "standing", "top", "bottom"}} {
		for move := range robotMoves(attitude.lying) {
			lacking := robotSearch{lacks: func(lying bool, m model.Move) bool { return lying == attitude.lying && m == move }}
			if !move.IsTurn() {
				slides = append(slides, mistake{fmt.Sprintf("never slides %s when %s", directionName(move.Dir), attitude.name), lacking.answer})
				continue
			}
			pivot := attitude.a
			if move.Kind == model.TurnB {
				pivot = attitude.b
			}
			turn := fmt.Sprintf("%s about its %s cell (%v)", directionName(move.Dir), pivot, move)
			cutting := robotSearch{cutsCorners: func(m model.Move) bool { return m == move }}
			turns = append(turns, mistake{"never turns " + turn, lacking.answer})
			corners = append(corners, mistake{"sweeps through a wall when it turns " + turn, cutting.answer})
		}
		overlooking := robotSearch{overlooks: func(lying bool) bool { return lying == attitude.lying }}
		arrivals = append(arrivals, mistake{"does not see that it has arrived when " + attitude.name, overlooking.answer})
	}
	return slices.Concat(turns, []mistake{
		{"turns without checking the cell that it sweeps", robotSearch{cutsCorners: model.Move.IsTurn}.answer},
		{"marks a cell as visited, whether lying or standing on it", robotSearch{byCell: true}.answer},
		{"only goes down and right", robotSearch{lacks: func(_ bool, m model.Move) bool { return m.Dir == model.Up || m.Dir == model.Left }}.answer},
	}, arrivals, slides, corners)
}

// robotRareMistakes adds to joined keys those of a test of the bounds that is off by one.
func robotRareMistakes() []rareMistake {
	shunning := func(dir model.Direction, edge string, rows ...string) rareMistake {
		search := robotSearch{shunsEdge: func(d model.Direction) bool { return d == dir }}
		text := fmt.Sprintf("never turns %s into the %s", directionName(dir), edge)
		return rareMistake{mistake{text, search.answer}, drawn(model.Robot, false, rows...)}
	}
	return append(robotJoinedKeys(),
		shunning(model.Down, "last row",
			".....#..",
			"...##...",
			".#.#...#",
			".##....#",
			".#....#.",
			"..#...#.",
			"....#..#",
			".#..#..."),
		shunning(model.Right, "last column",
			"...#..#",
			"......#",
			".##.#..",
			"###....",
			"###..#.",
			".#....#",
			"#......"))
}

// simplerRobots cuts out as many rows as columns, to stay square, and then removes walls.
func simplerRobots(c Case) iter.Seq[model.Puzzle] {
	p, side := c.Puzzle, c.Puzzle.Size().Width
	return func(yield func(model.Puzzle) bool) {
		for rows := range bands(side) {
			// All the pairs would be too many for narrow bands of a large board.
			const mostPairings = 8
			stride := rows.length * max(side/rows.length/mostPairings, 1)
			for first := rows.first % stride; first+rows.length <= side; first += stride {
				left := cut(p.Grid, band{first, rows.length}, rows)
				if !yield(walled(model.Robot, left.Size(), func(at model.Point) bool { return left.At(at).Has(model.Wall) })) {
					return
				}
			}
		}
		fewerWalls(p, yield)
	}
}
