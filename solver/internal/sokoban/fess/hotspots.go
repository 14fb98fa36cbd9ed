package fess

import (
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
	"gridwright/solver/internal/sokoban/race"
)

// hotspots knows which boxes are in each other's way: a box on one cell blocks a box on another
// if a wall in its place would cost the other some target.
//
//	########
//	#  $ $ ..    the right box blocks the left one, and should go first
//	#   ####
type hotspots struct {
	blocks, blockedBy []board.Set // by cell; nil on a board too large to tabulate
}

// newHotspots returns nil if the worker has to stop.
func newHotspots(w *race.Worker, sd board.SearchDirection, open *bound.Distances) *hotspots {
	const mostWork = 100 * race.Millisecond
	live := open.Live.Count()
	if 20*live*live*sd.Count > mostWork || !w.Reserve(2*sd.Cells*(24+8*sd.Words())) {
		return &hotspots{}
	}
	h := &hotspots{blocks: make([]board.Set, sd.Cells), blockedBy: make([]board.Set, sd.Cells)}
	for cell := range sd.Floor.All() {
		sd.NewSets(&h.blocks[cell], &h.blockedBy[cell])
	}
	distances, wall, held := bound.NewDistanceFinder(w, sd), sd.NewSet(), w.Held()
	for blocker := range open.Live.All() {
		if sd.To.Has(blocker) {
			continue
		}
		wall.Add(blocker)
		walled := distances.Measure(wall)
		if walled == nil {
			return nil
		}
		for cell := range open.Live.All() {
			if cell != blocker && !sd.To.Has(cell) && endsInReach(sd, walled, cell) < endsInReach(sd, open, cell) {
				h.blocks[blocker].Add(cell)
				h.blockedBy[cell].Add(blocker)
			}
		}
		wall.Remove(blocker)
		w.ReleaseTo(held)
	}
	return h
}

func endsInReach(sd board.SearchDirection, d *bound.Distances, cell int) int {
	count := 0
	for _, distance := range d.Row(sd.Stance(cell, sd.Keeper)) {
		if distance != bound.Never {
			count++
		}
	}
	return count
}

// with returns the number of blockings between a box on a cell and the others.
func (h hotspots) with(others board.Set, cell int) int {
	if h.blocks == nil {
		return 0
	}
	return others.Shared(h.blocks[cell]) + others.Shared(h.blockedBy[cell])
}

// among returns the number of blockings between all the boxes.
func (h hotspots) among(boxes board.Set) int {
	count := 0
	for box := range boxes.All() {
		count += h.with(boxes, box)
	}
	return count / 2
}
