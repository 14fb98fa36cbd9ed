package generator

import (
	"cmp"
	"math"
	"slices"

	"gridwright/model"
)

// varied returns a room with a small change or two, or false if those it chose will not do.
func (w *roomWorker) varied(r room) (room, bool) {
	next := slices.Clone(r)
	if w.From != nil && w.IntN(8) < 1+2*count(w.From.MostCells > 0) {
		w.restoreSome(next)
	}
	for again := true; again; again = w.IntN(6) == 0 {
		if !w.changeOnce(next) {
			return nil, false
		}
	}
	return next, w.settle(next) && !slices.Equal(next, r)
}

// roomChange is a kind of change: a cell that holds one thing gets another, or trades with a cell that has it.
type roomChange struct {
	from, to model.Cell
	trades   bool
	nearby   int // if it is not 0, the trade is with one of so many neighbours, whatever that holds
}

// allowedChanges lists the kinds of change, each as often as it is to be tried. Short moves pay best.
func (p *Plan) allowedChanges() []roomChange {
	const wall, floor, target, sides = model.Wall, model.Floor, model.Goal, int(model.Directions)
	changes := []roomChange{
		{from: wall, to: floor}, {from: floor, to: wall}, {from: wall, nearby: len(around)}, {from: wall, to: target, trades: true},
		{from: target, nearby: sides}, {from: target, nearby: sides}, {from: target, nearby: len(around)}, {from: target, to: floor, trades: true},
	}
	if p.spareTargets() > 0 {
		changes = append(changes, roomChange{from: floor, to: target}, roomChange{from: wall, to: target}, roomChange{from: target, to: wall})
	}
	return slices.DeleteFunc(changes, func(c roomChange) bool { return (c.from|c.to)&^p.change != 0 })
}

// spareTargets returns how many targets a room may lack for a while. A good room often grows from one with a box fewer.
func (p *Plan) spareTargets() int { return count(p.From == nil && p.Boxes > 3) }

func (w *roomWorker) changeOnce(r room) bool {
	change := w.changes[w.IntN(len(w.changes))]
	switch at := w.spotWith(r, change.from); {
	case change.nearby > 0:
		return w.swap(r, at, at.Add(around[w.IntN(change.nearby)]))
	case change.trades:
		return w.swap(r, at, w.spotWith(r, change.to))
	default:
		return w.put(r, at, change.to)
	}
}

// randomLine picks a row or a column of the room. It returns how far past that a cell is, which is
// negative on the near side.
func (w *roomWorker) randomLine() func(model.Point) int {
	through, outwards := w.Size.Point(int(w.spots[w.IntN(len(w.spots))])), around[w.IntN(int(model.Directions))]
	return func(at model.Point) int {
		offset := at.Sub(through)
		return offset.X*outwards.X + offset.Y*outwards.Y
	}
}

// crossed returns a room that is like one on one side of a line and like another beyond it, or false if that will not do.
func (w *roomWorker) crossed(a, b room) (room, bool) {
	var way model.Symmetry
	if w.From == nil && w.IntN(2) == 0 {
		way = [...]model.Symmetry{model.FlipHorizontal, model.FlipVertical, model.FlipHorizontal | model.FlipVertical}[w.IntN(3)]
	}
	pastLine := w.randomLine()
	child := slices.Clone(a)
	for _, i := range w.spots {
		at := w.Size.Point(int(i))
		if pastLine(at) > 0 {
			child[i] = b[w.Size.Index(way.Point(at, w.Size))]
		}
	}
	return child, w.settle(child)
}

// slid returns a room with a part moved by one step, or false if that will not do. Cells that work well
// together stay together, which changes to single cells cannot manage.
func (w *roomWorker) slid(r room) (room, bool) {
	const whole, beyondLine, line, targets, parts = 0, 1, 2, 3, 4
	part, step := w.IntN(parts), around[w.IntN(int(model.Directions))]
	pastLine := w.randomLine()
	child := slices.Clone(r)
	for _, i := range w.spots {
		at := w.Size.Point(int(i))
		arriving := w.grid(r).At(at.Add(step))
		switch beyond := pastLine(at); {
		case part == whole, part == beyondLine && beyond >= 0, part == line && beyond == 0, part == targets && arriving == model.Goal:
			child[i] = arriving
		case part == targets:
			child[i] &^= model.Goal
		}
	}
	return child, w.settle(child)
}

