package deadlock

import (
	"slices"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/store"
)

const (
	studyPercent = 20               // of an engine's work, at most
	studyWork    = race.Millisecond // for one proof
)

// Learner proves that positions are deadlocks, and shares the patterns with every engine that
// searches in the same direction.
//
// It studies as many of the positions that it is shown as its share of the work allows. A search
// that is lost among dead positions shows it little else, so it learns the patterns that matter.
// In a study, a box vanishes once it can be moved and borders no corral. If that proves a
// deadlock, boxes are dropped one at a time for as long as it stays one.
//
//	#######
//	#  $@ #     pulling: the only pull shuts the keeper into the corner,
//	#######     with no room for another
type Learner struct {
	prover      *prover
	mostStudied int
	spent       int64                  // on studies
	studied     *store.Table[struct{}] // simplified positions

	at                *board.Position
	shut, fence, free board.Set
}

// NewLearner returns a learner, given the cells from which a box can reach an end. It returns nil
// if the worker has to stop.
func NewLearner(w *race.Worker, sd board.SearchDirection, live board.Set) *Learner {
	l := &Learner{prover: newProver(w, sd, live), studied: store.NewTable[struct{}](w), at: sd.NewPosition()}
	if l.prover == nil {
		return nil
	}
	l.mostStudied = int(min(w.Memory/256/int64(8*sd.Words()+24), 1<<15))
	sd.NewSets(&l.shut, &l.fence, &l.free)
	l.prover.simplify = l.dropFreeBoxes
	return l
}

// Known reports whether a position has a pattern that some engine has proved dead.
func (l *Learner) Known(boxes board.Set, keeper int) bool { return l.KnownSince(0, boxes, keeper) }

// Learned returns how many patterns there are so far.
func (l *Learner) Learned() int { return len(l.prover.patterns.list()) }

// KnownSince is [Learner.Known] for a position that had no pattern when so many had been learned.
func (l *Learner) KnownSince(learned int, boxes board.Set, keeper int) bool {
	found, work := l.prover.patterns.match(boxes, keeper, learned)
	l.prover.worker.Spend(work)
	return found
}

// KnownAfter reports whether a move, which has not been made, would complete such a pattern.
func (l *Learner) KnownAfter(boxes board.Set, move board.Push) bool {
	box := l.prover.direction.Board.To(move)
	boxes.Move(int(move.From), box)
	found := l.prover.knownAfter(move, boxes)
	boxes.Move(box, int(move.From))
	return found
}

// Dead is [Learner.Known], but also studies the position if there is work to spare.
func (l *Learner) Dead(p *board.Position) bool {
	return l.Known(p.Boxes, p.Keeper) || l.Study(p)
}

// Study tries to prove a position dead, if there is work to spare.
func (l *Learner) Study(p *board.Position) bool {
	w := l.prover.worker
	before := w.Spent()
	if l.spent*100 > before*studyPercent {
		return false
	}
	found := l.study(p)
	l.spent += w.Spent() - before
	return found
}

func (l *Learner) study(p *board.Position) bool {
	prover, at := l.prover, l.at
	at.Copy(p)
	l.dropFreeBoxes(at)
	if prover.direction.Finished(at) {
		return false
	}
	if l.studied.Len() >= l.mostStudied {
		l.studied.Clear()
	}
	before := prover.worker.Spent()
	if _, added := l.studied.Add(at.Boxes, at.Reach.First()); !added || prover.prove(at.Boxes, at.Keeper, studyWork) != dead {
		return false
	}
	work := prover.worker.Spent() - before + studyWork/50
	at.Copy(prover.root)
	for box := range slices.Clone(at.Boxes).All() {
		if !at.Boxes.Has(box) {
			continue
		}
		at.Boxes.Remove(box)
		if prover.prove(at.Boxes, at.Keeper, work) == dead {
			at.Copy(prover.root)
		} else {
			at.Boxes.Add(box)
		}
	}
	if prover.prove(at.Boxes, at.Keeper, 2*work) == dead {
		l.remember()
	}
	return true
}

// remember makes patterns of the first positions of the last proof. The later of them tend to
// have fewer boxes, so they go in first, and may make the earlier ones needless.
func (l *Learner) remember() {
	const mostPatterns = 30
	prover, at := l.prover, l.at
	for state := min(prover.seen.Len(), mostPatterns) - 1; state >= 0; state-- {
		copy(at.Boxes, prover.seen.Boxes(state))
		if keeper := prover.seen.Keeper(state); !l.Known(at.Boxes, keeper) {
			prover.direction.Place(at, keeper)
			prover.patterns.add(at)
		}
	}
}

// dropFreeBoxes takes away the boxes that can be moved and border no corral, until there are none.
func (l *Learner) dropFreeBoxes(p *board.Position) {
	sd := l.prover.direction
	for {
		l.prover.worker.Spend(50 + 120*len(l.shut))
		l.shut.Subtract(p.Open, p.Reach)
		sd.Touching(l.fence, p.Boxes, l.shut)
		sd.Movable(l.free, p, l.prover.live)
		l.free.Subtract(l.free, l.fence)
		if l.free.Empty() {
			return
		}
		p.Boxes.Subtract(p.Boxes, l.free)
		sd.Place(p, p.Keeper)
	}
}
