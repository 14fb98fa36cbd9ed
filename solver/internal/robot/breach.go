package robot

import (
	"gridwright/model"
	"gridwright/solver/internal/search"
	"gridwright/solver/internal/walls"
)

// Breach finds a way to the goal through few walls. The cells that the robot covers on its way
// are joined, so it can do no better than a walker.
func Breach(meter *search.Meter, p model.Puzzle, kept []bool) (walls.Breach, error) {
	site, goal := walls.NewSite(p, kept), p.Grid.Find(model.Goal)[0]
	walk, err := site.Walk(meter, walls.Start(p).A, goal)
	if err != nil {
		return walls.Breach{}, err
	}
	// The moves are worked out once, as offsets: turning each state back into a pose is slow.
	var edges [2][]edge
	for standing, along := range [...]model.Direction{model.Right, model.Down} {
		edges[standing] = edgesFrom(site, model.PoseOf(goal, goal.Step(along)))
	}
	exit, length := site.Cell(goal), [2]int{1, site.Stride}
	found, err := site.Cheapest(meter, walls.Graph{
		States: 2 * site.Len(),
		Start:  walls.Link{To: stateOf(site, walls.Start(p))},
		Final:  func(state int) bool { return state/2 == exit || state/2+length[state%2] == exit },
		Links: func(state int, follow func(walls.Link)) {
			a, b := state/2, state/2+length[state%2]
			for _, e := range edges[state%2] {
				link := walls.Link{To: state + e.offset}
				if a+e.step != b {
					link.Enters = a + e.step
				}
				if b+e.step != a {
					link.AlsoEnters = b + e.step
				}
				follow(link)
			}
		},
	})
	found.Least = walk.Least
	return found, err
}

// stateOf numbers a pose: its first cell times two, plus one if it stands.
func stateOf(site *walls.Site, pose model.Pose) int { return 2*site.Cell(pose.A) + pose.B.Y - pose.A.Y }

// edge is a move: what it adds to the state, and the step from each of the robot's cells to those it sweeps.
type edge struct{ offset, step int }

// edgesFrom returns the moves of any pose that points the same way as this one.
func edgesFrom(site *walls.Site, pose model.Pose) (edges []edge) {
	for _, move := range movesFrom(pose) {
		edges = append(edges, edge{offset: stateOf(site, pose.After(move)) - stateOf(site, pose), step: site.Steps[move.Dir]})
	}
	return edges
}
