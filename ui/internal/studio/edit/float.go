package edit

import (
	"slices"

	"gridwright/model"
)

// Float is a fragment held above a puzzle. It can be landed again and again, somewhere else or
// turned, without harming what it covered before.
type Float struct {
	under    model.Puzzle
	fragment model.Puzzle
	// slots are the places in under's list that the fragment's bytes take, so that bytes keep
	// their numbers when they are moved.
	slots []int
}

// Lift picks a block up from a puzzle, and leaves floor.
func Lift(p model.Puzzle, block model.Rect) Float {
	f := Float{under: p, fragment: p.Reframed(block)}
	f.under.Grid = overlay(p.Grid, model.NewGrid(block.Size, nil), block.Origin)
	for i, b := range p.Bytes {
		if block.Contains(b.Point()) {
			f.slots = append(f.slots, i)
		}
	}
	return f
}

// Hold holds a fragment from elsewhere above a puzzle. Its bytes join the list at the
// timeline's position, and what the puzzle's mode has no use for is left out.
func Hold(p model.Puzzle, fragment model.Puzzle, timeline int) Float {
	if fragment.Mode != p.Mode {
		fragment = Convert(fragment, p.Mode)
	}
	for _, thing := range []model.Cell{model.Player, model.Goal} {
		if toolsFor(p.Mode).single.Has(thing) && len(fragment.Grid.Find(thing)) > 0 {
			p.Grid = remove(p.Grid, thing, p.Grid.Find(thing)...)
		}
	}
	timeline = min(timeline, len(p.Bytes))
	f := Float{under: spliceBytes(p, timeline, fragment.Bytes), fragment: fragment}
	for i := range fragment.Bytes {
		f.slots = append(f.slots, timeline+i)
	}
	return f
}

// Size returns the size of the fragment.
func (f Float) Size() model.Size { return f.fragment.Size() }

// Transformed returns the float with its fragment turned or mirrored.
func (f Float) Transformed(s model.Symmetry) Float {
	f.fragment = f.fragment.Transformed(s)
	return f
}

// Land returns the puzzle with the fragment's top left corner at origin.
func (f Float) Land(origin model.Point) model.Puzzle {
	p, covered := f.under, model.Rect{Origin: origin, Size: f.Size()}
	p.Grid = overlay(p.Grid, f.fragment.Grid, origin)
	next := 0
	return filterBytes(p, func(index int, at model.Point) (model.Point, bool) {
		if next == len(f.slots) || f.slots[next] != index {
			return at, !covered.Contains(at)
		}
		at = origin.Add(f.fragment.Bytes[next].Point())
		next++
		return at, p.Size().Contains(at)
	})
}

// Discard returns the puzzle without the fragment.
func (f Float) Discard() model.Puzzle { return f.Land(model.Point{X: model.MaxSide, Y: model.MaxSide}) }

func overlay(under, over model.Grid, origin model.Point) model.Grid {
	cells := slices.Clone(under.Cells())
	shown := Clip(model.Rect{Origin: origin, Size: over.Size()}, under.Size())
	for y := range shown.Size.Height {
		start := shown.Origin.Add(model.Point{Y: y})
		copy(cells[under.Size().Index(start):][:shown.Size.Width], over.Cells()[over.Size().Index(start.Sub(origin)):])
	}
	return model.NewGrid(under.Size(), cells)
}
