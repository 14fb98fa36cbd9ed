package pulling

import (
	"context"
	"math/rand/v2"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/store"
)

// FarthestOptions steer [Farthest].
type FarthestOptions struct {
	// Fixed says that a cell is to end as it began, with a box or without.
	Fixed func(model.Point) bool
	// MostMoved, unless it is 0, is how many boxes may end on a cell that had none.
	MostMoved int
	// Accepts is shown each start that is better than all it has accepted: the boxes, and the cells on
	// which the keeper may stand. The last that it accepts is the result.
	Accepts func(boxes, reach []model.Point) bool
	// AnyRegion lets the keeper begin anywhere, as it may on a solved board.
	AnyRegion bool

	Rand   *rand.Rand
	Work   int64 // in the units of [Search.Work]
	Memory int64
}

// Farthest pulls boxes away from a solvable position, in a room that has too many positions to try
// them all. It seeks the start with the highest lower bound, less [OnTargetCost] for each box on a
// target. It returns the pushes that lead from there back to the position, and that bound, or false
// if no start was accepted. The grid must be one that [board.New] takes.
//
// A move carries one box any distance. The best position by the bound alone soon has the keeper shut
// in, so positions are kept in groups, by how many boxes are on targets and how cut up the floor is,
// and each group in turn has its best move played.
func Farthest(ctx context.Context, grid model.Grid, options FarthestOptions) (pushes []Push, least int, found bool) {
	b := board.NewForPulling(grid)
	if b.Unsolvable || b.Count == 0 {
		return nil, 0, false
	}
	r := race.New(b, race.Config{Memory: options.Memory})
	defer context.AfterFunc(ctx, func() { r.Stop(race.Interrupted) })()
	r.Run(func(w *race.Worker) {
		if f := newFarthest(w, options); f != nil {
			f.run()
			pushes, least, found = f.pushesFrom(f.best), f.least, f.best > 0
		}
	})
	return pushes, least, found
}

// node says how a position was reached.
type node struct {
	parent int32 // -1 for a position that the search began from
	carry  board.Carry
}

// group is what the positions in one queue have in common.
type group struct{ onTargets, tightness int }

type farthest struct {
	FarthestOptions
	worker    *race.Worker
	board     *board.Board
	distances *bound.Distances
	matching  *bound.Matching
	carrier   *board.Carrier
	fixed     board.Set
	noise     []int // by cell: a small liking for a box there, so that each search goes its own way

	table  *store.Table[node]
	moves  *store.Queues[node]
	queues map[group]*store.Queue
	groups []group // in the order that they were found

	position         *board.Position
	scratch, movable board.Set
	work             int64
	best             int // the state accepted last, or 0
	least, merit     int // of the best
	ceiling          int // above any merit, as a queue gives out its lowest key
}

func newFarthest(w *race.Worker, options FarthestOptions) *farthest {
	b := w.Board
	f := &farthest{
		FarthestOptions: options, worker: w, board: b, distances: bound.Open(w, b.Forward()), matching: bound.NewMatching(w),
		carrier: b.Backward().NewCarrier(), noise: make([]int, b.Cells), position: b.NewPosition(),
		table: store.NewTable[node](w), moves: store.NewQueues[node](w), queues: map[group]*store.Queue{},
	}
	if f.distances == nil {
		return nil
	}
	b.NewSets(&f.fixed, &f.scratch, &f.movable)
	farthestTarget := 0
	for cell := range b.Floor.All() {
		if options.Fixed(b.Point(cell)) {
			f.fixed.Add(cell)
		}
		f.noise[cell] = options.Rand.IntN(mostNoise + 1)
		for _, distance := range f.distances.Row(b.StanceAt(cell, model.Up)) {
			if distance != bound.Never {
				farthestTarget = max(farthestTarget, int(distance))
			}
		}
	}
	f.ceiling = b.Count * (farthestTarget + mostNoise)
	return f
}

// OnTargetCost is how many pushes of the bound it is worth to have one more box off the targets.
const OnTargetCost = 8

const (
	mostNoise     = 3
	movesPerGroup = 2 // kept for each box of a position
)

func (f *farthest) run() {
	keepers := []int{f.board.Keeper}
	if f.AnyRegion {
		keepers = f.board.Regions(f.board.Boxes)
	}
	for _, keeper := range keepers {
		copy(f.position.Boxes, f.board.Boxes)
		f.board.Place(f.position, keeper)
		f.visit(node{parent: -1})
	}
	for busy := true; busy; {
		busy = false
		for i := 0; i < len(f.groups); i++ { //nolint:intrange // a visit may add a group
			queue := f.queues[f.groups[i]]
			for visited := false; !visited && queue.Len() > 0; {
				if f.work >= f.Work || !f.worker.Spend(0) {
					return
				}
				next := f.moves.Pop(queue)
				copy(f.position.Boxes, f.table.Boxes(int(next.parent)))
				f.board.PlayCarry(f.position, next.carry)
				visited, busy = f.visit(next), true
			}
		}
	}
}

