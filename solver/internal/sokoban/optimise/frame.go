package optimise

import (
	"math"
	"math/rand/v2"
	"slices"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
)

// frame is a stretch of a route in which a few boxes are set free. The pushes of the others are
// fixed, and keep their order. They come in runs, and each run ends a stage.
type frame struct {
	*guide
	random    *rand.Rand
	timetable *bound.Timetable

	first, last int    // the stretch is the legs from first to before last
	start       cursor // before the stretch
	free, ends  board.Set
	isFree      []bool // by leg of the stretch

	stages    []bound.Stage
	runs      []run // by stage; the last has no pushes
	distances []bound.Distances
	toRun     []uint16 // by stage and cell: the walk to the run if the free boxes were gone

	sets board.Set // holds those of the stages
	held int       // bytes in sets and toRun

	visits        []visit
	boxAt         []uint16 // by cell
	track, beside board.Set
}

// visit is a cell that a box stands on during the stretch. A box is known by the cell on which it begins.
type visit struct{ box, cell uint16 }

// run is fixed pushes that no free one may come between. The walks among them stay as they are, so
// what happens far from the free boxes costs a search almost nothing.
type run struct {
	legs  route
	moves int // from behind its first push
	// From there to the end of the stretch, if the free boxes were gone.
	movesLeft, pushesLeft int
}

// end returns the cell on which a run leaves the keeper.
func (r *run) end() int { return int(r.legs[len(r.legs)-1].From) }

// extent is the most that a frame takes in.
type extent struct{ pushes, boxes int }

// grain says where the fixed pushes are cut into runs.
type grain struct {
	margin     int  // where the keeper comes within so many steps of a free box's track
	wholeCarry bool // but not between two pushes of one box
}

func newFrame(g *guide, random *rand.Rand) *frame {
	b := g.board
	f := &frame{guide: g, random: random, timetable: bound.NewTimetable(g.worker), boxAt: make([]uint16, b.Cells)}
	b.NewSets(&f.free, &f.ends, &f.track, &f.beside)
	return f
}

// choose takes a stretch round one leg, and frees its box. Each further box is drawn from those
// that come on or beside the track of one that is free, for only they can take over its work.
func (f *frame) choose(r route, centre int, size extent) {
	length, boxes := size.pushes, size.boxes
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

// lay works out the stages of the chosen stretch. It returns false if they would take too much of the
// memory, or if the worker has to stop.
func (f *frame) lay(r route, cut grain) bool {
	f.findRuns(r[f.first:f.last], cut)
	b, words := f.board, f.board.Words()
	need, forTimetable := len(f.runs)*(16*words+2*b.Cells), len(f.runs)*2*b.Stances*f.free.Count()
	if int64(need+forTimetable) > f.worker.Memory/8/int64(f.worker.CoresInUse()) {
		return false
	}
	if need > f.held {
		f.release()
		if !f.worker.Reserve(need) {
			return false
		}
		f.held, f.sets, f.toRun = need, make(board.Set, 2*words*len(f.runs)), make([]uint16, b.Cells*len(f.runs))
	}
	open := b.NewSet()
	open.Union(f.start.open, f.free)
	f.stages = f.stages[:0]
	for i, fixed := range f.runs {
		stage := bound.Stage{Open: f.sets[2*i*words:][:words], Crossed: f.sets[(2*i+1)*words:][:words]}
		copy(stage.Open, open)
		clear(stage.Crossed)
		if len(fixed.legs) > 0 {
			stage.Keeper = b.Behind(fixed.legs[0].Push)
			f.cross(stage.Crossed, open, fixed.legs)
		} else if f.last < len(r) {
			stage.Keeper = b.Behind(r[f.last].Push)
		}
		f.stages = append(f.stages, stage)
	}
	f.distances = f.timetable.Measure(f.stages, f.ends)
	return f.distances != nil
}

// cross plays a run on the open floor, and adds the cells that it needs to crossed.
func (f *frame) cross(crossed, open board.Set, legs route) {
	crossed.Add(f.board.Behind(legs[0].Push))
	for i, l := range legs {
		if i > 0 {
			for _, cell := range l.walk {
				crossed.Add(int(cell))
			}
		}
		crossed.Add(int(l.From))
		crossed.Add(f.board.To(l.Push))
		open.Move(f.board.To(l.Push), int(l.From))
	}
}

func (f *frame) release() {
	f.worker.Release(f.held)
	f.held, f.sets, f.toRun, f.stages = 0, nil, nil, nil
}

// findRuns sorts the pushes into free ones and runs, and finds where the free boxes end.
func (f *frame) findRuns(stretch route, cut grain) {
	near := f.track
	for range cut.margin {
		f.board.Touching(f.beside, f.board.Floor, near)
		near.Union(near, f.beside)
	}
	isNear := func(cell uint16) bool { return near.Has(int(cell)) }
	copy(f.ends, f.free)
	f.isFree, f.runs = f.isFree[:0], f.runs[:0]
	for i, l := range stretch {
		free := f.ends.Has(int(l.From))
		f.isFree = append(f.isFree, free)
		if free {
			f.ends.Move(int(l.From), f.board.To(l.Push))
			continue
		}
		goesOn := i > 0 && !f.isFree[i-1]
		if goesOn {
			before := stretch[i-1].Push
			sameBox := int(l.From) == f.board.To(before)
			goesOn = sameBox && (cut.wholeCarry || l.Dir == before.Dir) || !isNear(before.From) && !slices.ContainsFunc(l.walk, isNear)
		}
		if !goesOn {
			f.runs = append(f.runs, run{legs: stretch[i : i+1], moves: 1})
			continue
		}
		last := &f.runs[len(f.runs)-1]
		last.legs, last.moves = last.legs[:len(last.legs)+1], last.moves+len(l.walk)+1
	}
	f.runs = append(f.runs, run{})
	f.worker.Spend(20*len(stretch) + 3*stretch.moves())
}

// measureWalks fills in f.toRun and what is left after each run. It reports whether to go on.
func (f *frame) measureWalks() bool {
	b := f.board
	for i, stage := range slices.Backward(f.stages) {
		walks := f.toRun[i*b.Cells:][:b.Cells]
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
		if fixed := &f.runs[i]; len(fixed.legs) > 0 {
			fixed.movesLeft = fixed.moves + f.movesLeft(i+1, fixed.end())
			fixed.pushesLeft = len(fixed.legs) + f.runs[i+1].pushesLeft
		}
		if !f.worker.Spend(8 * b.Cells) {
			return false
		}
	}
	return true
}

// movesLeft returns the moves from a cell to the end of the stretch if the free boxes were gone.
func (f *frame) movesLeft(stage, keeper int) int {
	return int(f.toRun[stage*f.board.Cells+keeper]) + f.runs[stage].movesLeft
}
