package pulling_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver/internal/pulling"
)

func searched(tb testing.TB, room model.Grid, search *pulling.Search) *pulling.Search {
	tb.Helper()
	search.Begin(room, 0)
	if !search.Run(tb.Context(), pulling.MostPositions) {
		tb.Fatal("the search did not end")
	}
	return search
}

func TestSkippingTrapsLosesOnlyPositionsWhoseReachNeverGrows(t *testing.T) {
	size, skipped := model.Size{Width: 5, Height: 5}, 0
	rapid.Check(t, func(r *rapid.T) {
		cells := rapid.SliceOfN(rapid.SampledFrom([]model.Cell{0, 0, 0, 0, model.Wall}), size.Area(), size.Area()).Draw(r, "walls")
		for _, i := range rapid.SliceOfN(rapid.IntRange(6, 18), 2, 4).Draw(r, "targets") {
			cells[i] = model.Goal
		}
		room := model.NewGrid(size, cells)
		all, some := searched(t, room, &pulling.Search{}), searched(t, room, &pulling.Search{SkipTraps: true})
		for position := range all.Len() {
			boxes, reach := all.Boxes(position), all.Reach(position)
			if kept, found := some.Find(boxes, reach.First()); found {
				if some.Pushes(kept) != all.Pushes(position) {
					r.Fatalf("%s: %d pushes became %d", modeltest.Draw(room), all.Pushes(position), some.Pushes(kept))
				}
				continue
			}
			skipped++
			for _, box := range all.Points(boxes) {
				for d := range model.Directions {
					floor, to := all.Points(reach), box.Step(d)
					if !slices.Contains(floor, to) || !slices.Contains(floor, to.Step(d)) {
						continue
					}
					pulled := slices.Clone(boxes)
					pulled.Move(all.Cell(box), all.Cell(to))
					next, _ := all.Find(pulled, all.Cell(to.Step(d)))
					if all.Reach(next).Shared(reach) < all.Reach(next).Count() {
						r.Fatalf("%s: the keeper gets out by pulling %v from %v", modeltest.Draw(room), box, all.Points(boxes))
					}
				}
			}
		}
	})
	if skipped == 0 {
		t.Error("nothing was skipped")
	}
}

func TestASearchStopsAtTheLayerThatOutgrowsItsLimit(t *testing.T) {
	var search pulling.Search
	search.Begin(modeltest.Parse(model.Storekeeper, ".-------").Grid, 0)
	complete := search.RunWithin(t.Context(), func(pushes int) int { return 10 - 2*pushes })
	if deepest := search.Pushes(search.Len() - 1); complete || deepest != 3 {
		t.Errorf("got to %d pushes; complete: %v", deepest, complete)
	}
}

func TestBoxChangesAreThoseOfTheSolution(t *testing.T) {
	search, most := searched(t, modeltest.Parse(model.Storekeeper, "----- -..-- -#.-- -----").Grid, &pulling.Search{}), 0
	for position := range search.Len() {
		want, last := 0, model.Point{X: -1}
		for _, push := range search.Solution(position) {
			if push.From != last {
				want++
			}
			last = push.From.Step(push.Dir)
		}
		if got := search.BoxChanges(position); got != want {
			t.Fatalf("%v: got %d, want %d", search.Solution(position), got, want)
		}
		most = max(most, want)
	}
	if most <= 3 {
		t.Error("no solution went back to a box")
	}
}

// BenchmarkSearch tries every start in a room of ten boxes.
func BenchmarkSearch(b *testing.B) {
	room := modeltest.Parse(model.Storekeeper, "-----. -.--#- -...-- ....-- ----.# ----##").Grid
	for name, search := range map[string]*pulling.Search{"All": {}, "SkipTraps": {SkipTraps: true}} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				searched(b, room, search)
			}
			b.ReportMetric(float64(search.Len()), "positions")
		})
	}
}