// visit enters the present position and queues its moves. It reports false if it was known.
func (f *farthest) visit(from node) bool {
	p := f.position
	f.work += int64(f.board.Words())
	state, added := f.table.Add(p.Boxes, p.Reach.First())
	if !added {
		return false
	}
	*f.table.At(state) = from
	least, solvable := f.matching.Update(f.distances, p.Boxes, p.Keeper)
	if !solvable {
		return true
	}
	f.work += int64(f.board.Count * (f.board.Count + f.board.Floor.Count()) / 32)
	f.queueMoves(state, least)
	merit := least - OnTargetCost*p.Boxes.Shared(f.board.Goals)
	if from.parent >= 0 && (f.best == 0 || merit > f.merit) && f.fits() && f.Accepts(f.points(p.Boxes), f.points(p.Reach)) {
		f.best, f.least, f.merit = state, least, merit
	}
	return true
}

// option is a move that has yet to be queued.
type option struct {
	carry board.Carry
	group group
	value int
}

// queueMoves queues the best few moves of each box into each group.
func (f *farthest) queueMoves(state, least int) {
	b, p := f.board, f.position
	heights := f.matching.Heights()
	here, value := group{p.Boxes.Shared(b.Goals), b.Tightness(p.Boxes, f.scratch)}, least
	for box := range p.Boxes.All() {
		value += f.noise[box]
	}
	moved := b.Count - p.Boxes.Shared(b.Boxes)
	b.Backward().Movable(f.movable, p, b.Floor)
	var options []option
	for box := range f.movable.All() {
		p.Boxes.Remove(box)
		destinations := f.carrier.Carry(p.Boxes, p.Reach, b.Floor, box)[1:]
		p.Boxes.Add(box)
		f.work += int64(b.Count + len(destinations))
		options = options[:0]
		for _, to := range destinations {
			if f.MostMoved > 0 && moved+count(b.Boxes, box)-count(b.Boxes, to.Cell) > f.MostMoved {
				continue
			}
			gain := heights[b.StanceAt(to.Cell, to.Side)] - heights[b.Stance(box, p.Keeper)] + f.noise[to.Cell] - f.noise[box]
			gain -= OnTargetCost * f.misfit(box, to.Cell)
			next := group{here.onTargets - count(b.Goals, box) + count(b.Goals, to.Cell), here.tightness}
			if to.Cell != box {
				next.tightness += b.TighteningBy(p.Open, box, to.Cell)
			}
			options = append(options, option{board.Carry{From: uint16(box), To: uint16(to.Cell), Side: to.Side}, next, value + gain})
		}
		slices.SortFunc(options, func(a, b option) int { return b.value - a.value })
		f.queueBest(state, options)
	}
}

func count(set board.Set, cell int) int {
	if set.Has(cell) {
		return 1
	}
	return 0
}

// misfit returns by how many a move raises the fixed cells that are not as they began.
func (f *farthest) misfit(from, to int) int {
	sign := func(cell int) int { return count(f.fixed, cell) * (2*count(f.board.Boxes, cell) - 1) }
	return sign(from) - sign(to)
}

// queueBest takes options with the best first.
func (f *farthest) queueBest(state int, options []option) {
	taken := make([]group, 0, 32)
	for _, o := range options {
		times := 0
		for _, g := range taken {
			if g == o.group {
				times++
			}
		}
		if times == movesPerGroup {
			continue
		}
		taken = append(taken, o.group)
		if f.queues[o.group] == nil {
			f.queues[o.group], f.groups = &store.Queue{}, append(f.groups, o.group)
		}
		f.moves.Push(f.queues[o.group], max(f.ceiling-o.value, 0), node{parent: int32(state), carry: o.carry})
	}
}

// fits reports whether the present position leaves the fixed cells as they began.
func (f *farthest) fits() bool {
	b, p := f.board, f.position
	for k, fixed := range f.fixed {
		if (p.Boxes[k]^b.Boxes[k])&fixed != 0 {
			return false
		}
	}
	return true
}

// pushesFrom returns the pushes that undo the carries on the way to a state.
func (f *farthest) pushesFrom(state int) (pushes []Push) {
	b, before := f.board, f.position
	for step := *f.table.At(state); step.parent >= 0; step = *f.table.At(int(step.parent)) {
		copy(before.Boxes, f.table.Boxes(int(step.parent)))
		b.Place(before, f.table.Keeper(int(step.parent)))
		for _, push := range b.Reversed(f.carrier.AppendCarry(nil, before, step.carry)) {
			pushes = append(pushes, Push{From: b.Point(int(push.From)), Dir: push.Dir})
		}
	}
	return pushes
}

func (f *farthest) points(set board.Set) (points []model.Point) {
	for cell := range set.All() {
		points = append(points, f.board.Point(cell))
	}
	return points
}
