package clearing

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/store"
)

// division shares out the pushes of a solution, so that none is counted twice: those from the room's
// cells, and of the rest, those of each group of boxes. The least wastes of the parts add up to a bound.
type division struct {
	room   board.Set   // includes the targets
	groups []board.Set // each box is in one
}

// part is what is known of the waste in one part of a division.
type part struct {
	waste int
	work  int64 // that it was given
	exact bool
}

// measure returns the waste. It calls a search of so much work only if that may prove more than is known.
func (p *part) measure(work int64, search func() (waste int, exact bool)) int {
	if !p.exact && p.work < work {
		waste, exact := search()
		*p = part{waste: max(waste, p.waste), work: work, exact: exact}
	}
	return p.waste
}

// tightener looks for the division that proves most.
type tightener struct {
	*search
	random *rand.Rand
	rooms  *store.Table[part]
	groups *store.Table[part] // in place of the keeper, the number of the room
	work   int64              // for each part
}

// Tighten raises the race's bound by dividing the easier puzzle in other ways than [Prove] does.
//
// A push at the door of a room that is nearly full is often wasted, which only a search inside a wider
// room can see. But that hides any tangle that reaches into it. Two tangles that are searched together
// take the product of their times, and apart only the sum. But that hides how they hinder each other.
// Every division gives a bound, so it climbs from one to the next, with more work each round.
func Tighten(w *race.Worker) {
	const rounds = 7
	t := newTightener(w)
	if t == nil {
		return
	}
	plain := division{room: w.Board.Goals, groups: []board.Set{w.Board.Boxes}}
	best, climbWork := plain, int64(60*race.Millisecond)
	for round := range rounds {
		if round == 1 {
			best = t.better(best, t.undivided(plain))
		}
		// A climb often ends on a lesser peak, so one in each round starts afresh.
		best = t.better(best, t.widened(best))
		best = t.better(t.climb(best, climbWork), t.climb(plain, climbWork))
		t.work, climbWork = 3*t.work, 2*climbWork
	}
}

// newTightener returns nil if [newSearch] does, or if no box can move.
func newTightener(w *race.Worker) *tightener {
	s := newSearch(w)
	if s == nil || w.Board.Count == 0 {
		return nil
	}
	return &tightener{
		search: s, random: rand.New(rand.NewPCG(w.Seed, 4)),
		rooms: store.NewTable[part](w), groups: store.NewTable[part](w), work: 4 * race.Millisecond,
	}
}

// better returns the division that proves more. Of equals it is the second, unless that has more groups.
func (t *tightener) better(a, b division) division {
	if cmp.Or(t.waste(a)-t.waste(b), len(b.groups)-len(a.groups)) > 0 {
		return a
	}
	return b
}

// undivided widens the room with far more work than usual, if that is enough to search all the boxes
// together. No groups can then do better.
func (t *tightener) undivided(plain division) division {
	defer func(usual int64) { t.work = usual }(t.work)
	t.work = 150 * race.Millisecond
	room, _ := t.inside(plain.room, 0)
	if !t.outside(plain.groups[0], room).exact {
		return plain
	}
	return t.widened(plain)
}

// widened returns the same groups with a room that reaches a step further from the targets each time,
// until that proves less.
func (t *tightener) widened(d division) division {
	const mostSteps = 5
	for steps := 1; steps <= mostSteps; steps++ {
		wider := division{room: t.worker.Board.Around(t.worker.Board.Goals, steps), groups: d.groups}
		if steps > 1 && t.waste(wider) < t.waste(d) {
			break
		}
		d = wider
	}
	return d
}

// climb makes random changes for about so much work, and keeps those that prove no less.
func (t *tightener) climb(d division, work int64) division {
	const mostTries = 150
	end := t.worker.Spent() + work
	for try := 0; try < mostTries && t.worker.Spent() < end && t.worker.Spend(0); try++ {
		d = t.better(d, t.changed(d))
	}
	return d
}

