// Package converge finds solutions where many boxes each have a short way to go, as in lattices and
// other patterns. A tree search fails there: it cannot mend one corner of the board without
// undoing all that it has done in the others since.
//
// It is large-neighbourhood search from both ends. One position has been reached by pushing from
// the start, and one by pulling from the targets. Small searches, each on a few boxes that stand
// together, bring the two closer until they are the same. When none helps, the moves in one part of
// the board are struck out, and the searches try again.
package converge

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
	"gridwright/solver/internal/sokoban/race"
)

// Affordable reports whether the distances between all the cells of a floor take little enough time
// and memory. They are kept until the race ends.
func Affordable(floor int, memory int64) bool {
	const mostFloor, bytesPerPair = 2000, 4
	return floor <= mostFloor && int64(bytesPerPair*floor*floor) <= memory/8
}

const (
	repairs      = 6  // that may fail in a row
	temperature  = 8  // how much worse a score is accepted, on average
	mostRuined   = 6  // boxes
	rewindChance = 40 // percent of ruins
	fewestChosen = 2  // boxes, for a repair
	mostChosen   = 5
	firstRounds  = 1000 // with no gain, before it starts afresh
)

type search struct {
	worker   *race.Worker
	random   *rand.Rand
	ends     [2]*end
	gap      *gap
	windows  *windows
	repairer *repairer
}

// Find searches until the worker has to stop. It proves nothing, and seldom gives up.
func Find(w *race.Worker) {
	s := newSearch(w)
	for rounds := firstRounds; s != nil && s.attempt(rounds); {
		rounds += rounds / 2
	}
}

// newSearch returns nil if the worker has to stop, or if the puzzle plainly has no solution or needs none.
func newSearch(w *race.Worker) *search {
	b := w.Board
	if b.Unsolvable || b.Boxes.Within(b.Goals) {
		return nil
	}
	pairs := bound.SharedPairs(w)
	if pairs == nil || !b.Boxes.Within(pairs.Live) || !b.Goals.Within(pairs.Live) || !w.Reserve(4*b.Stances*b.Count) {
		return nil
	}
	s := &search{worker: w, random: rand.New(rand.NewPCG(w.Seed, 2))}
	s.ends = [2]*end{newEnd(w, b.Forward(), pairs.Live), newEnd(w, b.Backward(), pairs.Live)}
	if slices.Contains(s.ends[:], nil) {
		return nil
	}
	s.gap, s.windows = newGap(w, s.ends, pairs), newWindows(b, s.random)
	s.repairer = newRepairer(s.gap, s.random)
	return s
}

// attempt starts afresh, and goes on until so many rounds in a row bring no better score. It
// reports whether another attempt is worth making.
func (s *search) attempt(rounds int) bool {
	for _, e := range s.ends {
		e.restart(s.random)
	}
	s.gap.forgive()
	if !s.gap.measure() {
		return false
	}
	s.descend(0, 2*s.worker.Board.Count)
	for best, left := s.gap.plainScore(), rounds; left > 0 && s.worker.Spend(0); left-- {
		s.round()
		if s.gap.plainScore() < best {
			best, left = s.gap.plainScore(), rounds
		}
	}
	return s.worker.Spend(0)
}

// round ruins the ends near a flaw and repairs them. It goes back if that is much worse.
func (s *search) round() {
	centre := s.gap.flaw(s.random)
	s.gap.blame(centre)
	limit := s.gap.score() + int(float64(temperature)*s.random.ExpFloat64())
	for _, e := range s.ends {
		e.save()
		if s.random.IntN(2) == 0 {
			s.ruin(e, centre)
		}
	}
	if s.gap.measure() {
		s.descend(centre, repairs)
		if s.gap.score() <= limit {
			return
		}
	}
	for _, e := range s.ends {
		e.restore()
	}
	s.gap.measure()
}

// ruin takes back an end's latest moves, or else those near a cell.
func (s *search) ruin(e *end, centre int) {
	moves := len(e.trail)
	if moves == 0 || s.random.IntN(100) < rewindChance {
		// A few moves are as likely as dozens, or hundreds.
		if kept := moves - 1 - s.random.IntN(1<<s.random.IntN(1+bits.Len(uint(moves)))); kept > 0 {
			e.rewind(kept)
		} else {
			e.restart(s.random)
		}
		return
	}
	window := s.windows.around(centre, e.at.Boxes, 1+s.random.IntN(mostRuined))
	e.strike(window, s.random.IntN(2)*s.random.IntN(moves))
}

// descend repairs the ends in turn, until they meet or so many tries in a row have failed. After
// each gain it looks first at the centre, unless that is 0.
func (s *search) descend(centre, tries int) {
	for side, failed := s.random.IntN(2), 0; failed < tries && s.worker.Spend(0); side, failed = 1-side, failed+1 {
		if s.gap.closed() {
			s.worker.Offer(slices.Concat(s.ends[0].trail, s.worker.Board.Reversed(s.ends[1].trail)))
			return
		}
		flaw := centre
		if flaw == 0 || failed >= len(s.ends) {
			flaw = s.gap.flaw(s.random)
		}
		if s.repairer.repair(side, s.choose(side, flaw)) {
			failed = -1
			if !s.gap.measure() {
				return
			}
			s.resume(s.ends[side])
		}
	}
}

// choose returns a few boxes of one end that may mend a flaw.
func (s *search) choose(side, flaw int) board.Set {
	e, count := s.ends[side], fewestChosen+s.random.IntN(mostChosen-fewestChosen+1)
	movable := e.movable()
	window := s.windows.around(flaw, e.at.Boxes, count)
	if window.Shared(movable) == 0 && !movable.Empty() {
		flaw = s.windows.nearest(flaw, movable)
		window = s.windows.around(flaw, e.at.Boxes, count)
	}
	if s.ends[1-side].at.Boxes.Has(flaw) {
		window.Add(s.gap.partners[1-side][flaw])
	}
	window.Intersect(window, e.at.Boxes)
	return window
}

// resume makes the moves that a ruin had blocked and a repair has freed, if that lowers the score.
func (s *search) resume(e *end) {
	before := s.gap.score()
	if undo := e.resume(); undo != nil && (!s.gap.measure() || s.gap.score() >= before) {
		undo()
		s.gap.measure()
	}
}
