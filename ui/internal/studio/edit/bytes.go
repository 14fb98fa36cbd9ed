package edit

import (
	"slices"

	"gridwright/model"
)

// filterBytes moves or drops each byte as place says. Those that had fallen still have.
func filterBytes(p model.Puzzle, place func(index int, at model.Point) (model.Point, bool)) model.Puzzle {
	if len(p.Bytes) == 0 {
		return p
	}
	kept, fallen := make([]model.Byte, 0, len(p.Bytes)), p.Fallen
	for i, b := range p.Bytes {
		if at, keep := place(i, b.Point()); keep {
			kept = append(kept, model.ByteAt(at))
		} else if i < p.Fallen {
			fallen--
		}
	}
	p.Bytes, p.Fallen = kept, fallen
	return p
}

// spliceBytes adds bytes after the first index of them. They count as fallen if the bytes
// before them all have.
func spliceBytes(p model.Puzzle, index int, added []model.Byte) model.Puzzle {
	if index <= p.Fallen {
		p.Fallen += len(added)
	}
	p.Bytes = slices.Concat(p.Bytes[:index], added, p.Bytes[index:])
	return p
}

// insertBytes makes a byte land on each of cells at the timeline's position. A cell whose
// byte has landed by then is passed over, and one whose byte comes later has it brought forward.
func insertBytes(p model.Puzzle, timeline int, cells []model.Point) model.Puzzle {
	timeline = min(timeline, len(p.Bytes))
	size, landings := p.Size(), p.Landings()
	painted := make([]bool, size.Area())
	var added []model.Byte
	for _, at := range cells {
		index := size.Index(at)
		landed := landings[index] != 0 && int(landings[index]) <= timeline
		if !landed && !painted[index] && !p.Grid.At(at).Has(model.Wall) {
			painted[index] = true
			added = append(added, model.ByteAt(at))
		}
	}
	p = filterBytes(p, func(_ int, at model.Point) (model.Point, bool) { return at, !painted[size.Index(at)] })
	return spliceBytes(p, timeline, added)
}

// ByteNumber returns the number of the first byte to land on a cell, or 0.
func ByteNumber(p model.Puzzle, at model.Point) int {
	if !p.Size().Contains(at) {
		return 0
	}
	return slices.Index(p.Bytes, model.ByteAt(at)) + 1
}
