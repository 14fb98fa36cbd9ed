package solver_test

import (
	"fmt"
	"maps"
	"math/bits"
	"slices"

	"gridwright/model"
	"gridwright/solver"
)

// Each fact of an analysis, straight from its definition: change the level, and search it again
// breadth first.

// plainBoxes is a Storekeeper level of up to 64 cells, with no decoration.
type plainBoxes struct {
	size         model.Size
	walls, goals uint64
	start        boxState
	avoid        []solver.Step
	// winnable holds every layout of boxes that pulls reach from the targets, if the keeper may
	// jump. No wall or bar adds to them, and leaving the others out keeps the tests quick.
	winnable map[uint64]bool
}

type boxState struct {
	keeper model.Point
	boxes  uint64
}

type plainPush struct {
	step solver.Step
	to   boxState
}

func newPlainBoxes(p model.Puzzle, avoid ...solver.Step) plainBoxes {
	grid := p.WithoutDecoration().Grid
	l := plainBoxes{size: p.Size(), avoid: avoid, start: boxState{keeper: grid.Find(model.Player)[0]}}
	l.walls, l.goals, l.start.boxes = l.set(grid.Find(model.Wall)...), l.set(grid.Find(model.Goal)...), l.set(grid.Find(model.Box)...)
	l.winnable = map[uint64]bool{l.goals: true}
	for todo := []uint64{l.goals}; len(todo) > 0; todo = todo[1:] {
		for rest := todo[0]; rest != 0; rest &= rest - 1 {
			for d := range model.Directions {
				box := l.size.Point(bits.TrailingZeros64(rest))
				if !l.free(box.Step(d), todo[0]) || !l.free(box.Step(d).Step(d), todo[0]) {
					continue
				}
				if pulled := todo[0] ^ l.set(box, box.Step(d)); !l.winnable[pulled] {
					l.winnable[pulled], todo = true, append(todo, pulled)
				}
			}
		}
	}
	return l
}

func (l plainBoxes) set(cells ...model.Point) (set uint64) {
	for _, at := range cells {
		set |= 1 << l.size.Index(at)
	}
	return set
}

func (l plainBoxes) free(at model.Point, boxes uint64) bool {
	return l.size.Contains(at) && (l.walls|boxes)&l.set(at) == 0
}

func (l plainBoxes) reach(s boxState) []model.Point {
	cells, seen := []model.Point{s.keeper}, l.set(s.keeper)
	for i := 0; i < len(cells); i++ {
		for d := range model.Directions {
			if to := cells[i].Step(d); l.free(to, s.boxes|seen) {
				cells, seen = append(cells, to), seen|l.set(to)
			}
		}
	}
	return cells
}

func (l plainBoxes) pushes(s boxState) (list []plainPush) {
	for _, stand := range l.reach(s) {
		for d := range model.Directions {
			from, to := stand.Step(d), stand.Step(d).Step(d)
			step := solver.Step{At: from, Dir: d, Push: true}
			barred := slices.Contains(l.avoid, step) || slices.Contains(l.avoid, solver.Step{At: to})
			if l.free(to, s.boxes) && (s.boxes&^l.walls)&l.set(from) != 0 && !barred {
				list = append(list, plainPush{step, boxState{keeper: from, boxes: s.boxes ^ l.set(from, to)}})
			}
		}
	}
	return list
}

func (l plainBoxes) costFrom(start boxState) int {
	_, cost := breadthFirst(start, func(s boxState, _ int) (next []boxState) {
		for _, push := range l.pushes(s) {
			if l.winnable[push.to.boxes] {
				next = append(next, push.to)
			}
		}
		return next
	}, func(s boxState) bool { return s.boxes == l.goals })
	return cost
}

func (l plainBoxes) cost() int { return l.costFrom(l.start) }

// fewestMoves is like cost, but counts the keeper's steps too.
func (l plainBoxes) fewestMoves() int {
	_, moves := breadthFirst(l.start, func(s boxState, _ int) (next []boxState) {
		for d := range model.Directions {
			if to := s.keeper.Step(d); l.free(to, s.boxes) {
				next = append(next, boxState{keeper: to, boxes: s.boxes})
			}
		}
		for _, push := range l.pushes(s) {
			if push.step.At == s.keeper.Step(push.step.Dir) && l.winnable[push.to.boxes] {
				next = append(next, push.to)
			}
		}
		return next
	}, func(s boxState) bool { return s.boxes == l.goals })
	return moves
}

// solutions carries the sorted lists of pushes forward, a layer at a time.
func (l plainBoxes) solutions() int {
	layer, seen := map[boxState]map[string][]string{l.start: {"": nil}}, map[boxState]bool{l.start: true}
	for range l.cost() {
		next := map[boxState]map[string][]string{}
		for s, ways := range layer {
			for _, push := range l.pushes(s) {
				if !seen[push.to] && l.winnable[push.to.boxes] {
					next[push.to], seen[push.to] = map[string][]string{}, true
				}
				for _, way := range ways {
					if to := next[push.to]; to != nil && len(to) < solver.MaxSolutions {
						longer := slices.Sorted(slices.Values(append(slices.Clone(way), push.step.String())))
						to[fmt.Sprint(longer)] = longer
					}
				}
			}
		}
		layer = next
	}
	all := map[string][]string{}
	for s, ways := range layer {
		if s.boxes == l.goals {
			maps.Copy(all, ways)
		}
	}
	return min(len(all), solver.MaxSolutions)
}

