package solver_test

import (
	"container/heap"

	"gridwright/model"
)

// The textbook searches, with maps and a heap or a queue. They are the oracles for the tests
// and the yardsticks for the benchmarks.

// breadthFirst returns the fewest moves to each state, up to the first that is final.
func breadthFirst[S comparable](start S, next func(at S, moves int) []S, final func(S) bool) (map[S]int, int) {
	moves := map[S]int{start: 0}
	for queue := []S{start}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if final(at) {
			return moves, moves[at]
		}
		for _, to := range next(at, moves[at]) {
			if _, seen := moves[to]; !seen {
				moves[to] = moves[at] + 1
				queue = append(queue, to)
			}
		}
	}
	return moves, -1
}

func isWall(p model.Puzzle, at model.Point) bool { return p.Grid.At(at).Has(model.Wall) }

func robotMoves(p model.Puzzle) func(model.Pose, int) []model.Pose {
	return func(at model.Pose, _ int) (next []model.Pose) {
		for d := range model.Directions {
			a, b := at.A.Step(d), at.B.Step(d)
			if isWall(p, a) || isWall(p, b) {
				continue
			}
			next = append(next, model.PoseOf(a, b))
			if !at.Covers(a) && !at.Covers(b) {
				next = append(next, model.PoseOf(at.A, a), model.PoseOf(at.B, b))
			}
		}
		return next
	}
}

func robotStart(p model.Puzzle) model.Pose {
	halves := p.Grid.Find(model.Player)
	return model.PoseOf(halves[0], halves[1])
}

func textbookRobot(p model.Puzzle) int {
	goal := p.Grid.Find(model.Goal)[0]
	_, seconds := breadthFirst(robotStart(p), robotMoves(p), func(at model.Pose) bool { return at.Covers(goal) })
	return seconds
}

// textbookWalk returns the steps to each cell, up to the exit given, and the steps to that.
func textbookWalk(p model.Puzzle, exit model.Point) (map[model.Point]int, int) {
	numbers := map[model.Point]int{}
	for i, b := range p.Bytes[:p.FallenAfter(p.Size().Area())] {
		if numbers[b.Point()] == 0 {
			numbers[b.Point()] = i + 1
		}
	}
	free := func(at model.Point, steps int) bool {
		return !isWall(p, at) && (numbers[at] == 0 || numbers[at] > p.Fallen+steps*p.Rate)
	}
	start := p.Grid.Find(model.Player)[0]
	if !free(start, 0) {
		return nil, -1
	}
	return breadthFirst(start, func(at model.Point, steps int) (next []model.Point) {
		for d := range model.Directions {
			if free(at.Step(d), steps+1) {
				next = append(next, at.Step(d))
			}
		}
		return next
	}, func(at model.Point) bool { return at == exit })
}

func textbookRoute(p model.Puzzle) int {
	_, steps := textbookWalk(p, p.Grid.Find(model.Goal)[0])
	return steps
}

// textbookBlocker searches again whenever a byte lands on the route. It returns 0 for none.
func textbookBlocker(p model.Puzzle) int {
	exit := p.Grid.Find(model.Goal)[0]
	for p.Fallen, p.Rate = 0, 0; ; p.Fallen++ {
		distances, steps := textbookWalk(p, exit)
		if steps < 0 {
			return p.Fallen
		}
		route := map[model.Point]bool{exit: true}
		for at := exit; steps > 0; steps-- {
			for d := range model.Directions {
				if distance, seen := distances[at.Step(d)]; seen && distance == steps-1 {
					at = at.Step(d)
					break
				}
			}
			route[at] = true
		}
		for p.Fallen < len(p.Bytes) && !route[p.Bytes[p.Fallen].Point()] {
			p.Fallen++
		}
		if p.Fallen == len(p.Bytes) {
			return 0
		}
	}
}

type keeperAndBox struct{ keeper, box model.Point }

type tally struct{ pushes, moves int }

type waiting struct {
	at    keeperAndBox
	spent tally
}

type frontier struct {
	entries    []waiting
	movesFirst bool
}

func (f *frontier) Len() int       { return len(f.entries) }
func (f *frontier) Swap(i, j int)  { f.entries[i], f.entries[j] = f.entries[j], f.entries[i] }
func (f *frontier) Push(entry any) { f.entries = append(f.entries, entry.(waiting)) }

func (f *frontier) Less(i, j int) bool {
	a, b := f.entries[i].spent, f.entries[j].spent
	if a.pushes == b.pushes || f.movesFirst && a.moves != b.moves {
		return a.moves < b.moves
	}
	return a.pushes < b.pushes
}

func (f *frontier) Pop() any {
	last := f.entries[len(f.entries)-1]
	f.entries = f.entries[:len(f.entries)-1]
	return last
}

// textbookBox is Dijkstra's search over every pair of keeper and box. It returns -1 pushes for
// an unsolvable level.
func textbookBox(p model.Puzzle, movesFirst bool) tally {
	start := keeperAndBox{keeper: p.Grid.Find(model.Player)[0], box: p.Grid.Find(model.Box)[0]}
	queue, done := &frontier{entries: []waiting{{at: start}}, movesFirst: movesFirst}, map[keeperAndBox]bool{}
	for queue.Len() > 0 {
		from := heap.Pop(queue).(waiting)
		if p.Grid.At(from.at.box).Has(model.Goal) {
			return from.spent
		}
		if done[from.at] {
			continue
		}
		done[from.at] = true
		for d := range model.Directions {
			to := from
			to.at.keeper = to.at.keeper.Step(d)
			to.spent.moves++
			if to.at.keeper == to.at.box {
				to.at.box = to.at.box.Step(d)
				to.spent.pushes++
			}
			if !isWall(p, to.at.keeper) && !isWall(p, to.at.box) && !done[to.at] {
				heap.Push(queue, to)
			}
		}
	}
	return tally{pushes: -1}
}
