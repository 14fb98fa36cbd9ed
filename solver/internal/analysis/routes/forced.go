package routes

import (
	"gridwright/model"
	"gridwright/solver/internal/search"
)

// Forced returns, in the order of a shortest route, the cells that every route covers. If the meter
// stops it, it also returns the cells of the route that it has not decided.
//
// Each cell of the route is barred in turn, and a breadth-first search looks for a way round it to
// a later part of the route. Up to where it first meets the cell, that search is the same as the
// one before, so it is wound back to there and resumed. The whole takes about as long as a few searches.
func (m *Maze) Forced(meter *search.Meter, route model.Moves) (forced, undecided []model.Point) {
	d := newDetours(m, m.trace(route))
	var err error
	for _, cell := range d.cells {
		passable := false
		if err == nil && cell != m.goal && !m.covers(m.start, cell) {
			passable, err = d.round(meter, cell)
		}
		switch {
		case err != nil:
			undecided = append(undecided, m.Point(cell))
		case !passable:
			forced = append(forced, m.Point(cell))
		}
	}
	return forced, undecided
}

// detours is a breadth-first search that can be wound back.
type detours struct {
	*Maze
	cells     []int       // that the route covers, in order
	lastCover map[int]int // by cell: the last time at which the route covers it
	onRoute   []int32     // by state: the route's time there, counting from 1; otherwise 0

	queue []visit
	place []int32 // by state: its place in the queue, counting from 1; otherwise 0
	head  int
	// resume is where the search stood when the last bar first turned it away, if it did.
	resume *checkpoint
}

type visit struct {
	state, parent, time int32
	// furthest is the latest time of the route that this or an earlier visit can go on from.
	furthest int32
}

type checkpoint struct{ head, length int }

func newDetours(m *Maze, route []int) *detours {
	d := &detours{
		Maze: m, lastCover: make(map[int]int, len(route)), onRoute: make([]int32, m.states()),
		queue: []visit{{state: int32(m.start)}}, place: make([]int32, m.states()),
	}
	d.place[m.start] = 1
	for time, state := range route {
		d.onRoute[state] = int32(time + 1)
		a, b := m.cells(state)
		for _, cell := range [...]int{a, b} {
			if _, known := d.lastCover[cell]; !known {
				d.cells = append(d.cells, cell)
			}
			d.lastCover[cell] = time
		}
	}
	return d
}

// round reports whether some route does not cover a cell.
func (d *detours) round(meter *search.Meter, cell int) (bool, error) {
	d.windBack(cell)
	for last := int32(d.lastCover[cell]); d.queue[len(d.queue)-1].furthest <= last; d.head++ {
		if d.head == len(d.queue) {
			return false, nil
		}
		if err := meter.Work(1); err != nil {
			return false, err
		}
		d.expand(cell)
	}
	return true, nil
}

// windBack lifts the last bar, and undoes the search from its first visit to a cell.
func (d *detours) windBack(cell int) {
	length := len(d.queue)
	if d.resume != nil {
		d.head = d.resume.head
		if d.racing {
			length = d.resume.length // the later visits may now be made sooner
		}
		d.resume = nil
	}
	for attitude, second := range d.second {
		for _, first := range [...]int{cell, cell - second} {
			if place := d.place[first<<d.shift+attitude]; place > 0 {
				length = min(length, int(place)-1)
			}
		}
	}
	for _, v := range d.queue[length:] {
		d.place[v.state], d.head = 0, min(d.head, int(v.parent))
	}
	d.queue = d.queue[:length]
}

func (d *detours) expand(barred int) {
	from := d.queue[d.head]
	moves := d.moves[d.attitude(int(from.state))]
	for i := range moves {
		to := int(from.state) + moves[i].state
		if !d.legal(int(from.state), &moves[i], from.time+1) || d.place[to] != 0 {
			continue
		}
		if d.covers(to, barred) {
			if d.resume == nil {
				d.resume = &checkpoint{head: d.head, length: len(d.queue)}
			}
			continue
		}
		v := visit{state: int32(to), parent: int32(d.head), time: from.time + 1, furthest: d.queue[len(d.queue)-1].furthest}
		routeTime := d.onRoute[to] - 1
		if d.covers(to, d.goal) {
			v.furthest = never
		} else if !d.racing || v.time == routeTime {
			v.furthest = max(v.furthest, routeTime)
		}
		d.queue = append(d.queue, v)
		d.place[to] = int32(len(d.queue))
	}
}
