package generator

import (
	"context"
	"fmt"
	"math/bits"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/walls"
)

// storekeeperRules designs Storekeeper levels. They start solved, inside an outer wall, and the boxes
// are pulled away from the targets, which cannot make a level unsolvable.
type storekeeperRules struct{}

func (storekeeperRules) room(size model.Size) model.Rect {
	return model.Rect{Origin: model.Point{X: 1, Y: 1}, Size: model.Size{Width: size.Width - 2, Height: size.Height - 2}}
}

func (w storekeeperRules) check(b Spec) error {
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
func costFits(b Spec, states int) error {
	if b.MinCost >= states {
		return fmt.Errorf("no level on a %v board takes %s", b.Size, b.Mode.FormatCost(b.MinCost))
	}
	return nil
}

func (storekeeperRules) random(s *Search, spec Spec, clutter int) model.Puzzle {
	size, room := spec.Size, s.area
	cells := slices.Repeat([]model.Cell{model.Wall}, size.Area())
	for y := range room.Size.Height {
		clear(cells[(y+1)*size.Width+1:][:room.Size.Width])
	}
	s.scatterWalls(size, cells, room, 30*clutter/100)
	keeper := s.within(room)
	cells[size.Index(keeper)] = model.Player
	NewSymmetry(size, spec.Symmetry).impose(cells)
	p := Sealed(model.Puzzle{Mode: model.Storekeeper, Grid: model.NewGrid(size, cells)})

	cells = slices.Clone(p.Grid.Cells())
	var floor []model.Point
	for _, i := range s.Perm(len(cells)) {
		if cells[i] == model.Floor {
			floor = append(floor, size.Point(i))
		}
	}
	if len(floor) <= max(spec.Boxes, room.Size.Area()/2-1) {
		return model.Puzzle{}
	}
	// Targets that are close together make the order of the boxes matter.
	if store := floor[0]; s.IntN(3) > 0 {
		slices.SortStableFunc(floor, func(a, b model.Point) int { return walls.Apart(a, store)/2 - walls.Apart(b, store)/2 })
	}
	for _, at := range floor[:spec.Boxes] {
		cells[size.Index(at)] = model.Box | model.Goal
	}
	p.Grid = model.NewGrid(size, cells)
	return p
}

func (w storekeeperRules) vary(s *Search, before model.Puzzle) (p model.Puzzle, usable bool) {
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
func (storekeeperRules) pull(s *Search, p model.Puzzle) (model.Puzzle, bool) {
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

// boxPath is what a solution does with one box.
type boxPath struct {
	from   model.Point
	pushes int
	last   model.Direction
}

// score rewards pushes, and far more so those that lead away from where the box ends up; new
// lines of pushes; coming back to a box; and the search that the proof took, which grows as the
// boxes get in each other's way. Idle boxes and walls that touch only at a corner count against a level.
func (storekeeperRules) score(_ context.Context, _ *Search, d Draft) int {
	boxPaths := map[model.Point]*boxPath{} // by where the box is
	idle := 0
	for _, box := range d.Puzzle.Grid.Find(model.Box) {
		boxPaths[box] = &boxPath{from: box}
		if d.Puzzle.Grid.At(box).Has(model.Goal) {
			idle++
		}
	}
	lines, returns, keeper := 0, 0, walls.Start(d.Puzzle).A
	var current *boxPath
	for _, m := range d.Moves {
		if keeper = keeper.Step(m.Dir); m.Kind != model.Push {
			continue
		}
		j := boxPaths[keeper]
		if j.pushes == 0 || j.last != m.Dir {
			lines++
		}
		if j.pushes > 0 && j != current {
			returns++
		}
		delete(boxPaths, keeper)
		j.pushes, j.last = j.pushes+1, m.Dir
		current, boxPaths[keeper.Step(m.Dir)] = j, j
	}
	detour := 0
	for at, j := range boxPaths {
		detour += j.pushes - walls.Apart(j.from, at)
		if j.pushes == 0 {
			idle++
		}
	}
	effort := 0
	if len(boxPaths) > 1 && d.Proved {
		effort = bits.Len64(uint64(d.Explored))
	}
	return 6*d.Cost + 4*detour + 8*lines + 6*min(returns, 2*len(boxPaths)) + 4*effort - 25*idle - 12*cornerContacts(d.Puzzle.Grid)
}

// finish fills the floor that is cut off, and the blind alleys that the solution never enters.
func (storekeeperRules) finish(d Draft) model.Puzzle {
	p := Sealed(d.Puzzle)
	size, cells := p.Size(), slices.Clone(p.Grid.Cells())
	needed := make([]bool, len(cells))
	for _, at := range walls.Needed(p, d.Moves) {
		needed[size.Index(at)] = true
	}
	p.Grid = model.NewGrid(size, cells) // it shares the cells, and so sees each alley shrink
	for first := range cells {
		for i := first; cells[i] == model.Floor && !needed[i]; {
			open := exits(p.Grid, size.Point(i))
			if len(open) != 1 {
				break
			}
			cells[i], i = model.Wall, size.Index(open[0])
		}
	}
	return p
}
