package deadlock_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/bound"
	"gridwright/solver/internal/sokoban/deadlock"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
)

func drawDirection(t *rapid.T, b *board.Board) board.SearchDirection {
	if rapid.Bool().Draw(t, "pull") {
		return b.Backward()
	}
	return b.Forward()
}

// Every position that a search can reach is studied, and then looked up among the patterns.
func TestALearnerCallsNoWinnablePositionDead(t *testing.T) {
	found := map[bool]int{}
	rapid.Check(t, func(t *rapid.T) {
		sokobantest.Race(sokobantest.Level(t), race.FewestPushes, func(w *race.Worker) {
			if w.Board.Unsolvable {
				return
			}
			sd := drawDirection(t, w.Board)
			learner := deadlock.NewLearner(w, sd, bound.Open(w, sd).Live)
			positions := sokobantest.Positions(sd)
			learned := studyAll(t, w, learner, positions)
			for i, p := range positions {
				checkKnownAfter(t, sd, learner, p.Position)
				known := learner.Known(p.Boxes, p.Keeper)
				if learner.KnownSince(learned[i], p.Boxes, p.Keeper) != known {
					t.Fatalf("the patterns after the first %d do not say %t", learned[i], known)
				}
				if !known {
					continue
				}
				found[sd.Pull]++
				if p.Winnable {
					t.Fatalf("a pattern matches %v with the keeper at %v", points(sd.Board, p.Boxes), sd.Point(p.Keeper))
				}
			}
		})
	})
	if found[false] == 0 || found[true] == 0 {
		t.Errorf("patterns matched %d positions when pushing and %d when pulling", found[false], found[true])
	}
}

// studyAll returns, for each position, how many patterns there were when it last had none.
func studyAll(t *rapid.T, w *race.Worker, learner *deadlock.Learner, positions []sokobantest.Position) []int {
	learned := make([]int, len(positions))
	for i, p := range positions {
		w.Spend(race.Millisecond) // which leaves work to spare for a study
		if !learner.Known(p.Boxes, p.Keeper) {
			learned[i] = learner.Learned()
		}
		if learner.Dead(p.Position) && p.Winnable {
			t.Fatalf("boxes on %v with the keeper at %v", points(w.Board, p.Boxes), w.Board.Point(p.Keeper))
		}
	}
	return learned
}

// checkKnownAfter compares the quick look-up for each move with a full one after it.
func checkKnownAfter(t *rapid.T, sd board.SearchDirection, learner *deadlock.Learner, p *board.Position) {
	next := sd.NewPosition()
	for _, move := range sd.AppendMoves(nil, p, p.Boxes, sd.Floor) {
		next.Copy(p)
		sd.Play(next, move)
		quick, full := learner.KnownAfter(p.Boxes, move), learner.Known(next.Boxes, next.Keeper)
		if quick && !full || full && !quick && !learner.Known(p.Boxes, p.Keeper) {
			t.Fatalf("after %v a pattern matches: %t, but the move completes one: %t", move, full, quick)
		}
	}
}

func TestAPatternLeavesOutTheBoxesThatDoNotMatterAndIsShared(t *testing.T) {
	p := sokobantest.Parse(`
		--$--.-
		-$#@---
		#----.-
		--$--.-
		-------`)
	sokobantest.Race(p, race.FewestPushes, func(w *race.Worker) {
		b := w.Board
		live, at := bound.Open(w, b.Forward()).Live, b.NewPosition()
		copy(at.Boxes, b.Boxes)
		b.Place(at, b.Keeper)
		other := deadlock.NewLearner(w, b.Forward(), live)
		if other.Known(at.Boxes, at.Keeper) || !deadlock.NewLearner(w, b.Forward(), live).Dead(at) {
			t.Fatal("the deadlock is known too soon, or not found")
		}
		cells := points(b, b.Boxes)
		at.Boxes.Remove(b.Cell(cells[2]))
		if !other.Known(at.Boxes, at.Keeper) {
			t.Error("the pattern needs the box that has no part in it")
		}
		if other.Known(at.Boxes, b.Floor.First()) {
			t.Error("the pattern matches with the keeper inside the corral")
		}
	})
}

// A refutation is checked in full: its cells alone, with no other box, must have no solution.
func TestARefutationAgreesWithExhaustiveSearch(t *testing.T) {
	found := map[bool]int{}
	rapid.Check(t, func(t *rapid.T) {
		p := sokobantest.Level(t)
		sokobantest.Race(p, race.FewestPushes, func(w *race.Worker) {
			proof := deadlock.Refute(w, 100*race.Millisecond, drawDirection(t, w.Board))
			if proof == nil {
				return
			}
			found[proof.Targets]++
			if sokobantest.Fewest(p, false) != race.Unreachable {
				t.Fatal("a solvable level is refuted")
			}
			proof.Narrow(100 * race.Millisecond)
			part := board.SearchDirection{Board: w.Board, From: proof.Cells, To: w.Board.Goals}
			if proof.Targets {
				part.Pull, part.To = true, w.Board.Boxes
			}
			for _, position := range sokobantest.Positions(part) {
				if position.Winnable {
					t.Fatalf("%v alone has a solution", points(w.Board, proof.Cells))
				}
			}
		})
	})
	if found[false] == 0 || found[true] == 0 {
		t.Errorf("%d levels were refuted by their boxes and %d by their targets", found[false], found[true])
	}
}

func TestARoomThatCannotBeFilledIsRefutedByItsTargets(t *testing.T) {
	sokobantest.Race(sokobantest.Parse(sokobantest.UnfillableRoom), race.FewestPushes, func(w *race.Worker) {
		proof := deadlock.Refute(w, 10*race.Millisecond, w.Board.Forward(), w.Board.Backward())
		if proof == nil {
			t.Fatal("no proof")
		}
		proof.Narrow(10 * race.Millisecond)
		if got := fmt.Sprint(proof.Targets, points(w.Board, proof.Cells)); got != "true [0,1 2,1]" {
			t.Errorf("got %s", got)
		}
	})
}
