package bound_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/bound"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
)

func TestMain(m *testing.M) { sokobantest.Main(m, 500) }

// cheapest tries every way to give the rows their own columns, apart from those that are taken.
func cheapest(rows [][]uint16, taken uint) int {
	if len(rows) == 0 {
		return 0
	}
	least := bound.Never
	for column, distance := range rows[0] {
		if taken>>column&1 == 0 {
			least = min(least, int(distance)+cheapest(rows[1:], taken|1<<column))
		}
	}
	return least
}

func TestARepairedMatchingIsTheCheapest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "moves"), 0))
		sokobantest.Race(sokobantest.Level(t), race.FewestPushes, func(w *race.Worker) {
			b := w.Board
			if b.Unsolvable || b.Count == 0 {
				return
			}
			estimator, boxes := bound.NewEstimator(w, b.Forward()), slices.Clone(b.Boxes)
			live := slices.Collect(estimator.Open.Live.All())
			for range 20 {
				var rows [][]uint16
				for box := range boxes.All() {
					rows = append(rows, estimator.Open.Row(b.Stance(box, b.Keeper)))
				}
				got, matched := estimator.Estimate(boxes, nil, b.Keeper)
				if want := cheapest(rows, 0); matched != (want < bound.Never) || matched && got != want {
					t.Fatalf("got %d (%v) for %v, want %d", got, matched, rows, want)
				}
				if to := live[random.IntN(len(live))]; !boxes.Has(to) && to != b.Keeper {
					boxes.Move(slices.Collect(boxes.All())[random.IntN(b.Count)], to)
				}
			}
		})
	})
}

func TestTheBoundKnowsWhichSideOfADoorTheKeeperIsOn(t *testing.T) {
	for level, want := range map[string]int{
		"---###--- -.--$@--- ---###---": 3,
		"---###--- -.-@$---- ---###---": 9, // out into the far room, and back
	} {
		sokobantest.Race(sokobantest.Parse(level), race.FewestPushes, func(w *race.Worker) {
			b := w.Board
			if got, _ := bound.NewEstimator(w, b.Forward()).Estimate(b.Boxes, nil, b.Keeper); got != want {
				t.Errorf("%s: got %d, want %d", level, got, want)
			}
		})
	}
}

func TestSelectedDistancesAreThoseFromTheBestSide(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sokobantest.Race(sokobantest.Level(t), race.FewestPushes, func(w *race.Worker) {
			b, pairs := w.Board, bound.SharedPairs(w)
			if !b.Boxes.Within(pairs.Live) || !b.Goals.Within(pairs.Live) {
				return
			}
			boxes, goals := slices.Collect(b.Boxes.All()), slices.Collect(b.Goals.All())
			var pushes, pulls bound.Distances
			pairs.Select(&pushes, b.Forward(), b.Boxes, goals)
			pairs.Select(&pulls, b.Backward(), b.Goals, boxes)
			for i, box := range boxes {
				for j, goal := range goals {
					want := uint16(bound.Never)
					for side := range model.Directions {
						want = min(want, bound.Open(w, b.Forward()).Row(b.StanceAt(box, side))[j])
					}
					if there, back := pushes.Row(b.Stance(box, b.Keeper))[j], pulls.Row(b.StanceAt(goal, model.Left))[i]; there != want || back != want {
						t.Fatalf("%v to %v takes %d pushes and %d pulls, want %d", b.Point(box), b.Point(goal), there, back, want)
					}
				}
			}
		})
	})
}
