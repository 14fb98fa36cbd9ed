package robot

import (
	"gridwright/model"
	"gridwright/solver/internal/search"
	"gridwright/solver/internal/walls"
)

// Breach finds a way to the goal through few walls. The cells that the robot covers on its way
// are joined, so it can do no better than a walker.
func Breach(meter *search.Meter, p model.Puzzle) (walls.Breach, error) {
	site, w, goal := walls.NewSite(p), newWave(p), p.Grid.Find(model.Goal)[0]
	walk, err := site.Walk(meter, walls.Start(p).A, goal)
	if err != nil {
		return walls.Breach{}, err
	}
	for _, pose := range w.posesOver(w.Cell(goal)) {
		w.poses[pose] |= arrived
	}
	found, err := site.Cheapest(meter, walls.Graph{
		States: len(w.poses),
		Start:  walls.Link{To: w.start},
		Final:  func(pose int) bool { return w.poses[pose]&arrived != 0 },
		Links: func(pose int, follow func(walls.Link)) {
			a, b := w.cells(pose)
			for _, t := range w.moves[pose&standing] {
				step := w.Steps[t.move.Dir]
				link := walls.Link{To: pose + t.offset}
				if a+step != b {
					link.Enters = a + step
				}
				if b+step != a {
					link.AlsoEnters = b + step
				}
				follow(link)
			}
		},
	})
	found.Least = walk.Least
	return found, err
}