func (l plainBoxes) facts(p model.Puzzle, moves model.Moves) solver.Analysis {
	facts, s := solver.Analysis{Solutions: l.solutions(), Boxes: bits.OnesCount64(l.goals)}, l.start
	for _, step := range solver.Steps(p, moves) {
		without := l
		without.avoid = append(slices.Clone(l.avoid), step)
		if without.cost() < 0 && !slices.Contains(facts.Forced, step) {
			facts.Forced = append(facts.Forced, step)
		}
		var choice solver.Choice
		for _, push := range l.pushes(s) {
			choice.Legal++
			if l.costFrom(push.to) >= 0 {
				choice.Winnable++
			} else {
				choice.Fatal = append(choice.Fatal, push.step)
			}
			if push.step == step {
				s = push.to
			}
		}
		facts.Choices = append(facts.Choices, choice)
	}
	floor := l.reach(boxState{keeper: l.start.keeper})
	for i, pieces := range p.WithoutDecoration().Grid.Cells() {
		at := l.size.Point(i)
		walled, cell := l, l.set(at)
		walled.walls |= cell
		if pieces == model.Floor && slices.Contains(floor, at) && walled.cost() == l.cost() {
			facts.SpareFloor = append(facts.SpareFloor, at)
		} else if pieces == model.Box|model.Goal && walled.cost() >= 0 {
			facts.IdleBoxes = append(facts.IdleBoxes, at)
		}
	}
	return facts
}

// plainRoutes searches Robot and Falling bytes by playing every move through the model's rules.
type plainRoutes struct {
	puzzle model.Puzzle
	avoid  []solver.Step
}

func (l plainRoutes) allows(pose model.Pose) bool {
	return !slices.ContainsFunc(l.avoid, func(s solver.Step) bool { return !s.Push && pose.Covers(s.At) })
}

// next returns the poses that one more move leads to.
func (l plainRoutes) next(at model.Pose, made int) (poses []model.Pose) {
	p := l.puzzle
	if p.Mode == model.Robot {
		poses = robotMoves(p)(at, made)
	} else {
		for d := range model.Directions {
			if to := at.A.Step(d); !isWall(p, to) && !slices.Contains(p.Bytes[:p.FallenAfter(made+1)], model.ByteAt(to)) {
				poses = append(poses, model.PoseOf(to, to))
			}
		}
	}
	return slices.DeleteFunc(poses, func(pose model.Pose) bool { return !l.allows(pose) })
}

// search returns the cost and the number of shortest routes from a pose, after some moves.
func (l plainRoutes) search(from model.Pose, made int) (cost, count int) {
	goal := l.puzzle.Grid.Find(model.Goal)[0]
	ways, seen := map[model.Pose]int{from: 1}, map[model.Pose]bool{from: true}
	for ; len(ways) > 0; cost++ {
		next := map[model.Pose]int{}
		for pose, n := range ways {
			if pose.Covers(goal) {
				count += n
			}
			for _, to := range l.next(pose, made+cost) {
				if next[to] > 0 || !seen[to] {
					next[to], seen[to] = next[to]+n, true
				}
			}
		}
		ways = next
		if count > 0 {
			return cost, min(count, solver.MaxSolutions)
		}
	}
	return -1, 0
}

func (l plainRoutes) start() model.Pose {
	cells := l.puzzle.Grid.Find(model.Player)
	return model.PoseOf(cells[0], cells[len(cells)-1])
}

func (l plainRoutes) fallen(at model.Point) bool {
	return slices.Contains(l.puzzle.Bytes[:l.puzzle.FallenAfter(0)], model.ByteAt(at))
}

func (l plainRoutes) cost() int {
	if !l.allows(l.start()) || l.fallen(l.start().A) {
		return -1
	}
	cost, _ := l.search(l.start(), 0)
	return cost
}

func (l plainRoutes) facts(p model.Puzzle, moves model.Moves) (facts solver.Analysis) {
	_, facts.Solutions = l.search(l.start(), 0)
	floor, _ := breadthFirst(l.start().A, func(at model.Point, _ int) (next []model.Point) {
		for d := range model.Directions {
			if to := at.Step(d); !isWall(p, to) && !l.fallen(to) {
				next = append(next, to)
			}
		}
		return next
	}, func(model.Point) bool { return false })
	for at := range floor {
		if (plainRoutes{p, append(slices.Clone(l.avoid), solver.Step{At: at})}).cost() < 0 {
			facts.Forced = append(facts.Forced, solver.Step{At: at})
		}
		if p.Grid.At(at) == model.Floor && (plainRoutes{withWall(p, at), l.avoid}).cost() == l.cost() {
			facts.SpareFloor = append(facts.SpareFloor, at)
		}
	}
	pose := l.start()
	for made, m := range moves {
		var choice solver.Choice
		for _, to := range l.next(pose, made) {
			choice.Legal++
			if cost, _ := l.search(to, made+1); cost >= 0 {
				choice.Winnable++
			} else {
				choice.Fatal = append(choice.Fatal, solver.Step{At: to.A})
			}
		}
		facts.Choices, pose = append(facts.Choices, choice), pose.After(m)
	}
	return facts
}

func withWall(p model.Puzzle, at model.Point) model.Puzzle {
	p.Grid = p.Grid.With(func(model.Cell) model.Cell { return model.Wall }, at)
	return p
}

type plainLevel interface {
	cost() int
	facts(p model.Puzzle, solution model.Moves) solver.Analysis
}

func plainOf(p model.Puzzle, avoid ...solver.Step) plainLevel {
	if p.Mode == model.Storekeeper {
		return newPlainBoxes(p, avoid...)
	}
	return plainRoutes{p, avoid}
}
