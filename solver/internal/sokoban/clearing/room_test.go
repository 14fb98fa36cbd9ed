package clearing

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gridwright/solver/internal/sokoban/board"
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

// drawDivision draws a room that has the targets, and two groups.
func drawDivision(t *rapid.T, b *board.Board) division {
	d := division{room: slices.Clone(b.Goals), groups: []board.Set{b.NewSet(), b.NewSet()}}
	for box := range b.Boxes.All() {
		d.groups[rapid.IntRange(0, 3).Draw(t, "group")/3].Add(box)
	}
	for cell := range b.Floor.All() {
		if rapid.IntRange(0, 2).Draw(t, "outside") == 0 {
			d.room.Add(cell)
		}
	}
	return d
}

// leaveMemory takes all of the race's memory but so many bytes.
func leaveMemory(w *race.Worker, bytes int) {
	for part := int(w.Memory); part > 0; part /= 2 {
		w.ReserveShared(part)
	}
	w.ReleaseShared(bytes)
}

// Each division is measured with too little work at first, and then with more, as in [Tighten].
func TestTheBoundHoldsWhateverTheDivisionAndTheWork(t *testing.T) {
	tangle := sokobantest.Parse(sokobantest.Tangle)
	forTangle := sokobantest.Fewest(tangle, false) // too slow to ask of each variant
	var split, raised, starved int
	rapid.Check(t, func(t *rapid.T) {
		p, fewest := tangle, forTangle
		if rapid.Bool().Draw(t, "parking") {
			p = sokobantest.Variant(t, rapid.SampledFrom(parking).Draw(t, "level"))
			fewest = sokobantest.Fewest(p, false)
		}
		got := sokobantest.Race(p, race.FewestPushes, func(w *race.Worker) {
			tight := newTightener(w)
			if tight == nil {
				return
			}
			if rapid.IntRange(0, 3).Draw(t, "short of memory") == 0 {
				leaveMemory(w, rapid.IntRange(0, 8<<10).Draw(t, "bytes"))
			}
			d := drawDivision(t, w.Board)
			tight.work = rapid.Int64Range(0, 5000).Draw(t, "work")
			first := tight.waste(d)
			tight.work = roomWork
			_, inside := tight.inside(d.room, roomWork)
			last := tight.waste(d)
			switch {
			case fewest == race.Unreachable:
			case w.Starved():
				starved++
			case last > inside && inside > 0:
				split++
			case last > first:
				raised++
			}
		})
		if got.Bound > fewest {
			t.Fatalf("bound %d, but %d pushes are enough", got.Bound, fewest)
		}
	})
	if min(split, raised, starved) < 20 {
		t.Errorf("%d levels waste pushes on both sides of the room's edge, %d gain from more work, and %d run out of memory", split, raised, starved)
	}
}
