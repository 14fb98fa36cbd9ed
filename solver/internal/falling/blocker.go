package falling

import (
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/flat"
	"gridwright/solver/internal/search"
)

// Blocker is the earliest byte after whose landing no route exists.
type Blocker struct {
	Number int           // from 1, or 0 if there is no such byte
	Chain  []model.Point // the barrier that it closes, in order
}

// What the flood knows of a cell, besides whether it is [fresh]. A fixed wall starts as 0.
const (
	wet  = 2 << iota // the flood has reached it, or laps against it
	free             // nothing stands there at present
)

// leastRoom is the fewest spare places in the flood's queue when [flood.soak] begins.
const leastRoom = 128

// flood is the part of the board that the walker can reach.
type flood struct {
	flat.Layout
	cells []uint8
	queue []uint32
}

// FirstBlocker finds the blocker of a valid puzzle in one pass.
//
// It lands every byte, floods the board from the start, and then lifts the bytes again, last
// first. Where the flood laps against a lifted byte it flows on, so no cell is flooded twice.
// The byte whose lifting lets the flood reach the exit is the one whose landing cut it off.
func FirstBlocker(meter *search.Meter, p model.Puzzle) (Blocker, error) {
	f := flood{Layout: flat.NewLayout(p.Size()), queue: make([]uint32, 0, 2*leastRoom)}
	f.cells = f.Floor(p.Grid)
	from, to := Ends(p)
	start, exit := f.Cell(from), f.Cell(to)
	counts := f.landAll(p.Bytes)

	if f.cells[start] != fresh {
		f.cells[start] = wet
	} else if reached, err := f.flow(meter, start, exit); reached || err != nil {
		return Blocker{}, err
	}
	for i, b := range slices.Backward(p.Bytes) {
		cell := f.Cell(b.Point())
		if f.cells[cell]&(counts[i]*wet) == 0 {
			f.cells[cell] |= counts[i] * fresh
			continue
		}
		bank := f.bank(cell)
		reached, err := f.flow(meter, cell, exit)
		switch {
		case err != nil:
			return Blocker{}, err
		case reached && (cell == start || cell == exit):
			return Blocker{Number: i + 1, Chain: []model.Point{b.Point()}}, nil
		case reached:
			f.cells[cell] = wet
			return Blocker{Number: i + 1, Chain: f.chain(cell, bank, start, exit)}, nil
		}
	}
	return Blocker{}, nil
}

// landAll lands the bytes. It returns 1 for each that counts, and 0 for each that lands on a
// wall or on an earlier byte.
func (f *flood) landAll(bytes []model.Byte) []uint8 {
	counts := make([]uint8, len(bytes))
	cells, stride := f.cells[f.Stride+1:], f.Stride
	for i, b := range bytes {
		cell := &cells[int(b.Y)*stride+int(b.X)]
		counts[i], *cell = *cell, 0
	}
	return counts
}

// bank returns a direction in which the flood lies next to the cell, if it does.
func (f *flood) bank(cell int) model.Direction {
	dir := model.Up
	for dir < model.Right && f.cells[cell+f.Steps[dir]]&free == 0 {
		dir++
	}
	return dir
}

// flow floods outwards from a cell until it reaches the exit or can go no further.
func (f *flood) flow(meter *search.Meter, from, exit int) (reached bool, err error) {
	f.cells[from] = wet | free
	f.queue = append(f.queue[:0], uint32(from))
	for len(f.queue) > 0 && f.cells[exit]&free == 0 {
		f.queue = slices.Grow(f.queue, max(4*len(f.queue), leastRoom))
		if err := meter.Work(f.soak()); err != nil {
			return false, err
		}
	}
	return f.cells[exit]&free != 0, nil
}

// soak floods on from the cells in the queue until that is empty or full, and returns how many it
// took out. It does not pause between layers, since in a maze they hold only a cell or two.
func (f *flood) soak() (head int) {
	cells, stride := f.cells, f.Stride
	queue, tail := f.queue[:cap(f.queue)], len(f.queue)
	try := func(cell int) {
		known := cells[cell]
		queue[tail] = uint32(cell)
		tail += int(known & fresh)
		cells[cell] = (known|known*free)&free | wet
	}
	for ; head < tail && tail+int(model.Directions) <= len(queue); head++ {
		cell := int(queue[head])
		try(cell + 1)
		try(cell + stride)
		try(cell - 1)
		try(cell - stride)
	}
	f.queue = queue[:copy(queue, queue[head:tail])]
	return head
}
