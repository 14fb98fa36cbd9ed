package optimise

import (
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/solver/internal/sokoban/board"
	"gridwright/solver/internal/sokoban/greedy"
	"gridwright/solver/internal/sokoban/race"
	"gridwright/solver/internal/sokoban/sokobantest"
)

func TestMain(m *testing.M) { sokobantest.Main(m, 300) }

// withSolution runs a test on a random level, if it has a solution, and gives it a careless one.
func withSolution(t *rapid.T, test func(model.Puzzle, *race.Worker, []board.Push)) {
	p := sokobantest.Level(t)
	if solution := sokobantest.Race(p, race.FirstSolution, greedy.Pull).Pushes; len(solution) > 0 {
		sokobantest.Race(p, race.FewestPushes, func(w *race.Worker) { test(p, w, solution) })
	}
}

// replay fails unless the pushes solve the puzzle.
func replay(t *rapid.T, p model.Puzzle, b *board.Board, pushes []board.Push) {
	moves := b.NewWalker().Moves(pushes)
	if game, err := model.Replay(p, moves); err != nil || game.Cost() != len(pushes) {
		t.Fatalf("%v: %v", moves, err)
	}
}

func TestASweepIsNeverWorseAndAWideOneIsTheBest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		withSolution(t, func(p model.Puzzle, w *race.Worker, given []board.Push) {
			b := w.Board
			sd := rapid.SampledFrom([]board.SearchDirection{b.Forward(), b.Backward()}).Draw(t, "direction")
			s := newSweep(w, sd, rand.New(rand.NewPCG(0, 0)))
			narrow, wide := s.run(given, scope{1, 1}), s.run(given, scope{b.Count, 1 << 20})
			replay(t, p, b, narrow)
			replay(t, p, b, wide)
			if best := sokobantest.Fewest(p, false); len(narrow) > len(given) || len(wide) != best {
				t.Fatalf("from %d, a narrow sweep gives %d and a wide one %d, where the best is %d", len(given), len(narrow), len(wide), best)
			}
		})
	})
}

func TestSkippingAlongTheTrackMissesNoNearWaypoint(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		withSolution(t, func(_ model.Puzzle, w *race.Worker, given []board.Push) {
			b := w.Board
			waypoints := newSweep(w, b.Forward(), nil).layTrack(given)
			boxes, radius := rapid.SampledFrom(waypoints).Draw(t, "position").boxes, rapid.IntRange(0, 2).Draw(t, "radius")
			want := 0
			for _, point := range waypoints {
				if b.Count-boxes.Shared(point.boxes) <= radius {
					want++
				}
			}
			if got := len(waypoints.appendNear(nil, boxes, radius)); got != want {
				t.Fatalf("%d are near, want %d", got, want)
			}
		})
	})
}
