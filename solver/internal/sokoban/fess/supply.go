package fess

import (
	"math/bits"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/store"
)

// supply is a guide that lets the targets be filled in any order that leaves a way to the rest.
//
// It takes the boxes on targets for wall. A box that could then reach no empty target is astray,
// and so is an empty target that no order of filling can supply from where the boxes began.
//
//	######
//	#.*  $     the box on a target has gone in too soon
//	######
type supply struct {
	worker *race.Worker
	board  *board.Board
	known  *store.Table[int32] // by the boxes on targets: how many targets they shut off
	cutOff store.List[uint64]  // in the same order, the cells that can feed no target

	others, packed, open, spread, unfilled, feeds board.Set
	unpacked, stray                               int
	lifted                                        int
}

func newSupply(w *race.Worker) *supply {
	s := &supply{worker: w, board: w.Board, known: store.NewTable[int32](w)}
	s.board.NewSets(&s.packed, &s.open, &s.spread, &s.unfilled, &s.feeds)
	return s
}

func (s *supply) free() {
	s.known.Free()
	s.cutOff.Free(s.worker)
}

func (s *supply) lift(others board.Set) {
	s.others = others
	s.packed.Intersect(others, s.board.Goals)
	s.unpacked = s.board.Count - s.packed.Count()
	s.lifted, s.stray = s.evaluate()
}

func (s *supply) with(cell int) (unpacked, stray int) {
	if !s.board.Goals.Has(cell) {
		return s.unpacked, s.stray + int(*s.cutOff.At(s.lifted*len(s.packed) + cell>>6)>>(cell&63)&1)
	}
	s.packed.Add(cell)
	_, stray = s.evaluate()
	s.packed.Remove(cell)
	return s.unpacked - 1, stray
}

// evaluate returns the number of s.packed in the table, and how much is astray with it.
func (s *supply) evaluate() (entry, stray int) {
	entry, added := s.known.Add(s.packed, 0)
	if added {
		*s.known.At(entry) = int32(s.shutTargets())
		s.open.Subtract(s.board.Floor, s.packed)
		s.feeds.Subtract(s.board.Goals, s.packed)
		s.flow(s.feeds, -1)
		for k, word := range s.open {
			s.cutOff.Push(s.worker, word&^s.feeds[k])
		}
	}
	stray = int(*s.known.At(entry))
	for k, word := range s.others {
		stray += bits.OnesCount64(word & *s.cutOff.At(entry*len(s.others) + k))
	}
	return entry, stray
}

// shutTargets fills the empty targets, takes away each box that could have come last, and so on,
// and counts what is left.
func (s *supply) shutTargets() int {
	b := s.board
	s.unfilled.Subtract(b.Goals, s.packed)
	s.open.Subtract(b.Floor, b.Goals)
	s.spread.Subtract(b.Boxes, b.Goals)
	for freed := true; freed; {
		freed = false
		s.flow(s.spread, 2)
		for k, word := range s.unfilled {
			if word &= s.arrivals(s.spread, k, 2); word != 0 {
				s.unfilled[k] &^= word
				s.open[k] |= word
				freed = true
			}
		}
	}
	return s.unfilled.Count()
}

// flow adds to set the open cells that are a move from it, again and again.
func (s *supply) flow(set board.Set, keeper int) {
	for grew := true; grew && s.worker.Spend(30*len(set)); {
		grew = false
		for k := range set {
			for {
				word := s.arrivals(set, k, keeper) & s.open[k] &^ set[k]
				if word == 0 {
					break
				}
				set[k] |= word
				grew = true
			}
		}
	}
}

// arrivals returns word k of the cells one step from set, with an open cell for the keeper so
// many steps back: 2 for a push, and -1 for a pull.
func (s *supply) arrivals(set board.Set, k, keeper int) uint64 {
	var word uint64
	for _, step := range &s.board.Steps {
		word |= set.Window(k<<6-step) & s.open.Window(k<<6-keeper*step)
	}
	return word
}
