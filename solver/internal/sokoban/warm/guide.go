package warm

import (
	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
)

// carry is a run of moves of one box. A cell that is no longer floor is 0.
type carry struct {
	from, to int
	moves    []board.Push
}

// guide is an earlier solution taken one way, pushing or pulling. Stage k is where its boxes stood
// after k carries.
type guide struct {
	carries []carry
	stages  []board.Set
}

func newGuide(way board.SearchDirection, path Path) guide {
	cell := func(at model.Point) int {
		if way.IsFloor(at) {
			return way.Cell(at)
		}
		return 0
	}
	if way.Pull {
		path = path.reversed()
	}
	var g guide
	first, visited := way.NewSet(), way.NewSet()
	for i, p := range path {
		from, to := cell(p.From), cell(p.From.Step(p.Dir))
		if i == 0 || p.From != path[i-1].From.Step(path[i-1].Dir) {
			g.carries = append(g.carries, carry{from: from})
		}
		c := &g.carries[len(g.carries)-1]
		c.to, c.moves = to, append(c.moves, board.Push{From: uint16(from), Dir: p.Dir})
		if !visited.Has(from) {
			first.Add(from)
		}
		visited.Add(from)
		visited.Add(to)
	}
	// The boxes that the solution never touched must have been on targets.
	stage := way.NewSet()
	stage.Intersect(way.Boxes, way.Goals)
	stage.Subtract(stage, visited)
	stage.Union(stage, first)
	g.stages = append(g.stages, stage)
	for _, c := range g.carries {
		stage = append(board.Set(nil), stage...)
		stage.Move(c.from, c.to)
		g.stages = append(g.stages, stage)
	}
	return g
}

// reversed returns the pulls that undo the path.
func (path Path) reversed() Path {
	pulls := make(Path, len(path))
	for i, p := range path {
		pulls[len(path)-1-i] = Push{From: p.From.Step(p.Dir), Dir: p.Dir.Opposite()}
	}
	return pulls
}

// strays counts the boxes that are not where a stage has one.
func (g guide) strays(boxes board.Set, stage int) int {
	_, count := boxes.Missing(g.stages[stage])
	return count
}

// nearest returns the first of the stages with the fewest strays.
func (g guide) nearest(boxes board.Set) int {
	best := 0
	for stage := range g.stages {
		if g.strays(boxes, stage) < g.strays(boxes, best) {
			best = stage
		}
	}
	return best
}
