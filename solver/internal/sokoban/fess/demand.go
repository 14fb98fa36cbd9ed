package fess

import (
	"math/bits"

	"gridwright/solver/internal/sokoban/board"
)

const mostDemand = 64 // steps, which are bits of a word

// demand is a stricter judge of stray boxes than [outOfPlan].
// It pairs the boxes with the steps that they can make, and counts the steps left over.
//
//	#########
//	# $ $ 1 2    either box on the left can make step 1,
//	##### $      but only one of them will
type demand struct {
	feeds  []uint64 // by cell: a bit for each step that a box there can make
	needed []uint64 // by stage: the steps still to come
	stages []board.Set

	count  int // these two of the last lift
	wanted uint64

	owner [mostDemand]uint64 // by step: what its box feeds
	taken uint64
	tried uint64
}

func newDemand(b *board.Board, stages, sources []board.Set) *demand {
	d := &demand{feeds: make([]uint64, b.Cells), needed: make([]uint64, len(stages)), stages: stages}
	step := uint64(1)
	for k, cells := range sources {
		if cells == nil {
			continue
		}
		for cell := range cells.All() {
			d.feeds[cell] |= step
		}
		for earlier := range k {
			d.needed[earlier] |= step
		}
		step <<= 1
	}
	return d
}

func (d *demand) at(boxes board.Set, stage int) int {
	count, _ := d.unmet(boxes, stage)
	return count
}

func (d *demand) lift(others board.Set, stage int) { d.count, d.wanted = d.unmet(others, stage) }

func (d *demand) with(cell int) int {
	if d.feeds[cell]&d.wanted != 0 {
		return d.count - 1
	}
	return d.count
}

// unmet returns how many of the steps after a stage have no box, and the steps of which one more
// box would need to feed any for there to be one fewer.
func (d *demand) unmet(boxes board.Set, stage int) (count int, wanted uint64) {
	needed, filled := d.needed[stage], d.stages[stage]
	d.taken = 0
	for box := range boxes.All() {
		if !filled.Has(box) {
			d.tried = 0
			d.assign(d.feeds[box] & needed)
		}
	}
	wanted = needed &^ d.taken
	count = bits.OnesCount64(wanted)
	for before := uint64(0); wanted != before; {
		before = wanted
		for rest := d.taken &^ wanted; rest != 0; rest &= rest - 1 {
			if d.owner[bits.TrailingZeros64(rest)]&wanted != 0 {
				wanted |= rest & -rest
			}
		}
	}
	return count, wanted
}

// assign finds a step for a box that feeds these, by moving other boxes to other steps if need be.
func (d *demand) assign(feeds uint64) bool {
	if free := feeds &^ d.taken; free != 0 {
		d.taken |= free & -free
		d.owner[bits.TrailingZeros64(free)] = feeds
		return true
	}
	for feeds&^d.tried != 0 {
		step := bits.TrailingZeros64(feeds &^ d.tried)
		d.tried |= 1 << step
		if d.assign(d.owner[step]) {
			d.owner[step] = feeds
			return true
		}
	}
	return false
}
