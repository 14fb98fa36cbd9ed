package fess

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
)

func withFinder(level string, test func(*finder, *board.Board)) {
	sokobantest.Race(sokobantest.Parse(level), race.FirstSolution, func(w *race.Worker) { test(newFinder(w), w.Board) })
}

// inRow1 returns a cell of the second row.
func inRow1(b *board.Board, x int) int { return b.Cell(model.Point{X: x, Y: 1}) }

func setOf(b *board.Board, cells ...int) board.Set {
	set := b.NewSet()
	for _, cell := range cells {
		set.Add(cell)
	}
	return set
}

func TestEachStrategyAloneSolvesWhatCanBeSolved(t *testing.T) {
	attempts := []func(*finder, int64){
		(*finder).packFromMost, (*finder).packFromEach, (*finder).packInAnyOrder,
		(*finder).pushToHub, (*finder).pullToHub, (*finder).meetByCount, (*finder).meetByDistance,
	}
	rapid.Check(t, func(t *rapid.T) {
		p, attempt := sokobantest.Level(t), rapid.IntRange(0, len(attempts)-1).Draw(t, "strategy")
		got := sokobantest.Race(p, race.FirstSolution, func(w *race.Worker) {
			if f := newFinder(w); f != nil {
				attempts[attempt](f, 1000*race.Millisecond)
			}
		})
		solvable := sokobantest.Fewest(p, false) != race.Unreachable
		if _, err := model.Replay(p, got.Moves); (got.Cost != race.Unreachable) != solvable || solvable && err != nil {
			t.Fatalf("cost %d, replay %v, solvable %t", got.Cost, err, solvable)
		}
	})
}

// A move's features are worked out from those of its position. They must be what a fresh count gives.
func TestTheFeaturesOfAMoveAreThoseOfThePositionAfterIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sokobantest.Race(sokobantest.Level(t), race.FirstSolution, func(w *race.Worker) {
			f := newFinder(w)
			if f == nil {
				return
			}
			b := w.Board
			s := f.newSearch(f.forward, &overlap{wanted: b.Goals, unwanted: b.NewSet()}, style{})
			s.start()
			islands := b.NewIslands()
			for _, c := range s.children {
				s.play(s.next, b.Boxes, c.move)
				islands.Set(s.next.Boxes)
				want := features{
					unpacked: int32(b.Count - s.next.Boxes.Shared(b.Goals)), regions: int32(len(b.Regions(s.next.Boxes))),
					cutLinks: int32(s.wallIslands - islands.Walls()), blockings: int32(s.hot.among(s.next.Boxes)),
					distance: c.features[distance], // only a bound on the true one
				}
				if c.features != want {
					t.Fatalf("move %+v has %v, want %v", c.move, c.features, want)
				}
			}
		})
	})
}

func TestAPlanFillsTheFarTargetFirst(t *testing.T) {
	withFinder(`
		###-----
		..--$-$-
		###---@-`, func(f *finder, b *board.Board) {
		far, near := inRow1(b, 0), inRow1(b, 1)
		p := f.makePlan(firstWork, false)
		if want := []board.Set{setOf(b), setOf(b, far), setOf(b, far, near)}; !slices.EqualFunc(p.stages, want, slices.Equal) {
			t.Fatalf("the stages are %v, want %v", p.stages, want)
		}
		p.lift(setOf(b, inRow1(b, 6)))
		inOrder, _ := p.with(far)
		tooSoon, _ := p.with(near)
		if inOrder != 1 || tooSoon != 2 {
			t.Errorf("%d steps are left after the far target and %d after the near one", inOrder, tooSoon)
		}
	})
}

func TestAPlanForFewerPushesWastesNoMoreThanItMust(t *testing.T) {
	// A box has to go past its target and come back.
	const level = `
		------
		-$##-$
		.$.---
		--@--.`
	withFinder(level, func(f *finder, _ *board.Board) {
		f.improving = true
		p := f.makePlan(firstWork, true)
		want := sokobantest.Fewest(sokobantest.Parse(level), false) - f.least
		if want == 0 || p.wastes[0] != 0 || slices.Max(p.wastes) != want || len(p.wastes) != len(p.stages) {
			t.Errorf("%d stages waste %v, want %d in all", len(p.stages), p.wastes, want)
		}
	})
}

func TestAPositionThatWasTooHeavyForAPlanIsTakenByALighterWay(t *testing.T) {
	withFinder("@-$-.--", func(f *finder, b *board.Board) {
		s := f.newSearch(f.backward, &overlap{wanted: b.NewSet(), unwanted: b.Goals}, style{byWaste: true})
		s.exits = &exits{finder: f, lightest: 16, sources: b.Boxes, open: b.NewSet()}
		copy(s.at.Boxes, b.Goals)
		b.Place(s.at, b.Keeper)
		for _, test := range []struct {
			weight uint16
			want   bool
		}{{16, false}, {9, true}, {9, false}, {8, true}} {
			if got := s.enter(node{parent: -1, weight: test.weight}); got != test.want {
				t.Errorf("at a weight of %d: entered %t", test.weight, got)
			}
		}
	})
}

func TestATargetFilledTooSoonLeavesOthersAstray(t *testing.T) {
	withFinder(`
		###-----
		..--$-$-
		###---@-`, func(f *finder, b *board.Board) {
		guide := newSupply(f.worker)
		guide.lift(setOf(b, inRow1(b, 6)))
		_, afterFar := guide.with(inRow1(b, 0))
		_, afterNear := guide.with(inRow1(b, 1))
		if afterFar != 0 || afterNear != 2 { // the far target, and the box that is left
			t.Errorf("%d astray after the far target and %d after the near one", afterFar, afterNear)
		}
	})
}

func TestABoxInACorridorBlocksTheOneBehindIt(t *testing.T) {
	withFinder(`
		-----####
		@-$--$-..
		-----####`, func(f *finder, b *board.Board) {
		behind, ahead, hot := inRow1(b, 2), inRow1(b, 5), f.forward.hot
		if !hot.blocks[ahead].Has(behind) || hot.blocks[behind].Has(ahead) || hot.among(b.Boxes) != 1 {
			t.Errorf("%d blockings", hot.among(b.Boxes))
		}
	})
}

// The level has no solution, or the loosening might come upon one.
func TestTheHubIsLooserThanTheTargets(t *testing.T) {
	withFinder(`
		--$---..-
		-$#---..-
		#--$-$---
		---------
		----@----`, func(f *finder, b *board.Board) {
		hub := f.loosen(f.backward, firstWork)
		guide := newCrowding(b.Backward(), false)
		guide.lift(b.Goals)
		before := guide.pairs
		guide.lift(hub)
		if before != 4 || guide.pairs != 0 || hub.Count() != 4 {
			t.Errorf("%d pairs touch on the targets, and %d in the hub", before, guide.pairs)
		}
	})
}

func TestCellsTakeTurnsAndGiveTheirLowestRankFirst(t *testing.T) {
	withFinder("@$.", func(f *finder, _ *board.Board) {
		s := space{worker: f.worker, byKey: map[uint32]*cell{}}
		for _, rank := range []uint64{13, 21, 11, 23, 12, 22} {
			s.cell(uint32(rank/10)).push(f.worker, candidate{rank: rank})
		}
		var got []uint64
		for c := s.choose(); c != nil; c = s.choose() {
			got = append(got, c.pop().rank)
		}
		if want := []uint64{21, 11, 22, 12, 13, 23}; !slices.Equal(got, want) { // the best cell has the fourth turn
			t.Errorf("got %v, want %v", got, want)
		}
	})
}
