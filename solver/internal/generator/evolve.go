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
// boxes must be shuffled round each other. So it follows many at once, as in MAP-Elites: it keeps the
// fittest room of each niche, and breeds from the fitter of those.
type evolver struct {
	*roomWorker
	survey *survey
	search pulling.Search

	elites  []elite
	niches  map[niche]int   // to their places among the elites
	tried   map[uint64]bool // rooms, by their hash
	hashing maphash.Seed

	finalist elite // the deepest since the last offer; its room is nil if there is none
}

// niche is what rooms that compete with each other have in common.
type niche struct {
	targets   int
	positions int // in half powers of two
	shape     int // the share of floor or, if that is fixed, the targets that touch a wall
}

// elite is a room, and what its search says of it.
type elite struct {
	room    room
	fitness float64 // about the logarithm of the pushes
	merit   int     // of its deepest start; 0 if it has none, or lacks a target
	growth  []int   // the positions found by the end of each layer
	bred    int     // how many children it has had
}

func (e *elite) positions() int { return e.growth[len(e.growth)-1] }

func newEvolver(w *roomWorker, s *survey) *evolver {
	e := &evolver{roomWorker: w, survey: s, niches: map[niche]int{}, tried: map[uint64]bool{}, hashing: maphash.MakeSeed()}
	e.search.CountSolutions = w.Aim.Single
	return e
}

func (e *evolver) share() int {
	if !e.roomMayChange() || e.hasLoneBoxOnLargeBoard() || e.survey.isHopeless() {
		return 0
	}
	return 4
}

func (e *evolver) advance(ctx context.Context) {
	const firstRooms, oneNewIn, oneCrossIn = 40, 100, 8
	for end := e.work + turnWork; e.work < end && ctx.Err() == nil; e.work += 3 {
		if len(e.elites) == 0 || e.From == nil && len(e.tried) < firstRooms || e.IntN(oneNewIn) == 0 {
			if r, usable := e.randomRoom(e.usualFloor()); usable {
				e.try(ctx, r, e.usualGrowth())
			}
			continue
		}
		parent := e.pick()
		var child room
		var usable bool
		if e.IntN(oneCrossIn) == 0 {
			child, usable = e.crossed(parent.room, e.pick().room)
		} else {
			child, usable = e.varied(parent.room)
		}
		if usable {
			parent.bred++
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

// pick returns the most promising of a few elites. One promises less the more children it has had.
func (e *evolver) pick() *elite {
	const (
		rivals    = 7
		staleness = 0.02 // once it has had as many as there are cells to change
	)
	promise := func(of *elite) float64 { return of.fitness - staleness*float64(of.bred)/float64(len(e.spots)) }
	best := &e.elites[e.IntN(len(e.elites))]
	for range rivals {
		if rival := &e.elites[e.IntN(len(e.elites))]; promise(rival) > promise(best) {
			best = rival
		}
	}
	return best
}

// try rates a room that is new, and keeps it if it is the fittest of its niche.
func (e *evolver) try(ctx context.Context, r room, parentGrowth []int) {
	const bytesPerHash = 50 // with the map's own growth
	// Two rooms may share a hash once in a great while. The second is then merely passed over.
	key := e.hashOf(r)
	if e.tried[key] {
		return
	}
	if int64(len(e.tried))*bytesPerHash > e.memoryEach()/4 {
		clear(e.tried)
	}
	e.tried[key] = true

	next := e.rate(ctx, r, parentGrowth)
	if next.merit > e.finalist.merit {
		e.finalist = next
	}
	home := e.nicheOf(next)
	place, taken := e.niches[home]
	if !taken && (len(e.elites) == 0 || int64(len(e.elites)*(len(r)+8*len(next.growth))) < e.memoryEach()/4) {
		e.niches[home], e.elites = len(e.elites), append(e.elites, next)
		return
	}
	if !taken {
		place = e.IntN(len(e.elites)) // there is no memory for another niche
	}
	if next.fitness > e.elites[place].fitness {
		e.elites[place] = next
	}
}

func (e *evolver) hashOf(r room) uint64 {
	e.bytes = e.bytes[:0]
	for _, cell := range r {
		e.bytes = append(e.bytes, byte(cell))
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
	return min(max(leastLimit, e.work/leastRooms, mostGrowth*e.usualGrowth()[0]), e.search.Capacity(e.memoryEach()/2))
}

// mostGrowth is how many times its parent's positions a room may have, layer for layer. One that spreads
// faster has a short cut, and hardly ever gets as deep. Giving up on it saves two thirds of the work.
const mostGrowth = 3

// rate searches a room, as far as it keeps to its parent's growth.
func (e *evolver) rate(ctx context.Context, r room, parentGrowth []int) elite {
	const setUpWork, sparePositions = 50, 200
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
		rated.fitness = -float64(misfit) / 10
		return rated
	}
	pushes, idle := e.search.Pushes(position), e.search.Idle(position)
	if r.targets() == e.Boxes {
		rated.merit = e.meritOf(pushes, idle, 0)
	}
	rated.fitness = e.fitness(rated, pushes, idle, complete)
	return rated
}

// skipsTraps reports whether rooms are rated without the positions in which the keeper is shut in. With
// several boxes those are most of them, and add only a few plain pushes. But a limit on the start may need one.
func (e *evolver) skipsTraps() bool { return e.Boxes > 3 && !e.anchored() && e.boxSymmetry.IsNone() }

// fitness is the logarithm of the pushes, less what makes a room a poor parent or a poor level.
func (e *evolver) fitness(rated elite, pushes, idle int, complete bool) float64 {
	const (
		searchCost = 0.1   // for the logarithm of the positions, as a small room's children are cheap to try
		idleBox    = 0.03  // for each
		floorCell  = 0.02  // for each that it has too few: walls are the quick way to depth, but a dead end
		changeCell = 0.004 // for each that differs from the drawing
		givenUp    = 0.2
	)
	fitness := math.Log(float64(pushes+7)) - searchCost*math.Log1p(float64(rated.positions())/100) - idleBox*float64(idle) - givenUp*float64(count(!complete))
	if e.From != nil {
		return fitness - changeCell*float64(len(e.changedCells(rated.room)))
	}
	return fitness + floorCell*float64(min(rated.room.floor(), e.tightFloor()))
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
