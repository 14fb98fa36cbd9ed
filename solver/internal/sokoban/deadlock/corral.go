package deadlock

import (
	"slices"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/store"
)

// Corrals proves that floor shut off from the keeper can never be opened.
//
// It keeps only the boxes round the corral and searches that small puzzle, dropping each box as
// it ceases to border a corral. Taking boxes away never makes a puzzle harder, so if the search
// runs out of positions before all that remain are on targets, the position has no solution. A search that
// grows too long proves nothing. Verdicts are remembered, since the same few boxes recur.
//
//	######
//	#  $      either push freezes a box,
//	# $#@     so the corner stays shut
//	## #
type Corrals struct {
	worker    *race.Worker
	direction board.SearchDirection
	live      board.Set
	freezes   *FreezeDetector
	piCorrals *PICorrals
	effort    int
	spent     int64 // on searches

	verdicts *store.Table[bool] // true for dead
	seen     *store.Table[struct{}]
	pushes   []board.Push

	at, next                              *board.Position
	shut, seeds, region, kept, ring, wide board.Set
}

// NewCorrals returns a tester that searches up to effort states for each corral.
func NewCorrals(w *race.Worker, live board.Set, effort int) *Corrals {
	b := w.Board
	c := &Corrals{
		worker: w, direction: b.Forward(), live: live, effort: effort,
		freezes: NewFreezeDetector(b, live), piCorrals: NewPICorrals(b, live),
		verdicts: store.NewTable[bool](w), seen: store.NewTable[struct{}](w),
		at: b.NewPosition(), next: b.NewPosition(),
	}
	b.NewSets(&c.shut, &c.seeds, &c.region, &c.kept, &c.ring, &c.wide)
	return c
}

// Dead reports whether a corral beside the box that has just moved makes a position a deadlock.
// It tries each such corral alone, and then with the corrals that share its boxes.
func (c *Corrals) Dead(p *board.Position, moved int) bool {
	b := c.direction.Board
	clear(c.wide)
	for _, step := range &b.Steps {
		seed := moved + step
		if !p.Open.Has(seed) || p.Reach.Has(seed) || c.wide.Has(seed) {
			continue
		}
		b.Fill(c.region, p.Open, seed)
		c.wide.Union(c.wide, c.region)
		if c.deadAround(p, c.region) {
			return true
		}
	}
	if c.wide.Empty() {
		return false
	}
	b.Touching(c.kept, p.Boxes, c.wide)
	c.shut.Subtract(p.Open, p.Reach)
	b.Touching(c.seeds, c.shut, c.kept)
	if c.seeds.Within(c.region) {
		return false
	}
	for c.seeds.Subtract(c.seeds, c.wide); !c.seeds.Empty(); c.seeds.Subtract(c.seeds, c.region) {
		b.Fill(c.region, p.Open, c.seeds.First())
		c.wide.Union(c.wide, c.region)
	}
	return c.deadAround(p, c.wide)
}

// keepAround makes boxes those of from that touch region, and their neighbours.
func (c *Corrals) keepAround(boxes, from, region board.Set) {
	c.direction.Touching(c.kept, from, region)
	c.direction.Touching(c.ring, from, c.kept)
	boxes.Union(c.kept, c.ring)
}

func (c *Corrals) deadAround(p *board.Position, region board.Set) bool {
	c.keepAround(c.at.Boxes, p.Boxes, region)
	if c.at.Boxes.Within(c.direction.Goals) {
		return false
	}
	c.direction.Place(c.at, p.Keeper)
	c.worker.Spend(60 * len(region))
	root, added := c.verdicts.Add(c.at.Boxes, c.at.Reach.First())
	if !added {
		return *c.verdicts.At(root)
	}
	before, effort := c.worker.Spent(), c.effort
	if c.spent > before*2/5 {
		effort /= 20 // in a dense puzzle nearly every position has corrals of its own
	}
	dead := c.exhaust(root, effort)
	c.spent += c.worker.Spent() - before
	if !dead {
		return false
	}
	for state := range c.seen.Len() {
		known, _ := c.verdicts.Add(c.seen.Boxes(state), c.seen.Keeper(state))
		*c.verdicts.At(known) = true
	}
	return true
}

// exhaust searches from c.at, and reports whether it ran out of positions.
func (c *Corrals) exhaust(root, effort int) bool {
	c.seen.Clear()
	c.seen.Add(c.at.Boxes, c.at.Reach.First())
	for state := 0; state < c.seen.Len(); state++ { //nolint:intrange // The table grows as it is read.
		copy(c.at.Boxes, c.seen.Boxes(state))
		c.direction.Place(c.at, c.seen.Keeper(state))
		c.pushes = c.direction.AppendMoves(c.pushes[:0], c.at, c.piCorrals.BoxesToPush(c.at, false), c.live)
		if state >= effort || !c.worker.Spend(300+60*c.at.Boxes.Count()+50*len(c.shut)*(1+len(c.pushes))) {
			return false
		}
		for _, push := range c.pushes {
			if c.escapes(push, root) {
				return false
			}
		}
	}
	return true
}

// escapes makes a push from c.at, and reports whether that ends the hope of a proof.
func (c *Corrals) escapes(push board.Push, root int) bool {
	next := c.next
	box, keeper := c.direction.Ends(push)
	copy(next.Boxes, c.at.Boxes)
	next.Boxes.Move(int(push.From), box)
	if c.freezes.Dead(next.Boxes, box) {
		return false
	}
	c.direction.Place(next, keeper)
	c.shut.Subtract(next.Open, next.Reach)
	c.shut.Subtract(c.shut, c.at.Reach) // a corral that the search itself makes is not the point
	c.keepAround(c.ring, next.Boxes, c.shut)
	if c.ring.Within(c.direction.Goals) {
		return true
	}
	if !slices.Equal(c.ring, next.Boxes) {
		copy(next.Boxes, c.ring)
		c.direction.Place(next, keeper)
	}
	if known, found := c.verdicts.Find(next.Boxes, next.Reach.First()); found && known != root {
		return !*c.verdicts.At(known)
	}
	c.seen.Add(next.Boxes, next.Reach.First())
	return false
}