// waste proves what it can with a division, and returns that waste. It returns -1 if the worker has to stop.
func (t *tightener) waste(d division) int {
	if !t.worker.Spend(1000) {
		return -1
	}
	room, total := t.inside(d.room, t.work)
	for _, boxes := range d.groups {
		waste := t.outside(boxes, room).waste
		if waste == race.Unreachable {
			t.worker.Prove(race.Unreachable)
			return -1
		}
		total += waste
	}
	t.prove(total)
	return total
}

// inside returns a room's number, and what so much work proves of its waste.
func (t *tightener) inside(cells board.Set, work int64) (room, waste int) {
	room, _ = t.rooms.Add(cells, 0)
	return room, t.rooms.At(room).measure(work, func() (int, bool) { return t.room.waste(cells, work) })
}

// outside returns what is known of a group's waste outside the room with a certain number.
func (t *tightener) outside(boxes board.Set, room int) part {
	t.room.cells = t.rooms.Boxes(room)
	group, _ := t.groups.Add(boxes, room)
	known := t.groups.At(group)
	known.measure(t.work, func() (int, bool) { return t.run(boxes, t.work, nil) })
	return *known
}

// changed returns a division that is like the one given.
func (t *tightener) changed(d division) division {
	switch percent := t.random.IntN(100); {
	case percent < 40:
		d.room = t.changedRoom(d.room)
	case percent < 55:
		d.groups = t.regrouped([]board.Set{t.worker.Board.Boxes})
	default:
		d.groups = t.regrouped(d.groups)
	}
	return d
}

// regrouped cuts a group in two. Or it takes two, and cuts them afresh, joins them, or passes a patch of
// boxes from one to the other.
func (t *tightener) regrouped(groups []board.Set) []board.Set {
	groups = slices.Clone(groups)
	t.random.Shuffle(len(groups), func(i, j int) { groups[i], groups[j] = groups[j], groups[i] })
	first, pool, taken := slices.Clone(groups[0]), slices.Clone(groups[0]), 1
	choice := t.random.IntN(6)
	if len(groups) > 1 && choice > 0 {
		pool.Union(pool, groups[1])
		taken++
	}
	switch {
	case taken == 1 || choice <= 2:
		first = t.cut(pool)
	case choice == 3:
		copy(first, pool)
	default:
		first.Subtract(first, t.patch(first))
	}
	pool.Subtract(pool, first)
	return slices.DeleteFunc(append(groups[taken:], first, pool), board.Set.Empty)
}

// changedRoom returns a room with a patch at its edge added or taken away.
func (t *tightener) changedRoom(room board.Set) board.Set {
	b := t.worker.Board
	edge, changed := b.Around(room, 1), b.NewSet()
	edge.Subtract(edge, room)
	edge.Intersect(edge, t.live)
	if t.random.IntN(2) == 0 {
		changed.Union(room, t.patch(edge))
		return changed
	}
	changed.Subtract(room, t.patch(edge))
	changed.Union(changed, b.Goals)
	return changed
}

// cut returns the boxes on one side of a straight line through them.
func (t *tightener) cut(boxes board.Set) board.Set {
	b := t.worker.Board
	across, down := t.random.NormFloat64(), t.random.NormFloat64()
	along := func(cell int) float64 { return across*float64(b.Point(cell).X) + down*float64(b.Point(cell).Y) }
	cells := slices.SortedStableFunc(boxes.All(), func(a, b int) int { return cmp.Compare(along(a), along(b)) })
	side := b.NewSet()
	for _, cell := range cells[:len(cells)/4+t.random.IntN(len(cells)/2+1)] {
		side.Add(cell)
	}
	return side
}

// patch returns the floor within a few steps of one of certain cells, if there are any.
func (t *tightener) patch(centres board.Set) board.Set {
	const mostSteps = 4
	centre := t.worker.Board.NewSet()
	if cells := slices.Collect(centres.All()); len(cells) > 0 {
		centre.Add(cells[t.random.IntN(len(cells))])
	}
	return t.worker.Board.Around(centre, t.random.IntN(mostSteps+1))
}
