package onebox

import (
	"gridwright/model"
	"gridwright/solver/internal/search"
	"gridwright/solver/internal/walls"
)

// Breach finds a way to the target through few walls, for a valid puzzle with one box.
//
// The keeper walks up to the box, and then pushes it, walks round to a joined side for nothing,
// or edges round one of its corners through whatever stands there. The cells that keeper and box
// pass are joined, so they can do no better than a walker from either to the target.
func Breach(meter *search.Meter, p model.Puzzle, kept []bool) (walls.Breach, error) {
	r, err := newRoom(meter, p.Grid)
	// A breach may lead to any floor, so all of it is labelled.
	for cell := 0; err == nil && cell < r.Len(); cell++ {
		if r.floor[cell] != 0 && r.order[cell] == 0 {
			err = r.label(meter, cell)
		}
	}
	if err != nil {
		return walls.Breach{}, err
	}
	site, least := walls.NewSite(p, kept), 0
	keeper, box, target := r.Point(r.keeper), p.Grid.Find(model.Box)[0], p.Grid.Find(model.Goal)[0]
	for _, ends := range [][2]model.Point{{keeper, box}, {box, target}, {keeper, target}} {
		walk, err := site.Walk(meter, ends[0], ends[1])
		if err != nil {
			return walls.Breach{}, err
		}
		least = max(least, walk.Least)
	}
	// After the states of the box come those of the keeper, on the way to it.
	walking := int(model.Directions) * r.Len()
	found, err := site.Cheapest(meter, walls.Graph{
		States: walking + r.Len(),
		Start:  walls.Link{To: walking + r.keeper},
		Final:  func(at int) bool { return state(at).cell() == r.Cell(target) },
		Links: func(at int, follow func(walls.Link)) {
			if at < walking {
				r.boxLinks(state(at), follow)
				return
			}
			for d := range model.Directions {
				if next := at - walking + r.Steps[d]; next == r.Cell(box) {
					follow(walls.Link{To: int(stateOf(next, d))})
				} else {
					follow(walls.Link{To: walking + next, Enters: next})
				}
			}
		},
	})
	found.Least = least
	return found, err
}

func (r *room) boxLinks(from state, follow func(walls.Link)) {
	box, facing := from.cell(), from.pushed()
	keeper := box - r.Steps[facing]
	for d := range model.Directions {
		switch side := box - r.Steps[d]; {
		case d == facing:
			follow(walls.Link{To: int(stateOf(box+r.Steps[d], d)), Enters: box + r.Steps[d]})
		case r.floor[box]&r.floor[keeper]&r.floor[side] != 0 && r.sides[box].joined(facing.Opposite(), d.Opposite()):
			follow(walls.Link{To: int(stateOf(box, d))})
		case d != facing.Opposite():
			follow(walls.Link{To: int(stateOf(box, d)), Enters: keeper - r.Steps[d], AlsoEnters: side})
		}
	}
}
