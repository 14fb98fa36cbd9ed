package generator

import (
	"context"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/onebox"
	"gridwright/solver/internal/pulling"
	"gridwright/solver/internal/search"
	"gridwright/solver/internal/walls"
)

// climber is the method for a room that has too many positions to try them all. It pulls boxes best
// first, from the solved board or from the best start so far, and it makes small changes to the room
// and has the solver mend the solution. It goes by the lower bound, since a search that went by the
// cost would seek out the levels that the solver does worst on.
type climber struct {
	*roomWorker
	survey *survey

	origin    Draft // the drawing with its solution, if that is a level to climb from
	best      Draft // zero until it has a start
	unoffered bool
	turns     int
	pullWork  int64 // for the next search from the solved board
	stuck     bool  // it has nothing to climb from, or nothing more to try
}

// mostPullWork is about ten seconds. More searches then pay better than longer ones.
const mostPullWork = 400 * turnWork

func newClimber(w *roomWorker, s *survey) *climber {
	c := &climber{roomWorker: w, survey: s, pullWork: turnWork / 2}
	if w.drawnTargetsFit() {
		c.origin = w.Original
	}
	c.restart()
	return c
}

// restart goes back to the drawing's own solution, if it has one.
func (c *climber) restart() {
	c.best = c.origin
	if c.best.Moves != nil {
		c.best.Merit = c.merit(c.best)
	}
}

func (c *climber) share() int {
	switch {
	case c.stuck:
		return 0
	case c.hasLoneBoxOnLargeBoard():
		return 1
	case c.From == nil || c.Aim.Single || c.survey.complete && !c.roomMayChange():
		return 0
	case c.survey.vast && c.survey.isHard():
		return 8
	case c.survey.isHard() || !c.drawnTargetsFit():
		return 1
	default:
		return 0
	}
}

func (c *climber) advance(ctx context.Context) {
	c.turns++
	c.work++
	switch hasStart := c.best.Moves != nil; {
	case c.hasLoneBoxOnLargeBoard() && (!hasStart || c.turns%2 == 1):
		c.placeLoneBox(ctx)
		c.stuck = !c.roomMayChange() || c.best.Moves == nil && !c.change.Has(model.Box)
	case hasStart && c.roomMayChange() && (c.turns%2 == 0 || !c.boxesMayMove()):
		c.varyRoom(ctx)
	case hasStart && (c.origin.Moves != nil || c.turns%4 == 3):
		c.pullFurther(ctx)
	case !c.anchored():
		c.pullAfresh(ctx)
	default:
		c.stuck = true
	}
	c.finish()
}

func (c *climber) finish() {
	if c.unoffered && c.Shortlist.Wants(c.best) {
		c.offer(c.best)
		if c.origin.Moves != nil && !c.Shortlist.Satisfied() {
			c.restart() // it was refused, perhaps as easier, and so would most that are built on it be
		}
	}
	c.unoffered = false
}

// merit is [Plan.meritOf]. Without a proof, a box that starts on a target takes a little off the bound.
func (c *climber) merit(d Draft) int {
	onTargets := 0
	for _, cell := range d.Puzzle.WithoutDecoration().Grid.Cells() {
		onTargets += count(cell == model.Box|model.Goal && !d.Proved())
	}
	kept := max(d.Bound-pulling.OnTargetCost*onTargets, d.Bound/2)
	return c.meritOf(kept, 0, c.changesIn(d.Puzzle))
}

// consider makes a draft the best if it is better, and reports whether it was.
func (c *climber) consider(d Draft) bool {
	d.Merit = c.merit(d)
	if c.best.Moves != nil && d.Merit <= c.best.Merit || d.Cost == 0 || !c.permits(d.Puzzle) {
		return false
	}
	c.best, c.unoffered = d, true
	return true
}

// presentRoom returns the best draft's room, or one to begin from.
func (c *climber) presentRoom() (room, bool) {
	if c.best.Moves == nil {
		return c.randomRoom(len(c.spots))
	}
	r, _, _ := c.roomOf(c.best.Puzzle)
	return r, true
}

// pullAfresh begins from the solved board. Each search goes its own way, and takes longer than the last.
func (c *climber) pullAfresh(ctx context.Context) {
	r, usable := c.presentRoom()
	if !usable {
		return
	}
	grid := c.grid(r)
	solved := c.furnished(r, grid.Find(model.Goal), c.Size.Point(slices.Index(r, model.Floor)))
	// Another start may not be the best, and still be one of the few that differ.
	d, found := c.pull(ctx, Draft{Puzzle: solved}, c.pullWork)
	if found && !c.consider(d) {
		d.Merit = c.merit(d)
		if c.Shortlist.Wants(d) {
			c.offer(d)
		}
	}
	c.pullWork = min(c.pullWork+c.pullWork/2, mostPullWork)
}

