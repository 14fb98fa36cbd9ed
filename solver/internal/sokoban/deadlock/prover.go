package deadlock

import (
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/store"
)

// verdict is what a [prover] makes of a position.
type verdict uint8

const (
	undecided verdict = iota // the work ran out
	easy                     // the easier puzzle has a solution, which proves nothing
	dead
)

// prover proves deadlocks by searching an easier puzzle, in which boxes vanish.
//
// Taking a box away never makes a puzzle harder. So whatever the rule by which they vanish, if
// the search runs out of positions before all the boxes that remain are on ends, the position
// that it began from has no solution, and nor has any that it saw.
type prover struct {
	worker    *race.Worker
	direction board.SearchDirection
	live      board.Set
	patterns  *patterns
	freezes   *FreezeDetector // these two only when pushing
	piCorrals *PICorrals

	// simplify takes away the boxes that vanish.
	simplify func(*board.Position)

	root     *board.Position
	seen     *store.Table[struct{}]
	queues   []stateQueue // by the number of boxes, since the fewest soonest show that a puzzle is easy
	at, next *board.Position
	moves    []board.Push
}

type stateQueue struct {
	states store.List[int32]
	head   int
}

// newProver returns nil if the worker has to stop.
func newProver(w *race.Worker, sd board.SearchDirection, live board.Set) *prover {
	shared := &w.PushDeadlocks
	if sd.Pull {
		shared = &w.PullDeadlocks
	}
	known := race.Share(w, shared, func() *patterns { return newPatterns(w.Race, sd) })
	if known == nil {
		return nil
	}
	p := &prover{
		worker: w, direction: sd, live: live, patterns: known, seen: store.NewTable[struct{}](w),
		queues: make([]stateQueue, sd.Count+1), root: sd.NewPosition(), at: sd.NewPosition(), next: sd.NewPosition(),
	}
	if !sd.Pull {
		p.freezes, p.piCorrals = NewFreezeDetector(sd.Board, live), NewPICorrals(sd.Board, live)
	}
	return p
}

// knownAfter reports whether the move that led to these boxes completed a pattern.
func (p *prover) knownAfter(move board.Push, boxes board.Set) bool {
	found, work := p.patterns.matchAfter(move, boxes)
	p.worker.Spend(work)
	return found
}

// prove searches from a position for up to so much work. If that is dead, p.root is the part of
// it that the proof rests on, and p.seen holds the positions that follow from p.root.
func (p *prover) prove(boxes board.Set, keeper int, work int64) verdict {
	end := p.worker.Spent() + work
	copy(p.root.Boxes, boxes)
	p.direction.Place(p.root, keeper)
	p.simplify(p.root)
	if p.direction.Finished(p.root) {
		return easy
	}
	for {
		if v, again := p.search(end); !again {
			return v
		}
	}
}

// search explores from p.root. If some boxes vanish and leave the rest as they were, it is enough
// to search the rest: it makes that the root, and asks to be run again.
func (p *prover) search(end int64) (v verdict, again bool) {
	sd, most := p.direction, p.root.Boxes.Count()
	p.seen.Clear()
	for i := range p.queues[:most+1] {
		p.queues[i].states.Clear()
		p.queues[i].head = 0
	}
	p.enqueue(p.root, most)
	for fewest := most; fewest <= most; {
		q := &p.queues[fewest]
		if q.head == q.states.Len() {
			fewest++
			continue
		}
		q.head++
		p.listMoves(int(*q.states.At(q.head - 1)))
		if !p.worker.Spend(200+150*sd.Words()) || p.worker.Spent() > end {
			return undecided, false
		}
		for _, move := range p.moves {
			if !p.play(move) {
				continue
			}
			count := p.next.Boxes.Count()
			switch {
			case sd.Finished(p.next):
				return easy, false
			case count < most && p.next.Boxes.Within(p.root.Boxes) && p.next.Reach.Has(p.root.Keeper):
				p.root.Copy(p.next)
				return undecided, true
			}
			p.enqueue(p.next, count)
			fewest = min(fewest, count)
		}
	}
	return dead, false
}

func (p *prover) enqueue(at *board.Position, boxes int) {
	if state, added := p.seen.Add(at.Boxes, at.Reach.First()); added {
		p.queues[boxes].states.Push(p.worker, int32(state))
	}
}

// listMoves makes p.at a state, and p.moves the moves to try from it.
func (p *prover) listMoves(state int) {
	copy(p.at.Boxes, p.seen.Boxes(state))
	p.direction.Place(p.at, p.seen.Keeper(state))
	movable := p.at.Boxes
	if p.piCorrals != nil {
		movable = p.piCorrals.BoxesToPush(p.at, false)
		p.worker.Spend(p.piCorrals.Work())
	}
	p.moves = p.direction.AppendMoves(p.moves[:0], p.at, movable, p.live)
}

// play makes p.next the simplified position after a move from p.at, unless that is plainly dead.
func (p *prover) play(move board.Push) bool {
	box, keeper := p.direction.Ends(move)
	copy(p.next.Boxes, p.at.Boxes)
	p.next.Boxes.Move(int(move.From), box)
	if p.freezes != nil && p.freezes.Dead(p.next.Boxes, box) || p.knownAfter(move, p.next.Boxes) {
		return false
	}
	p.worker.Spend(60 * len(p.next.Boxes))
	p.direction.Place(p.next, keeper)
	p.simplify(p.next)
	return true
}
