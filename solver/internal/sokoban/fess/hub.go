package fess

import (
	"slices"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
)

// Where targets are scattered among the boxes, both ends of a puzzle are tangles and no order of
// packing stands out. But a tangle is far easier to undo than to make. So one search undoes its
// end, and the loosest position that it finds is the hub. The search from the other end then makes
// for the hub, whose cells can be filled in almost any order, and the two meet in the race's table.
// If they do not, the position that came nearest is the next hub, for the first end to make for.

// pushToHub pulls the boxes loose from the targets, and pushes towards that position.
func (f *finder) pushToHub(work int64) { f.meetAtHub(f.backward, f.forward, work) }

// pullToHub pushes the boxes loose from the start, and pulls towards that position.
func (f *finder) pullToHub(work int64) { f.meetAtHub(f.forward, f.backward, work) }

func (f *finder) meetAtHub(near, far *toolkit, work int64) {
	const approaches = 3
	hub := f.loosen(near, work/3)
	for i := 0; hub != nil && i < approaches; i++ {
		hub = f.approach(far, hub, work)
		near, far = far, near
	}
}

// loosen returns the boxes of the loosest position that it finds, or nil if there is no going on.
func (f *finder) loosen(t *toolkit, work int64) board.Set {
	guide := newCrowding(t.direction, f.random.IntN(3) == 0)
	return f.newSearch(t, guide, style{loosening: true}).runForBest(work)
}

// approach returns the boxes of the position nearest to a hub, or nil if there is no going on.
func (f *finder) approach(t *toolkit, hub board.Set, work int64) board.Set {
	w, toHub := f.worker, t.direction
	toHub.To = hub
	held := w.Held()
	distances := bound.NewDistanceFinder(w, toHub).Measure(nil)
	defer w.Release(int(w.Held() - held))
	if distances == nil {
		return nil
	}
	s := f.newSearch(t, &overlap{wanted: hub, unwanted: toHub.NewSet()}, style{byDistance: f.random.IntN(5) == 0})
	s.hub, s.matching = distances, bound.NewMatching(w)
	return s.runForBest(work)
}

// runForBest runs a search and frees it. It returns the boxes of its best position, or nil if it
// has none or the race has a solution.
func (s *search) runForBest(work int64) board.Set {
	defer s.free()
	s.start()
	s.runWhileGaining(work)
	if s.states.Len() == 0 || s.finished || !s.worker.Spend(0) {
		return nil
	}
	return slices.Clone(s.states.Boxes(s.best))
}

// crowding is the guide for loosening. Its first feature is the boxes that stand where boxes
// began, and its second is the pairs of boxes that touch.
type crowding struct {
	from       board.Set
	neighbours []int // steps

	others         board.Set // these three of the last lift
	unmoved, pairs int
}

func newCrowding(sd board.SearchDirection, withCorners bool) *crowding {
	c := &crowding{from: sd.From, neighbours: sd.Steps[:]}
	if withCorners {
		ring := sd.Ring()
		c.neighbours = ring[:]
	}
	return c
}

func (c *crowding) lift(others board.Set) {
	c.others, c.unmoved, c.pairs = others, others.Shared(c.from), 0
	for box := range others.All() {
		c.pairs += c.touching(box)
	}
	c.pairs /= 2
}

func (c *crowding) with(cell int) (unmoved, pairs int) {
	unmoved = c.unmoved
	if c.from.Has(cell) {
		unmoved++
	}
	return unmoved, c.pairs + c.touching(cell)
}

func (c *crowding) touching(cell int) int {
	count := 0
	for _, step := range c.neighbours {
		if c.others.Has(cell + step) {
			count++
		}
	}
	return count
}
