package generator

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
)

// A room is a Storekeeper board without its boxes and keeper: row by row, each cell is a wall, a
// target or bare floor. All its floor is joined, and the rest of the board counts as wall.
type room []model.Cell

// site is what a plan knows of the room that it starts from.
type site struct {
	room   room
	spots  []int32 // the cells that may change
	keeper int     // where the drawing has it, or -1
	// fixed has the boxes that are drawn in the room, and a keeper as a mark on each cell that may
	// neither gain nor lose a box or the keeper.
	fixed      model.Grid
	drawnBoxes int
	// shape is the symmetry that the drawing's room has, whether or not it must be kept.
	shape Symmetry
}

func (p *Plan) planRoom() error {
	if p.From == nil {
		p.drawn = walledBoard(p.Size)
	}
	if keepers := len(p.drawn.Find(model.Player)); keepers > 1 {
		return fmt.Errorf("the drawing has %d keepers, and a level needs one", keepers)
	}
	inside := interior(p.drawn)
	p.laySite(inside)
	if err := p.countBoxes(); err != nil {
		return err
	}
	if err := p.checkSpace(); err != nil {
		return err
	}
	if err := p.checkFreedom(); err != nil {
		return err
	}
	frame := boundsOf(p.Size, inside)
	if err := p.planWallSymmetry(p.grid(p.room), frame); err != nil {
		return err
	}
	if p.From != nil {
		p.shape = allSymmetries(frame).Of(p.grid(p.room), model.Wall|model.Goal)
	}
	if p.From != nil && p.From.KeepSymmetry && p.room.targets() > 0 {
		p.targetSymmetry = p.wallSymmetry.Of(p.grid(p.room), model.Goal)
		if p.drawnBoxes == p.Boxes {
			p.boxSymmetry = p.targetSymmetry.Of(p.fixed, model.Box)
		}
	}
	if p.scatters(p.room) && !p.change.Has(model.Goal) {
		return errors.New("the drawing's targets are not joined, and they may not change")
	}
	return nil
}

// Twins returns a puzzle made from a drawing, and each turn or reflection of it that leaves the drawing's room as it is.
func (p *Plan) Twins(made model.Puzzle) []model.Puzzle {
	twins := []model.Puzzle{made}
	for _, way := range p.shape.ways {
		twin, cells := made, slices.Clone(made.Grid.Cells())
		for i := range cells {
			if at := p.Size.Point(i); p.shape.frame.Contains(at) {
				cells[i] = made.Grid.At(p.shape.image(at, way))
			}
		}
		twin.Grid = model.NewGrid(p.Size, cells)
		twins = append(twins, twin)
	}
	return twins
}

// boundsOf returns the smallest block that holds the marked cells, of which there must be some.
func boundsOf(size model.Size, marked []bool) model.Rect {
	low, high := model.Point{X: size.Width, Y: size.Height}, model.Point{}
	for i, in := range marked {
		at := size.Point(i)
		if in {
			low, high = model.Point{X: min(low.X, at.X), Y: min(low.Y, at.Y)}, model.Point{X: max(high.X, at.X), Y: at.Y}
		}
	}
	return model.Bounds(low, high)
}

func walledBoard(size model.Size) model.Grid {
	cells := slices.Repeat([]model.Cell{model.Wall}, size.Area())
	for y := 1; y < size.Height-1 && size.Width > 2; y++ {
		clear(cells[y*size.Width+1:][:size.Width-2])
	}
	return model.NewGrid(size, cells)
}

func isOpen(c model.Cell) bool { return !c.Has(model.Wall) }

