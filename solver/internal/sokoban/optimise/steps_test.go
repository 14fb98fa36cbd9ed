package optimise

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
)

// check fails unless a route solves the puzzle, by walks that the keeper can take.
func check(t *rapid.T, p model.Puzzle, g *guide, r route) {
	replay(t, p, g.board, r.pushes())
	at := g.after(nil)
	for i, l := range r {
		for _, cell := range l.walk {
			if g.apart(at.keeper, int(cell)) != 1 || !at.open.Has(int(cell)) {
				t.Fatalf("walk %d is broken at %v", i, g.board.Point(int(cell)))
			}
			at.keeper = int(cell)
		}
		if at.keeper != g.board.Behind(l.Push) {
			t.Fatalf("walk %d ends at %v", i, g.board.Point(at.keeper))
		}
		g.play(&at, l.Push)
	}
}

func TestReorderingAddsNoMoreMovesThanItMay(t *testing.T) {
	shortened, lengthened := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		withSolution(t, func(p model.Puzzle, w *race.Worker, given []board.Push) {
			a := newAnnealer(w, 0)
			r := a.routeOf(given)
			for i := range r {
				before, tolerance := r.moves(), rapid.IntRange(0, 6).Draw(t, "tolerance")
				a.reorderer.run(r, i, i+1, tolerance)
				check(t, p, a.guide, r)
				switch after := r.moves(); {
				case after > before+tolerance:
					t.Fatalf("%d moves became %d", before, after)
				case after > before:
					lengthened++
				case after < before:
					shortened++
				}
			}
		})
	})
	if shortened == 0 || lengthened == 0 {
		t.Errorf("%d swaps saved moves and %d added some", shortened, lengthened)
	}
}

func TestReroutingKeepsASolutionAndCostsNoMoreWithItsTolls(t *testing.T) {
	detours := 0
	rapid.Check(t, func(t *rapid.T) {
		withSolution(t, func(p model.Puzzle, w *race.Worker, given []board.Push) {
			a := newAnnealer(w, 0)
			r := a.routeOf(given)
			for range 10 {
				draw := func(least, most int) int { return least + a.random.IntN(most-least+1) }
				within := beam{weights: []weights{movesFirst, pushesFirst}[draw(0, 1)], width: draw(1, 8), perStage: 2, slack: draw(0, 4), toll: 9 * draw(0, 1)}
				within.grain = grain{margin: draw(0, 2), wholeCarry: draw(0, 1) == 0}
				before := slices.Clone(r)
				a.rerouter.choose(r, draw(0, len(r)-1), extent{draw(1, 20), draw(1, 4)})
				r = a.rerouter.run(r, within)
				check(t, p, a.guide, r)
				charged := func(r route) int {
					cost := within.cost(r)
					for _, l := range r {
						cost += within.of(int(a.rerouter.tolls.on(l.Push)), 0)
					}
					return cost
				}
				if charged(r) > charged(before) {
					t.Fatalf("%+v: the cost rose from %d to %d", within, charged(before), charged(r))
				}
				if within.cost(r) > within.cost(before) {
					detours++
				}
			}
		})
	})
	if detours == 0 {
		t.Error("no toll led to a worse route")
	}
}

func TestWithEveryBoxFreeAWideSearchFindsTheBest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		withSolution(t, func(p model.Puzzle, w *race.Worker, given []board.Push) {
			a := newAnnealer(w, 0)
			best := func(by weights) route {
				r := a.routeOf(given)
				a.rerouter.choose(r, 0, extent{len(r), w.Board.Count})
				copy(a.rerouter.free, w.Board.Boxes)
				return a.rerouter.run(r, beam{weights: by, width: 1 << 20, perStage: 1 << 20, slack: r.moves(), detour: w.Board.Cells})
			}
			pushes, moves := len(best(pushesFirst)), best(movesFirst).moves()
			if wantPushes, wantMoves := sokobantest.Fewest(p, false), sokobantest.Fewest(p, true); pushes != wantPushes || moves != wantMoves {
				t.Fatalf("got %d pushes and %d moves, want %d and %d", pushes, moves, wantPushes, wantMoves)
			}
		})
	})
}

// The timetable's distances prune the search, so one that is too long would hide solutions.
func TestTheTimetableNeverAsksMorePushesThanTheRouteTakes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		withSolution(t, func(_ model.Puzzle, w *race.Worker, given []board.Push) {
			a := newAnnealer(w, 0)
			r, f := a.routeOf(given), a.rerouter.frame
			f.choose(r, rapid.IntRange(0, len(r)-1).Draw(t, "centre"), extent{rapid.IntRange(1, 30).Draw(t, "length"), rapid.IntRange(1, 3).Draw(t, "boxes")})
			f.lay(r, grain{margin: rapid.IntRange(0, 2).Draw(t, "margin")})
			f.measureWalks()
			a.rerouter.matching.Reset(f.free.Count())
			got, alive := a.rerouter.matching.Update(&f.distances[0], f.free, f.start.keeper)
			if taken := f.last - f.first - f.runs[0].pushesLeft; !alive || got > taken {
				t.Fatalf("the bound is %d (%v), but the free boxes take %d pushes", got, alive, taken)
			}
		})
	})
}
