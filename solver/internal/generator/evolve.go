package generator

import (
	"context"
	"hash/maphash"
	"math"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/pulling"
)

// evolver is the method that changes the walls and the targets. It rates each room by searching it backwards.
//
// Most lines of small changes settle on a room that is merely long, and a few find one in which the
// boxes must be shuffled round each other. Those go deepest in the end, and show early by how often the
// solution turns to another box. So it breeds mostly from an archive that counts such box changes, and
// now and then from one that counts only pushes. When that stops paying, it begins again.
type evolver struct {
	*roomWorker
	survey *survey
	search pulling.Search

	tangled, long *archive
	staleness     map[uint64]float64 // by family; it grows with each child
	tried         map[uint64]bool    // rooms, by their hash
	hashing       maphash.Seed

	record                 float64 // the best fitness since it last began
	tries, began, recordAt int     // counted in rooms

	finalist elite // the deepest since the last offer; its room is nil if there is none
}

func newEvolver(w *roomWorker, s *survey) *evolver {
	e := &evolver{roomWorker: w, survey: s, hashing: maphash.MakeSeed()}
	e.search.CountSolutions = w.Aim.Single
	e.begin()
	return e
}

// begin forgets every room. The best have been offered, or are about to be.
func (e *evolver) begin() {
	const boxChange = 4
	e.tangled, e.long = newArchive(float64(min(boxChange, e.Boxes-1))), newArchive(0)
	e.staleness, e.tried = map[uint64]float64{}, map[uint64]bool{}
	e.record, e.began, e.recordAt = math.Inf(-1), e.tries, e.tries
}

// hasStalled reports whether the record has stood for as long as it took to set. A long search is more patient.
func (e *evolver) hasStalled() bool {
	const triesPerCell, partOfAll = 150, 16
	return e.tries-e.recordAt > max(triesPerCell*len(e.spots), e.recordAt-e.began, e.tries/partOfAll)
}

func (e *evolver) share() int {
	if !e.roomMayChange() || e.hasLoneBoxOnLargeBoard() || e.survey.isHopeless() {
		return 0
	}
	return 4
}

func (e *evolver) advance(ctx context.Context) {
	const (
		firstRooms, oneNewIn = 40, 100
		staleness            = 0.05 // of a family that has had as many children as there are cells to change
	)
	if e.hasStalled() {
		e.begin()
	}
	for end := e.work + turnWork; e.work < end && ctx.Err() == nil; e.work += 3 {
		if len(e.long.elites) == 0 || e.From == nil && len(e.tried) < firstRooms || e.IntN(oneNewIn) == 0 {
			if r, usable := e.randomRoom(e.usualFloor()); usable {
				e.try(ctx, r, e.usualGrowth())
			}
			continue
		}
		parent := e.pick()
		if child, usable := e.childOf(parent.room); usable {
			e.staleness[parent.family] += staleness / float64(len(e.spots))
			e.try(ctx, child, parent.growth)
		}
	}
	e.offerFinalist(ctx)
}

// finish offers the last finalist, whose search takes only a moment even if the time is up.
func (e *evolver) finish() { e.offerFinalist(context.Background()) }

// usualFloor returns how much floor a new room may have, and still be quick to search.
func (e *evolver) usualFloor() int {
	const (
		mostPlacings = 50_000
		liveShare    = 0.6 // of the floor, to which a box can be pulled
	)
	floor := e.tightFloor()
	for floor < len(e.spots) && placings(int(liveShare*float64(floor)), e.Boxes) < mostPlacings {
		floor++
	}
	return floor
}

// tightFloor is about the floor of the deepest rooms with many boxes.
func (e *evolver) tightFloor() int { return 7 * e.Boxes / 2 }

// usualGrowth stands for the parent's, in a room that has none.
func (e *evolver) usualGrowth() []int {
	if e.survey.complete {
		return []int{max(e.survey.positions, 1500)}
	}
	return []int{1500}
}

func (e *evolver) pick() elite {
	const oneLongIn = 4
	if e.IntN(oneLongIn) == 0 {
		return e.long.pick(e.staleness, e.Rand)
	}
	return e.tangled.pick(e.staleness, e.Rand)
}

// childOf returns a room that is like another, or false if the one it chose will not do.
func (e *evolver) childOf(parent room) (room, bool) {
	switch kind := e.IntN(8); {
	case kind == 0:
		return e.crossed(parent, e.pick().room)
	case kind == 1 && e.From == nil:
		return e.slid(parent)
	default:
		return e.varied(parent)
	}
}

// try rates a room that is new, and keeps it if it is the fittest of its niche.
func (e *evolver) try(ctx context.Context, r room, parentGrowth []int) {
	const bytesPerHash = 50 // with the map's own growth
	e.tries++
	// Two rooms may share a hash once in a great while. The second is then merely passed over.
	key := e.hashOf(r, model.Wall|model.Goal)
	if e.tried[key] {
		return
	}
	if int64(len(e.tried)+len(e.staleness))*bytesPerHash > e.memoryEach()/4 {
		clear(e.tried)
		clear(e.staleness)
	}
	e.tried[key] = true

	next := e.rate(ctx, r, parentGrowth)
	if next.merit > e.finalist.merit {
		e.finalist = next
	}
	next.family = e.hashOf(r, model.Goal) + uint64(next.pushes)
	if fitness := e.tangled.fitness(next); fitness > e.record {
		e.record, e.recordAt = fitness, e.tries
	}
	home := e.nicheOf(next)
	e.tangled.keep(next, home, e.memoryEach()/8, e.Rand)
	e.long.keep(next, home, e.memoryEach()/8, e.Rand)
}

