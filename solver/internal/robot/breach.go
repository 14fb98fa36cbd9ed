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
	// A state is the pose's first cell times two, plus one if it stands.
	stateOf := func(pose model.Pose) int { return 2*site.Cell(pose.A) + pose.B.Y - pose.A.Y }
	poseOf := func(state int) model.Pose {
		a, standing := site.Point(state/2), state%2
		return model.Pose{A: a, B: a.Add(model.Point{X: 1 - standing, Y: standing})}
	}
	found, err := site.Cheapest(meter, walls.Graph{
		States: 2 * site.Len(),
		Start:  walls.Link{To: stateOf(walls.Start(p))},
		Final:  func(state int) bool { return poseOf(state).Covers(goal) },
		Links: func(state int, follow func(walls.Link)) {
			pose := poseOf(state)
			for _, move := range movesFrom(pose) {
				link := walls.Link{To: stateOf(pose.After(move))}
				if a := pose.A.Step(move.Dir); a != pose.B {
					link.Enters = site.Cell(a)
				}
				if b := pose.B.Step(move.Dir); b != pose.A {
					link.AlsoEnters = site.Cell(b)
				}
				follow(link)
			}
		},
	})
	found.Least = walk.Least
	return found, err
}