func (c *climber) pullFurther(ctx context.Context) {
	from := c.best
	if c.origin.Moves != nil && c.IntN(2) == 0 {
		from = c.origin // the best may have used up the cells that may change
	}
	d, found := c.pull(ctx, from, turnWork)
	if !found {
		return
	}
	if from.Proved() {
		if proved, solved := c.solve(ctx, d.Puzzle); solved {
			d = proved
		}
	}
	c.consider(d)
}

// pull returns a start that leads to a draft's own. A draft with no moves is a solved board.
func (c *climber) pull(ctx context.Context, from Draft, work int64) (best Draft, found bool) {
	r, _, _ := c.roomOf(from.Puzzle)
	options := pulling.FarthestOptions{AnyRegion: from.Moves == nil, Rand: c.Rand, Work: work, Memory: c.memoryEach()}
	options.Fixed = func(at model.Point) bool { return c.fixed.At(at).Has(model.Player) }
	options.MostMoved = (c.From.MostCells + 1) / 2
	options.Accepts = func(boxes, reach []model.Point) bool {
		keeper, placed := c.placeKeeper(r, reach)
		if !placed {
			return false
		}
		p := c.furnished(r, boxes, keeper)
		if !c.permits(p) || !c.boxSymmetry.Holds(p.WithoutDecoration().Grid, model.Box) {
			return false
		}
		best.Puzzle = p
		return true
	}
	pushes, least, found := pulling.Farthest(ctx, from.Puzzle.WithoutDecoration().Grid, options)
	c.work += int(work)
	if found {
		pushes = append(pushes, pushesOf(from)...)
		best.Moves, best.Cost, best.Bound = pulling.Moves(best.Puzzle, pushes), len(pushes), least
	}
	return best, found
}

func pushesOf(d Draft) (pushes []pulling.Push) {
	keeper := walls.Start(d.Puzzle).A
	for _, m := range d.Moves {
		keeper = keeper.Step(m.Dir)
		if m.Kind == model.Push {
			pushes = append(pushes, pulling.Push{From: keeper, Dir: m.Dir})
		}
	}
	return pushes
}

func (c *climber) solve(ctx context.Context, p model.Puzzle) (Draft, bool) {
	const leastStates = 3000
	d, solved := c.Judge.Solve(ctx, p, max(leastStates, 4*c.Original.Explored))
	c.countSolving(d)
	return d, solved
}

func (c *climber) countSolving(d Draft) {
	c.work += 1000 + c.Size.Area()/4
	if c.Boxes > 1 {
		c.work += solverWork * int(d.Explored)
	}
}

// varyRoom tries changes to the walls and targets, with the boxes and the keeper where they are.
func (c *climber) varyRoom(ctx context.Context) {
	const repairStates = 1500
	for end := c.work + turnWork; c.work < end && ctx.Err() == nil; {
		before, boxes, keeper := c.roomOf(c.best.Puzzle)
		r, usable := c.varied(before)
		c.work += 2 + len(before)/16
		if !usable || slices.ContainsFunc(append(boxes, keeper), func(at model.Point) bool { return !isOpen(c.grid(r).At(at)) }) {
			continue
		}
		p := c.furnished(r, boxes, keeper)
		if !c.permits(p) {
			continue
		}
		var d Draft
		var solved bool
		if c.best.Proved() {
			d, solved = c.solve(ctx, p)
		} else if !opensWall(before, r) { // without proofs, the short cut through a new gap is too easily missed
			d, solved = c.Judge.Repair(ctx, p, repairStates, c.best)
			c.countSolving(d)
		}
		if solved {
			c.consider(d)
		}
	}
}

func opensWall(before, after room) bool {
	for i, cell := range before {
		if !isOpen(cell) && isOpen(after[i]) {
			return true
		}
	}
	return false
}

// placeLoneBox puts the only box where it needs the most pushes, in the present room or in a new one.
func (c *climber) placeLoneBox(ctx context.Context) {
	r, usable := c.presentRoom()
	if c.From == nil && c.turns%4 == 1 {
		r, usable = c.randomRoom(len(c.spots))
	}
	if !usable || !c.change.Has(model.Box) {
		return
	}
	mayStand := func(at model.Point) bool { return c.fixed.At(at) != model.Player }
	box, keeper, found := onebox.Farthest(search.NewMeter(ctx, search.Limits{}), c.grid(r), mayStand)
	c.work += len(r) / 2
	if !found {
		return
	}
	keepers := []model.Point{keeper}
	if c.keeper >= 0 {
		keepers = []model.Point{c.Size.Point(c.keeper), keeper}
	}
	for _, at := range keepers {
		if d, solved := c.solve(ctx, c.furnished(r, []model.Point{box}, at)); solved {
			c.consider(d)
		}
	}
}
