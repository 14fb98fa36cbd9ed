package optimise

import (
	"math"
	"math/rand/v2"
	"slices"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
)

// frame is a stretch of a route in which a few boxes are set free. The pushes of the others are
// fixed, and keep their order. They come in lines, and each line ends a stage.
type frame struct {
	*guide
	random    *rand.Rand
	timetable *bound.Timetable

	first, last int    // the stretch is the legs from first to before last
	start       cursor // before the stretch
	free, ends  board.Set
	isFree      []bool // by leg of the stretch

	stages    []bound.Stage
	lines     []line // by stage; the last has no pushes
	distances []bound.Distances
	toLine    []uint16 // by stage and cell: the walk to the line if the free boxes were gone

	sets board.Set // holds those of the stages
	held int       // bytes in sets and toLine

	visits        []visit
	boxAt         []uint16 // by cell
	track, beside board.Set
}

// visit is a cell that a box stands on during the stretch. A box is known by the cell on which it begins.
type visit struct{ box, cell uint16 }

// line is the pushes that take one fixed box straight on.
type line struct {
	board.Push
	length int
	// From its first push to the end of the stretch, if the free boxes were gone.
	movesLeft, pushesLeft int
}

func newFrame(g *guide, random *rand.Rand) *frame {
	b := g.board
	f := &frame{guide: g, random: random, timetable: bound.NewTimetable(g.worker), boxAt: make([]uint16, b.Cells)}
	b.NewSets(&f.free, &f.ends, &f.track, &f.beside)
	return f
}

// choose takes a stretch round one leg, and frees its box. Each further box is drawn from those
// that come on or beside the track of one that is free, for only they can take over its work.
func (f *frame) choose(r route, centre, length, boxes int) {
	f.first = max(min(centre-length/2, len(r)-length), 0)
	f.last = min(f.first+length, len(r))
	f.start = f.after(r[:f.first])
	f.listVisits(r[f.first:f.last])
	clear(f.free)
	clear(f.track)
	box := f.visits[f.board.Count+centre-f.first].box
	for ; boxes > 0 && box != 0; boxes-- {
		f.free.Add(int(box))
		for _, v := range f.visits {
			if v.box == box {
				f.track.Add(int(v.cell))
			}
		}
		box = f.drawNeighbour()
		f.worker.Spend(100 + 8*len(f.visits))
	}
}

// listVisits lists where each box begins, and then where each push of the stretch takes one.
func (f *frame) listVisits(stretch route) {
	f.visits = f.visits[:0]
	f.free.Subtract(f.board.Floor, f.start.open)
	for cell := range f.free.All() {
		f.boxAt[cell] = uint16(cell)
		f.visits = append(f.visits, visit{box: uint16(cell), cell: uint16(cell)})
	}
	for _, l := range stretch {
		to := f.board.To(l.Push)
		f.boxAt[to] = f.boxAt[l.From]
		f.visits = append(f.visits, visit{box: f.boxAt[to], cell: uint16(to)})
	}
}

// drawNeighbour returns a fixed box, the likelier the more it visits f.track, or 0 if none comes near.
func (f *frame) drawNeighbour() (box uint16) {
	const onTrack, besideTrack = 4, 1
	f.board.Touching(f.beside, f.board.Floor, f.track)
	total := 0
	for _, v := range f.visits {
		weight := besideTrack
		if f.track.Has(int(v.cell)) {
			weight = onTrack
		} else if !f.beside.Has(int(v.cell)) {
			continue
		}
		if f.free.Has(int(v.box)) {
			continue
		}
		total += weight
		if f.random.IntN(total) < weight {
			box = v.box
		}
	}
	return box
}

// lay works out the stages of the chosen stretch. It returns false if the worker has to stop.
func (f *frame) lay(r route) bool {
	f.findLines(r[f.first:f.last])
	b, words := f.board, f.board.Words()
	if need := len(f.lines) * (16*words + 2*b.Cells); need > f.held {
		if f.release(); !f.worker.Reserve(need) {
			return false
		}
		f.held, f.sets, f.toLine = need, make(board.Set, 2*words*len(f.lines)), make([]uint16, b.Cells*len(f.lines))
	}
	open := b.NewSet()
	open.Union(f.start.open, f.free)
	f.stages = f.stages[:0]
	for i, l := range f.lines {
		stage := bound.Stage{Open: f.sets[2*i*words:][:words], Crossed: f.sets[(2*i+1)*words:][:words]}
		copy(stage.Open, open)
		clear(stage.Crossed)
		if l.length > 0 {
			stage.Keeper = b.Behind(l.Push)
			for n := range l.length + 2 {
				stage.Crossed.Add(stage.Keeper + n*b.Steps[l.Dir])
			}
			open.Move(f.endOf(l), int(l.From))
		} else if f.last < len(r) {
			stage.Keeper = b.Behind(r[f.last].Push)
		}
		f.stages = append(f.stages, stage)
	}
	if f.distances = f.timetable.Measure(f.stages, f.ends); f.distances == nil {
		return false
	}
	return f.measureWalks()
}

func (f *frame) release() {
	f.worker.Release(f.held)
	f.held, f.sets, f.toLine, f.stages = 0, nil, nil, nil
}

// findLines sorts the pushes into free ones and lines, and finds where the free boxes end.
func (f *frame) findLines(stretch route) {
	copy(f.ends, f.free)
	f.isFree, f.lines = f.isFree[:0], f.lines[:0]
	for i, l := range stretch {
		free := f.ends.Has(int(l.From))
		f.isFree = append(f.isFree, free)
		switch {
		case free:
			f.ends.Move(int(l.From), f.board.To(l.Push))
		case i > 0 && l.Dir == stretch[i-1].Dir && int(l.From) == f.board.To(stretch[i-1].Push):
			f.lines[len(f.lines)-1].length++
		default:
			f.lines = append(f.lines, line{Push: l.Push, length: 1})
		}
	}
	f.lines = append(f.lines, line{})
}

// endOf returns the cell on which a line leaves its box.
func (f *frame) endOf(l line) int { return int(l.From) + l.length*f.board.Steps[l.Dir] }

// measureWalks fills in f.toLine and what is left after each line. It reports whether to go on.
func (f *frame) measureWalks() bool {
	b := f.board
	for i, stage := range slices.Backward(f.stages) {
		walks := f.toLine[i*b.Cells:][:b.Cells]
		if stage.Keeper == 0 {
			clear(walks)
			continue
		}
		f.walker.Measure(stage.Open, stage.Keeper, 0)
		for cell := range stage.Open.All() {
			walks[cell] = math.MaxUint16
			if f.walker.Reached(cell) {
				walks[cell] = uint16(f.walker.Steps(cell))
			}
		}
		if l := &f.lines[i]; l.length > 0 {
			l.movesLeft = l.length + f.movesLeft(i+1, f.endOf(*l)-b.Steps[l.Dir])
			l.pushesLeft = l.length + f.lines[i+1].pushesLeft
		}
		if !f.worker.Spend(8 * b.Cells) {
			return false
		}
	}
	return true
}

// movesLeft returns the moves from a cell to the end of the stretch if the free boxes were gone.
func (f *frame) movesLeft(stage, keeper int) int {
	return int(f.toLine[stage*f.board.Cells+keeper]) + f.lines[stage].movesLeft
}