// interior marks the floor that a drawing is about: the keeper's side of the walls. With no keeper it
// is the part with the most pieces, or else one that is walled in, or else the largest.
func interior(drawn model.Grid) []bool {
	size, cells := drawn.Size(), drawn.Cells()
	seen, part := make([]bool, len(cells)), []int32(nil)
	var best []int
	seed := model.Point{X: -1}
	for first, cell := range cells {
		if seen[first] || !isOpen(cell) {
			continue
		}
		part = flood(size, part, seen, first, func(i int) bool { return isOpen(cells[i]) })
		keepers, things, closed := 0, 0, 1
		for _, i := range part {
			keepers += count(cells[i].Has(model.Player))
			things += count(cells[i].Has(model.Box | model.Goal))
			if onEdge(size, size.Point(int(i))) {
				closed = 0
			}
		}
		if claim := []int{keepers, things, closed, len(part)}; slices.Compare(claim, best) > 0 {
			best, seed = claim, size.Point(first)
		}
	}
	return drawn.Region(isOpen, seed)
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// flood marks as seen, and lists in the buffer, the cells that are joined to the first by passable ones.
func flood(size model.Size, buffer []int32, seen []bool, first int, passable func(int) bool) []int32 {
	part := buffer[:0]
	seen[first], part = true, append(part, int32(first))
	for head := 0; head < len(part); head++ {
		i := int(part[head])
		x := int(uint32(i) % uint32(size.Width))
		for _, next := range [...]int{i - size.Width, i + size.Width, i - count(x > 0), i + count(x < size.Width-1)} {
			if uint(next) < uint(len(seen)) && !seen[next] && passable(next) {
				seen[next], part = true, append(part, int32(next))
			}
		}
	}
	return part
}

// laySite works out the room, and which of its cells may change.
func (p *Plan) laySite(inside []bool) {
	size, drawn := p.Size, p.drawn.Cells()
	closed := true
	for i, in := range inside {
		if in && onEdge(size, size.Point(i)) {
			closed = false
		}
	}
	p.room, p.keeper = make(room, len(drawn)), -1
	fixed := make([]model.Cell, len(drawn))
	for i, cell := range drawn {
		p.room[i] = model.Wall
		if inside[i] {
			p.room[i], fixed[i] = cell&model.Goal, cell&model.Box
			p.drawnBoxes += count(cell.Has(model.Box))
			if cell.Has(model.Player) && !cell.Has(model.Box) {
				p.keeper = i
			}
		} else if at := size.Point(i); cell != model.Wall || closed && onEdge(size, at) || touchesOtherFloor(p.drawn, inside, at) {
			p.free[i] = false // opening it would join the room to what is outside
		}
		if p.free[i] {
			p.spots = append(p.spots, int32(i))
		}
		if !p.free[i] || !p.change.Has(model.Box) {
			fixed[i] |= model.Player
		}
	}
	p.fixed = model.NewGrid(size, fixed)
}

func onEdge(size model.Size, at model.Point) bool {
	return at.X == 0 || at.Y == 0 || at.X == size.Width-1 || at.Y == size.Height-1
}

// touchesOtherFloor reports whether a cell touches floor that is not inside, if only at a corner.
func touchesOtherFloor(drawn model.Grid, inside []bool, at model.Point) bool {
	for _, offset := range around {
		if next := at.Add(offset); isOpen(drawn.At(next)) && !inside[drawn.Size().Index(next)] {
			return true
		}
	}
	return false
}

// around lists the steps to the eight neighbours, with those at the sides first.
var around = [...]model.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}}

// countBoxes settles the number of boxes.
func (p *Plan) countBoxes() error {
	targets := p.room.targets()
	if !p.change.Has(model.Box) {
		p.Boxes = cmp.Or(p.Boxes, p.drawnBoxes)
	}
	p.Boxes = cmp.Or(p.Boxes, targets, p.drawnBoxes, 1)
	lockedBoxes, lockedTargets := 0, 0
	for i, cell := range p.fixed.Cells() {
		lockedBoxes += count(cell == model.Box|model.Player)
		lockedTargets += count(p.room[i] == model.Goal && !p.free[i])
	}
	switch boxes := counted(p.Boxes, "box", "boxes"); {
	case targets == 0 && !p.change.Has(model.Goal):
		return errors.New("the drawing has no targets, and the targets may not change")
	case targets != p.Boxes && !p.change.Has(model.Goal):
		return fmt.Errorf("the drawing has %s for %s, and the targets may not change", counted(targets, "target", "targets"), boxes)
	case p.drawnBoxes != p.Boxes && !p.change.Has(model.Box):
		return fmt.Errorf("the drawing has %s and needs %d, and the boxes may not change", counted(p.drawnBoxes, "box", "boxes"), p.Boxes)
	case p.keeper < 0 && !p.change.Has(model.Box):
		return errors.New("the drawing has no keeper, and the boxes and keeper may not change")
	case max(lockedBoxes, lockedTargets) > p.Boxes:
		return fmt.Errorf("more boxes or targets are locked or outside the selection than a level with %s has", boxes)
	case p.Aim.Classic && p.Boxes > 1:
		return fmt.Errorf("the original problem has one box, not %d", p.Boxes)
	}
	return nil
}

