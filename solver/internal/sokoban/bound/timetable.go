package bound

import (
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
)

// Stage is a time during which some boxes stand still, and the event that ends it: the keeper
// comes to a cell, and pushes one of them from there.
type Stage struct {
	Open    board.Set // the floor without those boxes
	Keeper  int       // 0 if the keeper may end anywhere
	Crossed board.Set // the cells that the keeper and the pushed box then need
}

// Timetable measures the distances of a lone box among others whose pushes are settled. The box may
// wait for a way to open, but must have left each cell by the time that it is crossed.
type Timetable struct {
	worker   *race.Worker
	doorways []int // the cells with more than one stance
	tables   []uint16
	stages   []Distances
	queue    []int
	queued   board.Set
}

// NewTimetable returns a timetable for the race's board.
func NewTimetable(w *race.Worker) *Timetable {
	b := w.Board
	t := &Timetable{worker: w, queued: b.NewSet()}
	for cell := range b.Floor.All() {
		for side := range model.Directions {
			if b.StanceAt(cell, side) != b.StanceAt(cell, 0) {
				t.doorways = append(t.doorways, cell)
				break
			}
		}
	}
	return t
}

// Measure returns, for each stage, the pushes that take a box from there to each of the ends by the
// close of the last. They are good until the next call, and nil if the worker has to stop. Their
// [Distances.Live] is not filled in.
func (t *Timetable) Measure(stages []Stage, ends board.Set) []Distances {
	w, count := t.worker, ends.Count()
	size := w.Board.Stances * count
	if need := size * len(stages); need > len(t.tables) {
		t.Free()
		if !w.Reserve(2 * need) {
			return nil
		}
		t.tables = make([]uint16, need)
	}
	t.stages = slices.Grow(t.stages[:0], len(stages))[:len(stages)]
	for i, stage := range slices.Backward(stages) {
		d := &t.stages[i]
		*d = Distances{ends: count, table: t.tables[i*size : (i+1)*size]}
		if i == len(stages)-1 {
			t.placeEnds(d, ends)
		} else {
			copy(d.table, t.stages[i+1].table)
		}
		t.makeWay(d, stage)
		if !w.Spend(size/8 + t.settle(d, stage.Open)) {
			return nil
		}
	}
	return t.stages
}

// Free gives back the memory of the distances.
func (t *Timetable) Free() {
	t.worker.Release(2 * len(t.tables))
	t.tables, t.stages = nil, nil
}

func (t *Timetable) placeEnds(d *Distances, ends board.Set) {
	forget(d.table)
	column := 0
	for end := range ends.All() {
		for side := range model.Directions {
			d.Row(t.worker.Board.StanceAt(end, side))[column] = 0
		}
		t.enqueueAround(end)
		column++
	}
}

// makeWay forgets the distances from where a box cannot stay until the stage ends: on a cell that
// is crossed, or in a doorway with the keeper on the wrong side.
func (t *Timetable) makeWay(d *Distances, stage Stage) {
	b := t.worker.Board
	for cell := range stage.Crossed.All() {
		for side := range model.Directions {
			forget(d.Row(b.StanceAt(cell, side)))
		}
		t.enqueue(cell)
		t.enqueueAround(cell)
	}
	if stage.Keeper == 0 {
		return
	}
	for _, cell := range t.doorways {
		right := b.Stance(cell, stage.Keeper)
		for side := range model.Directions {
			if stance := b.StanceAt(cell, side); stance != right {
				forget(d.Row(stance))
			}
		}
		t.enqueue(cell)
	}
}

// settle lowers the distances from the queued cells, and from those that lead to them, until none
// changes. It returns its work.
func (t *Timetable) settle(d *Distances, open board.Set) int {
	b := t.worker.Board
	for head := 0; head < len(t.queue); head++ { //nolint:intrange // the queue grows meanwhile
		cell := t.queue[head]
		t.queued.Remove(cell)
		if !open.Has(cell) {
			continue
		}
		for side, step := range &b.Steps {
			if !open.Has(cell+step) || !open.Has(cell-step) {
				continue
			}
			if lower(d.Row(b.StanceAt(cell, model.Direction(side))), d.Row(b.StanceAt(cell-step, model.Direction(side)))) {
				t.enqueueAround(cell)
			}
		}
	}
	work := len(t.queue) * (30 + 4*d.ends)
	t.queue = t.queue[:0]
	return work
}

// lower makes each distance at most one more than that after a push, and reports whether any changed.
func lower(row, after []uint16) bool {
	var changed uint16
	for end, distance := range after[:len(row)] {
		least := uint16(min(int(row[end]), int(distance)+1))
		changed |= least ^ row[end]
		row[end] = least
	}
	return changed != 0
}

func forget(distances []uint16) {
	for i := range distances {
		distances[i] = Never
	}
}

func (t *Timetable) enqueueAround(cell int) {
	for _, step := range &t.worker.Board.Steps {
		t.enqueue(cell + step)
	}
}

func (t *Timetable) enqueue(cell int) {
	if !t.queued.Has(cell) {
		t.queued.Add(cell)
		t.queue = append(t.queue, cell)
	}
}