var nowhere = model.Point{X: -2, Y: -2}

// spotWith returns at random a cell that may change and holds this, or nowhere. A wall must be next to floor.
func (w *roomWorker) spotWith(r room, thing model.Cell) model.Point {
	grid := w.grid(r)
	for range 4 * len(w.spots) {
		i := int(w.spots[w.IntN(len(w.spots))])
		if r[i] != thing {
			continue
		}
		if at := w.Size.Point(i); thing != model.Wall || slices.ContainsFunc(around[:model.Directions], func(step model.Point) bool { return isOpen(grid.At(at.Add(step))) }) {
			return at
		}
	}
	return nowhere
}

// put makes a cell hold a thing, and its images too, as far as the symmetries ask.
func (w *roomWorker) put(r room, at model.Point, thing model.Cell) bool {
	if !w.Size.Contains(at) {
		return false
	}
	was, symmetry := r[w.Size.Index(at)], w.targetSymmetry
	if (was ^ thing).Has(model.Wall) {
		symmetry = w.wallSymmetry
	}
	for _, way := range symmetry.ways {
		if image := symmetry.image(at, way); w.Size.Contains(image) {
			r[w.Size.Index(image)] = thing
		}
	}
	r[w.Size.Index(at)] = thing
	return true
}

func (w *roomWorker) swap(r room, a, b model.Point) bool {
	first, second := w.grid(r).At(a), w.grid(r).At(b)
	return first != second && w.put(r, a, second) && w.put(r, b, first)
}

// restoreSome takes back one change to the drawing, so that a new one can have its place.
func (w *roomWorker) restoreSome(r room) {
	if changed := w.changedCells(r); len(changed) > 0 {
		w.restore(r, changed[w.IntN(len(changed))], changed)
	}
}

// restore makes a changed cell as it was drawn. If that adds or removes a target, another of the changed
// cells makes up for it.
func (w *roomWorker) restore(r room, i int, changed []int) {
	gain := func(i int) int { return count(w.room[i] == model.Goal) - count(r[i] == model.Goal) }
	if gain(i) != 0 {
		others := slices.DeleteFunc(slices.Clone(changed), func(other int) bool { return gain(other) != -gain(i) })
		if len(others) == 0 {
			return
		}
		other := others[w.IntN(len(others))]
		w.put(r, w.Size.Point(other), w.room[other])
	}
	w.put(r, w.Size.Point(i), w.room[i])
}

func (p *Plan) changedCells(r room) (changed []int) {
	for i, cell := range r {
		if cell != p.room[i] {
			changed = append(changed, i)
		}
	}
	return changed
}

// settle walls the floor that is cut off from the targets, and reports whether the plan allows the room.
// In a drawing no floor may be cut off.
func (w *roomWorker) settle(r room) bool {
	w.work += 2 + len(r)/16
	first := slices.Index(r, model.Goal)
	if first < 0 {
		return false
	}
	w.seen = append(w.seen[:0], make([]bool, len(r))...)
	w.joined = flood(w.Size, w.joined, w.seen, first, func(i int) bool { return r[i] != model.Wall })
	for i, cell := range r {
		if cell != model.Wall && !w.seen[i] {
			if cell == model.Goal || w.From != nil {
				return false
			}
			r[i] = model.Wall
		}
	}
	return len(w.joined) >= w.Boxes+2 && w.allows(r)
}

// allows reports whether a room keeps to the plan's limits, so far as that shows without its start.
func (p *Plan) allows(r room) bool {
	changed, moved, targets := 0, 0, 0
	for i, cell := range r {
		targets += count(cell == model.Goal)
		if was := p.room[i]; cell != was {
			buriesPiece := cell == model.Wall && !p.change.Has(model.Box) && p.drawn.Cells()[i].Has(model.Box|model.Player)
			if !p.free[i] || (cell^was)&^p.change != 0 || buriesPiece {
				return false
			}
			changed, moved = changed+1, moved+count(was == model.Goal)
		}
	}
	if from := p.From; from != nil && (from.MostCells > 0 && changed > from.MostCells || moved > from.MostTargets) {
		return false
	}
	return targets <= p.Boxes && targets >= p.Boxes-p.spareTargets() && p.wallSymmetry.Holds(p.grid(r), model.Wall) && p.targetSymmetry.Holds(p.grid(r), model.Goal) &&
		!p.scatters(r)
}