func (p *Plan) checkSpace() error {
	floor, canPush := 0, false
	usable := func(at model.Point) bool {
		return p.Size.Contains(at) && (isOpen(p.room[p.Size.Index(at)]) || p.free[p.Size.Index(at)] && p.change.Has(model.Wall))
	}
	for i := range p.room {
		if at := p.Size.Point(i); usable(at) {
			floor++
			canPush = canPush || usable(at.Step(model.Left)) && usable(at.Step(model.Right)) || usable(at.Step(model.Up)) && usable(at.Step(model.Down))
		}
	}
	switch boxes := counted(p.Boxes, "box", "boxes"); {
	case p.From == nil && (!canPush || p.Boxes+2 > floor):
		return fmt.Errorf("a %v board with its outer wall has no room to push %s", p.Size, boxes)
	case !canPush || p.Boxes+2 > floor || !slices.ContainsFunc(p.room, isOpen):
		return fmt.Errorf("the drawing has no room to push %s", boxes)
	case p.Boxes == 1:
		return p.costFits(int(model.Directions) * floor)
	case max(p.Size.Width, p.Size.Height) > board.MaxSide || p.Boxes > board.MaxBoxes:
		return fmt.Errorf("a level with several boxes may have up to %d of them, on a board of up to %d×%[2]d", board.MaxBoxes, board.MaxSide)
	}
	return nil
}

func counted(n int, one, several string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, several)
}

// anchored reports whether a start has to stay near the drawing's own.
func (p *Plan) anchored() bool {
	if p.From == nil {
		return false
	}
	return p.From.MostCells > 0 || slices.Contains(p.fixed.Cells(), model.Box|model.Player) || p.keeperIsFixed()
}

func (p *Plan) boxesMayMove() bool {
	return p.drawnBoxes != p.Boxes || slices.Contains(p.fixed.Cells(), model.Box)
}

func (p *Plan) keeperIsFixed() bool {
	return p.keeper >= 0 && p.fixed.Cells()[p.keeper].Has(model.Player)
}

func (p *Plan) grid(r room) model.Grid { return model.NewGrid(p.Size, r) }

func (r room) floor() (n int) {
	for _, cell := range r {
		n += count(isOpen(cell))
	}
	return n
}

func (r room) targets() (n int) {
	for _, cell := range r {
		n += count(cell == model.Goal)
	}
	return n
}

// scatters reports whether a room's targets should form one group, side by side, and do not.
func (p *Plan) scatters(r room) bool {
	if !p.JoinedTargets || r.targets() == 0 {
		return false
	}
	group := flood(p.Size, nil, make([]bool, len(r)), slices.Index(r, model.Goal), func(i int) bool { return r[i] == model.Goal })
	return len(group) < r.targets()
}

// drawnTargetsFit reports whether a level can have the drawing's targets as they are.
func (p *Plan) drawnTargetsFit() bool { return p.room.targets() == p.Boxes && !p.scatters(p.room) }

// furnished returns the drawing with a room in place of its own, and boxes and a keeper in it.
func (p *Plan) furnished(r room, boxes []model.Point, keeper model.Point) model.Puzzle {
	cells := slices.Clone(p.drawn.Cells())
	for i, cell := range r {
		if isOpen(cell) || isOpen(p.room[i]) {
			cells[i] = cell
		}
	}
	for _, at := range boxes {
		cells[p.Size.Index(at)] |= model.Box
	}
	cells[p.Size.Index(keeper)] |= model.Player
	return model.Puzzle{Mode: model.Storekeeper, Grid: model.NewGrid(p.Size, cells)}
}

// roomOf is the inverse of [Plan.furnished].
func (p *Plan) roomOf(made model.Puzzle) (r room, boxes []model.Point, keeper model.Point) {
	r = slices.Clone(p.room)
	for i, cell := range made.Grid.Cells() {
		if p.free[i] {
			r[i] = cell & (model.Wall | model.Goal)
		}
		if isOpen(r[i]) && cell.Has(model.Box) {
			boxes = append(boxes, p.Size.Point(i))
		}
	}
	return r, boxes, made.Grid.Find(model.Player)[0]
}

// placeKeeper chooses among the cells that the keeper could start on: where the drawing has it, or else
// in the open and off the targets. It returns false if none will do.
func (p *Plan) placeKeeper(r room, reach []model.Point) (keeper model.Point, placed bool) {
	grid, most := p.grid(r), -1
	for _, at := range reach {
		i := p.Size.Index(at)
		if i == p.keeper {
			return at, true
		}
		appeal := len(exits(grid, at)) + int(model.Directions)*count(r[i] != model.Goal)
		if p.free[i] && appeal > most {
			keeper, most = at, appeal
		}
	}
	return keeper, most >= 0 && !p.keeperIsFixed()
}
