package design

import (
	"fmt"
	"math/bits"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/walls"
)

// warehouse designs Storekeeper levels. They start solved, inside an outer wall, and the boxes
// are pulled away from the targets, which cannot make a level unsolvable.
type warehouse struct{}

func (warehouse) room(size model.Size) model.Rect {
	return model.Rect{Origin: model.Point{X: 1, Y: 1}, Size: model.Size{Width: size.Width - 2, Height: size.Height - 2}}
}

func (w warehouse) check(b Brief) error {
	room := w.room(b.Size)
	if room.Empty() || max(room.Size.Width, room.Size.Height) < 3 || b.Boxes+2 > room.Size.Area() {
		return fmt.Errorf("a %v board with its outer wall has no room to push %s", b.Size, boxCount(b.Boxes))
	}
	if b.Boxes == 1 {
		return costFits(b, int(model.Directions)*room.Size.Area())
	}
	return nil
}

func boxCount(boxes int) string {
	if boxes == 1 {
		return "a box"
	}
	return fmt.Sprintf("%d boxes", boxes)
}

// costFits relies on a best solution never repeating a state.
func costFits(b Brief, states int) error {
	if b.MinCost >= states {
		return fmt.Errorf("no level on a %v board takes %s", b.Size, b.Mode.FormatCost(b.MinCost))
	}
	return nil
}

func (warehouse) sketch(s *Search, brief Brief, clutter int) model.Puzzle {
	size, room := brief.Size, s.area
	cells := slices.Repeat([]model.Cell{model.Wall}, size.Area())
	for y := range room.Size.Height {
		clear(cells[(y+1)*size.Width+1:][:room.Size.Width])
	}
	s.strew(size, cells, room, 30*clutter/100)
	keeper := s.within(room)
	cells[size.Index(keeper)] = model.Player
	p := sealed(model.Puzzle{Mode: model.Storekeeper, Grid: model.NewGrid(size, cells)})

	cells = slices.Clone(p.Grid.Cells())
	var floor []model.Point
	for _, i := range s.Perm(len(cells)) {
		if cells[i] == model.Floor {
			floor = append(floor, size.Point(i))
		}
	}
	if len(floor) <= max(brief.Boxes, room.Size.Area()/2-1) {
		return model.Puzzle{}
	}
	// Targets that huddle together make the order of the boxes matter.
	if store := floor[0]; s.IntN(3) > 0 {
		slices.SortStableFunc(floor, func(a, b model.Point) int { return walls.Apart(a, store)/2 - walls.Apart(b, store)/2 })
	}
	for _, at := range floor[:brief.Boxes] {
		cells[size.Index(at)] = model.Box | model.Goal
	}
	p.Grid = model.NewGrid(size, cells)
	return p
}

func (w warehouse) vary(s *Search) (p model.Puzzle, usable bool) {
	before := s.draft.Puzzle
	switch choice := s.IntN(20); {
	case choice < 4:
		return w.pull(s, before)
	case choice < 7:
		p, usable = s.varyPiece(before, model.Box, model.Player)
	case choice < 10:
		p, usable = s.varyPiece(before, model.Goal, model.Floor)
	case choice < 11:
		p, usable = s.varyPiece(before, model.Player, model.Box)
	default:
		p, usable = s.varyWalls(before)
		usable = usable && (p.Enclosed() || !before.Enclosed())
	}
	// Cutting pieces off would change the number of boxes that count.
	return p, usable && slices.Equal(p.Decoration(), before.Decoration())
}

// pull plays backwards: the keeper walks to a box and draws it some way along.
func (warehouse) pull(s *Search, p model.Puzzle) (model.Puzzle, bool) {
	box, keeper, dir := s.pick(p.Grid.Find(model.Box)), walls.Start(p).A, s.direction()
	isFree := func(c model.Cell) bool { return !c.Has(model.Wall | model.Box) }
	to := box
	for far := 1 + s.IntN(max(p.Size().Width, p.Size().Height)/2); far > 0; far-- {
		if next := to.Step(dir); isFree(p.Grid.At(next)) && isFree(p.Grid.At(next.Step(dir))) {
			to = next
		}
	}
	if to == box || !p.Grid.Region(isFree, keeper)[p.Size().Index(box.Step(dir))] {
		return p, false
	}
	// Outside the area the keeper must stay put, and the judge sees whether that still works.
	if s.area.Contains(keeper) {
		p, _ = s.moved(p, model.Player, model.Box, []model.Point{keeper}, []model.Point{to.Step(dir)})
	}
	return s.moved(p, model.Box, model.Player, []model.Point{box}, []model.Point{to})
}

// journey is what a solution does with one box.
type journey struct {
	from   model.Point
	pushes int
	last   model.Direction
}

// interest rewards pushes, and far more so those that lead away from where the box ends up; new
// lines of pushes; coming back to a box; and the search that the proof took, which grows as the
// boxes get in each other's way. Idle boxes and speckled walls count against a level.
func (warehouse) interest(_ *Search, d Draft) int {
	journeys := map[model.Point]*journey{} // by where the box is
	idle := 0
	for _, box := range d.Puzzle.Grid.Find(model.Box) {
		journeys[box] = &journey{from: box}
		if d.Puzzle.Grid.At(box).Has(model.Goal) {
			idle++
		}
	}
	lines, returns, keeper := 0, 0, walls.Start(d.Puzzle).A
	var current *journey
	for _, m := range d.Moves {
		if keeper = keeper.Step(m.Dir); m.Kind != model.Push {
			continue
		}
		j := journeys[keeper]
		if j.pushes == 0 || j.last != m.Dir {
			lines++
		}
		if j.pushes > 0 && j != current {
			returns++
		}
		delete(journeys, keeper)
		j.pushes, j.last = j.pushes+1, m.Dir
		current, journeys[keeper.Step(m.Dir)] = j, j
	}
	detour := 0
	for at, j := range journeys {
		detour += j.pushes - walls.Apart(j.from, at)
		if j.pushes == 0 {
			idle++
		}
	}
	effort := 0
	if len(journeys) > 1 {
		effort = bits.Len64(uint64(d.Explored))
	}
	return 6*d.Cost + 4*detour + 8*lines + 6*min(returns, 2*len(journeys)) + 4*effort - 25*idle - 12*speckles(d.Puzzle.Grid)
}

// finish fills the floor that is cut off, and the blind alleys that the solution never enters.
func (warehouse) finish(_ *Search, d Draft) model.Puzzle {
	p := sealed(d.Puzzle)
	size, cells := p.Size(), slices.Clone(p.Grid.Cells())
	needed := make([]bool, len(cells))
	for _, at := range walls.Needed(p, d.Moves) {
		needed[size.Index(at)] = true
	}
	for first := range cells {
		for i := first; cells[i] == model.Floor && !needed[i]; {
			exits := slices.DeleteFunc([]int{i - 1, i + 1, i - size.Width, i + size.Width},
				func(next int) bool { return cells[next].Has(model.Wall) })
			if len(exits) != 1 {
				break
			}
			cells[i], i = model.Wall, exits[0]
		}
	}
	p.Grid = model.NewGrid(size, cells)
	return p
}
