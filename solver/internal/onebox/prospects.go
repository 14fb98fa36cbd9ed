package onebox

import (
	"gridwright/model"
	"gridwright/solver/internal/flat"
	"gridwright/solver/internal/search"
)

// Prospects says from where a box could be pushed to a target if it were the only one. Other
// boxes only get in the way, so what is hopeless here is hopeless with any number of them.
type Prospects struct {
	room    *room
	targets []bool
	winning []bool // by state
}

// NewProspects searches backwards from all the targets at once. The grid needs one keeper, on floor.
func NewProspects(meter *search.Meter, grid model.Grid) (*Prospects, error) {
	r, err := newRoom(meter, grid)
	if err != nil {
		return nil, err
	}
	p := &Prospects{room: r, targets: make([]bool, r.Len()), winning: make([]bool, int(model.Directions)*r.Len())}
	var todo []state
	win := func(cell int, pushed model.Direction) {
		if at := stateOf(cell, pushed); !p.winning[at] && r.floor[cell-r.Steps[pushed]] != 0 {
			p.winning[at] = true
			todo = append(todo, at)
		}
	}
	for _, at := range grid.Find(model.Goal) {
		if cell := r.Cell(at); r.order[cell] != 0 {
			p.targets[cell] = true
			for d := range model.Directions {
				win(cell, d)
			}
		}
	}
	for len(todo) > 0 {
		if err := meter.Work(1); err != nil {
			return nil, err
		}
		to := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		dir := to.pushed()
		cell := to.cell() - r.Steps[dir]
		for before := range model.Directions {
			if r.floor[cell-r.Steps[dir]] != 0 && r.sides[cell].joined(before.Opposite(), dir.Opposite()) {
				win(cell, before)
			}
		}
	}
	return p, nil
}

// Dead marks, row by row, the floor on the keeper's side from which a box can reach no target,
// wherever the keeper stands.
func (p *Prospects) Dead() []bool {
	return flat.Unframe(&p.room.Layout, func(cell int) bool {
		from := p.winning[stateOf(cell, 0):]
		return p.room.order[cell] != 0 && !p.targets[cell] && !from[0] && !from[1] && !from[2] && !from[3]
	})
}

// Stranded reports whether a box on the keeper's side can reach no target, with the keeper
// starting where the grid has it.
func (p *Prospects) Stranded(box model.Point) bool {
	cell := p.room.Cell(box)
	side := p.room.keeperSide(cell)
	return !p.targets[cell] && !p.winning[stateOf(cell, side.Opposite())]
}

// Range marks, row by row, the cells to which the box of a one-box puzzle can be pushed, with
// the one that it stands on.
func Range(meter *search.Meter, grid model.Grid) ([]bool, error) {
	s, err := searchAll(meter, grid)
	if err != nil {
		return nil, err
	}
	return flat.Unframe(&s.Layout, s.reached), nil
}

// Depths returns the fewest pushes to each state of a valid one-box puzzle, or -1: row by row, for
// each cell of the box, with the keeper on each of its sides in the order of [model.Direction].
func Depths(meter *search.Meter, grid model.Grid) ([]int32, error) {
	s, err := searchAll(meter, grid)
	if err != nil {
		return nil, err
	}
	depths := make([]int32, 0, int(model.Directions)*s.Size.Area())
	for index := range s.Size.Area() {
		for side := range model.Directions {
			depths = append(depths, s.rank[stateOf(s.Cell(s.Size.Point(index)), side.Opposite())]-1)
		}
	}
	return depths, nil
}

// searchAll finds every state that pushes lead to.
func searchAll(meter *search.Meter, grid model.Grid) (*pushSearch, error) {
	s, err := newPushSearch(meter, grid)
	for err == nil && s.front.Len() > 0 {
		err = s.advance()
	}
	return s, err
}