// randomRoom returns a room to begin from, or false if the one it drew will not do: the drawing's with
// the right number of targets, or a new one with about so much floor.
func (w *roomWorker) randomRoom(floor int) (room, bool) {
	r := slices.Clone(w.room)
	if w.From == nil {
		w.scatterRoom(r, floor)
	}
	for tries := len(r); (r.targets() > w.Boxes || w.scatters(r)) && tries > 0; tries-- {
		w.put(r, w.spotWith(r, model.Goal), model.Floor)
	}
	// Targets that lie close together, and away from the edge, make the boxes get in each other's way.
	const spread = 3
	middle := w.spotWith(r, model.Floor)
	if w.From == nil && w.Boxes > 1 {
		middle = model.Point{X: (w.Size.Width - w.IntN(2)) / 2, Y: (w.Size.Height - w.IntN(2)) / 2}
	}
	switch targets := r.targets(); {
	case targets == 0 && w.Boxes == 1:
		w.put(r, middle, model.Goal)
	case targets < w.Boxes:
		w.addTargets(r, w.nearest(middle, spread))
	}
	return r, w.settle(r)
}

// addTargets puts the targets that a room lacks on the first cells of a list that will do.
func (w *roomWorker) addTargets(r room, cells []model.Point) {
	grid, targets := w.grid(r), r.targets()
	for i := 0; i < len(cells) && targets < w.Boxes; i++ {
		at := cells[i]
		joins := slices.ContainsFunc(exits(grid, at), func(next model.Point) bool { return grid.At(next) == model.Goal })
		if grid.At(at) != model.Floor || w.JoinedTargets && targets > 0 && !joins {
			continue
		}
		w.put(r, at, model.Goal)
		if r.targets() > w.Boxes {
			w.put(r, at, model.Floor)
			continue
		}
		targets = r.targets()
		if w.JoinedTargets {
			i = -1 // a cell that was passed over may now be next to a target
		}
	}
}

// nearest returns the cells that may change, by their distance from a point plus a random part of spread.
func (w *roomWorker) nearest(middle model.Point, spread float64) []model.Point {
	type ranked struct {
		at       model.Point
		distance float64
	}
	ranks := make([]ranked, len(w.spots))
	for n, i := range w.spots {
		at := w.Size.Point(int(i))
		ranks[n] = ranked{at, math.Hypot(float64(at.X-middle.X), float64(at.Y-middle.Y)) + spread*w.Float64()}
	}
	slices.SortFunc(ranks, func(a, b ranked) int { return cmp.Compare(a.distance, b.distance) })
	cells := make([]model.Point, len(ranks))
	for n, rank := range ranks {
		cells[n] = rank.at
	}
	w.work += len(cells)
	return cells
}

// scatterRoom leaves about so much floor in a blank room: by scattering walls, and if that is not
// enough, by filling the room in from its edge.
func (w *roomWorker) scatterRoom(r room, floor int) {
	const fewestWalls, mostWalls = 0.1, 0.3
	share := min(max(1-float64(floor)/float64(len(w.spots)), fewestWalls), mostWalls)
	if w.Boxes == 1 {
		share = mostWalls * w.Float64()
	}
	for _, i := range w.spots {
		if w.Float64() < share {
			r[i] = model.Wall
		}
	}
	if kept := int(float64(floor) / (1 - share)); kept < len(w.spots) {
		for _, at := range w.nearest(model.Point{X: w.Size.Width / 2, Y: w.Size.Height / 2}, 2)[kept:] {
			r[w.Size.Index(at)] = model.Wall
		}
	}
	w.wallSymmetry.impose(w.Size, r)
}