func (e *evolver) hashOf(r room, things model.Cell) uint64 {
	e.bytes = e.bytes[:0]
	for _, cell := range r {
		e.bytes = append(e.bytes, byte(cell&things))
	}
	return maphash.Bytes(e.hashing, e.bytes)
}

func (e *evolver) nicheOf(rated elite) niche {
	const floorShares = 42
	n := niche{targets: rated.room.targets(), positions: int(2 * math.Log2(float64(rated.positions()+50)))}
	if e.change.Has(model.Wall) {
		n.shape = floorShares * rated.room.floor() / max(len(e.spots), floorShares)
		return n
	}
	grid := e.grid(rated.room)
	for _, at := range grid.Find(model.Goal) {
		n.shape += count(len(exits(grid, at)) < int(model.Directions))
	}
	return n
}

// mostPositions returns how many a room may have, to be rated. It grows as the search goes on.
func (e *evolver) mostPositions() int {
	const leastLimit, leastRooms = 30_000, 5000
	return min(max(leastLimit, e.work/leastRooms, 3*e.usualGrowth()[0]), e.search.Capacity(e.memoryEach()/2))
}

// mostGrowth is how many times its parent's positions a room may have, layer for layer. One that spreads
// faster has a short cut, and hardly ever gets as deep.
const mostGrowth = 2

// rate searches a room, as far as it keeps to its parent's growth.
func (e *evolver) rate(ctx context.Context, r room, parentGrowth []int) elite {
	const (
		setUpWork, sparePositions = 50, 60
		noStart                   = 2 // as a flaw
	)
	last := len(parentGrowth) - 1
	e.search.SkipTraps = e.skipsTraps()
	e.search.Begin(e.grid(r), min(parentGrowth[last], easyPositions))
	most := e.mostPositions()
	complete := e.search.RunWithin(ctx, func(pushes int) int { return min(mostGrowth*parentGrowth[min(pushes, last)]+sparePositions, most) })
	e.work += setUpWork + e.search.Work()

	rated := elite{room: r, growth: e.search.Growth()}
	s := e.startsOf(r, &e.search)
	position, misfit := s.deepest()
	if misfit > 0 {
		rated.flaws = noStart + float64(misfit)/10
		return rated
	}
	idle := e.search.Idle(position)
	rated.pushes, rated.boxChanges = e.search.Pushes(position), e.search.BoxChanges(position)
	if r.targets() == e.Boxes {
		rated.merit = e.meritOf(rated.pushes, idle, 0)
	}
	rated.flaws = e.flaws(rated, idle, complete)
	return rated
}

// skipsTraps reports whether rooms are rated without the positions in which the keeper is shut in. With
// several boxes those are most of them, and add only a few plain pushes. But a limit on the start may need one.
func (e *evolver) skipsTraps() bool { return e.Boxes > 3 && !e.anchored() && e.boxSymmetry.IsNone() }

// flaws weighs what makes a room a poor parent or a poor level. A flaw of 0.01 costs about a hundredth of the pushes.
func (e *evolver) flaws(rated elite, idle int, complete bool) float64 {
	const (
		searchCost = 0.1   // for the logarithm of the positions, as a small room's children are cheap to try
		idleBox    = 0.03  // for each
		floorCell  = 0.02  // for each that it has too few: walls are the quick way to depth, but a dead end
		changeCell = 0.004 // for each that differs from the drawing
		givenUp    = 0.2
	)
	flaws := searchCost*math.Log1p(float64(rated.positions())/100) + idleBox*float64(idle) + givenUp*float64(count(!complete))
	if e.From != nil {
		return flaws + changeCell*float64(len(e.changedCells(rated.room)))
	}
	return flaws - floorCell*float64(min(rated.room.floor(), e.tightFloor()))
}

// offerFinalist searches the finalist again, with all its positions, and offers its starts.
func (e *evolver) offerFinalist(ctx context.Context) {
	const trapPushes, trapPositions = 3, 6 // the most that skipping traps usually hides: added, and as a factor
	finalist := e.finalist
	if finalist.room == nil || ctx.Err() != nil {
		return
	}
	e.finalist = elite{}
	if !e.Shortlist.Wants(Draft{Merit: finalist.merit + e.meritOf(trapPushes*count(e.skipsTraps()), 0, 0)}) {
		return
	}
	if e.From != nil {
		finalist = e.withoutNeedlessChanges(ctx, finalist)
	}
	e.search.SkipTraps = false
	e.search.Begin(e.grid(finalist.room), finalist.positions())
	e.search.Run(context.WithoutCancel(ctx), min(trapPositions*finalist.positions(), e.search.Capacity(e.memoryEach()/2)))
	e.work += e.search.Work()
	e.offerStarts(finalist.room, &e.search, (e.finalists()+2)/3)
}

// withoutNeedlessChanges takes back each change to the drawing that a room is as deep without.
func (e *evolver) withoutNeedlessChanges(ctx context.Context, best elite) elite {
	for _, i := range e.changedCells(best.room) {
		r := slices.Clone(best.room)
		e.restore(r, i, e.changedCells(r))
		if ctx.Err() != nil || slices.Equal(r, best.room) || !e.settle(r) {
			continue
		}
		if next := e.rate(ctx, r, best.growth); next.merit >= best.merit {
			best = next
		}
	}
	return best
}
