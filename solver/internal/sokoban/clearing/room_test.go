package clearing

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/optimal"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
)

// In each of these a box has to be pushed onto a target and off it again, at a loss.
var parking = []string{".-$- -#$@ .$.# ---# ----", "@$.- $#-. .--$ ---- ----", "------ -$##-$ .$.--- --@--."}

func TestTheWasteInTheRoomIsNeverMoreThanABestSolutionHas(t *testing.T) {
	wasteful := 0
	rapid.Check(t, func(t *rapid.T) {
		p := sokobantest.Variant(t, rapid.SampledFrom(parking).Draw(t, "level"))
		sokobantest.Race(p, race.FewestPushes, func(w *race.Worker) {
			s := newSearch(w)
			if s == nil {
				return
			}
			least := s.least
			waste, _ := s.room.waste(w.Board.Goals, roomWork)
			if waste == 0 {
				return
			}
			fewest := sokobantest.Fewest(p, false)
			if sum := sokobantest.Race(p, race.FewestPushes, func(w *race.Worker) { Prove(w) }).Bound; least+waste > fewest || sum > fewest {
				t.Fatalf("%d pushes and %d wasted in the room, %d in all, but %d are enough", least, waste, sum, fewest)
			}
			if fewest != race.Unreachable {
				wasteful++
			}
		})
	})
	if wasteful == 0 {
		t.Error("no solvable level has waste in its room")
	}
}

func TestTheBoundHoldsWhateverTheRoomAndTheGroups(t *testing.T) {
	levels, split := append([]string{sokobantest.Tangle}, parking...), 0
	rapid.Check(t, func(t *rapid.T) {
		p := sokobantest.Variant(t, rapid.SampledFrom(levels).Draw(t, "level"))
		fewest := sokobantest.Race(p, race.FewestPushes, func(w *race.Worker) { optimal.Prove(w, optimal.Usual()) }).Cost
		got := sokobantest.Race(p, race.FewestPushes, func(w *race.Worker) {
			tight := newTightener(w)
			if tight == nil {
				return
			}
			cells, groups := slices.Clone(w.Board.Goals), []board.Set{w.Board.NewSet(), w.Board.NewSet()}
			for box := range w.Board.Boxes.All() {
				groups[rapid.IntRange(0, 3).Draw(t, "group")/3].Add(box)
			}
			for cell := range w.Board.Floor.All() {
				if rapid.IntRange(0, 2).Draw(t, "outside") == 0 {
					cells.Add(cell)
				}
			}
			if _, inside := tight.inside(cells, roomWork); tight.waste(division{room: cells, groups: groups}) > inside && inside > 0 {
				split++
			}
		})
		if got.Bound > fewest {
			t.Fatalf("bound %d, but %d pushes are enough", got.Bound, fewest)
		}
	})
	if split == 0 {
		t.Error("no level has waste both inside and outside its room")
	}
}
