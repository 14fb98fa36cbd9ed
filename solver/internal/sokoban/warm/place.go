package warm

import (
	"slices"

	"gridwright/model"
)

// Path is the pushes of an earlier solution, placed on the present grid. Any of them may now be
// illegal, or off the board.
type Path []Push

// Push moves the box on From one cell.
type Push struct {
	From model.Point
	Dir  model.Direction
}

// Place returns the likely places of an earlier solution's pushes on a grid, the best fit first.
//
// Moves do not say where they began, and the level may since have been shifted, turned or mirrored,
// or its keeper moved. But they do show where boxes began and ended, so each pairing of such a cell
// with a box or a target votes for an offset. The grid is that of a valid puzzle.
func Place(grid model.Grid, moves model.Moves) []Path {
	// More misfits than one small edit makes are a sign that the level has been turned.
	const smallEdit = 3
	keeper, boxes, targets := grid.Find(model.Player)[0], grid.Find(model.Box), grid.Find(model.Goal)
	if !slices.ContainsFunc(moves, func(m model.Move) bool { return m.Kind == model.Push }) {
		moves = withPushesMarked(moves, keeper, boxes)
	}
	upright := footprintOf(moves)
	if len(upright.pushes) == 0 {
		return nil
	}
	var places []placement
	least := len(moves) * 3
	for s := range model.Symmetries {
		f := upright.transformed(s)
		offsets := []model.Point{keeper}
		if s == 0 || least > smallEdit {
			offsets = append(offsets, f.electedOffsets(boxes, targets)...)
		}
		for i, offset := range offsets {
			if slices.Index(offsets, offset) == i {
				places = append(places, placement{f, offset, f.misfits(grid, offset)})
				least = min(least, places[len(places)-1].misfits)
			}
		}
	}
	var paths []Path
	for _, p := range places {
		if p.misfits == least {
			paths = append(paths, p.path())
		}
	}
	return paths
}

// withPushesMarked is for solutions written all in lower case. It ignores walls, which may be new.
func withPushesMarked(moves model.Moves, keeper model.Point, boxes []model.Point) model.Moves {
	moves, boxes = slices.Clone(moves), slices.Clone(boxes)
	for i, m := range moves {
		keeper = keeper.Step(m.Dir)
		if box := slices.Index(boxes, keeper); box >= 0 {
			moves[i].Kind, boxes[box] = model.Push, keeper.Step(m.Dir)
		}
	}
	return moves
}

// footprint is what moves show of the level that they were made on, relative to the keeper's start.
type footprint struct {
	pushes       Path
	starts, ends []model.Point // of the boxes that move
}

func footprintOf(moves model.Moves) footprint {
	var f footprint
	var keeper model.Point
	boxAt := map[model.Point]int{}
	for _, m := range moves {
		keeper = keeper.Step(m.Dir)
		if m.Kind != model.Push {
			continue
		}
		box, seen := boxAt[keeper]
		if !seen {
			box, f.starts, f.ends = len(f.starts), append(f.starts, keeper), append(f.ends, keeper)
		}
		delete(boxAt, keeper)
		f.ends[box] = keeper.Step(m.Dir)
		boxAt[f.ends[box]] = box
		f.pushes = append(f.pushes, Push{From: keeper, Dir: m.Dir})
	}
	return f
}

func (f footprint) transformed(s model.Symmetry) footprint {
	turned := model.Moves{{Dir: model.Up}, {Dir: model.Down}, {Dir: model.Left}, {Dir: model.Right}}.Transformed(s)
	right, down := model.Point{}.Step(turned[model.Right].Dir), model.Point{}.Step(turned[model.Down].Dir)
	point := func(p model.Point) model.Point {
		return model.Point{X: p.X*right.X + p.Y*down.X, Y: p.X*right.Y + p.Y*down.Y}
	}
	after := footprint{pushes: slices.Clone(f.pushes), starts: slices.Clone(f.starts), ends: slices.Clone(f.ends)}
	for i, p := range f.pushes {
		after.pushes[i] = Push{From: point(p.From), Dir: turned[p.Dir].Dir}
	}
	for i := range f.starts {
		after.starts[i], after.ends[i] = point(f.starts[i]), point(f.ends[i])
	}
	return after
}

// electedOffsets returns the few offsets that put the most starts on boxes and ends on targets.
func (f footprint) electedOffsets(boxes, targets []model.Point) []model.Point {
	const mostVoters, mostElected = 24, 6
	votes := map[model.Point]int{}
	var offsets []model.Point
	for i := 0; i < len(f.starts); i += 1 + len(f.starts)/mostVoters {
		for j := range min(len(boxes), len(targets)) {
			for _, offset := range [...]model.Point{boxes[j].Sub(f.starts[i]), targets[j].Sub(f.ends[i])} {
				if votes[offset]++; votes[offset] == min(len(f.starts), 2) {
					offsets = append(offsets, offset)
				}
			}
		}
	}
	slices.SortStableFunc(offsets, func(a, b model.Point) int { return votes[b] - votes[a] })
	return offsets[:min(len(offsets), mostElected)]
}

// misfits counts the starts with no box, the ends with no target, and the walls that pushes meet.
func (f footprint) misfits(grid model.Grid, offset model.Point) int {
	count := 0
	for i := range f.starts {
		if !grid.At(f.starts[i].Add(offset)).Has(model.Box) {
			count++
		}
		if !grid.At(f.ends[i].Add(offset)).Has(model.Goal) {
			count++
		}
	}
	var met []model.Point
	for _, p := range f.pushes {
		from := p.From.Add(offset)
		for _, at := range [...]model.Point{from.Step(p.Dir), from.Step(p.Dir.Opposite())} {
			if grid.At(at).Has(model.Wall) && !slices.Contains(met, at) {
				met = append(met, at)
			}
		}
		if len(met) > 2*len(f.starts)+16 {
			break
		}
	}
	return count + len(met)
}

type placement struct {
	footprint
	offset  model.Point
	misfits int
}

func (p placement) path() Path {
	path := make(Path, len(p.pushes))
	for i, push := range p.pushes {
		path[i] = Push{From: push.From.Add(p.offset), Dir: push.Dir}
	}
	return path
}
