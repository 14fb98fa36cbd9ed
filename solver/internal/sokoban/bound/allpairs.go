package bound

import (
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
)

// AllPairs holds the pushes that take a lone box from any live cell to any other, with the keeper
// on whichever side suits it best.
type AllPairs struct {
	Live board.Set // the cells that a box can come to, and go on from to a target

	count          int
	number         []int32  // by cell: its place among the live ones
	stances        []int32  // of the live cells, in order
	first          []int32  // by place: where its stances begin
	pushes, pulled []uint16 // by the place that the box leaves, and then the one that it comes to
}

// SharedPairs returns the race's table, or nil if the worker has to stop.
func SharedPairs(w *race.Worker) *AllPairs {
	return race.Share(w, &w.AllPairs, func() *AllPairs { return newAllPairs(w) })
}

func newAllPairs(w *race.Worker) *AllPairs {
	sd := w.Board.Forward()
	forward, backward := Open(w, sd), Open(w, sd.Opposite())
	if forward == nil || backward == nil {
		return nil
	}
	sd.To = sd.NewSet()
	sd.To.Intersect(forward.Live, backward.Live)
	count, held := sd.To.Count(), w.Held()
	d := NewDistanceFinder(w, sd).Measure(nil)
	defer w.Release(int(w.Held() - held))
	if d == nil || !w.Reserve(4*count*count) {
		return nil
	}
	p := &AllPairs{
		Live: sd.To, count: count, number: make([]int32, sd.Cells), first: []int32{0},
		pushes: slices.Repeat([]uint16{Never}, count*count), pulled: make([]uint16, count*count),
	}
	for place, cell := range slices.Collect(p.Live.All()) {
		p.number[cell] = int32(place)
		for side := range model.Directions {
			stance := sd.StanceAt(cell, side)
			if slices.Contains(p.stances[p.first[place]:], int32(stance)) {
				continue
			}
			p.stances = append(p.stances, int32(stance))
			for end, distance := range d.Row(stance) {
				distance = min(distance, p.pushes[place*count+end])
				p.pushes[place*count+end], p.pulled[end*count+place] = distance, distance
			}
		}
		p.first = append(p.first, int32(len(p.stances)))
	}
	return p
}

// Select makes d the distances from some live cells to some others, by the moves of a direction.
// Its other rows mean nothing.
func (p *AllPairs) Select(d *Distances, sd board.SearchDirection, from board.Set, ends []int) {
	d.Live, d.ends = p.Live, len(ends)
	d.table = slices.Grow(d.table[:0], sd.Stances*len(ends))[:sd.Stances*len(ends)]
	table := p.pushes
	if sd.Pull {
		table = p.pulled
	}
	for cell := range from.All() {
		place := int(p.number[cell])
		distances := table[place*p.count:]
		for _, stance := range p.stances[p.first[place]:p.first[place+1]] {
			row := d.Row(int(stance))
			for column, end := range ends {
				row[column] = distances[p.number[end]]
			}
		}
	}
}
